"""Gives a thing traits by its name, and makes an item of one that is picked up."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from rushlight.content.rulings import NounGroup, Qualifier
from rushlight.content.things import ItemKind
from rushlight.english.plurals import singular_forms
from rushlight.english.text import fold, without_article, words

MAKESHIFT = "makeshift "  # begins the kind of an item that was scenery
BEFORE_TRAITS = " | "  # in such a kind, before the traits that its author stated
AFTER_THE_HEAD = frozenset(["of", "in", "on", "with", "to", "for", "from", "under", "by", "at"])
OF_CONTENTS = frozenset(["liquid", "oily", "drinkable", "gritty", "edible", "staining", "foul", "sticky", "slippery"])


NOT_OF_ITEMS = frozenset(["heavy", "fixed", "heap", "hanging", "high", "tall", "burning", "hot", "intangible", "deep"])


class Entry(NamedTuple):
    """What the lexicon makes of a name."""

    noun: str = ""  # in the singular
    group: str = ""
    traits: frozenset[str] = frozenset()


class Lexicon:
    def __init__(
        self, groups: dict[str, NounGroup], qualifiers: dict[str, Qualifier], makeshift: dict[str, ItemKind]
    ) -> None:
        self._groups, self._qualifiers, self._makeshift = groups, qualifiers, makeshift
        self._entries: dict[str, Entry] = {}
        self._kinds: dict[str, ItemKind] = {}

    @cached_property
    def nouns(self) -> dict[str, str]:
        """The group of each. A later group takes a noun from an earlier one, so house rules can move it."""
        return {_spelt(noun): key for key, group in self._groups.items() for noun in group.nouns.split(",")}

    @cached_property
    def _by_word(self) -> dict[str, Qualifier]:
        return {_spelt(word): it for it in self._qualifiers.values() for word in it.words.split(",")}

    def _head(self, said: tuple[str, ...]) -> Entry:
        """By the last two words, or the last. A plural is a heap, unless it has no singular, as `tongs` has not."""
        for noun in (" ".join(said[-2:]), *said[-1:]):
            for form in (noun, *singular_forms(noun)):
                if group := self.nouns.get(form):
                    traits = frozenset(self._groups[group].traits)
                    return Entry(form, group, traits | {"heap"} if form != noun and "loose" in traits else traits)
        return Entry()

    def entry(self, name: str) -> Entry:
        if name not in self._entries:
            self._entries[name] = self._read(words(name))
        return self._entries[name]

    def traits_of(self, spec: ItemKind) -> frozenset[str]:
        """Those that its author states, or else those of its name or of what it is like."""
        if spec.traits is not None:
            return frozenset(spec.traits)
        return (self.entry(spec.name).traits or self.entry(spec.like).traits) - NOT_OF_ITEMS

    def _read(self, said: tuple[str, ...]) -> Entry:
        end = next((at for at, word in enumerate(said) if at and word in AFTER_THE_HEAD), len(said))
        head = self._head(said[:end])
        inside = self._head(said[end + 1 :]) if said[end : end + 1] == ("of",) else Entry()
        if inside.noun and (
            not head.noun or head.traits <= {"loose", "heap"} or (said[end + 2 :] and "wearable" in inside.traits)
        ):  # a pile of rope is rope
            head = inside._replace(traits=inside.traits | head.traits & {"heap"})
        elif inside.noun:
            head = head._replace(traits=head.traits | inside.traits & OF_CONTENTS)
        return head._replace(traits=self.qualified(head.traits, said[: end - len(head.noun.split())]))

    def qualified(self, traits: frozenset[str], nearby: Iterable[str]) -> frozenset[str]:
        for qualifier in filter(None, map(self._by_word.get, nearby)):
            adds = {*qualifier.adds} - ({"heavy"} if "fixed" in traits else set())
            traits = traits.difference(qualifier.removes) | adds
        return traits

    def nouns_in(self, text: str) -> Iterator[str]:
        """The words of a text that it knows."""
        return (word for word in dict.fromkeys(words(text)) if self.entry(word).noun)

    def makeshift(self, kind: str) -> ItemKind:
        """A broom is a pole, and a stool a club."""
        if kind not in self._kinds:
            name, _, stated = kind.removeprefix(MAKESHIFT).partition(BEFORE_TRAITS)
            traits = frozenset(stated.split()) or self.entry(name).traits
            fields: dict[str, Any] = {"name": name, "properties": (), "traits": tuple(stated.split()) or None}
            fields["article"] = "some" if "heap" in traits and "hard" not in traits else None
            for like in (it for trait, it in self._makeshift.items() if trait in traits):
                fields |= {key: getattr(like, key) for key in like.model_fields_set - {"properties"}}
                fields["properties"] += like.properties
            self._kinds[kind] = ItemKind.model_construct(**fields)
        return self._kinds[kind]


def makeshift_kind(name: str, stated_traits: Iterable[str] = ()) -> str:
    """It says all that there is to know of the item, which may be carried out of its adventure."""
    kind, traits = MAKESHIFT + fold(without_article(name)), " ".join(sorted(stated_traits))
    return kind + BEFORE_TRAITS + traits if traits else kind


def _spelt(written: str) -> str:
    return " ".join(words(written))
