"""Rewrites an adventure's conditions and effects as needs and changes."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from rushlight.content.adventure import Adventure, creature_names
from rushlight.content.conditions import Condition, Test
from rushlight.content.effects import Check, Placement, Script, Step, Triggers
from rushlight.content.source import Location
from rushlight.content.things import MonsterKind
from rushlight.content.values import Target
from rushlight.content.ways import Door
from rushlight.workshop.puzzle.logic import (
    ALWAYS,
    CLOCK,
    HERE,
    NEVER,
    ROOM,
    Budget,
    Chance,
    Change,
    Fact,
    Is,
    Need,
    Ops,
    both,
    either,
    no,
    unless,
    when,
)

COINS: Fact = ("carrying", "coins")  # in copper
LIGHT: Fact = ("light",)
MOST_NESTED = 40


class Group(NamedTuple):
    """The creatures of one placement."""

    key: str
    placement: Placement
    kind: MonsterKind
    room: str  # "" for those that appear wherever the party is
    spawned: bool
    at: Location


class Pile(NamedTuple):
    """A lot that lies somewhere. Its fact counts such lots."""

    room: str  # "" for one that is left wherever the party is
    holder: str  # the container that it is in, if any
    lot: str

    @property
    def fact(self) -> Fact:
        return ("pile", *self)


def mood(key: str, attitude: str) -> Ops:
    moods = {"hostile": ("hostile",), "wary": ("hostile", "suspicious"), "friendly": ("friendly",)}
    return tuple(Change((kind, key), int(attitude in words)) for kind, words in moods.items())


class Scripts:
    """Knows every pile and group of an adventure, and what each script does to them."""

    def __init__(self, adventure: Adventure, budget: Budget, sent: set[str]) -> None:
        self.adventure, self.budget, self.sent = adventure, budget, sent
        self.piles: dict[str, dict[Pile, Location]] = {}  # by item
        self.groups: dict[str, Group] = {}
        self.named: dict[str, list[Group]] = {}
        self.residents: dict[str, list[Group]] = {}  # by room, with "" for those that may be anywhere
        self.lasts: dict[str, int] = {}  # how long each granted condition does
        self.unknowns: dict[Fact, None] = {}  # facts about the party that no move decides
        self.doubts: dict[Fact, None] = {}
        self.discoveries = 0
        self._running: list[object] = []
        self._arrivals: dict[str, Ops] = {}
        rules = adventure.rules
        gifts = [it.skills for it in rules.classes.values()] + [it.skills for it in rules.cultures.values()]
        skills = (bonus for gift in gifts for bonus in gift.values())
        self._best_roll = 20 + max(rules.bonuses) + max(skills, default=0)

    def begin(self) -> None:
        """Forget what was written before the latest piles and groups were known."""
        self._arrivals, self.discoveries = {}, 0

    def doubt(self, words: str) -> Is:
        """Something that no party can count on."""
        self.doubts["if", words] = None
        return Is(("if", words))

    def can_meet(self, target: Target) -> bool:
        return target is not None and self.adventure.rules.target(target) <= self._best_roll

    # Things

    def amounts(self, lot: str) -> tuple[Fact, int, int]:
        """What carrying a lot counts towards, and the least and most that it adds."""
        kind, number = self.adventure.lot(lot)
        item = self.adventure.items[kind]
        fact, each = (COINS, item.value) if "coin" in item.properties else (("carrying", kind), 1)
        return fact, max(0, number.bounds[0]) * each, number.bounds[1] * each

    def carrying(self, lot: str) -> Need:
        fact, least, _ = self.amounts(lot)
        kind = self.adventure.lot(lot).kind
        return Is(fact, ">=", 1 if self.adventure.item_names.get(lot) == kind else max(1, least))

    def gain(self, lot: str) -> Ops:
        if kit := self.adventure.items[self.adventure.lot(lot).kind].contains:
            return tuple(op for part in kit for op in self.gain(part))
        fact, least, most = self.amounts(lot)
        more = (Change(fact, most - least, adds=True),)
        luck = when(self.doubt(f'the dice of "{lot}" fall well'), more) if most > least else ()
        return (Change(fact, least, adds=True), *luck)

    def lose(self, lot: str, room: str) -> Ops:
        fact, _, most = self.amounts(lot)
        rest: Ops = ()
        for pile in self.piles.get(self.adventure.lot(lot).kind, ()):
            if not room or pile.room in (room, ""):
                rest = when(self.lies(pile, room), (Change(pile.fact, -1, adds=True),), rest)
        if most > 1:
            rest = when(Is(fact), (Change(fact, 0),), rest)
        return when(Is(fact, ">=", most), (Change(fact, -most, adds=True),), rest)

    def leave(self, pile: Pile, at: Location = ()) -> Ops:
        piles = self.piles.setdefault(self.adventure.lot(pile.lot).kind, {})
        if pile not in piles:
            piles[pile] = at
            self.discoveries += 1
        spot = () if pile.room else (Change(("spot", pile.lot), HERE),)
        return (Change(pile.fact, adds=True), *spot)

    def lies(self, pile: Pile, room: str, number: int = 1) -> Need:
        place = self.inside(pile.room, room) if pile.room else Is(("spot", pile.lot), "=", HERE)
        each = max(1, self.adventure.lot(pile.lot).number.bounds[0])
        return both(place, Is(pile.fact, ">=", -(-number // each)))

    @staticmethod
    def inside(there: str, room: str) -> Need:
        return Is(ROOM, "=", there) if not room else ALWAYS if room == there else NEVER

    def door(self, name: str, room: str) -> Door:
        return self.adventure.door(name, room)

    # Creatures

    def group(self, placement: Placement, room: str, spawned: bool, at: Location = ()) -> Group:
        key = f"{room}/{placement.kind}/{id(placement)}"
        if key not in self.groups:
            group = Group(key, placement, self.adventure.monsters[placement.kind], room, spawned, at)
            self.groups[key] = group
            self.residents.setdefault("" if self.roams(group) else room, []).append(group)
            for name in creature_names(placement):
                self.named.setdefault(name, []).append(group)
            self.discoveries += 1
        return self.groups[key]

    def roams(self, group: Group) -> bool:
        return not group.room or not self.sent.isdisjoint(creature_names(group.placement))

    def near(self, group: Group, room: str) -> Need:
        return Is(("where", group.key), "=", HERE) if self.roams(group) else self.inside(group.room, room)

    def present(self, group: Group, room: str) -> Need:
        return both(self.near(group, room), Is(("alive", group.key)))

    def loot(self, group: Group) -> list[tuple[Fact, str]]:
        return [(("loot", group.key, lot), lot) for lot in dict.fromkeys(group.placement.carries + group.kind.carries)]

    def birth(self, group: Group) -> Ops:
        key, placement = group.key, group.placement
        facts = {"alive": 1, "born": 1, "asleep": int(placement.alert == "asleep"), "where": group.room or HERE}
        facts |= {"heedless": int(placement.alert != "alert"), "slain": 0, "overcome": 0}
        number = max(1, placement.count.bounds[0])
        loot = (
            Change(fact, placement.carries.count(lot) + number * group.kind.carries.count(lot), adds=True)
            for fact, lot in self.loot(group)
        )
        changes = (Change((kind, key), value) for kind, value in facts.items())
        return (*changes, *mood(key, placement.attitude or group.kind.attitude), *loot)

    def befall(self, group: Group, happening: str, room: str) -> Ops:
        holder = f"creature/{group.placement.kind}"
        return self.guarded((holder, happening), partial(self.happening, holder, group.kind.on, happening, room))

    def slay(self, group: Group, room: str) -> Ops:
        ends = (Change(("alive", group.key), 0), Change(("slain", group.key)), Change(("overcome", group.key)))
        deaths = (self.befall(group, "death", room) for _ in range(max(1, group.placement.count.bounds[0])))
        return (*ends, *(op for ops in deaths for op in ops), *self.befall(group, "defeat", room))

    def meeting(self, group: Group, room: str) -> Ops:
        ops, met = self.befall(group, "meet", room), ("met", group.key)
        return when(both(self.present(group, room), no(met)), (Change(met), *ops)) if ops else ()

    def rouse(self, groups: Iterable[Group], alertness: str = "alert") -> Ops:
        facts = {"asleep": int(alertness == "asleep"), "heedless": int(alertness != "alert")}
        return tuple(Change((kind, group.key), value) for group in groups for kind, value in facts.items())

    def around(self, room: str) -> list[Group]:
        return [*self.residents.get(room, ()), *self.residents.get("", ())] if room else [*self.groups.values()]

    # Conditions

    def need(self, text: str, room: str) -> Need:
        return self._need(self.adventure.condition(text), room) if text else ALWAYS

    def _need(self, condition: Condition, room: str) -> Need:
        if isinstance(condition, Test):
            return self._test(condition, room)
        parts = [self._need(part, room) for part in condition.parts]
        return unless(parts[0]) if condition.joint == "not" else (both if condition.joint == "and" else either)(*parts)

    def _test(self, test: Test, room: str) -> Need:
        kind, name = test.kind, test.name
        match kind:
            case "flag":
                return Is(("flag", name), test.compare, test.number)
            case "carrying":
                return self.carrying(name)
            case "lying":
                item, number = self.adventure.lot(name)
                return either(*(self.lies(pile, room, max(1, number.bounds[0])) for pile in self.piles.get(item, ())))
            case "in":
                return self.inside(name, room)
            case "visited":
                return Is((kind, name))
            case "open":
                return Is((kind, self.door(name, room).key))
            case "dark":
                rooms = [room] if room else self.adventure.rooms
                lit = either(*(self.inside(key, room) for key in rooms if self.adventure.rooms[key].lit))
                return both(unless(lit), no(LIGHT))
            case "party" | "fighting":
                self.unknowns[kind, name] = None
                giving = (key for key, item in self.adventure.items.items() if name and item.grants == name)
                return either(Is((kind, name)), Is(("granted", name)), *(Is(("worn", key)) for key in giving))
        return self._creature_test(kind, self.named.get(name, []), room)

    def _creature_test(self, kind: str, groups: list[Group], room: str) -> Need:
        self.budget.spend(len(groups))
        if kind == "here":
            return either(*(self.present(group, room) for group in groups))
        if kind not in ("dead", "overcome"):
            return either(*(both(Is(("alive", group.key)), Is((kind, group.key))) for group in groups))
        done = [Is(("slain" if kind == "dead" else kind, group.key)) for group in groups]
        each = (either(it, no(("born", g.key))) if g.spawned else it for it, g in zip(done, groups, strict=True))
        return both(*each, either(*done) if all(group.spawned for group in groups) else ALWAYS)

    # Effects

    def guarded(self, name: object, write: Callable[[], Ops]) -> Ops:
        """Scripts that set each other off are followed twice round, and no further."""
        if self._running.count(name) > 1 or len(self._running) > MOST_NESTED:
            return ()
        self._running.append(name)
        try:
            return write()
        finally:
            self._running.pop()

    def entry(self, holder: str, entry: Step, room: str) -> tuple[Need, Ops]:
        """When a trigger's entry fits, and what it does."""
        need, ops = self.need(entry.if_, room), self.effects(entry, room)
        once = ("once", holder, str(id(entry)))
        return (both(need, no(once)), (Change(once), *ops)) if entry.once else (need, ops)

    def happening(self, holder: str, triggers: Triggers, name: str, room: str) -> Ops:
        holders = [(holder, triggers), ("", self.adventure.file.on)]
        ops: Ops = ()
        for key, entry in reversed([(key, it) for key, on in holders for it in self.adventure.entries(on, name)]):
            ops = when(*self.entry(key, entry, room), ops)
        return ops

    def arrival(self, key: str) -> Ops:
        """What coming into a room does."""
        if key in self._arrivals:
            return self._arrivals[key]
        room, outermost = self.adventure.rooms[key], not self._running
        ops: Ops = (Change(ROOM, key), *self.trap(key, room.trap.do if room.trap else (), key))
        ops += (Change(("visited", key)),)
        ops += self.guarded(("enter", key), partial(self.happening, key, room.on, "enter", key))
        ops += tuple(op for group in self.around(key) for op in self.meeting(group, key))
        if outermost:
            self._arrivals[key] = ops
        return ops

    def trap(self, key: str, script: Script, room: str) -> Ops:
        if not script:
            return ()
        harm = self.guarded(("trap", key), partial(self.script, script, room))
        return (Chance(((), when(no(("sprung", key)), (Change(("sprung", key)), *harm)))),)

    def script(self, script: Script, room: str) -> Ops:
        ops: Ops = ()
        for step in script:
            ops += when(self.need(step.if_, room), self.effects(step, room))
            if step.move or step.do or step.check or step.roll:
                room = ""
        return ops

    def effects(self, step: Step, room: str) -> Ops:
        self.budget.spend()
        ops: Ops = ()
        for effect, value in step.effects:
            ops += tuple(self._effect(effect, value, room))
            room = value if effect == "move" else room
        return ops

    def _effect(self, effect: str, value: Any, room: str) -> Iterable[Any]:
        match effect:
            case "set" | "clear":
                return (Change(("flag", name), int(effect == "set")) for name in value)
            case "add":
                return (Change(("flag", name), number, adds=True) for name, number in value.items())
            case "open" | "close" | "lock" | "unlock":
                return (op for name in value for op in door_changes(effect, self.door(name, room)))
            case "reveal":
                return (Change(("revealed", *self.adventure.secret(name, room))) for name in value)
            case "give":
                return (op for lot in value for op in self.gain(lot))
            case "place":
                return (op for lot in value for op in self.leave(Pile(room, "", lot)))
            case "remove":
                return (op for lot in value for op in self.lose(lot, room))
            case "move":
                return self.arrival(value)
            case "spawn":
                groups = [self.group(placement, placement.room or room, spawned=True) for placement in value]
                return (op for group in groups for op in (*self.birth(group), *self.meeting(group, room)))
            case "dismiss" | "kill" | "wake" | "alert" | "attitude" | "send":
                named = value if isinstance(value, dict) else dict.fromkeys(value, "alert")
                found = [(group, how) for name, how in named.items() for group in self.named.get(name, ())]
                self.budget.spend(len(found))
                return (op for group, how in found for op in self._on_group(effect, group, how, room))
            case "noise":
                return (op for it in self.around(room) for op in when(self.near(it, room), self.rouse([it])))
            case "grant":
                self.lasts[value.condition] = min(value.for_, self.lasts.get(value.condition, value.for_))
                granted = (Change(("granted", value.condition)),)
                return (Chance(((), granted)),) if value.save else granted
            case "cure":
                return (Change(("granted", name), 0) for name in value)
            case "light" | "douse":
                return (Change(LIGHT, int(effect == "light")),)
            case "time":
                return (Change(CLOCK, value, adds=True),)
            case "start" | "stop":
                return (Change(("timer", name), int(effect == "start")) for name in value)
            case "end":
                return (Change(("end", value)),)
            case "do":
                return self.script(value, room)
            case "check":
                return self._check(value, room)
            case "roll":
                return self.guarded(("table", value), partial(self._table, value, room))
        return ()

    def _on_group(self, effect: str, group: Group, how: str, room: str) -> Ops:
        alive = ("alive", group.key)
        if effect == "kill":
            return when(Is(alive), self.slay(group, room))
        if effect == "dismiss":
            loot = (Change(fact, 0) for fact, _ in self.loot(group))
            return when(Is(alive), (Change(alive, 0), Change(("overcome", group.key)), *loot))
        if effect == "send":
            return when(Is(alive), (Change(("where", group.key), how),))
        return mood(group.key, how) if effect == "attitude" else self.rouse([group], how)

    def _check(self, check: Check, room: str) -> Ops:
        failure = self.script(check.failure, room)
        if not self.can_meet(check.dc or "normal"):
            return failure
        return (Chance((self.script(check.success, room), failure)),)

    def _table(self, name: str, room: str) -> Ops:
        rows = self.adventure.file.tables[name]
        outcomes = tuple(when(self.need(row.if_, room), self.effects(row, room)) for row in rows)
        return (Chance(outcomes, name),) if len(rows) > 1 else sum(outcomes, ())


def door_changes(effect: str, door: Door) -> Ops:
    facts = {"open": {"open": 1, "unlocked": 1, "unbarred": 1}, "unlock": {"unlocked": 1}}.get(effect, {"open": 0})
    if effect == "lock":
        facts["unlocked" if door.spec.key or door.spec.pick is not None else "unbarred"] = 0
    elif effect == "close" and door.spec.barred:
        facts["unbarred"] = 0
    elif effect == "unlock" and not (door.spec.key or door.spec.pick is not None):
        facts["unbarred"] = 1
    return tuple(Change((kind, door.key), value) for kind, value in facts.items())
