"""Stealth: sneaking by guards, being stalked, and seeing through a disguise."""

from rushlight.rules import hands
from rushlight.rules.checks import Stance, check, number_asked, roll_off, roll_unreported, stance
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


def sneak_by(run: Run, guards: list[Creature], manner: tuple[str, ...]) -> bool:
    """An easy check if they are all asleep or distracted, and otherwise a roll-off against the keenest."""
    guard = keenest(guards)
    stand = worst_sneak(run, guard, not run.room.spec.lit)
    if guard.alert != "alert":
        undisturbed = run.applies("take-10") and not getattr(stand.roller, "focus", "")
        taken = 10 if undisturbed and number_asked(manner) == 10 else 0
        return bool(check("stealth", "stealth", stand, run.rules.target("easy"), taken).won)
    return roll_off("stealth", "stealth", stand, "watch", stance(guard, "wis"))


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
