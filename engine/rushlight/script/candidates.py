"""Which entries under `on:` may answer an action or a happening, and in what order. Play and the proof both ask here.

What is left to each is what depends on how things stand: the first candidate answers that has not had its `once`, whose
`if` holds, and for which the party has any amount that it asks.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Script, Step, Triggers
from rushlight.content.happenings import HAPPENINGS, MOMENTS, Moment
from rushlight.content.sorts import sort_called
from rushlight.content.things import ItemKind
from rushlight.content.verbs import Trait, verb_called
from rushlight.english.plurals import plural_forms
from rushlight.english.text import words

H = TypeVar("H")  # a holder of triggers, as play or the proof knows it


class Occasion(ABC, Generic[H]):
    """Something done by the party, or that has happened, and who is there to answer it."""

    def __init__(self, verb: str, thing: H | None, other: H | None, text: str, is_happening: bool) -> None:
        self.verb, self.thing, self.other, self.text, self.is_happening = verb, thing, other, text, is_happening

    @abstractmethod
    def can_answer(self, target: H) -> bool:
        """Whether an object of the command is asked, as a room that it names and a stranger's item are not."""

    @abstractmethod
    def is_inanimate(self, target: H) -> bool:
        """Whether it is an item, a feature or an exit."""

    @abstractmethod
    def bystanders(self) -> list[H]:
        """The room's features, exits and creatures, in that order."""

    @abstractmethod
    def surroundings(self) -> list[H]:
        """The room, and then the adventure."""

    @abstractmethod
    def triggers_of(self, holder: H) -> Triggers | None: ...

    @abstractmethod
    def author_of(self, holder: H) -> Adventure:
        """The adventure that wrote its triggers."""

    @abstractmethod
    def owner_of(self, holder: H) -> str:
        """What its entries' `once` is remembered under."""

    @abstractmethod
    def item_kind_of(self, target: H) -> ItemKind | None: ...

    @abstractmethod
    def names_of(self, target: H) -> tuple[str, ...]:
        """What `with` may call it."""


class Candidate(NamedTuple, Generic[H]):
    holder: H
    entry: Step
    once: str  # the name under which its having run is remembered, if it runs only once
    amounts: tuple[str, ...]  # if there are any, it fits only when one of them is offered, as `5 gp`
    has_a_with: bool


def mentions(text: str, phrase: str) -> bool:
    """Whether a phrase's words come together in a text."""
    if not text or not words(phrase):
        return False
    said = f" {' '.join(words(text))} "
    return any(f" {' '.join(words(form))} " in said for form in (phrase, *plural_forms(phrase)))


def _is_named(occasion: Occasion[H], holder: H, entry: Step) -> bool:
    """Whether an entry's `with` has one of the command's other objects, or some of its words."""
    others = [it for it in (occasion.thing, occasion.other) if it is not None and it is not holder]
    names = {name for other in others for name in occasion.names_of(other)}
    kinds = occasion.author_of(holder).item_names
    if any(name in names or kinds.get(name, name) in names or mentions(occasion.text, name) for name in entry.with_):
        return True
    specs = [spec for other in others if (spec := occasion.item_kind_of(other))]
    lexicon = occasion.author_of(holder).rules.lexicon
    return any(sort.fits(spec, lexicon) for name in entry.with_ if (sort := sort_called(name)) for spec in specs)


def candidates_among(
    occasion: Occasion[H], holder: H, entries: Script, label: str, owner: str | None = None
) -> Iterator[Candidate[H]]:
    """Those of one holder's entries, under a verb or a topic, that `with` does not rule out. An `else` is one too."""
    for index, entry in enumerate(entries):
        amounts: tuple[str, ...] = ()
        if entry.with_ and not _is_named(occasion, holder, entry):
            amounts = tuple(filter(occasion.author_of(holder).amount, entry.with_))
            if not amounts:
                continue
        for depth, it in enumerate(entry.alternatives):
            once = f"{occasion.owner_of(holder) if owner is None else owner}/{label}/{index}" if it.once else ""
            yield Candidate(holder, it, once and once + "/else" * depth, amounts, bool(entry.with_))


def _holders(occasion: Occasion[H]) -> list[H]:
    """The command's objects, then whatever overhears it, then the room and the adventure."""
    objects = [it for it in (occasion.thing, occasion.other) if it is not None and occasion.can_answer(it)]
    if occasion.is_happening:
        return objects + occasion.surroundings()
    if occasion.verb in HAPPENINGS:  # it was typed, and a room's own entries for it are about arriving and going
        return objects
    traits = verb_called(occasion.verb).traits
    is_spoken_aloud = Trait.VOICED in traits and occasion.text and occasion.thing is None
    bystanders = occasion.bystanders() if Trait.OVERHEARD in traits or is_spoken_aloud else []
    return objects + [it for it in bystanders if it not in objects] + occasion.surroundings()


def _verbs(occasion: Occasion[H]) -> list[tuple[str, bool]]:
    """Its own, then those that an author may have written for the same deed, each with whether it needs a `with`."""
    verb = verb_called(occasion.verb)
    names = [verb.name, *verb.fallback]
    if occasion.thing is not None and occasion.is_inanimate(occasion.thing):
        names += verb.fallback_on_objects
    with_other = verb.fallback_with_other if occasion.other is not None else ()
    return [(name, False) for name in names] + [(name, True) for name in with_other]


def candidates(occasion: Occasion[H]) -> Iterator[Candidate[H]]:
    holders = [(holder, triggers) for holder in _holders(occasion) if (triggers := occasion.triggers_of(holder))]
    if not holders:
        return
    for verb, needs_a_with in _verbs(occasion):
        for holder, triggers in holders:
            entries = occasion.author_of(holder).entries(triggers, verb)
            for candidate in candidates_among(occasion, holder, entries, verb):
                if candidate.has_a_with or not needs_a_with:
                    yield candidate


def catch_alls(occasion: Occasion[H]) -> Iterator[Candidate[H]]:
    """The entries for `any` action, which are asked before those for its verb."""
    objects = [it for it in (occasion.thing, occasion.other) if it is not None and occasion.can_answer(it)]
    for holder in objects + occasion.surroundings():
        if triggers := occasion.triggers_of(holder):
            entries = occasion.author_of(holder).entries(triggers, Moment.ANY)
            yield from candidates_among(occasion, holder, entries, Moment.ANY)


def springs_a_trap(verb: str) -> bool:
    """Whether a feature's trap goes off when one of its own triggers answers."""
    return verb not in MOMENTS.values() and Trait.HANDS_OFF not in verb_called(verb).traits
