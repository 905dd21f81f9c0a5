"""Collects an adventure's moves, with its triggers worked into them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rushlight.content.happenings import Moment
from rushlight.content.located import Location
from rushlight.content.verbs import Trait, verb_called, verb_table
from rushlight.script.candidates import Candidate, candidates, catch_alls, springs_a_trap
from rushlight.script.logic import ALWAYS, NEVER, ROOM, Fact, Is, Need, Ops, both, either, nested, tests, unless, when
from rushlight.workshop.proof.model.moves import EASY, SEARCH, Deed, Move, Snag
from rushlight.workshop.proof.model.nameables import Nameables
from rushlight.workshop.proof.model.occasion import OccasionInModel
from rushlight.workshop.proof.model.phrasing import NOTHING, Nameable, takes_words
from rushlight.workshop.proof.model.scripts import Scripts


class Usual(NamedTuple):
    """What a command does when no trigger replaces it."""

    need: Need
    ops: Ops
    effort: int = EASY
    rounds: int = 1
    roll: bool = False
    to: str = ""
    snag: Snag | None = None

    def as_move(self, room: str, deed: Deed, need: Need, ops: Ops, at: Location) -> Move:
        return Move(room, deed, need, ops, at, self.effort, self.rounds, self.to, self.roll, snag=self.snag)


class Thwart(NamedTuple):
    """Why a command that would bring something about can never do so."""

    cause: str
    fix: str
    at: Location


class Triggered(Nameables):
    def __init__(self, scripts: Scripts, darkness_matters: bool) -> None:
        super().__init__(scripts, darkness_matters)
        self.moves: list[Move] = []
        self.thwarted: dict[Fact, Thwart] = {}
        self.offered: set[tuple[str, str]] = set()  # each room and command

    def add(self, move: Move) -> None:
        if move.need != NEVER:
            self.moves.append(move)

    def thwart(self, ops: Ops, why: Thwart) -> None:
        for change, _ in nested(ops):
            self.thwarted.setdefault((*ROOM, change.value) if change.fact is ROOM else change.fact, why)

    def _occasion(self, room: str, deed: Deed, thing: Nameable, other: Nameable) -> OccasionInModel:
        words = deed.other if takes_words(self.adventure, deed.verb) and other is NOTHING else ""
        return OccasionInModel(self.adventure, self.onlookers(room), deed.verb, thing, other, words)

    def may_be_answered(self, room: str, deed: Deed, thing: Nameable) -> bool:
        is_heard = not self._goes_unheard(room, deed, thing, NOTHING)
        return is_heard and any(candidates(self._occasion(room, deed, thing, NOTHING)))

    def _goes_unheard(self, room: str, deed: Deed, thing: Nameable, other: Nameable) -> bool:
        """A quick way to pass over most of a large dungeon, where nothing near has any trigger."""
        has_triggers = thing.on or other.on or (room and self.adventure.rooms[room].on)
        return not has_triggers and deed.verb in self._verbs_unheard

    @cached_property
    def _verbs_unheard(self) -> set[str]:
        """Those that no bystander overhears, and that the adventure itself does not answer."""
        written = {self.adventure.verb(word, self.scripts.whole.on) for word in self.adventure.file.on}
        verbs = (it for it in verb_table().values() if {Trait.OVERHEARD, Trait.VOICED}.isdisjoint(it.traits))
        asked = {it.name: {it.name, *it.fallback, *it.fallback_on_objects, *it.fallback_with_other} for it in verbs}
        return {name for name, own in asked.items() if written.isdisjoint(own) and Moment.ANY not in written}

    def _at(self, room: str, thing: Nameable) -> Location:
        return thing.at or self.scripts.place(room).at

    def offer(
        self,
        room: str,
        deed: Deed,
        thing: Nameable = NOTHING,
        other: Nameable = NOTHING,
        usual: Usual | None = None,
        cost: Ops = (),
    ) -> None:
        """Add a command's moves: one for each entry that may be the first to fit, and one for the usual action."""
        self.scripts.budget.spend()
        self.offered.add((room, deed.command))
        if self._goes_unheard(room, deed, thing, other):
            if usual:
                self.add(
                    usual.as_move(
                        room, deed, both(thing.need, other.need, usual.need), usual.ops, self._at(room, thing)
                    )
                )
            return
        occasion = self._occasion(room, deed, thing, other)
        unanswered, first = self._catch_all(room, deed, occasion, both(thing.need, other.need))
        cost = first + cost
        for candidate, fits, ops in self._answers(occasion, room):
            move = self._answered(room, deed, candidate, both(unanswered, fits), cost + ops)
            if thing.id == "torch" and candidate.holder is not thing and not candidate.has_a_with:
                move.effort = SEARCH  # the torch stands in for anything, so another verb would read better
            if candidate.entry.continue_:
                move = self._going_on(move, ops, usual)
            elif usual and fits == ALWAYS:
                cause = f'a trigger always answers "{deed.command}" in place of the usual action'
                self.thwart(usual.ops, Thwart(cause, 'Give its entry an "if", or "continue: true".', move.at))
            self.add(move)
            unanswered = both(unanswered, unless(fits))
        if usual:
            self.add(usual.as_move(room, deed, both(unanswered, usual.need), first + usual.ops, self._at(room, thing)))
        elif first:
            self.add(Move(room, deed, unanswered, first, thing.at))

    def _catch_all(self, room: str, deed: Deed, occasion: OccasionInModel, at_hand: Need) -> tuple[Need, Ops]:
        """Add the moves in which an entry for `any` action answers. Gives when the command goes on, and after what."""
        if Moment.ANY not in self.adventure.moments:
            return at_hand, ()
        unfit, goes_on, first = at_hand, either(), Ops()
        for candidate in catch_alls(occasion):
            fits, ops = self.scripts.answer(candidate, occasion, room)
            if candidate.entry.continue_:
                goes_on, first = either(goes_on, both(unfit, fits)), first + when(both(unfit, fits), ops)
            else:
                self.add(self._answered(room, deed, candidate, both(unfit, fits), ops))
            unfit = both(unfit, unless(fits))
        return either(unfit, goes_on), first

    def _answers(self, occasion: OccasionInModel, room: str) -> Iterator[tuple[Candidate[Nameable], Need, Ops]]:
        for candidate in candidates(occasion):
            fits, ops = self.scripts.answer(candidate, occasion, room)
            if fits == NEVER:
                continue
            holder = candidate.holder
            springs = holder.is_a_feature and springs_a_trap(occasion.verb)
            yield candidate, fits, holder.trap + ops if springs else ops

    def _answered(self, room: str, deed: Deed, candidate: Candidate[Nameable], need: Need, ops: Ops) -> Move:
        rounds = 0 if Trait.GLANCE in verb_called(deed.verb).traits else 1
        return Move(room, deed, need, ops, candidate.holder.at, rounds=rounds)

    def _going_on(self, move: Move, answer: Ops, usual: Usual | None) -> Move:
        """The move of an entry with `continue`, after which the usual action runs, if the party is still there."""
        changed = {change.fact for change, _ in nested(answer)}
        need = both(move.need, self._is_not_refused(move, changed, usual))
        if usual is None:
            return replace(move, need=need)
        still_here = Is(ROOM, "=", move.room) if move.room and ROOM in changed else ALWAYS
        ops = move.ops + when(both(still_here, usual.need), usual.ops)
        return usual.as_move(move.room, move.deed, need, ops, move.at)

    def _is_not_refused(self, move: Move, changed: set[Fact], usual: Usual | None) -> Need:
        """An entry that continues is taken back if the usual action is then refused.

        Where the puzzle has no move for that action, it is taken to go through, and playing the route shows if it does.
        """
        deed = move.deed
        is_cut_short = any(fact is ROOM or fact[0] == "end" or fact == ("carrying", deed.thing) for fact in changed)
        if usual is None or is_cut_short or Trait.NEVER_REFUSED in verb_called(deed.verb).traits:
            return ALWAYS
        return usual.need if changed.isdisjoint(test.fact for test in tests(usual.need)) else ALWAYS
