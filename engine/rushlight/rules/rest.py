"""Rest, and the hardships of hunger, thirst and cold."""

from rushlight.content.values import ROUNDS_PER_DAY, ROUNDS_PER_HOUR
from rushlight.rules import conditions, items
from rushlight.rules.checks import save, throw_dice
from rushlight.rules.dying import hurt
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.items import Item
from rushlight.world.run import Run
from rushlight.world.timers import ComesRound, Hunger


def rations(run: Run, first: Creature | None = None) -> list[Item]:
    """The party's plain food. What has effects or triggers of its own is eaten only on purpose."""
    return [item for item in items.party_items(run, "food", first) if not item.spec.eat and not item.triggers]


def full_flasks(run: Run, first: Creature | None = None) -> list[Item]:
    return [item for item in items.party_items(run, "water", first) if not item.empty]


def feed(member: Creature) -> None:
    member.fed, member.supped = member.run.clock, True


def eat_ration(member: Creature) -> bool:
    """Their own, or anyone's."""
    if food := rations(member.run, member):
        items.use_up(food[0])
        feed(member)
    return bool(food)


def suffer(member: Creature, cause: str) -> None:
    """A Con save, or damage."""
    run = member.run
    if not run.applies("hardship") or member.dead:
        return
    if save(member, "con", rule="hardship"):
        run.tell("{Who} bear[s] the {cause}.", who=member, cause=cause)
        return
    damage = throw_dice("damage", "damage", member, run.rules.numbers.hardship_damage)
    run.tell("{Who} lose[s] {damage} HP to {cause}.", "bad", who=member, damage=damage, cause=cause)
    hurt(member, damage, cause)


def feed_the_hungry(run: Run) -> None:
    """Whoever has gone a day without food eats a ration, or suffers."""
    for member in run.members:
        if run.clock - member.fed < ROUNDS_PER_DAY:
            continue
        member.supped = False
        if not run.at_home and not run.travelling:
            if eat_ration(member):
                run.tell("{Who} eat[s] a ration.", who=member)
            else:
                suffer(member, "hunger")
        member.fed = run.clock
    run.schedule(min((it.fed for it in run.members), default=run.clock) + ROUNDS_PER_DAY - run.clock, Hunger())


def go_a_dry_day(member: Creature) -> None:
    """A flask holds a day's water. The desert-born go two days without."""
    if member.thirst < member.culture.days_without_water:
        member.thirst += 1
        return
    if flasks := full_flasks(member.run, member):
        flask = items.split(flasks[0])
        flask.empty, member.thirst = True, 0
        items.restack(flask)
    else:
        suffer(member, "thirst")


def is_warm(member: Creature) -> bool:
    return member.has_gift("warm") or any("warm" in item.spec.properties for item in member.in_use)


def spare_furs(run: Run) -> list[Item]:
    """Those not worn, and those worn by someone who needs none."""
    furs = items.party_items(run, "warm")
    return [it for it in furs if not it.use or (is_ours(it.owner) and it.owner.has_gift("warm"))]


def feel_the_cold(run: Run, rounds: int) -> None:
    """Each hour of it without furs is a hardship."""
    for member in run.members:
        if not is_warm(member):
            member.chill += rounds
            if member.chill >= ROUNDS_PER_HOUR:
                member.chill = 0
                suffer(member, "cold")


def shake_off_daze(run: Run) -> None:
    for member in run.standing:
        if conditions.cure(member, "dazed"):
            run.tell("{Who} [is] no longer dazed.", "good", who=member)


def new_day(run: Run) -> bool:
    """Spells are prepared afresh, at most once in 24 hours."""
    if run.dawn is not None and run.clock - run.dawn < ROUNDS_PER_DAY:
        return False
    run.dawn = run.clock
    for member in run.members:
        member.spells, member.slipped, member.lost, member.may_prepare = member.book, (), (), True
    return True


def _has_supped(member: Creature) -> bool:
    """A ration eaten during a rest, or in the hour before it, is that rest's ration."""
    run = member.run
    return member.supped and run.clock - member.fed <= run.rules.numbers.rest_time + ROUNDS_PER_HOUR


def finish_rest(run: Run, with_board: bool = False) -> list[Creature]:
    """8 hours and a ration restore all HP. Returns those who had nothing to eat."""
    hungry = []
    for member in run.members:
        if with_board or _has_supped(member) or eat_ration(member):
            member.hp, member.death_timer = member.max_hp, 0
            member.fed, member.supped = run.clock, False
            run.cancel(ComesRound(member))
        else:
            hungry.append(member)
    shake_off_daze(run)
    return hungry


def wandering_interval(run: Run) -> int:
    """The rounds between rolls for wanderers, who come less often to a rest behind a spiked door."""
    is_sealed = any(doorway.is_sealed for doorway in run.room.doorways.values())
    return run.rules.numbers.wandering_barricaded if run.resting and is_sealed else run.rules.numbers.wandering_every
