"""The commands that do something only because a trigger answers them."""

from collections.abc import Iterator
from typing import NamedTuple

from rushlight.content.conditions import Test, tests_in
from rushlight.content.effects import Script, Step, Triggers, all_steps
from rushlight.content.happenings import HAPPENINGS, Moment
from rushlight.content.language import NameOf
from rushlight.content.quantities import NUMBER_TYPED
from rushlight.content.things import CHARGES
from rushlight.content.verbs import Trait, verb_called, verb_table
from rushlight.content.walking import names_in
from rushlight.content.ways import DIRECTIONS
from rushlight.script.logic import ALWAYS, Change, Fact, Is, Need, both
from rushlight.script.model_facts import own_counter
from rushlight.workshop.proof.model.moves import Deed
from rushlight.workshop.proof.model.phrasing import (
    HANDED,
    NOTHING,
    SPOKEN,
    Nameable,
    in_order,
    is_the_adventure_s_own,
    plain,
    spoken,
    takes_words,
    why_never_typed,
)
from rushlight.workshop.proof.model.triggers import Triggered

ONLY_SPEECH = ("say", "clue", "xp", "heal", "know", "do")  # effects
ONLY_WORDS = ("say", "ask", "cast", "consult")  # a `with` of theirs is never a second object


class _Wording(NamedTuple):
    """One command that may set off an entry."""

    room: str
    deed: Deed
    thing: Nameable
    other: Nameable = NOTHING


def _unnamed(holder: Nameable, need: Need) -> Nameable:
    """For a command that has no object, and is there to be overheard."""
    return NOTHING._replace(need=need, at=holder.at)


def _is_typed(verb: str, holder: Nameable) -> bool:
    """A thing can be entered or left by a command, and a room only by walking. Exits have `go` already."""
    if verb in HAPPENINGS:
        return verb in ("enter", "leave") and bool(holder.typed)
    return verb != "go" or "features" in holder.at


class ScriptedMoves:
    def __init__(self, moves: Triggered) -> None:
        self.moves, self.scripts, self.adventure = moves, moves.scripts, moves.adventure

    def add(self, room: str, holder: Nameable) -> None:
        """Add the commands that a holder's triggers answer, apart from those that have been added already."""
        thing_at = holder.at if holder.typed else ()
        if not holder.on or not (holder.trap or self._do_more_than_speak(holder.on)):
            return
        for verb, entries in self._verbs_answered(holder):
            if not _is_typed(verb, holder):
                continue
            live = [entry for entry in entries if not why_never_typed(self.adventure, verb, entry, thing_at)]
            for name in dict.fromkeys(
                name for entry in live for name in entry.with_ or ("", *self._numbers(verb, entry))
            ):
                for wording in self._wordings(room, verb, holder, name):
                    if (wording.room, wording.deed.command) not in self.moves.offered:
                        self.moves.offer(*wording)
                if verb == "cast":
                    self._add_scrolls(room, holder, name)

    def _do_more_than_speak(self, triggers: Triggers) -> bool:
        """Or else their commands are worth giving only for an entry that answers any at all."""
        steps = (step for entries in triggers.values() for step in all_steps(entries))
        return Moment.ANY in self.adventure.moments or any(
            it.key not in ONLY_SPEECH for step in steps for it in step.effects
        )

    def _verbs_answered(self, holder: Nameable) -> Iterator[tuple[str, Script]]:
        """For `any`, those that it asks about, and one that stands for the rest."""
        adventure = self.adventure
        for word, entries in (holder.on or {}).items():
            verbs = [adventure.verb(word, holder.on)]
            if verbs == [Moment.ANY]:
                asked = (it for entry in entries for it in self._tests_of(entry) if it.kind == "doing")
                verbs = [*(adventure.verb(it.name) for it in asked), "touch" if holder.typed else "wait"]
            yield from ((verb, entries) for verb in dict.fromkeys(verbs))

    def _tests_of(self, entry: Step) -> Iterator[Test]:
        return (test for it in entry.alternatives if it.if_ for test in tests_in(self.adventure.condition(it.if_)))

    def _steps_run_by(self, entry: Step) -> list[Step]:
        """With those of the scripts and tables that it calls on."""
        file, steps, called = self.adventure.file, list(all_steps((entry,))), set[tuple[NameOf, str]]()
        for step in steps:
            for kind, written in ((NameOf.SCRIPT, file.scripts), (NameOf.TABLE, file.tables)):
                for name in sorted(it for it in names_in([step], kind) if (kind, it) not in called):
                    called.add((kind, name))
                    steps += all_steps(written[name])
        return steps

    def _numbers(self, verb: str, entry: Step) -> list[str]:
        """Those that are worth typing, for an entry that asks which was or keeps it. `<answer>` stands for a value."""
        steps = self._steps_run_by(entry) if takes_words(self.adventure, verb) else []
        asked = [it for step in steps if step.if_ for it in tests_in(self.adventure.condition(step.if_))]
        sums = (it for step in steps for key in ("set", "add") for it in (step.value_of(key) or {}).items())
        typed = {NUMBER_TYPED, *(name for name, amount in sums if amount.name == NUMBER_TYPED)}
        asked += [it for it in self.adventure.tests if it.name != NUMBER_TYPED] if len(typed) > 1 else []
        words = []
        for test in (it for it in asked if not typed.isdisjoint((it.name, it.other))):
            number = test.number + {">": 1, "<": -1}.get(test.compare, 0)
            if test.other:
                words.append(f"<{test.other if test.name in typed else test.name}>")
            elif number >= 0:
                words.append(str(number))
        return words

    def _add_scrolls(self, room: str, holder: Nameable, spell: str) -> None:
        """Whatever is in the room hears a scroll read. An item has to have its spell cast on it."""
        for kind in [kind for kind, item in self.adventure.items.items() if spell and item.spell == spell]:
            scroll = self.moves.item(kind, room, held=True)
            need = both(holder.need, scroll.need, self.moves.seen(room))
            deed, target = Deed(f"read {scroll.typed}", "cast", kind, spell), _unnamed(holder, need)
            if holder.carried and holder.id != kind:
                deed = deed._replace(command=spoken("cast", holder, spell).command)
            if holder.carried:
                target = holder._replace(need=need)
            spent: Fact = ("carrying", kind)
            if self.adventure.items[kind].charges:
                spent, deed = own_counter(self.adventure, kind, CHARGES), deed._replace(command=f"use {scroll.typed}")
                target = target._replace(need=both(target.need, Is(spent)))
            self.moves.offer(room, deed, target, cost=(Change(spent, -1, adds=True),))

    def _wordings(self, room: str, verb: str, holder: Nameable, name: str) -> Iterator[_Wording]:
        """`name` is one of an entry's `with`, or blank if it has none."""
        known = verb_called(verb)
        if holder.carried and known.wants == "carried":
            holder = self.moves.item(holder.id, room, held=True)
        named = holder if holder.typed else NOTHING
        if self._is_spoken(verb, name, room):
            yield self._spoken(room, verb, named, name)
        if name and verb not in ONLY_WORDS:
            for there, other in self.moves.called(name, room, held=verb in HANDED or not holder.carried):
                first, second = in_order(verb, named, other)
                yield _Wording(there, plain(verb, first, second), first, second)
        elif not name and known.needs != "text":
            yield self._with_nothing_in_particular(room, verb, named)

    def _is_spoken(self, verb: str, name: str, room: str) -> bool:
        """Whether a `with` is words. The name of a thing at hand is read as that thing, after some verbs."""
        if verb == "push" and name not in DIRECTIONS:
            return False
        if verb == "push" or is_the_adventure_s_own(self.adventure, verb) or Trait.VOICED in verb_called(verb).traits:
            return bool(name) and not any(self.moves.called(name, room, held=False))
        return verb in SPOKEN and (bool(name) or verb_table()[verb].needs == "text")

    def _spoken(self, room: str, verb: str, named: Nameable, name: str) -> _Wording:
        can_cast = self.scripts.doubt(f"someone can cast {name or 'a spell'}") if verb == "cast" else ALWAYS
        words = name or ("light" if verb == "cast" else "something")
        may_be_unseen = verb == "say" and self.moves.darkness_matters and named.is_a_feature
        if may_be_unseen or Trait.VOICED in verb_called(verb).traits:
            return _Wording(room, spoken(verb, NOTHING, words), _unnamed(named, can_cast))
        return _Wording(room, spoken(verb, named, words), named._replace(need=both(named.need, can_cast)))

    def _with_nothing_in_particular(self, room: str, verb: str, named: Nameable) -> _Wording:
        """Where the verb needs an object that the entry does not mind, a torch will do."""
        torch = self.moves.item("torch", room, held=True) if "torch" in self.adventure.items else NOTHING
        if named is NOTHING:
            thing = torch if verb_called(verb).needs else NOTHING
            return _Wording(room, plain(verb, thing), thing)
        if verb in HANDED and verb != "use" and not named.carried:
            return _Wording(room, plain(verb, torch, named), torch, named)
        return _Wording(room, plain(verb, named), named)
