"""Finds, from the file alone, the trigger entries, timers, tables, scripts and nodes that nothing can set off."""

from collections.abc import Iterator, Sequence

from rushlight.content.adventure import Adventure
from rushlight.content.dungeon import AdventureFile, Fitting, Room
from rushlight.content.effects import Step, Triggers
from rushlight.content.happenings import OF_FORMAT_1, Moment
from rushlight.content.language import Fate, NameOf
from rushlight.content.located import Location
from rushlight.content.things import MonsterKind
from rushlight.content.walking import names_in
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.model.phrasing import why_never_typed

ROOM_HAPPENINGS = ("enter", "leave")
PlacedEntry = tuple[Location, Step]


def dead_entries(adventure: Adventure) -> Iterator[Finding]:
    """Trigger entries that can never run, whatever the player does."""
    for at, holder in adventure.definitions:
        fields = vars(holder)
        for words, entries in fields.get("topics", {}).items():
            yield from _shadowed([((*at, "topics", words, index), entry) for index, entry in enumerate(entries)])
        for label, entries in fields.get("choices", {}).items():
            placed = [((*at, "choices", label, index), it) for index, it in enumerate(entries) if not it.with_]
            yield from _shadowed(placed)
        if fields.get("on"):
            yield from _dead_triggers(adventure, at, holder, fields["on"])


def _dead_triggers(adventure: Adventure, at: Location, holder: object, triggers: Triggers) -> Iterator[Finding]:
    is_a_place = isinstance(holder, AdventureFile | Room)
    by_verb: dict[str, list[PlacedEntry]] = {}
    for word, entries in triggers.items():
        verb, here = adventure.verb(word, triggers), (*at, "on", word)
        by_verb.setdefault(verb or word, []).extend(((*here, index), entry) for index, entry in enumerate(entries))
        happens_to_creatures = verb in OF_FORMAT_1 and verb not in ROOM_HAPPENINGS
        if happens_to_creatures and not is_a_place and not isinstance(holder, MonsterKind):
            yield Finding(here, f'"{word}" happens only to creatures, so this never runs. Move it to a monster.')
        if verb == Moment.ROAM and not isinstance(holder, MonsterKind):
            yield Finding(here, f'"{word}" happens only to creatures, so this never runs. Move it to a monster.')
        if verb in (Moment.HURT, Moment.HALF_HP) and isinstance(holder, Fitting):
            yield Finding(
                here, f'"{word}" is not heard by a feature or an exit, so this never runs. Move it to the room.'
            )
        reasons = {why_never_typed(adventure, verb, entry, () if is_a_place else at) for entry in entries}
        yield from (Finding(here, f'"{word}" {why}') for why in reasons if why)
    for placed in by_verb.values():
        yield from _shadowed(placed)


def _always_fits_first(earlier: Step, entry: Step) -> bool:
    return not earlier.with_ or (bool(entry.with_) and set(entry.with_) <= set(earlier.with_))


def _shadowed(entries: Sequence[PlacedEntry]) -> Iterator[Finding]:
    earlier: dict[str, list[Step]] = {}  # by their `if`
    for at, entry in entries:
        rivals = (*earlier.get("", ()), *earlier.get(entry.if_, ()))
        if any(_always_fits_first(rival, entry) for rival in rivals):
            fix = 'Give that one an "if", or put both in one list under "do".'
            yield Finding(at, f"this entry never runs, because an earlier one always fits first. {fix}")
        elif not (last := entry.alternatives[-1]).once:
            earlier.setdefault(last.if_, []).append(entry)


def never_set_going(adventure: Adventure) -> Iterator[Finding]:
    file = adventure.file
    if not (file.timers or file.tables or file.conversations or file.scripts):
        return
    steps = adventure.steps
    started, rolled = names_in(steps, NameOf.TIMER, Fate.SET), names_in(steps, NameOf.TABLE)
    for name, timer in file.timers.items():
        if not timer.running and name not in started:
            yield Finding(("timers", name), f'the timer "{name}" is never started. Use "start", or "running: true".')
    for name in file.tables:
        if name not in rolled:
            yield Finding(("tables", name), f'the table "{name}" is never rolled. Use "roll: {name}".')
    begun = names_in(steps, NameOf.NODE) | {kind.conversation for kind in adventure.monsters.values()}
    for name in file.conversations.keys() - begun:
        yield Finding(("conversations", name), f'nothing leads to the node "{name}". Use "talk: {name}".')
    for name in file.scripts.keys() - names_in(steps, NameOf.SCRIPT):
        yield Finding(("scripts", name), f'the script "{name}" is never run. Use "run: {name}".')
