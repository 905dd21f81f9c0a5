"""Fits a run to a new edition of an adventure, for `reload`: what the author has not changed stays as it was."""

from collections import Counter
from typing import Any

from rushlight.content.adventure import Adventure
from rushlight.content.dungeon import Hidden, Room
from rushlight.content.effects import Placement
from rushlight.content.pins import has_a_part_to_play
from rushlight.dice.stream import Stream
from rushlight.english.text import listing
from rushlight.rules import initiative, items, monsters
from rushlight.rules.travel import relocate
from rushlight.world.creatures import Creature
from rushlight.world.cues import Company, FreshLook
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Edition, Fixture, Latch, Place, Site, Snare
from rushlight.world.records import Record
from rushlight.world.run import Run
from rushlight.world.things import Affected, Holder
from rushlight.world.timers import PatrolMoves, ScriptedTimer, StoredTimer, Timer, WanderingRoll, restored, stored

# What a monster takes from its kind once, as it is placed. The rest is looked up each time.
DEALT = ("hp", "hd", "attitude", "spells", "tags", "carries", "disguise")
Timers = tuple[StoredTimer, ...]


def _cast_of(adventure: Adventure, room: Room) -> dict[tuple[str, ...], list[Any]]:
    """A room's placements, grouped by all that tells their creatures apart afterwards."""
    cast: dict[tuple[str, ...], list[Any]] = {}
    for placement in room.monsters + room.people:
        dealt = [getattr(adventure.monsters[placement.kind], field) for field in DEALT]
        cast.setdefault((placement.kind, placement.id, placement.name), []).append((placement, dealt))
    return cast


def _still_found(found: tuple[int, ...], old: tuple[Hidden, ...], new: tuple[Hidden, ...]) -> tuple[int, ...]:
    """What was found stays found, wherever it now comes in the list and however it is worded."""
    was = [(old[index].items, old[index].do) for index in found if index in range(len(old))]
    return tuple(index for index, hidden in enumerate(new) if (hidden.items, hidden.do) in was)


class _Refit:
    def __init__(self, run: Run, site: str, old: Adventure) -> None:
        self.run, self.site, self.old, self.new = run, site, old, run.sites[site]
        # Sorted, and only those with state: which others have been looked at differs from one sitting to the next.
        self.records = [record for _, record in sorted(run.ledger.items()) if record.written()]
        self.dropped: set[str] = set()
        self.restocked: list[str] = []

    def of_site(self, kind: type[Record]) -> list[Any]:
        return [record for record in self.records if type(record) is kind and record.key[0] == self.site]

    def is_gone(self, record: Record) -> bool:
        """Whether the new edition has no definition for it."""
        new = self.new
        match record:
            case Item():
                return record.site == self.site and record.kind not in new.items
            case Creature():
                homeless = bool(record.room) and self.is_gone(self.run.ledger[record.room])
                return homeless or (record.site == self.site and record.kind not in new.monsters)
            case Snare():
                return self.is_gone(record.host) or not record.host.spec.trap
            case Latch() if record.item:
                return self.is_gone(record.item) or not record.item.spec.has_a_lid
            case Latch() if record.key[0] == self.site:
                door, was = new.doors.get(record.key[1]), self.old.doors.get(record.key[1])
                return door is None or was is None or door.starts != was.starts
            case Place() | Doorway() | Fixture() if record.key[0] == self.site and record.key[1] not in new.rooms:
                return True
            case Doorway() if record.key[0] == self.site:
                return record.key[2] not in new.ways[record.key[1]]
            case Fixture() if record.key[0] == self.site:
                return record.key[2] not in {*new.rooms[record.key[1]].features, *new.file.scenery}
        return False

    def drop(self, record: Record) -> None:
        self.dropped.add(record.id)
        for item in record.contents if isinstance(record, Holder) else ():
            if not isinstance(record, Item) or self.is_gone(item):  # the rest of what was in a container falls out
                self.drop(item)
        if isinstance(record, Item) and record.count:
            items.use_up(record, record.count)
        elif isinstance(record, Creature):
            run = self.run
            run.party, run.fallen, run.recruits = map(self.kept, (run.party, run.fallen, run.recruits))
            monsters.send(record, None)
        record.erase()

    def restock_items(self, holder: Holder, old: tuple[str, ...], new: tuple[str, ...], dice: Stream) -> None:
        """Only the difference, so that what has been taken is not found twice, and what was dropped stays."""
        for lot in (Counter(old) - Counter(new)).elements():
            for kind, number in self._most_in(lot):
                for item in [item for item in holder.contents if item.kind == kind][:1]:
                    self.dropped.add(item.id)
                    items.use_up(item, number)
        items.furnish(holder, tuple((Counter(new) - Counter(old)).elements()), self.site, dice)

    def _most_in(self, text: str) -> list[tuple[str, int]]:
        """All that a lot of the old edition can have come to, with kits unpacked."""
        kind, dice = self.old.lot(text)
        parts = [part for lot in self.old.items[kind].kit for part in self._most_in(lot)] or [(kind, 1)]
        return [(part, number * dice.bounds[1]) for part, number in parts]

    def restock(self, room: Place) -> None:
        old, new, mark = self.old.rooms[room.key[1]], room.spec, len(self.run.log)
        dice = Stream(self.run.seed, "room", *room.key)
        self.restock_items(room, old.items, new.items, dice)
        room.found = _still_found(room.found, old.hides, new.hides)
        for key, fixture in room.fixtures.items():
            was = old.features.get(key) or self.old.file.scenery.get(key)
            self.restock_items(fixture, (was and was.contains) or (), fixture.spec.contains or (), dice)
            fixture.found = _still_found(fixture.found, was.hides if was else (), fixture.spec.hides)
            if key in room.marks and has_a_part_to_play(fixture.spec) and not (was and has_a_part_to_play(was)):
                room.marks = {other: mark for other, mark in room.marks.items() if other != key}
        old_cast, new_cast = _cast_of(self.old, old), _cast_of(self.new, new)
        for monster in [self.run.ledger[key] for key in room.natives]:
            who = (monster.kind, monster.alias, monster.called)
            if old_cast.get(who) != new_cast.get(who) and not monster.is_ours:
                self.drop(monster)
        natives = [self.run.ledger[key] for key in self.kept(room.natives)]
        staying = {(it.kind, it.alias, it.called) for it in natives if it.is_ours}
        changed = (cast for who, cast in new_cast.items() if cast != old_cast.get(who) and who not in staying)
        placements: list[Placement] = [it for cast in changed for it, _ in cast]
        for placement in placements:
            room.natives += tuple(monster.id for monster in monsters.place(room, placement, dice))
        room.natives = self.kept(room.natives)
        if len(self.run.log) > mark:
            self.restocked.append(room.name)

    def kept(self, ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(key for key in ids if key not in self.dropped)

    def mend_conditions(self, bearer: Affected) -> None:
        conditions = bearer.conditions.items()
        bearer.conditions = {name: it for name, it in conditions if it[2] != self.site or name in self.new.conditions}

    def mend(self, creature: Creature) -> None:
        """Take from a creature the spells and rooms that are no more."""
        new = self.new

        def known(spells: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(spell for spell in spells if spell in new.spells or spell not in self.old.spells)

        creature.spells, creature.book = known(creature.spells), known(creature.book)
        creature.slipped, creature.lost = known(creature.slipped), known(creature.lost)
        creature.focus = "".join(known((creature.focus,)))
        creature.focus_on = tuple(it for it in creature.focus_on if it[0] not in self.dropped)
        creature.set_down, creature.spoils = self.kept(creature.set_down), self.kept(creature.spoils)
        if creature.lies_in and self.is_gone(self.run.ledger[creature.lies_in]):
            creature.lies_in = ""
        if creature.room and self.run.ledger[creature.room].key[0] == self.site:
            creature.patrol = tuple(room for room in creature.patrol if room in new.rooms)

    def is_idle(self, timer: Timer, of_this_site: bool) -> bool:
        if type(timer) is ScriptedTimer:
            return of_this_site and timer.name not in self.new.file.timers
        return type(timer) is PatrolMoves and not timer.leader.patrol

    def timers_kept(self, timers: Timers, of_this_site: bool) -> Timers:
        return tuple(
            (due, what, about)
            for due, what, about in timers
            if about not in self.dropped and not self.is_idle(restored(self.run.ledger, what, about), of_this_site)
        )

    def mend_timers(self) -> None:
        """Stop those that are gone, and start those that would have been running all along."""
        run, progress, old, new = self.run, self.run.get(Site, self.site), self.old.file, self.new.file
        progress.spawned = self.kept(progress.spawned)
        progress.paused = self.timers_kept(progress.paused, of_this_site=True)
        run.timers = self.timers_kept(run.timers, of_this_site=run.site == self.site)
        was_running = {name for name, timer in old.timers.items() if timer.running}
        started = [name for name, timer in new.timers.items() if timer.running and name not in was_running]
        due: list[tuple[int, Timer]] = [(new.timers[name].after, ScriptedTimer(name)) for name in started]
        if self.new.wanderers and not self.old.wanderers and run.applies("wandering"):
            due.append((run.rules.numbers.wandering_every, WanderingRoll()))
        if run.site != self.site:
            progress.paused += tuple((rounds, *stored(timer)) for rounds, timer in due) if progress.begun else ()
            return
        for rounds, timer in due:
            run.schedule(rounds, timer)
        for key in dict.fromkeys(key for lairs in self.new.lairs.values() for key, it in lairs if it.patrol):
            monsters.stock(run.place(key))


def refit(run: Run, site: str, edition: int) -> None:
    old = run.sites[site]
    run.get(Edition, site).number = edition
    run.forget_definitions()
    fitting = _Refit(run, site, old)
    for record in [record for record in fitting.records if fitting.is_gone(record)]:
        fitting.drop(record)
    for room in fitting.of_site(Place):
        room.natives = fitting.kept(room.natives)
        room.guards_seen = ()  # they may be gone, or changed
        if room.stocked:
            fitting.restock(room)
    for record in fitting.records:
        if isinstance(record, Affected):
            fitting.mend_conditions(record)
        if isinstance(record, Creature):
            fitting.mend(record)
        if isinstance(record, Item | Creature) and record.id not in fitting.dropped:
            record.counters = items.rolled_counters(record.spec, Stream(run.seed, "counters")) | dict(record.counters)
        while isinstance(record, Item) and record.count > 1 and record.never_stacks:
            items.split(record)
    fitting.mend_timers()
    restocked = f" Restocked: {listing(fitting.restocked)}." if fitting.restocked else ""
    run.tell("(Reloaded.{restocked})", "aside", restocked=restocked)
    _find_feet(run, fitting)


def _find_feet(run: Run, fitting: _Refit) -> None:
    """Show the party where it now stands. A fight that has lost anyone or anything begins afresh."""
    if run.conversation.speaker in fitting.dropped:
        run.conversation.erase()
    if run.illusion and run.illusion[0] in fitting.dropped:
        run.illusion = ()
    if fitting.is_gone(run.room):
        run.tell("(The room that you were in is gone, so you are back at the start.)", "aside")
        run.room_id = run.place(run.adventure.start).id
        relocate(run, run.room)
        return
    if run.fight.on and fitting.dropped:
        initiative.end(run)
    run.conversation.offered = ()
    if run.came_by not in run.room.doorways:
        run.came_by = ""
    run.cue(FreshLook())
    if run.room.name in fitting.restocked:
        run.cue(Company())
