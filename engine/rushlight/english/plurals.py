"""English plurals."""

import re
from functools import lru_cache

from pluralizer import Pluralizer

from rushlight.english.text import without_article

NOUN = re.compile(r"(.*?)([^\W\d_]*)((?:[ -](?:of|with|in|on|to|at|for|from)[ -]).*|)", re.DOTALL)
# Where the library is wrong about words that dungeons use.
EXCEPTIONS = {
    "staff": "staves",
    **{noun: f"{noun}es" for noun in ("lens", "canvas", "atlas", "dais", "ibis", "mantis", "trellis", "portcullis")},
    **{noun: f"{noun}s" for noun in ("talisman", "shaman", "caiman", "ottoman", "german", "armor", "armour", "pike")},
    **{noun: f"{noun}s" for noun in ("monarch", "patriarch", "matriarch", "stomach", "loch", "epoch", "eunuch")},
    "sarcophagus": "sarcophagi",
    "virus": "viruses",
}

_ENGLISH = Pluralizer()  # type: ignore[no-untyped-call]
_ENGLISH.add_plural_rule(re.compile("[À-ɏ]$"), "$0s")  # it takes any accent for another script
_ENGLISH.add_plural_rule(re.compile("(?<!qui)z$", re.IGNORECASE), "$0es")


@lru_cache(maxsize=4096)
def plural(name: str) -> str:
    found = NOUN.fullmatch(without_article(name))
    assert found
    before, noun, rest = found.groups()
    if not noun:
        return f"{before}s{rest}"
    exception = EXCEPTIONS.get(noun.lower())
    return before + (noun[0] + exception[1:] if exception else _ENGLISH.plural(noun)) + rest


@lru_cache(maxsize=4096)
def plural_forms(name: str) -> tuple[str, ...]:
    """The plural, and what people write for it by rule of thumb, such as `staffs` and `fishes`."""
    head, of, rest = name.partition(" of ")
    stems = [head + ("es" if head.endswith(("s", "x", "z", "ch", "sh")) else "s")]
    stems += [head[:-1] + ending for last, ending in (("y", "ies"), ("f", "ves")) if head.endswith(last)]
    return tuple(dict.fromkeys([plural(name), *(stem + of + rest for stem in stems)]))


def singular_forms(noun: str) -> list[str]:
    """What a noun may be the plural of, by rule of thumb. It is for looking up, and some will be no words."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("i", "us"), ("eeth", "ooth"))
    return [noun.removesuffix(many) + one for many, one in endings if noun.endswith(many) and not noun.endswith("ss")]
