"""Stealth: sneaking by guards, being stalked, and seeing through a disguise."""

from rushlight.rules import hands
from rushlight.rules.checks import check, number_asked, roll_off, roll_unreported
from rushlight.rules.roll_terms import AboutToRoll, CheckTerms, RollOff, UnknownGuards
from rushlight.rules.stances import Stance, stance
from rushlight.world.action import OPENLY
from rushlight.world.creatures import Creature
from rushlight.world.run import Run
from rushlight.world.sight import can_see, carries_light

EDGE_WORTH = 4  # about what disadvantage costs, for choosing the worst sneak


def sneak_stance(member: Creature, skill: str = "stealth") -> Stance:
    return stance(member, "dex", skill).with_edge("noisy armor", -hands.armor_is(member, "noisy"))


def worst_sneak(run: Run, guard: Creature | None, dark_room: bool) -> Stance:
    """The party rolls once, by whoever is worst at it."""
    worst = min(map(sneak_stance, run.standing), key=lambda stand: stand.modifier + EDGE_WORTH * stand.edge)
    worst = worst.plus(guard.spec.name, guard.spec.against.get("stealth", 0)) if guard else worst
    return worst.with_edge("carrying a light", -(dark_room and carries_light(run) and run.applies("light")))


def keenest(guards: list[Creature]) -> Creature:
    return max(guards, key=lambda guard: (guard.alert == "alert", guard.bonus("wis")))


def _past_the_unwatchful(stand: Stance, manner: tuple[str, ...]) -> CheckTerms:
    run = stand.roller.run
    is_undisturbed = run.applies("take-10") and not stand.roller.focus
    taken = 10 if is_undisturbed and number_asked(manner) == 10 else 0
    return CheckTerms("stealth", "stealth", (stand,), run.rules.target("easy"), taken)


def would_sneak(run: Run, guards: list[Creature], manner: tuple[str, ...]) -> bool:
    """The party goes quietly when it means to, and past the unwatchful without being told."""
    is_natural = run.hiding or all(guard.alert != "alert" for guard in guards)
    return "sneak" in manner or (is_natural and OPENLY not in manner)


def sneak_by(run: Run, guards: list[Creature], manner: tuple[str, ...]) -> bool:
    """An easy check if they are all asleep or distracted, and otherwise a roll-off against the keenest."""
    guard = keenest(guards)
    stand = worst_sneak(run, guard, dark_room=not run.room.lit)
    if guard.alert == "alert":
        return roll_off("stealth", "stealth", stand, "watch", stance(guard, "wis"))
    easy = _past_the_unwatchful(stand, manner)
    return bool(check(easy.rule, easy.label, stand, easy.target, easy.taken).won)


def foresee_guards(run: Run, manner: tuple[str, ...]) -> None:
    """For a supposed arrival: the guards are as the party last saw them, and any others are anyone's guess."""
    room, guards = run.room, []
    for key, alert in room.guards_seen:
        guards.append(run.ledger[key])
        guards[-1].alert = alert
    if guards and would_sneak(run, guards, manner):
        sneak_by(run, guards, manner)
    elif "sneak" in manner:
        stand = worst_sneak(run, None, dark_room=not (room.seen and room.lit))
        ordinary = Stance(stand.roller)  # with nothing to add
        raise AboutToRoll(UnknownGuards(_past_the_unwatchful(stand, manner), RollOff("stealth", stand, ordinary)))


def best_watch(run: Run) -> Stance:
    watches = (stance(it, "wis", "spot").with_edge("darkness", -(not can_see(it))) for it in run.standing)
    return max(watches, key=lambda stand: stand.modifier + EDGE_WORTH * stand.edge)


def stalks(run: Run, lurker: Creature) -> bool:
    """Whether a lurker gets close without being seen."""
    return roll_off("stealth", "stealth", stance(lurker, "dex"), "watch", best_watch(run))


def sees_through(run: Run, monster: Creature) -> bool:
    """The roll stays secret if it fails, since it would give the monster away."""
    target = run.rules.target(monster.spec.disguise.dc if monster.spec.disguise else None)
    roll = roll_unreported("monsters", "Wis check", best_watch(run), target)
    run.events.append(roll if roll.won else roll._replace(secret="all"))
    return bool(roll.won)
