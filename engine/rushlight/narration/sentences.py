"""Fills a template with its nouns, and makes one sentence serve for several who fare alike."""

import re
from functools import lru_cache

from rushlight.english.text import capital, listing
from rushlight.world.events import Noun, Told

PARTS = re.compile(r"\{(\w+)('s)?\}|\[([^\]]+)\]")
IRREGULAR = {"is": ("are", "is"), "has": ("have", "has")}
NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@lru_cache(maxsize=2048)
def _parts(template: str) -> tuple[tuple[str, str, bool, tuple[str, ...]], ...]:
    """Each stretch of a template: its plain text, then a noun's role or a verb's two endings."""
    pieces = [*PARTS.split(template), None, None, None]
    parts = []
    for at in range(0, len(pieces), 4):
        text, role, owns, ending = pieces[at : at + 4]
        endings = IRREGULAR.get(ending or "") or (tuple(f"|{ending or ''}".split("|")[-2:]))
        parts.append((text or "", role or "", bool(owns), endings))
    return tuple(parts)


def sentence(told: Told) -> str:
    """Fill a template. Its verbs agree with its first noun, so that one line serves "you hit" and "the orc hits"."""
    out, subject = [], None
    for text, role, owns, endings in _parts(told.template):
        out.append(text)
        is_plural, key = subject is not None and subject.plural, role.lower()
        if key == "its":
            word = subject.its if subject else "its"
        elif key == "it":
            word = "they" if is_plural else "it"
        elif key:
            noun: Noun = told.nouns[key]
            subject = subject or noun
            word = noun.text if not owns else "your" if noun.its == "your" else f"{noun.text}'s"
        else:
            word = endings[not is_plural]
        out.append(capital(word) if role[:1].isupper() else word)
    return "".join(out)


class Several(Noun):
    """A noun that remembers whom it stands for."""

    each: list[Noun]


def as_group(nouns: list[Noun]) -> Noun:
    """As in `you, Bram and two goblins`."""
    if len(nouns) == 1:
        return nouns[0]
    names = []
    for noun in nouns:
        alike = sum(it.many == noun.many for it in nouns) if noun.many else 1
        number = NUMBERS[alike - 2] if 1 < alike < len(NUMBERS) + 2 else str(alike)
        names.append(f"{number} {noun.many}" if alike > 1 else noun.text)
    group = Several(listing([*dict.fromkeys(names)]), True, "your" if nouns[0].its == "your" else "their")
    group.each = nouns
    return group


def together(first: Told, second: Told) -> Told | None:
    """One sentence for two who fare alike, as in `You and Bram are blessed.`"""
    if first.template != second.template or not first.template.startswith("{Who} "):
        return None
    one, other = first.nouns["who"], second.nouns["who"]
    each = one.each if isinstance(one, Several) else [one]
    if other in each or first.nouns | {"who": other} != second.nouns:
        return None
    return first._replace(nouns=first.nouns | {"who": as_group([*each, other])})
