"""An author's text as it reads now: the passages that apply, each in its turn of phrase, with its values filled in."""

from zlib import crc32

from rushlight.content.effects import Passage, Text
from rushlight.content.quantities import SHOWN
from rushlight.dice.stream import Stream
from rushlight.english.text import fold
from rushlight.world.context import Context
from rushlight.world.counters import value_of
from rushlight.world.places import Flag
from rushlight.world.run import Run
from rushlight.world.things import Thing


def _showings(context: Context, passage: Passage) -> Flag:
    """How often a passage that varies has been shown."""
    return context.run.get(Flag, context.site, "shown", str(crc32("\n".join(passage.variants).encode())))


def _shuffled(context: Context, variants: tuple[str, ...], lap: int) -> list[str]:
    dice = Stream(context.run.seed, "flavour", variants[0], str(lap))
    return sorted(variants, key=lambda _: dice.roll(10**9))


def _variant(context: Context, passage: Passage) -> str:
    """The one that was last shown, so that the player can still name what was in it."""
    variants, turn = passage.variants, max(0, _showings(context, passage).value - 1)
    if passage.sequence:
        return variants[min(turn, len(variants) - 1)]
    lap, index = divmod(turn, len(variants))
    if passage.cycle:
        return variants[index]
    order = _shuffled(context, variants, lap if variants[2:] else 0)
    if lap and variants[2:] and order[0] == _shuffled(context, variants, lap - 1)[-1]:  # or it comes twice running
        order[:2] = order[1], order[0]
    return order[index]


def filled(context: Context, text: str) -> str:
    """With the value of each `<name>`. In format 1 the brackets are only text."""
    if "<" not in text or context.run.sites[context.site].file.format == 1:
        return text
    return SHOWN.sub(lambda found: str(value_of(context, fold(found[1]))) if found[1] else "<", text)


def passages(context: Context, text: Text) -> list[str]:
    """The parts of a text that apply now."""
    parts = []
    for it in text:
        if it.if_ and not context.holds(it.if_):
            parts.append(it.else_)
        else:
            parts.append(_variant(context, it) if it.variants else it.text)
    return [filled(context, part) for part in parts if part]


def wording(run: Run, text: Text, site: str = "", it: Thing | None = None) -> str:
    return " ".join(passages(Context(run, site or run.site, it), text)) if text else ""


def turn_over(context: Context, text: Text) -> None:
    """The text is about to be shown, so whatever varies in it moves on."""
    for passage in text:
        if passage.variants and context.holds(passage.if_):
            showings = _showings(context, passage)
            if not passage.sequence or showings.value < len(passage.variants):
                showings.value += 1


def recited(context: Context, text: Text) -> str:
    """For text that the player is shown."""
    turn_over(context, text)
    return " ".join(passages(context, text))


def recite(run: Run, text: Text, it: Thing | None = None) -> None:
    run.say(recited(Context(run, (it and it.origin) or run.site, it), text))
