"""The moves that a room offers: searching it, working its doors and lids, and walking out of it."""

from rushlight.content.dungeon import Feature, Hidden, Telltale
from rushlight.content.happenings import Moment
from rushlight.content.language import NameOf
from rushlight.content.values import Target
from rushlight.content.walking import names_in
from rushlight.content.ways import Door, Way
from rushlight.script.logic import ALWAYS, ROOM, Change, Is, Need, Ops, both, either, nested, no, unless, when
from rushlight.script.model_facts import TALKING, Pile
from rushlight.workshop.proof.model.moves import EASY, FORCE, KNACK, SEARCH, Deed, Move
from rushlight.workshop.proof.model.phrasing import NOTHING, Nameable, plain
from rushlight.workshop.proof.model.scripted_moves import ScriptedMoves
from rushlight.workshop.proof.model.triggers import Triggered, Usual


class RoomMoves:
    def __init__(self, moves: Triggered) -> None:
        self.moves, self.scripts, self.adventure = moves, moves.scripts, moves.adventure
        self.numbers = moves.adventure.rules.numbers

    def add(self, room: str) -> None:
        spec = self.adventure.rooms[room]
        self._search(room, NOTHING, self.secret_exits(room) + self.caches(room, spec.hides))
        for name, feature in self.scripts.features(room).items():
            self._feature(room, name, feature)
        for way in self.adventure.ways[room].values():
            self._exit(way)
        ScriptedMoves(self.moves).add(room, self.scripts.place(room))
        if each_round := self.scripts.announced(Moment.ROUND, room):
            self.moves.add(Move(room, Deed("wait", "wait"), ALWAYS, each_round, ("rooms", room), SEARCH))

    def _feature(self, room: str, name: str, feature: Feature) -> None:
        thing = self.moves.feature(room, name, feature)
        self._search(room, thing, self.caches(room, feature.hides))
        if lid := self.adventure.doors.get(thing.key):
            self.add_door(room, thing, lid)
        if feature.lore and feature.lore.do and self.scripts.can_meet(feature.lore.dc):
            recalled = ("recalled", thing.key)
            ops = (Change(recalled), *self.scripts.script(feature.lore.do, room))
            self.moves.offer(room, plain("recall", thing), thing, usual=Usual(no(recalled), ops, KNACK, roll=True))
        ScriptedMoves(self.moves).add(room, thing)

    # Searching

    def secret_exits(self, room: str) -> list[Ops]:
        """What finding each one does."""
        ways = self.adventure.ways[room].values()
        secret = (way for way in ways if way.spec.secret and self._can_find(way.spec, way.spec.secret))
        return [(Change(("revealed", room, way.name)),) for way in secret]

    def _can_find(self, secret: Telltale, target: Target) -> bool:
        """One that is too hard to roll for may still be found by knowing where."""
        if secret.sign or secret.acts or self.scripts.can_meet(target):
            return True
        return bool(names_in(self.adventure.steps, NameOf.SPOT))

    def caches(self, room: str, hides: tuple[Hidden, ...]) -> list[Ops]:
        """What finding each one does."""
        finds = []
        for hidden in hides:
            if self._can_find(hidden, hidden.dc or "normal"):
                lots = self.scripts.unpacked(hidden.items)
                items = tuple(op for lot in lots for op in self.scripts.found(lot, room))
                finds.append(items + self.scripts.script(hidden.do, room))
        return finds

    def _search(self, room: str, thing: Nameable, finds: list[Ops]) -> None:
        if not any(finds):
            return
        searched = ("searched", room, thing.id)
        ops = (Change(searched), *(op for find in finds for op in find))
        usual = Usual(both(no(searched), self.moves.seen(room)), ops, SEARCH, roll=True)
        self.moves.offer(room, plain("search", thing), thing, usual=usual)

    # Doors and lids

    def add_door(self, room: str, thing: Nameable, door: Door) -> None:
        spec, scripts = door.spec, self.scripts
        opened, unlocked, unbarred = ("open", door.key), ("unlocked", door.key), ("unbarred", door.key)
        locked = both(no(unlocked), Is(unbarred))

        def offer(verb: str, usual: Usual) -> None:
            self.moves.offer(room, plain(verb, thing), thing, usual=usual)

        if spec.key:
            offer("unlock", Usual(both(locked, *map(scripts.carrying, spec.key)), (Change(unlocked),)))
        if scripts.can_meet(spec.pick):
            ops = (*thing.trap, Change(unlocked))
            offer("pick", Usual(locked, ops, KNACK, self.numbers.lock_time, roll=True, snag=thing.snag))
        if scripts.can_meet(spec.force):
            ops = (*thing.trap, Change(unlocked), Change(opened), *scripts.noise(room))
            offer("force", Usual(locked, ops, FORCE, roll=True, snag=thing.snag))
        if door.opens_from == room:
            ops = (*thing.trap, Change(opened), Change(unbarred), Change(unlocked))
            offer("open", Usual(no(opened), ops, snag=thing.snag))
        else:
            is_only_shut = both(no(opened), Is(unlocked), Is(unbarred))
            offer("open", Usual(is_only_shut, (*thing.trap, Change(opened)), snag=thing.snag))
        if door.opens_from or not spec.barred:
            offer("close", Usual(Is(opened), (Change(opened, 0),)))

    # Exits

    def _exit(self, way: Way) -> None:
        room, spec, thing = way.room, way.spec, self.moves.way(way)
        if way.door:
            self.add_door(room, thing, way.door)
        is_obstacle = (spec.climb, spec.swim, spec.leap) != (None, None, None)
        deed, unturned = Deed(f"go {way.name}", "go", way.name), self._need_to_pass(way, thing)
        for condition, to in zip([*(it.if_ for it in spec.elsewhere), ""], way.destinations, strict=True):
            leads_there = self.scripts.need(condition, room)
            by_vehicle, moving_it = self._by_vehicle(way, to)
            usual = Usual(
                both(unturned, leads_there, by_vehicle),
                thing.trap + moving_it + self._passing(way, to),
                effort=KNACK if is_obstacle else EASY,
                rounds=self.numbers.exit_time if spec.time is None else spec.time,
                roll=is_obstacle,
                to=to,
                snag=thing.snag,
            )
            self.moves.offer(room, deed, self.moves.way(way, by_sight=False), usual=usual)
            unturned = both(unturned, unless(leads_there))
        ScriptedMoves(self.moves).add(room, thing)

    def _by_vehicle(self, way: Way, to: str) -> tuple[Need, Ops]:
        """What it takes to have the exit's vehicle at hand, and its going along."""
        kinds = [self.adventure.lot(name).kind for name in way.spec.by]
        ops: Ops = ()
        for kind in kinds:
            ops = when(self.scripts.at_hand(kind, way.room), self.scripts.shift(kind, Pile(to, "", kind)), ops)
        ashore = (Change(("aboard", kind), int(kind in kinds)) for kind in sorted(self.adventure.roads))
        return either(*(self.scripts.at_hand(kind, way.room) for kind in kinds)) if kinds else ALWAYS, (*ops, *ashore)

    def _need_to_pass(self, way: Way, thing: Nameable) -> Need:
        room, spec, moves = way.room, way.spec, self.moves
        need = self.scripts.need(spec.if_, room)
        if not moves.darkness_matters:  # a sensible party lights its way
            need = both(need, moves.seen(room), moves.seen(way.to))
        if way.door and moves.may_be_answered(room, plain("open", thing), thing):
            need = both(need, Is(("open", way.door.key)))  # opening it is a move of its own, since a trigger answers
        elif way.door:
            need = both(need, Is(("unlocked", way.door.key)), Is(("unbarred", way.door.key)))
        targets = [target for target in (spec.climb, spec.swim, spec.leap) if target is not None]
        return need if all(map(self.scripts.can_meet, targets)) else both(need, self._flying())

    def _flying(self) -> Need:
        flights = [name for name, condition in self.adventure.conditions.items() if "flying" in condition.tags]
        wings = [kind for kind, item in self.adventure.items.items() if item.grants in flights]
        return either(*(Is(("granted", name)) for name in flights), *(Is(("worn", kind)) for kind in wings))

    def _passing(self, way: Way, to: str) -> Ops:
        room = way.room
        ops: Ops = (Change(("open", way.door.key)),) if way.door else ()
        if way.back and to == way.to and self.adventure.ways[way.to][way.back].concealed:
            ops += (Change(("revealed", way.to, way.back)),)
        ops += (Change(TALKING, ""),) if self.adventure.file.conversations else ()
        leaving = self.scripts.happening("leave", room)
        may_be_waylaid = any(change.fact is ROOM for change, _ in nested(leaving))
        still_here = Is(ROOM, "=", room) if may_be_waylaid else ALWAYS
        return ops + leaving + when(still_here, (Change(ROOM, to), *self.scripts.arrival(to)))
