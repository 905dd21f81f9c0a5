"""Casting spells and prayers, and using a monster's powers."""

from rushlight.actions.combat.attacks import start_on
from rushlight.actions.combat.blows import cause_of
from rushlight.actions.handler import Cost, Steps, action
from rushlight.content.things import CHARGES, Spell
from rushlight.content.values import CLOSE
from rushlight.english.text import the
from rushlight.rules import dying, focus, hands, intent, items, spells
from rushlight.rules.light import need_light
from rushlight.rules.positions import close_to
from rushlight.rules.ranks import close_in
from rushlight.rules.sides import enemies_of
from rushlight.rules.spells import affects, is_useless, spread
from rushlight.rules.targets import as_target, likeliest_foe
from rushlight.script.running import Scope, run_script
from rushlight.script.triggers import find_answer, run_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.events import Refusal
from rushlight.world.items import Item
from rushlight.world.perception import in_view, known_monsters
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.things import Thing


def _release(scope: Scope, spell: Spell, target: Creature | None) -> None:
    """Say what is cast, and run its effects."""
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
    is_at_the_party = spell.target == "foe" and targets and not caster.is_ours
    if is_at_the_party and not (targets := intent.left_exposed(caster, spell, targets)):
        return  # effects with no target would fall on the caster
    cast = Scope(caster, scope.site, targets, cause_of(caster), scope.source, focus=scope.focus, is_a_spell=True)
    run_script(cast, spell.do)
    if spell.target == "foe" and caster.has_knack("disrupt"):
        for foe in targets:
            intent.spoil(foe)


def scroll_of(run: Run, name: str) -> Item | None:
    """Or a wand, if it has a charge left."""
    found = [item for member in run.members for item in member.contents if item.spec.spell == name]
    return min(found, key=lambda item: item.counters.get(CHARGES, 1) < 1, default=None)


def source_of_the_spell(run: Run, act: Action) -> tuple[Item | None, Spell]:
    """The scroll that is read, if the spell is not one prepared, and the spell."""
    caster, name = act.actor, act.text
    prepared = name in caster.spells and name not in caster.lost
    scroll = act.thing if isinstance(act.thing, Item) else None if prepared else scroll_of(run, name)
    if scroll:
        items.refuse_if_spent(scroll)
        if not scroll.spec.charges:
            need_light(caster, "read a scroll")
        return scroll, run.catalogues[scroll.site].spells[name]
    if prepared:
        return None, caster.spell(name)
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
    fallen = run.bodies[::-1]
    bodies: list[Creature] = [it for it in fallen if it.lies_in in ("", run.room_id)]
    bodies += [it for it in in_view(run) if is_stranger(it) and it.dead and "undead" not in it.spec.tags]
    body = named or next(filter(dying.can_be_raised, [*bodies, *fallen]), None)
    if not isinstance(body, Creature) or not body.dead:
        raise Refusal("There is nobody here who is dead, and recent enough to raise.")
    if not dying.can_be_raised(body):
        raise Refusal("{Who} [has] been dead too long to be called back.", who=body)
    if is_ours(body) and body not in bodies:
        template = "{Who} lie[s] in {room}, and {spell} works only at close range."
        raise Refusal(template, who=body, room=run.ledger[body.lies_in].name, spell=spell.name)
    if body not in bodies:
        raise Refusal("{Who} had no life to give back.", who=body)
    if is_ours(body) and len(run.members) > run.rules.numbers.most_companions:
        raise Refusal("The party is full. Part with a companion at base, to make room for {body}.", body=body)
    return body


def _wielder(caster: Creature, named: Thing | None, spell: Spell) -> Creature:
    """For a spell on a weapon: whoever has the one that is named, or is named and has one in hand."""
    if isinstance(named, Item) and named.spec.damage:
        return named.owner if is_ours(named.owner) else caster
    wielder = named or caster
    if isinstance(wielder, Creature) and wielder.kind and not wielder.dead and not wielder.disguised:
        return wielder  # it has weapons of its own
    if not isinstance(wielder, Creature) or not hands.weapon_in_hand(wielder):
        raise Refusal("{Spell} works on a weapon. Name one, or someone who has one in hand.", spell=spell.name)
    return wielder


def _aim(run: Run, act: Action, spell: Spell, site: str) -> Creature | None:
    caster, named = act.actor, act.other
    if not caster.is_ours:  # its tactics have chosen, and it needs none of the player's safeguards
        return named if isinstance(named, Creature) else caster
    if spell.target == "foe":
        eligible = [it for it in known_monsters(run) if affects(spell, it) and (it.wary and not it.disguised)]
        nearest = likeliest_foe(caster)
        chosen = named or (nearest if nearest in eligible else next(iter(eligible), None))
        if chosen is None:
            template = "There is no {foe} here to cast {spell} on. To aim it at anyone else, name them."
            raise Refusal(template, foe=f"{spell.only} foe".strip(), spell=spell.name)
        if not affects(spell, target := as_target(caster, chosen)):
            raise Refusal("{spell} only works on the {only}.", spell=spell.name.capitalize(), only=spell.only)
        return target
    if spell.target == "dead":
        return _body_to_raise(run, named, spell)
    if spell.target != "ally":
        return caster
    grants = filter(None, (step.value_of("grant") for step in spell.do))
    if any("weapon" in run.catalogues[site].conditions[grant.condition].tags for grant in grants):
        return _wielder(caster, named, spell)
    is_healing = spells.heals(spell)
    patient = named or (min(run.members, key=lambda it: it.hp * 100 // it.max_hp) if is_healing else caster)
    if not isinstance(patient, Creature) or patient.dead or (is_stranger(patient) and patient.disguised):
        raise Refusal("{spell} works on the living.", spell=spell.name.capitalize())
    if is_healing and len(spell.do) == 1 and patient.hp == patient.max_hp:
        raise Refusal("{Who} [is] unhurt, so it would be wasted.", who=patient)
    return patient


def _spend(caster: Creature, name: str, spell: Spell, scroll: Item | None) -> bool:
    """Use up the scroll or the preparation. A focus spell that has slipped once needs a check to cast again."""
    if scroll:
        template = (
            "{Caster} raise[s] {scroll}." if scroll.spec.charges else "{Caster} read[s] {scroll}, which crumbles."
        )
        caster.run.tell(template, caster=caster, scroll=items.split(scroll))
        if scroll.is_unidentified:
            items.identify(caster.run, scroll.site, scroll.kind)
        items.spend_a_use(scroll)
        return True
    if spell.kind == "power":
        caster.used_power = True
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
    caster, (scroll, spell) = act.actor, source_of_the_spell(run, act)
    site = scroll.site if scroll else caster.site_of_spell(act.text)
    holds_focus = spell.focus and run.applies("focus") and not scroll and bool(caster.class_name)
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
    if caster.is_ours and is_useless(caster, spell):
        raise Refusal("With {caster's} scores, {spell} would do nothing.", caster=caster, spell=spell.name)
    try:
        target = _aim(run, act, spell, site)
    except Refusal:
        if scroll and scroll.is_unidentified:  # the reason would name the spell
            raise Refusal("{Scroll} find[s] nothing to work on here.", scroll=scroll) from None
        raise
    if target and spell.target == "foe":
        had_turn = yield from start_on(caster, target)
        if not had_turn:
            return
        if target not in enemies_of(caster):
            run.tell("{Caster} keep[s] {spell} for another foe.", caster=caster, spell=spell.name)
            return
    get_in_range = close_in if spell.target == "foe" else close_to
    if target and not get_in_range(caster, target, max(CLOSE, spell.range)):
        return
    if _spend(caster, act.text, spell, scroll):
        if holds_focus:
            caster.focus = act.text
            run.tip("focus")
        _release(Scope(caster, site, source=act.other, focus=holds_focus), spell, target)


@action("release", cost=Cost.FREE)
def release(run: Run, act: Action) -> None:
    if not act.actor.focus:
        raise Refusal("{Actor} [is] holding no spell.", actor=act.actor)
    focus.let_go(act.actor)
