"""The words that a thing answers to, and the words that a mistyped one may have been."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rushlight.content.text import plural, words
from rushlight.world.creatures import Monster
from rushlight.world.things import Item, Thing

ARTICLES = frozenset(["the", "a", "an", "my", "our", "your", "some", "any", "this", "that", "those", "these", "of"])
PARTLY, BY_NOUN, EXACTLY = 1, 2, 3
SHORTEST_TYPO = 4


class Vocabulary(NamedTuple):
    whole: frozenset[tuple[str, ...]]
    nouns: frozenset[str]
    plurals: frozenset[str]
    every: frozenset[str]

    def fit(self, phrase: tuple[str, ...]) -> int:
        """How well words that are all its own name it."""
        return EXACTLY if phrase in self.whole else BY_NOUN if phrase[-1] in self.nouns else PARTLY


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


def _one_slip_apart(typed: str, word: str) -> bool:
    """One letter wrong, missing or extra, or two swapped."""
    same = next((at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), min(len(typed), len(word)))
    ours, theirs = typed[same:], word[same:]
    swapped = ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]
    if len(typed) < SHORTEST_TYPO:
        return len(typed) > 2 and (swapped or ours == theirs[1:])
    return swapped or ours[1:] == theirs[1:] or ours[1:] == theirs or ours == theirs[1:]


def near_words(typed: str, known: Iterable[str]) -> list[str]:
    return sorted({word for word in known if word != typed and word[2:] and _one_slip_apart(typed, word)})
