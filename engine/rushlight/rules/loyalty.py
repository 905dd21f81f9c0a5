"""What companions think of the hero, on the base's ladder of words, and what each of them wants."""

from rushlight.content.base import Want
from rushlight.dice.stream import Stream, pick
from rushlight.english.text import fold
from rushlight.rules import conditions
from rushlight.world.creatures import Creature


def _rung(companion: Creature) -> int:
    """Everyone starts in the middle."""
    return len(companion.run.base.loyalty) // 2 + companion.loyalty


def word_for(companion: Creature) -> str:
    ladder = companion.run.base.loyalty
    return ladder[max(0, min(len(ladder) - 1, _rung(companion)))] if ladder and not companion.is_hero else ""


def will_desert(companion: Creature) -> bool:
    return bool(word_for(companion)) and _rung(companion) < 0


def set_loyalty(companion: Creature, loyalty: int) -> None:
    """A word of the ladder that is also one of the base's conditions holds for as long as it fits."""
    run, before = companion.run, word_for(companion)
    if not before or not companion.in_party:
        return
    middle = len(run.base.loyalty) // 2
    companion.loyalty = max(-middle - 1, min(len(run.base.loyalty) - middle - 1, loyalty))
    if (now := word_for(companion)) == before:
        return
    conditions.cure(companion, before)
    if now in run.sites[run.home].file.conditions:
        conditions.grant(companion, now, conditions.FOREVER, site=run.home)
    has_risen = run.base.loyalty.index(now) > run.base.loyalty.index(before)
    run.tell("{Who} [is] now {loyalty}.", "good" if has_risen else "bad", who=companion, loyalty=now)


def want_of(companion: Creature) -> Want | None:
    """A recruit's own, by name. Any other is dealt one of the rest."""
    run, name = companion.run, fold(companion.name)
    if companion.voice < 0:
        return None
    return run.base.wants.get(name) or pick(Stream(run.seed, "want", name), run.base.other_wants or [None])
