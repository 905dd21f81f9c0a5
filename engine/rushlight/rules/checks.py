"""Checks, roll-offs and saves: every d20, and every other roll that the referee reports."""

from fractions import Fraction

from rushlight.dice.expression import Dice
from rushlight.rules.roll_terms import AboutToRoll, CheckTerms, OneIn, RollOff
from rushlight.rules.stances import Stance, bare
from rushlight.world.action import CAREFULLY, THOROUGHLY
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal, Roll
from rushlight.world.run import Run


def _throw(rule: str, label: str, stand: Stance, taken: int = 0) -> Roll:
    roller, edge = stand.roller, stand.edge
    d20 = roller.run.luck.d20
    faces = () if taken else (d20(rule, roller), d20(rule, roller)) if edge else (d20(rule, roller),)
    natural = taken or (min(faces) if edge < 0 else max(faces))
    dice = f"take {taken}" if taken else "d20"
    total = natural + stand.modifier
    return Roll(
        rule, who(roller), label, dice, faces, natural, total, stand.modifiers, stand.edges, by_hero=roller.is_hero
    )


def who(roller: Creature) -> str:
    return roller.short_name if roller.met else "something"


def roll_unreported(rule: str, label: str, stand: Stance, target: int | None, taken: int = 0, secret: str = "") -> Roll:
    """Roll against a target, without reporting it yet."""
    if stand.roller.run.supposing:
        raise AboutToRoll(CheckTerms(rule, label, (stand,), target, taken, is_secret=bool(secret)))
    roll = _throw(rule, label, stand, taken)
    return roll._replace(target=target, won=target is not None and roll.total >= target, secret=secret)


def check(rule: str, label: str, stand: Stance, target: int | None, taken: int = 0, secret: str = "") -> Roll:
    """Meeting the target succeeds."""
    roll = roll_unreported(rule, label, stand, target, taken, secret)
    stand.roller.run.events.append(roll)
    return roll


def roll_together(terms: CheckTerms) -> tuple[list[Roll], int]:
    """Each one's roll, not yet reported, and the total that counts: the worst if all must succeed, or else the best."""
    if terms.stances[0].roller.run.supposing:
        raise AboutToRoll(terms)
    secret = "target" if terms.is_secret else ""
    rolls = [roll_unreported(terms.rule, terms.label, it, terms.target, terms.taken, secret) for it in terms.stances]
    totals = [roll.total for roll in rolls]
    return rolls, min(totals) if terms.needs_all else max(totals)


def roll_off(rule: str, label: str, starter: Stance, other_label: str, other: Stance) -> bool:
    """Whether whoever started it wins. They lose a tie."""
    if starter.roller.run.supposing:
        raise AboutToRoll(RollOff(rule, starter, other))
    first, second = _throw(rule, label, starter), _throw(rule, other_label, other)
    won = first.total > second.total
    starter.roller.run.events.extend((first._replace(won=won), second._replace(won=not won)))
    return won


def save(creature: Creature, attribute: str, target: int | None = None, rule: str = "save") -> bool:
    """A character adds the attribute's bonus, and a monster its HD."""
    stand = Stance(creature, creature.stats.save_modifiers(attribute)).with_edge("braced", creature.braced)
    for name, kind, amount in creature.affected_by:
        stand = stand.plus(name, kind.saves * amount)
    return bool(check(rule, f"{attribute.title()} save", stand, target or creature.stats.save_target).won)


def threatened(run: Run) -> bool:
    return run.fight.on or bool(run.foes)


def number_asked(manner: tuple[str, ...]) -> int:
    return 20 if THOROUGHLY in manner else 10 if CAREFULLY in manner else 0


def taken_number(roller: Creature, manner: tuple[str, ...], cost_of_failure: str = "") -> int:
    """10 or 20 if the player asked to take it and may; 0 to roll."""
    if not (number := number_asked(manner)):
        return 0
    if not roller.run.applies(f"take-{number}"):
        raise Refusal("These rules have no Take-{number}. Try it the ordinary way.", number=number)
    if threatened(roller.run) or roller.focus:
        why = "while holding a spell in focus" if roller.focus else "with an enemy so near"
        raise Refusal(
            "{Actor} can't take {number} {why}. Try it the ordinary way.", actor=roller, number=number, why=why
        )
    if number == 20 and cost_of_failure:
        raise Refusal("You can't take 20 where failing {cost}. Take 10, or roll.", cost=cost_of_failure)
    return number


def take_20_tries(target: int | None, bonus: int) -> int:
    """How many attempts' time taking 20 needs: all twenty where there is nothing that it can achieve."""
    if target is None or 20 + bonus < target:
        return 20
    return min(20, 10 + max(0, target - bonus - 10))


def throw_dice(
    rule: str, label: str, roller: Creature, dice: Dice, repeats: int = 1, secret: str = "", at_foe: bool = False
) -> int:
    """Roll any other dice, adding the roller's bonus if they name an attribute. The result is never negative."""
    thrown = dice.roll(roller.run.luck.dice(rule, roller, at_foe), repeats)
    modifiers = ((("fixed", dice.constant),) if dice.constant else ()) + (
        bare(roller, dice.attribute).modifiers if dice.attribute else ()
    )
    total = max(0, thrown.total + (roller.bonus(dice.attribute) if dice.attribute else 0))
    if dice.terms:
        text = f"{dice.text}, doubled" if repeats > 1 else dice.text
        roll = Roll(rule, who(roller), label, text, thrown.faces, thrown.natural, total, modifiers, secret=secret)
        roller.run.events.append(roll._replace(by_hero=roller.is_hero))
    return total


def lucky(rule: str, label: str, roller: Creature, odds: str, secret: str = "") -> bool:
    """A chance such as `1 in 6`: the die must show that number or less. It may be secret on `failure` alone."""
    wins, sides = map(int, odds.split(" in "))
    if roller.run.supposing and not secret:
        raise AboutToRoll(OneIn(label, Fraction(wins, sides)))
    natural = roller.run.luck.dice(rule, roller).roll(sides)
    roll = Roll(rule, who(roller), f"{label} ({odds})", f"d{sides}", (natural,), natural, natural, won=natural <= wins)
    if secret == "failure":
        secret = "" if roll.won else "all"
    roller.run.events.append(roll._replace(secret=secret, by_hero=roller.is_hero))
    return natural <= wins
