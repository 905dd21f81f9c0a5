"""Casting spells and prayers, and the effects that only magic has."""

from rushlight.actions.fighting import as_foe, give_ground, likeliest_foe, start_on
from rushlight.actions.handler import Cost, Steps, action
from rushlight.actions.looking import need_light
from rushlight.actions.striking import cause_of
from rushlight.actions.walking import route
from rushlight.content.things import Spell
from rushlight.content.values import CLOSE
from rushlight.english.text import the
from rushlight.rules import dying, focus, hands, items, monsters
from rushlight.rules.attack import close_to, distance, enemies_of
from rushlight.rules.checks import throw_dice
from rushlight.rules.travel import relocate
from rushlight.script.running import Scope, effect, run_script
from rushlight.script.triggers import find_answer, run_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Character, Creature, Monster
from rushlight.world.events import Refusal
from rushlight.world.facts import holds
from rushlight.world.perception import in_view, known_monsters
from rushlight.world.places import Doorway, Place
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.things import Item, Thing

TELEPORT_EXITS = 2


def is_useless(caster: Creature, spell: Spell) -> bool:
    """Whether all that it does is an amount that the caster's bonus brings to nothing."""
    amounts = [
        step.heal or (step.damage and step.damage.dice) or (step.grant and step.grant.amount) for step in spell.do
    ]
    return bool(amounts) and all(
        it and it.attribute and it.bounds[1] + caster.bonus(it.attribute) <= 0 for it in amounts
    )


def affects(spell: Spell, creature: Creature) -> bool:
    return not spell.only or (isinstance(creature, Monster) and spell.only in creature.spec.tags)


def spread(caster: Creature, spell: Spell, first_target: Creature) -> tuple[Creature, ...]:
    """The target, and as many others of its side as the spell's count and reach allow."""
    run, chosen = caster.run, [first_target]
    number = throw_dice("casting", "targets", caster, spell.count)
    friends: list[Creature] = [*run.standing] if isinstance(caster, Character) else [*run.foes]
    side = enemies_of(caster) if spell.target == "foe" else friends
    for other in sorted(side, key=lambda it: distance(it, first_target)):
        bunched = not spell.spread or all(distance(other, it) <= spell.spread for it in chosen)
        in_range = distance(caster, other) <= spell.range
        if len(chosen) < number and other not in chosen and bunched and in_range and affects(spell, other):
            chosen.append(other)
    return tuple(chosen)


def release_spell(scope: Scope, spell: Spell, target: Creature | None) -> None:
    """Run a spell's effects, for a character or a monster."""
    caster = scope.actor
    weapon = scope.source if isinstance(scope.source, Item) and spell.target == "ally" else None
    aimed = weapon or (target is not None and target is not caster and spell.target != "place")
    verb = "use[s]" if spell.kind == "power" else "cast[s]"
    caster.run.tell(
        "{Caster} " + verb + " {spell}" + (" on {target}." if aimed else "."),
        caster=caster,
        spell=spell.name,
        target=the(weapon.name) if weapon else target or "",
    )
    targets = spread(caster, spell, target) if target else ()
    run_script(Scope(caster, scope.site, targets, cause_of(caster), scope.source, focus=scope.focus), spell.do)


def scroll_of(run: Run, name: str) -> Item | None:
    return next((item for member in run.members for item in member.contents if item.spec.spell == name), None)


def _source(run: Run, act: Action) -> tuple[Item | None, Spell]:
    """The scroll that is read, if the spell is not one prepared, and the spell."""
    caster, name = act.actor, act.text
    prepared = name in caster.spells and name not in caster.lost
    scroll = act.thing if isinstance(act.thing, Item) else None if prepared else scroll_of(run, name)
    if scroll:
        need_light(caster, "read a scroll")
        return scroll, run.catalogues[scroll.site].spells[name]
    if prepared:
        return None, run.rules.spells[name]
    if other := next((it for it in run.standing if name in it.spells and name not in it.lost), None):
        order = "" if other.is_hero else f"{other.name.lower()}, "
        aim = f" on {act.other.name.lower()}" if act.other else ""
        template = "{Caster} [has] no {spell} prepared, but {other} " + ("do." if other.is_hero else "does.")
        raise Refusal(
            template + " Try: {order}cast {spell}{aim}", caster=caster, spell=name, other=other, order=order, aim=aim
        )
    if name in caster.book:
        raise Refusal("{Caster} can't cast {spell} until a rest begins a new day.", caster=caster, spell=name)
    raise Refusal("{Caster} [has] no {spell} prepared.", caster=caster, spell=name)


def _body_to_raise(run: Run, named: Thing | None, spell: Spell) -> Creature:
    """Anyone who lately lived and lies here: by default the party's own dead, the latest first."""
    fallen: list[Character] = [run.ledger[key] for key in reversed(run.fallen)]
    bodies: list[Creature] = [it for it in fallen if it.lies_in in ("", run.room_id)]
    bodies += [it for it in in_view(run) if isinstance(it, Monster) and it.dead and "undead" not in it.spec.tags]
    body = named or next(filter(dying.can_be_raised, [*bodies, *fallen]), None)
    if not isinstance(body, Creature) or not body.dead:
        raise Refusal("There is nobody here who is dead, and recent enough to raise.")
    if not dying.can_be_raised(body):
        raise Refusal("{Who} [has] been dead too long to be called back.", who=body)
    if isinstance(body, Character) and body not in bodies:
        template = "{Who} lie[s] in {room}, and {spell} works only at close range."
        raise Refusal(template, who=body, room=run.ledger[body.lies_in].name, spell=spell.name)
    if body not in bodies:
        raise Refusal("{Who} had no life to give back.", who=body)
    if isinstance(body, Character) and len(run.members) > run.rules.numbers.most_companions:
        raise Refusal("The party is full. Part with a companion at base, to make room for {body}.", body=body)
    return body


def _wielder(caster: Character, named: Thing | None, spell: Spell) -> Creature:
    """For a spell on a weapon: whoever has the one that is named, or is named and has one in hand."""
    if isinstance(named, Item) and named.spec.damage:
        return named.owner if isinstance(named.owner, Character) else caster
    wielder = named or caster
    if isinstance(wielder, Monster) and not wielder.dead and not wielder.disguised:
        return wielder
    if not isinstance(wielder, Character) or not hands.weapon_in_hand(wielder):
        raise Refusal("{Spell} works on a weapon. Name one, or someone who has one in hand.", spell=spell.name)
    return wielder


def _aim(run: Run, act: Action, spell: Spell, site: str) -> Creature | None:
    caster, named = act.actor, act.other
    if spell.target == "foe":
        eligible = [it for it in known_monsters(run) if affects(spell, it) and (it.wary and not it.disguised)]
        nearest = likeliest_foe(run, caster)
        chosen = named or (nearest if nearest in eligible else next(iter(eligible), None))
        if chosen is None:
            template = "There is no {foe} here to cast {spell} on. To aim it at anyone else, name them."
            raise Refusal(template, foe=f"{spell.only} foe".strip(), spell=spell.name)
        if not affects(spell, target := as_foe(chosen)):
            raise Refusal("{spell} only works on the {only}.", spell=spell.name.capitalize(), only=spell.only)
        return target
    if spell.target == "dead":
        return _body_to_raise(run, named, spell)
    if spell.target != "ally":
        return caster
    if any(step.grant and "weapon" in run.catalogues[site].conditions[step.grant.condition].tags for step in spell.do):
        return _wielder(caster, named, spell)
    heals = any(step.heal for step in spell.do)
    patient = named or (min(run.members, key=lambda it: it.hp * 100 // it.max_hp) if heals else caster)
    if not isinstance(patient, Creature) or patient.dead or (isinstance(patient, Monster) and patient.disguised):
        raise Refusal("{spell} works on the living.", spell=spell.name.capitalize())
    if heals and len(spell.do) == 1 and patient.hp == patient.max_hp:
        raise Refusal("{Who} [is] unhurt, so it would be wasted.", who=patient)
    return patient


def _spend(caster: Character, name: str, spell: Spell, scroll: Item | None) -> bool:
    """Use up the scroll or the preparation. A focus spell that has slipped once needs a check to cast again."""
    if scroll:
        caster.run.tell("{Caster} read[s] {scroll}, which crumbles.", caster=caster, scroll=items.split(scroll))
        items.use_up(scroll)
        return True
    caster.spells, caster.may_prepare = without(caster.spells, name), False
    if name not in caster.slipped:
        return True
    caster.slipped = without(caster.slipped, name)
    if not (won := bool(focus.casting_check(caster, spell).won)):
        caster.run.tell(
            "{Caster} can't catch hold of {spell} again, and it is spent.", "bad", caster=caster, spell=name
        )
    return won


@action("cast", cost=Cost.TURN, asks_triggers=True)
def cast(run: Run, act: Action) -> Steps:
    caster, (scroll, spell) = act.actor, _source(run, act)
    holds_focus, site = spell.focus and run.applies("focus") and not scroll, scroll.site if scroll else ""
    if spell.focus and caster.focus:
        raise Refusal("{Caster} [is] already holding {spell}. Release it first.", caster=caster, spell=caster.focus)
    # An adventure's answer comes only once there is a spell to spend, and needs no target.
    if answer := find_answer(run, act):
        if not answer.entry.continue_:
            run.tell("{Caster} cast[s] {spell}.", caster=caster, spell=spell.name)
            if _spend(caster, act.text, spell, scroll):
                run_answer(run, act, answer)
            return
        run_answer(run, act, answer)
    if is_useless(caster, spell):
        raise Refusal("With {caster's} scores, {spell} would do nothing.", caster=caster, spell=spell.name)
    target = _aim(run, act, spell, site)
    if isinstance(target, Monster) and spell.target == "foe":
        had_turn = yield from start_on(run, target)
        if not had_turn:
            return
        if target not in run.foes:
            run.tell("{Caster} keep[s] {spell} for another foe.", caster=caster, spell=spell.name)
            return
    if target and not close_to(caster, target, max(CLOSE, spell.range)):
        return
    if _spend(caster, act.text, spell, scroll):
        if holds_focus:
            caster.focus = act.text
            run.tip("focus")
        release_spell(Scope(caster, site, source=act.other, focus=holds_focus), spell, target)


@action("release", cost=Cost.FREE)
def release(run: Run, act: Action) -> None:
    if not act.actor.focus:
        raise Refusal("{Actor} [is] holding no spell.", actor=act.actor)
    focus.let_go(act.actor)


@effect("teleport")
def _teleport(scope: Scope, feet: int) -> None:
    """To a place in sight, or a visited room up to two exits off. The party holds on."""
    run, caster, where = scope.run, scope.actor, scope.source
    path = route(run, lambda it: it is where, lambda run, way: True) if isinstance(where, Place) else []
    if isinstance(where, Doorway) and where.is_open and holds(run, where.spec.if_):
        where.found = True
        relocate(run, where.beyond, where.way.back)
    elif 0 < len(path) <= TELEPORT_EXITS:
        relocate(run, path[-1].beyond, path[-1].way.back)
    elif run.fight.on and isinstance(where, Creature) and where is not caster and distance(caster, where) <= feet:
        caster.position = where.position
        run.tell("{Caster} [is] suddenly beside {other}.", caster=caster, other=where)
    elif run.fight.on and where is None and (foes := enemies_of(caster)):
        give_ground(caster, min(foes, key=lambda foe: distance(caster, foe)), feet)
        run.tell("{Caster} [is] suddenly {feet} ft farther off.", caster=caster, feet=feet)
    elif isinstance(caster, Character):
        raise Refusal(
            "Teleport reaches a place in sight through an open exit, or a visited room up to two exits off. Name one."
        )


@effect("illusion")
def _illusion(scope: Scope, rounds: int) -> None:
    """It draws attacks in a fight, distracts guards outside one, and screens an exit that it is cast at."""
    run, caster, where = scope.run, scope.actor, scope.source
    run.illusion = (run.room_id, where.way.name if isinstance(where, Doorway) else "")
    if scope.focus and isinstance(caster, Character):
        caster.focus_on += ((run.id, ""),)
        run.cancel("illusion")
    else:
        run.schedule(rounds + 1, "illusion")
    guards = [] if run.fight.on else run.room.monsters
    if isinstance(where, Doorway):
        run.tell("A seeming takes shape at {exit}, and draws every eye.", exit=where)
        guards += monsters.stock(where.beyond).monsters
    else:
        run.tell("A figure that is not there strides out, and draws every eye.")
    for guard in guards:
        if guard.alert == "alert" and guard.wary:
            guard.alert, guard.aware, guard.lurking = "distracted", False, False
