"""How dangerous a fight looks."""

from rushlight.dice.expression import Dice
from rushlight.rules import hands
from rushlight.world.blows import attacks_of
from rushlight.world.creatures import Creature
from rushlight.world.run import Run

QUARTERS_LEFT = {"unhurt": 4, "hurt": 3, "badly hurt": 2, "near death": 1}
# Peril is the share of the party's HP, in 100, that fighting to the end looks like costing.
WORTH_A_WORD, HARD, LOSING = 30, 70, 130


def _twice_mean(dice: Dice | None) -> int:
    return sum(dice.bounds) if dice else 2


def _hits_in_20(bonus: int, ac: int) -> int:
    return min(19, max(1, 21 + bonus - ac))


def peril(run: Run, foes: list[Creature]) -> int:
    """Judged by what their kind is known for and how hurt they look, and never by the HP that they have."""
    party = run.standing
    if not party or not foes:
        return 0
    ac, their_ac = sum(map(hands.ac, party)) // len(party), max(foe.spec.ac for foe in foes)
    ours = 0
    for member in party:
        weapon, skill = hands.weapon_in_hand(member), max(member.bonus("str"), member.bonus("dex")) + member.level // 2
        ours += _twice_mean(weapon.spec.damage if weapon else None) * _hits_in_20(skill, their_ac)
    theirs = sum(_twice_mean(it.damage) * _hits_in_20(it.bonus, ac) for foe in foes for it in attacks_of(foe))
    their_hp = sum((2 * (foe.spec.hp or 0) or 7 * foe.spec.hd) * QUARTERS_LEFT[foe.wounds] for foe in foes) // 8 + 1
    thinning = 50 + 50 // len(foes)  # they fall one at a time
    return thinning * their_hp * theirs // (ours * sum(member.hp for member in party))
