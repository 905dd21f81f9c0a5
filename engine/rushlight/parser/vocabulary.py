"""The words that a thing answers to, and the words for numbers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rushlight.content.text import plural, words
from rushlight.world.creatures import ORDINALS, Monster
from rushlight.world.things import Item, Thing

ARTICLES = frozenset(["the", "a", "an", "my", "our", "your", "some", "any", "this", "that", "those", "these", "of"])
PARTLY, BY_NOUN, EXACTLY = 1, 2, 3
NUMBERS = {word: n for n, word in enumerate(words("one two three four five six seven eight nine ten"), 1)}
NUMBERS |= {"twelve": 12, "dozen": 12, "fifteen": 15, "twenty": 20, "fifty": 50, "hundred": 100}
PLACES = {word: n for n, word in enumerate(ORDINALS, 1)} | {"1st": 1, "2nd": 2, "3rd": 3, "last": -1, "other": 2}
PLACES |= {f"{n}th": n for n in range(4, 21)}

Phrase = tuple[str, ...]


class Vocabulary(NamedTuple):
    whole: frozenset[tuple[str, ...]]
    nouns: frozenset[str]
    plurals: frozenset[str]
    every: frozenset[str]

    def closeness(self, phrase: tuple[str, ...]) -> int:
        """How well words that are all its own name it."""
        return EXACTLY if phrase in self.whole else BY_NOUN if phrase[-1] in self.nouns else PARTLY


def number_in(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 10 else NUMBERS.get(word)


def bare(phrase: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in phrase if word not in ARTICLES)


@lru_cache(maxsize=8192)
def vocabulary(names: tuple[str, ...], many: str = "") -> Vocabulary:
    whole = {phrase for name in names if (phrase := bare(words(name)) or words(name))}
    heads = {word for name in names for word in words(name.partition(" of ")[0])[-1:]}
    plurals = {plural(head) for head in heads} | {*words(many.partition(" of ")[0])[-1:]}
    nouns = (
        heads | plurals | {phrase[-1] for phrase in whole} | {it[:-1] for it in heads if it.endswith("s") and it[3:]}
    )
    every = nouns | {word for phrase in whole for word in phrase} | {*words(many)}
    return Vocabulary(
        frozenset(whole | {bare(words(many))}), frozenset(nouns), frozenset(plurals - heads), frozenset(every)
    )


def vocabulary_of(thing: Thing) -> Vocabulary:
    if isinstance(thing, Item) or (isinstance(thing, Monster) and not thing.disguised):
        return vocabulary(thing.names, thing.spec.many)
    return vocabulary(thing.names)


def adjectives(thing: Thing) -> set[str]:
    """The words for how it is just now."""
    found: set[str] = set()
    if isinstance(thing, Item):
        found |= {thing.condition, thing.use or "packed", "carried" if thing.holder in thing.run.party else "dropped"}
        found |= {"burning"} if thing.burns_until else {"unlit", "spare", "other", "another"}
        found |= set() if thing.condition else {"new", "fresh"}
    elif isinstance(thing, Monster) and not thing.disguised:
        found |= {"dead"} if thing.dead else {*words(thing.wounds), thing.alert, thing.overcome, "nearest", "closest"}
        found |= {"wounded", "injured", "hurt"} if 0 < thing.hp < thing.max_hp else set()
        found |= {"sleeping"} if thing.alert == "asleep" else set()
        found |= {"cowering"} if thing.beaten else set()
    elif latch := getattr(thing, "latch", None):
        found |= {latch.state, "closed" if latch.state != "open" else ""}
    return found
