"""The shape of a ploy: a monster's special act, which is shown a turn ahead."""

from typing import Annotated

from pydantic import AfterValidator

from rushlight.content.effects import Script, effect_keys
from rushlight.content.things import KindOfThing, Omen
from rushlight.content.values import Chance, Count, Many, Positive, one_of

EFFECTS = frozenset(["say", "damage", "heal", "grant", "cure", "douse", "noise", "do"])  # none can touch a puzzle
# Every monster has these, if the ruleset does: for opening a fight, and for casting.
RUSH, VOLLEY, SPELL, POWER = "rush", "volley", "spell", "power"


def _harmless(script: Script) -> Script:
    if barred := effect_keys(script) - EFFECTS:
        raise ValueError(f'a ploy cannot "{min(barred)}", which might break a puzzle. Use {", ".join(sorted(EFFECTS))}')
    return script


class Ploy(KindOfThing):
    """What a monster may mean to do on its next turn, and what answers it."""

    warning: Omen = ""
    tell: Omen = ""
    at: Annotated[str, one_of("nearest", "any", "light", "rear", "weakest", "self", "band")] = "nearest"
    only: Annotated[str, one_of("close", "apart", "hurt", "outnumbered")] = ""
    chance: Chance = "1 in 2"
    moves: Count = 1  # that it may make first
    attack: Annotated[str, one_of("blow", "shot", "sweep")] = ""
    dice: Positive = 1  # how many times the attack's damage dice are rolled
    fetches_help: bool = False
    do: Annotated[Script, AfterValidator(_harmless)] = ()
    answers: Many[Annotated[str, one_of("brace", "shield", "cover", "wound")]] = ()
