"""The words that a name can be typed back with."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rushlight.english.plurals import plural_forms
from rushlight.english.text import words

ARTICLES = frozenset(words("the a an my our your his its their some any this that those these of"))
PARTLY, BY_NOUN, EXACTLY = 1, 2, 3

Phrase = tuple[str, ...]


class Vocabulary(NamedTuple):
    whole: frozenset[Phrase]
    nouns: frozenset[str]
    plurals: frozenset[str]
    every: frozenset[str]

    def closeness(self, phrase: Phrase) -> int:
        """How well words that are all its own name it."""
        return EXACTLY if phrase in self.whole else BY_NOUN if phrase[-1] in self.nouns else PARTLY


def bare(phrase: Iterable[str]) -> Phrase:
    return tuple([word for word in phrase if word not in ARTICLES])


@lru_cache(maxsize=8192)
def vocabulary(names: tuple[str, ...], many: str = "", is_proper: bool = False) -> Vocabulary:
    """For something with these names, and this plural. A title or a first name will do for the whole."""
    whole = {phrase for name in names if (phrase := bare(words(name)) or words(name))}
    heads = {word for name in names for word in words(name.partition(" of ")[0])[-1:]}
    plurals = {form for head in heads for form in plural_forms(head)} | {*words(many.partition(" of ")[0])[-1:]}
    singulars = {head[:-1] for head in heads if head.endswith("s") and head[3:]}
    nouns = heads | plurals | singulars | {phrase[-1] for phrase in whole}
    nouns |= {*bare(words(names[0]))[:1]} if is_proper else set()
    plurals |= {form for word in words(many)[:-1][:1] for form in plural_forms(word)}  # goblin archers are goblins
    every = nouns | plurals | {word for phrase in whole for word in phrase} | {*bare(words(many))}
    whole.add(bare(words(many)))
    return Vocabulary(frozenset(whole), frozenset(nouns), frozenset(plurals - heads), frozenset(every))
