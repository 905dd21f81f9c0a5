"""The effects that fall on creatures: harm, healing, conditions, and what monsters do next."""

from rushlight.content.effects import Damage, Grant, Placement, Resistible
from rushlight.dice.expression import Dice
from rushlight.english.text import listing
from rushlight.rules import conditions, dying, hands, items, monsters, reaction
from rushlight.rules.checks import save, throw_dice
from rushlight.rules.experience import count_overcome
from rushlight.script.running import Scope, effect, named
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.cues import Company
from rushlight.world.perception import monster_labels
from rushlight.world.sight import can_see
from rushlight.world.things import Affected, Item

MOST_SPAWNED = 300  # a room with so many living creatures has no more spawned into it


def _saves(scope: Scope, victim: Creature, harm: Resistible) -> bool:
    if not harm.save or not victim.standing:
        return False
    target = scope.run.rules.target(harm.dc) if harm.dc else None
    return save(victim, harm.save, scope.actor.score(harm.against) if harm.against else target)


def _is_near(creature: Creature) -> bool:
    return not is_stranger(creature) or creature.room == creature.run.room_id


@effect("damage")
def _damage(scope: Scope, damage: Damage) -> None:
    run, victims = scope.run, [victim for victim in scope.targets if not victim.dead]
    saved = [_saves(scope, victim, damage) for victim in victims]
    at_foe = all((victim.id in run.party) != (scope.actor.id in run.party) for victim in victims)
    lands = damage.half or not all(saved)
    rolled = throw_dice("damage", "damage", scope.actor, damage.dice, at_foe=at_foe) if lands else 0
    for victim, escapes in zip(victims, saved, strict=True):
        taken = rolled
        if escapes:
            taken = rolled // 2 if damage.half else 0
        felt, _ = dying.after_resistance(victim, taken, damage.type)
        if _is_near(victim) and felt:
            run.tell(
                "{Who} take[s] {damage} damage.",
                "bad" if is_ours(victim) else "",
                who=victim,
                damage=felt,
            )
        elif _is_near(victim) and not taken:
            run.tell("{Who} [is] unharmed.", who=victim)
        dying.hurt(victim, taken, damage.by or scope.cause, damage.type)


@effect("heal")
def _heal(scope: Scope, dice: Dice) -> None:
    for patient in scope.targets:
        if patient.hp < patient.max_hp or len(scope.targets) == 1:
            dying.heal(patient, throw_dice("casting", "healing", scope.actor, dice))


@effect("raise")
def _raise(scope: Scope, dice: Dice) -> None:
    run = scope.run
    chosen = [it for it in scope.targets if it.dead] or [run.ledger[key] for key in reversed(run.fallen)]
    for body in [it for it in chosen if dying.can_be_raised(it)][:1]:
        dying.raise_dead(body, throw_dice("casting", "HP", scope.actor, dice))


def _bearer(scope: Scope, target: Creature, condition: str) -> Affected:
    """A condition tagged `weapon` falls on the weapon that it was aimed at, or else on the one in hand."""
    if "weapon" not in scope.run.catalogues[scope.site].conditions[condition].tags or not is_ours(target):
        return target
    aimed = scope.source if isinstance(scope.source, Item) and scope.source.spec.damage and scope.source.count else None
    weapon = aimed or hands.weapon_in_hand(target)
    return items.split(weapon) if weapon else target


@effect("grant")
def _grant(scope: Scope, grant: Grant) -> None:
    run, caster = scope.run, scope.actor
    for target in scope.targets:
        immune = grant.condition == "poisoned" and "poison" in target.spec.immune
        if target.dead or immune:
            continue
        if _saves(scope, target, grant):
            run.tell("{Who} shake[s] it off.", who=target)
        elif amount := throw_dice("casting", grant.condition, caster, grant.amount):
            bearer = _bearer(scope, target, grant.condition)
            is_new = grant.condition not in bearer.conditions
            rounds = conditions.FOREVER if scope.focus else grant.for_
            conditions.grant(bearer, grant.condition, rounds, amount, scope.site)
            if is_new and _is_near(target):
                run.tell("{Who} [is] {condition}.", who=bearer, condition=bearer.name_of(grant.condition))
            if scope.focus and is_ours(caster):
                caster.focus_on += ((bearer.id, grant.condition),)


@effect("cure")
def _cure(scope: Scope, names: tuple[str, ...]) -> None:
    for target in [it for creature in scope.targets for it in (creature, *creature.contents)]:
        cured = [target.name_of(name) for name in names if name in target.conditions]
        for name in names:
            conditions.cure(target, name)
        if cured:
            scope.run.tell("{Who} [is] no longer {cured}.", "good", who=target, cured=listing(cured, "or"))


@effect("spawn")
def _spawn(scope: Scope, placements: tuple[Placement, ...]) -> None:
    run = scope.run
    for placement in placements:
        room = monsters.stock(run.place(placement.room)) if placement.room else run.room
        if len(room.monsters) >= MOST_SPAWNED:
            continue
        group = monsters.place(room, placement, run.dice)
        run.progress.spawned += tuple(monster.id for monster in group)
        if room is run.room:
            _come_in(group)


def _come_in(group: list[Creature]) -> None:
    if group:
        run = group[0].run
        if can_see(run.hero) and (seen := monster_labels([it for it in group if not it.lurking])):
            run.tell("Here now: {who}.", who=listing(seen))
        run.cue(Company())


@effect("send")
def _send(scope: Scope, rooms: dict[str, str]) -> None:
    run = scope.run
    for name, key in rooms.items():
        room = monsters.stock(run.place(key))
        group = [monster for monster in named(scope, name) if monster.room != room.id]
        for monster in group:
            monsters.send(monster, room)
        if room is run.room:
            _come_in(group)


@effect("dismiss")
def _dismiss(scope: Scope, names: tuple[str, ...]) -> None:
    for monster in [monster for name in names for monster in named(scope, name)]:
        monster.overcome = "dismissed"
        monsters.send(monster, None)


@effect("kill")
def _kill(scope: Scope, names: tuple[str, ...]) -> None:
    for monster in [monster for name in names for monster in named(scope, name)]:
        monster.met = True
        dying.slay(monster)


@effect("wake")
def _wake(scope: Scope, names: tuple[str, ...]) -> None:
    _alert(scope, dict.fromkeys(names, "alert"))


@effect("alert")
def _alert(scope: Scope, states: dict[str, str]) -> None:
    for name, state in states.items():
        group = named(scope, name)
        if state == "alert":
            reaction.notice(scope.run, [monster for monster in group if _is_near(monster)])
        for monster in group:
            monster.alert, monster.aware = state, monster.aware and state == "alert"
            monster.lurking = monster.lurking and state == "alert"


@effect("attitude")
def _attitude(scope: Scope, attitudes: dict[str, str]) -> None:
    for name, attitude in attitudes.items():
        group = named(scope, name)
        if attitude in ("neutral", "curious", "friendly"):
            count_overcome(scope.run, [monster for monster in group if monster.attitude == "hostile" and monster.met])
        for monster in group:
            monster.attitude = attitude
            if attitude == "hostile" and monster.overcome == "swayed":
                monster.overcome = ""
            monster.lurking = monster.lurking and monster.wary
