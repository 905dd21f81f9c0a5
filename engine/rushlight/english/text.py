"""Names and text as people write them: comparing, counting and showing them safely."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# Control characters, direction overrides, line separators and lone surrogates.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
WORD = re.compile(r"""[^\s\-–—_/.,;:!?"“”‘()\[\]]+""")
SPELLINGS = dict(
    pair.split("/")
    for pair in (
        *("armour/armor", "grey/gray", "colour/color", "mould/mold", "moulds/molds", "sabre/saber", "spectre/specter"),
        *("sceptre/scepter", "sepulchre/sepulcher", "centre/center", "jewellery/jewelry", "gaol/jail", "ax/axe"),
        *("draught/draft", "plough/plow", "sulphur/sulfur", "harbour/harbor", "parlour/parlor", "vapour/vapor"),
        *("mithril/mithral", "phial/vial", "disc/disk", "mitre/miter", "artefact/artifact", "ochre/ocher", "&/and"),
    )
)
VOWEL_SOUND = re.compile("(?!us[eu]|uni[cfoqtv]|eu|ewe|one\\b|once)[aeiou]|hour|heir|hono|honest", re.IGNORECASE)
ARTICLE = re.compile(r"(?:an?|the|some) (?=\S)", re.IGNORECASE)
COIN_VALUES = {"gp": 100, "sp": 10, "cp": 1}


def printable(text: str) -> str:
    """The text, with anything that could act on a terminal spelled out instead."""
    if text.isprintable():
        return text
    return UNPRINTABLE.sub(lambda found: " " if found[0] == "\t" else ascii(found[0])[1:-1], text)


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which ids are compared: letter case, spacing and curly apostrophes do not matter."""
    return " ".join(unicodedata.normalize("NFC", name).lower().replace("’", "'").split())


@lru_cache(maxsize=8192)
def keyword(name: str) -> str:
    """The form in which keys are compared: `One way`, `one-way` and `one_way` are the same."""
    return fold(name).replace(" ", "_").replace("-", "_")


@lru_cache(maxsize=8192)
def words(text: str) -> tuple[str, ...]:
    """The words by which a name is typed: without case, accents, apostrophes or other marks, in one spelling."""
    letters = unicodedata.normalize("NFKD", fold(text).casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter != "'")
    return tuple(SPELLINGS.get(word, word) for word in WORD.findall(plain))


def without_article(name: str) -> str:
    """`an old boot` is `old boot`, but a title such as `A Winter's Tale` is left whole."""
    found = ARTICLE.match(name)
    return name[found.end() :] if found and (name[0].islower() or name[found.end()].islower()) else name


def with_article(name: str) -> str:
    if name.lower().startswith(("the ", "a ", "an ", "some ")):
        return name
    return f"an {name}" if VOWEL_SOUND.match(name) else f"a {name}"


def the(name: str) -> str:
    return name if name.lower().startswith("the ") else f"the {without_article(name)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(names: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, noun: str) -> str:
    """For the program's own nouns, which are regular. A thing's plural is `plurals.plural`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def money(copper: int) -> str:
    parts = zip((copper // 100, copper // 10 % 10, copper % 10), COIN_VALUES, strict=True)
    return " ".join(f"{number} {coin}" for number, coin in parts if number) or "0 gp"


def duration(rounds: int) -> str:
    """A span of time in its two largest units; rounds are dropped from two minutes up."""
    if rounds < 20 and rounds != 10:
        return counted(rounds, "round")
    spans = zip((rounds // 14400, rounds // 600 % 24, rounds // 10 % 60), ("day", "hour", "minute"), strict=True)
    return " ".join([counted(number, unit) for number, unit in spans if number][:2])
