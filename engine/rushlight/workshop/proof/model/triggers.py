"""Lists the commands that an adventure's triggers answer, asking them in the order that the referee does."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rushlight.content.adventure import HAPPENINGS, creature_names
from rushlight.content.dungeon import Feature, Lockable
from rushlight.content.effects import Step
from rushlight.content.located import Location
from rushlight.content.verbs import Trait, verb_table, verbs_with
from rushlight.content.ways import DIRECTIONS, Way
from rushlight.english.text import fold
from rushlight.script.logic import (
    ALWAYS,
    NEVER,
    ROOM,
    Change,
    Fact,
    Is,
    Need,
    Ops,
    both,
    either,
    nested,
    tests,
    unless,
    when,
)
from rushlight.workshop.proof.model.moves import EASY, SEARCH, Deed, Move, Snag
from rushlight.workshop.proof.model.phrasing import (
    HANDED,
    NOTHING,
    SPOKEN,
    Nameable,
    in_order,
    plain,
    spoken,
    why_never_typed,
)
from rushlight.workshop.proof.model.piles_and_groups import LIGHT, Group
from rushlight.workshop.proof.model.refusals import goes_through, is_never_refused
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


class Thwart(NamedTuple):
    """Why a command that would bring something about can never do so."""

    cause: str
    fix: str
    at: Location


class Triggered:
    """Collects an adventure's moves, with its triggers worked into them."""

    def __init__(self, scripts: Scripts, darkness_matters: bool) -> None:
        self.scripts, self.adventure, self.darkness_matters = scripts, scripts.adventure, darkness_matters
        self.moves: list[Move] = []
        self.thwarted: dict[Fact, Thwart] = {}
        self.whole = Nameable("", on=self.adventure.file.on, at=("on",))
        self.scrolls: dict[str, list[str]] = {}  # by spell
        for kind, item in self.adventure.items.items():
            if item.spell:
                self.scrolls.setdefault(item.spell, []).append(kind)
        self._item_names = Counter(item.name.lower() for item in self.adventure.items.values())
        self._asked: set[tuple[str, str]] = set()

    def seen(self, room: str) -> Need:
        if not room or self.adventure.rooms[room].lit:
            return ALWAYS
        return (
            either(Is(LIGHT), self.scripts.doubt("the hero sees in the dark")) if self.darkness_matters else Is(LIGHT)
        )

    def snagged(self, thing: Nameable, spec: Lockable, stepped_round: bool = False) -> Nameable:
        if not (trap := spec.trap):
            return thing
        can_meet, scripted = self.scripts.can_meet, isinstance(spec, Feature) and any(it.do for it in spec.hides)
        safe = can_meet(trap.find) and not scripted and (stepped_round or can_meet(trap.disarm))
        deeds = (plain("search", thing), plain("disarm", thing))[: 2 - stepped_round] if safe else ()
        room = str(thing.at[1]) if thing.at[0] == "rooms" else ""
        return thing._replace(trap=self.scripts.trap(thing.key, trap.do, room), snag=Snag(thing.key, deeds))

    def place(self, room: str) -> Nameable:
        return Nameable(room, on=self.adventure.rooms[room].on, at=("rooms", room)) if room else NOTHING

    def item_called(self, kind: str) -> str:
        """Its name, or its id if another item has that name too."""
        name = self.adventure.items[kind].name.lower()
        return kind if self._item_names[name] > 1 else name

    def item(self, kind: str, room: str = "", held: bool = False) -> Nameable:
        item, scripts = self.adventure.items[kind], self.scripts
        piles = () if held else scripts.piles.get(kind, ())
        loose = ((scripts.lies(pile, room), self.seen(pile.room)) for pile in piles if not pile.holder and item.on)
        idle = (both(*(it._replace(idle=True) for it in tests(lies)), seen) for lies, seen in loose if lies != NEVER)
        need = either(scripts.carrying(kind), *idle)
        return Nameable(
            f"item/{kind}", (kind, item.like), self.item_called(kind), item.on, need, ("items", kind), carried=True
        )

    def feature(self, room: str, key: str, feature: Feature, by_sight: bool = True) -> Nameable:
        shown = Is(("revealed", room, key)) if feature.hidden else ALWAYS
        need = both(shown, self.scripts.need(feature.if_, room), self.seen(room) if by_sight else ALWAYS)
        at = ("rooms", room, "features", key) if room else ("scenery", key)
        beside = self.adventure.rooms[room].features.values() if room else ()
        twinned = any(it is not feature and it.name == feature.name for it in beside)
        typed = (feature.aliases or (key,))[0] if twinned else feature.name.lower()
        thing = Nameable(f"{room}/{key}", (key, feature.id), typed, feature.on, need, at)
        return self.snagged(thing, feature)

    def way(self, way: Way, by_sight: bool = True) -> Nameable:
        door, spec = way.door, way.spec
        typed = way.name
        if door:
            ways = self.adventure.ways[way.room]
            twins = len(ways) > 12 or any(
                it.door and it is not way and door.name in it.door.name for it in ways.values()
            )
            typed = f"{way.name} {door.name}".lower() if twins else door.name.lower()
        key = door.key if door else f"{way.room}/{way.name}"
        shown = Is(("revealed", way.room, way.name)) if way.concealed else ALWAYS
        at = ("rooms", way.room, "exits", way.name)
        thing = Nameable(
            key,
            (way.name, spec.id, fold(spec.door)),
            typed,
            spec.on,
            both(shown, self.seen(way.room) if by_sight else ALWAYS),
            at,
        )
        return self.snagged(thing, spec, stepped_round=not door)

    def creature(self, group: Group, room: str) -> Nameable:
        placement = group.placement
        typed, need = (placement.name or group.kind.name).lower(), self.scripts.present(group, room)
        names = tuple(creature_names(placement))
        return Nameable(
            f"creature/{placement.kind}", names, typed, group.kind.on, both(need, self.seen(room)), group.at
        )

    def called(self, name: str, room: str, held: bool) -> Iterator[tuple[str, Nameable]]:
        """Whatever a `with` may mean, each with the room that it must be done in."""
        adventure = self.adventure
        if kind := self.kind_of(name):
            item = self.item(kind, room, held)
            yield (
                room,
                item if name in adventure.item_names else item._replace(need=self.scripts.carrying(name), typed=name),
            )
        for group in self.scripts.named.get(name, ()):
            there = room or ("" if self.scripts.roams(group) else group.room)
            yield there, self.creature(group, there)
        if name in adventure.file.scenery:
            yield room, self.feature("", name, adventure.file.scenery[name])
        if name in adventure.item_names and not room:
            return
        self.scripts.budget.spend(1 if room else len(adventure.rooms) // 10)
        for there in [room] if room else adventure.rooms:
            if feature := adventure.rooms[there].features.get(name):
                yield there, self.feature(there, name, feature)
            for way in adventure.ways[there].values():
                if name in (way.name, way.spec.id, fold(way.spec.door)):
                    yield there, self.way(way)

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
        self._asked.add((room, deed.command))
        need, at = both(thing.need, other.need), thing.at or self.place(room).at
        for holder, entry in self.fitting(room, deed, thing, other):
            fits, ops = self.scripts.entry(f"{holder.key}/{holder.id}", entry, room)
            fits = both(fits, self.enough(entry, thing.names + other.names))
            if deed.verb not in (*verbs_with(Trait.GLANCE), *SPOKEN) and "features" in holder.at:
                ops = holder.trap + ops
            move = Move(
                room, deed, both(need, fits), cost + ops, holder.at, rounds=deed.verb not in verbs_with(Trait.GLANCE)
            )
            if thing.id == "torch" and holder is not thing and not entry.with_:
                move.effort = SEARCH  # the torch stands in for anything, so another verb would read better
            if entry.continue_:
                move.need = both(move.need, self.stands(room, deed, ops, usual))
            if entry.continue_ and usual:
                moved = room and any(change.fact is ROOM for change, _ in nested(ops))
                move.ops += when(both(Is(ROOM, "=", room) if moved else ALWAYS, usual.need), usual.ops)
                move.effort, move.rounds, move.roll, move.to, move.snag = usual[2:]
            self.add(move)
            need = both(need, unless(fits))
            if usual and fits == ALWAYS and not entry.continue_:
                cause = f'a trigger always answers "{deed.command}" in place of the usual action'
                self.thwart(usual.ops, Thwart(cause, 'Give its entry an "if", or "continue: true".', holder.at))
        if usual:
            need = both(need, usual.need)
            self.add(
                Move(room, deed, need, usual.ops, at, usual.effort, usual.rounds, usual.to, usual.roll, snag=usual.snag)
            )

    def stands(self, room: str, deed: Deed, ops: Ops, usual: Usual | None) -> Need:
        """An entry that continues is taken back if the usual action is then refused."""
        changed = {change.fact for change, _ in nested(ops)}
        cut_short = any(fact is ROOM or fact[0] == "end" or fact == ("carrying", deed.thing) for fact in changed)
        if cut_short or is_never_refused(deed.verb):
            return ALWAYS
        if usual is None:
            suits = goes_through(self.adventure, room, deed)
            return ALWAYS if suits else self.scripts.doubt(f'"{deed.command}" is not refused')
        return usual.need if changed.isdisjoint(test.fact for test in tests(usual.need)) else ALWAYS

    def enough(self, entry: Step, names: tuple[str, ...]) -> Need:
        """A `with` such as `5 gp` fits only when the party has so much."""
        meant = [it for it in entry.with_ if self.means(it, names)]
        needs = [self.scripts.carrying(it) if self.adventure.amount(it) else ALWAYS for it in meant]
        return either(*needs) if needs else ALWAYS

    def thwart(self, ops: Ops, why: Thwart) -> None:
        for change, _ in nested(ops):
            self.thwarted.setdefault((*ROOM, change.value) if change.fact is ROOM else change.fact, why)

    def add(self, move: Move) -> None:
        if move.need != NEVER:
            self.moves.append(move)

    def fitting(self, room: str, deed: Deed, thing: Nameable, other: Nameable) -> Iterator[tuple[Nameable, Step]]:
        words = f" {deed.other} " if deed.verb in SPOKEN and other is NOTHING else ""
        both_names = thing.names + other.names
        asked = [(thing, other.names), (other, thing.names), (self.place(room), both_names), (self.whole, both_names)]
        for holder, names in asked:
            for entry in self.adventure.entries(holder.on, deed.verb) if holder.on else ():
                if not entry.with_ or any(self.means(it, names) or f" {it} " in words for it in entry.with_):
                    yield holder, entry

    def means(self, written: str, names: tuple[str, ...]) -> bool:
        return written in names or self.kind_of(written) in filter(None, names)

    def kind_of(self, name: str) -> str:
        lot = self.adventure.find_lot(name)
        return lot.kind if lot else ""

    def answered(self, room: str, holder: Nameable) -> None:
        """Add the commands that a holder's triggers answer, apart from those that have been added already."""
        for word, entries in (holder.on or {}).items():
            verb = self.adventure.verb(word, holder.on)
            happens = verb in HAPPENINGS and (verb not in ("enter", "leave") or not holder.typed)
            if happens or (verb == "go" and "features" not in holder.at):
                continue
            thing_at = holder.at if holder.typed else ()
            entries = tuple(it for it in entries if not why_never_typed(self.adventure, verb, it, thing_at))
            for name in dict.fromkeys(name for entry in entries for name in entry.with_ or ("",)):
                for there, deed, thing, other in self.commands(room, verb, holder, name):
                    if (there, deed.command) not in self._asked:
                        self.offer(there, deed, thing, other)
                for kind in self.scrolls.get(name, ()) if verb == "cast" else ():
                    scroll = self.item(kind, room, held=True)
                    target = holder._replace(need=both(holder.need, scroll.need, self.seen(room)))
                    deed = Deed(f"read {scroll.typed}", verb, kind, name)
                    self.offer(room, deed, target, cost=(Change(("carrying", kind), -1, adds=True),))

    def is_spoken(self, verb: str, name: str, room: str) -> bool:
        """Whether a `with` is words. The name of a thing at hand is read as that thing, after some verbs."""
        if verb in verbs_with(Trait.VOICED) or verb == "push":
            return bool(name) and (verb != "push" or name in DIRECTIONS) and not any(self.called(name, room, False))
        return verb in SPOKEN and (bool(name) or verb_table()[verb].needs == "text")

    def commands(
        self, room: str, verb: str, holder: Nameable, name: str
    ) -> Iterator[tuple[str, Deed, Nameable, Nameable]]:
        known = verb_table().get(verb)
        if holder.carried and known and known.wants == "carried":
            holder = self.item(holder.id, room, held=True)
        named = holder if holder.typed else NOTHING
        if self.is_spoken(verb, name, room):
            caster = self.scripts.doubt(f"someone can cast {name or 'a spell'}") if verb == "cast" else ALWAYS
            needy = named._replace(need=both(named.need, caster))
            if verb == "say" and self.darkness_matters and "features" in holder.at:  # a feature hears in the dark
                feature = self.adventure.rooms[room].features[holder.id]
                named, needy = NOTHING, self.feature(room, holder.id, feature, by_sight=False)
            yield room, spoken(verb, named, name or ("light" if verb == "cast" else "something")), needy, NOTHING
        if name and verb not in ("say", "ask", "cast", "consult"):
            for there, other in self.called(name, room, held=verb in HANDED or not holder.carried):
                first, second = in_order(verb, named, other)
                yield there, plain(verb, first, second), first, second
        elif not name and not (known and known.needs == "text"):
            any_item = self.item("torch", room, held=True) if "torch" in self.adventure.items else NOTHING
            if named is NOTHING and known and known.needs:
                yield room, plain(verb, any_item), any_item, NOTHING
            elif verb in HANDED and verb != "use" and not holder.carried and named is not NOTHING:
                yield room, plain(verb, any_item, named), any_item, named
            else:
                yield room, plain(verb, named), named, NOTHING
