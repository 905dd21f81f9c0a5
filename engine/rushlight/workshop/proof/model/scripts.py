"""Rewrites an adventure's effects as changes."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

from rushlight.content.adventure import Adventure, creature_names
from rushlight.content.effects import Check, Script, Step, Triggers, all_steps
from rushlight.content.ways import Door
from rushlight.script.logic import ALWAYS, CLOCK, ROOM, Chance, Change, Is, Need, Ops, both, either, no, unless, when
from rushlight.workshop.proof.model.conditions import ConditionNeeds
from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.model.piles_and_groups import FELLED, LIGHT, Group, Pile, mood

MOST_NESTED = 40


class Scripts(ConditionNeeds):
    def __init__(self, adventure: Adventure, budget: Budget, sent: set[str], gifted: bool) -> None:
        super().__init__(adventure, budget, sent, gifted)
        self.lasts: dict[str, int] = {}  # how long each granted condition does
        self._running: list[object] = []
        self._arrivals: dict[str, Ops] = {}
        self._later: Ops = ()  # the referee follows up an arrival only when the script is done
        self._moving_tables = any(it.move for rows in adventure.file.tables.values() for it in all_steps(rows))

    def begin(self) -> None:
        """Forget what was written before the latest piles and groups were known."""
        self._arrivals, self.discoveries = {}, 0

    def befall(self, group: Group, happening: str, room: str) -> Ops:
        holder, names = f"creature/{group.placement.kind}", creature_names(group.placement)
        holders = [(holder, group.kind.on)]
        if lair := room or group.room:
            holders.append((lair, self.adventure.rooms[lair].on))
        return self.guarded((holder, happening), partial(self.happening, holders, happening, room, names))

    def slay(self, group: Group, room: str) -> Ops:
        ends = (Change(("alive", group.key), 0), Change(("slain", group.key)), Change(("overcome", group.key)))
        deaths = (self.befall(group, "death", room) for _ in range(max(1, group.placement.count.bounds[0])))
        return (*ends, *(op for ops in deaths for op in ops), *self.befall(group, "defeat", room))

    def meeting(self, group: Group, room: str) -> Ops:
        ops, met = self.befall(group, "meet", room), ("met", group.key)
        return when(both(self.present(group, room), no(met)), (Change(met), *ops)) if ops else ()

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

    def happening(self, holders: list[tuple[str, Triggers]], name: str, room: str, names: Collection[str] = ()) -> Ops:
        ops: Ops = ()
        for key, on in reversed([*holders, ("", self.adventure.file.on)]):
            for entry in reversed(self.adventure.entries(on, name) if on else ()):
                if not entry.with_ or any(it in names for it in entry.with_):
                    ops = when(*self.entry(key, entry, room), ops)
        return ops

    def found(self, lot: str, room: str) -> Ops:
        """What a search turns up is picked up, unless a trigger has something to say about that."""
        kind = self.adventure.lot(lot).kind
        ops = self.gain(lot) + self.seen_taking(room)
        for entry in reversed(self.adventure.entries(self.adventure.items[kind].on, "take")):
            fits, effects = self.entry(f"item/{kind}/{kind}", entry, room)
            rest = (*effects, *self.gain(lot)) if entry.continue_ else (*self.leave(Pile(room, "", lot)), *effects)
            ops = ops if entry.with_ else when(fits, rest, ops)
        return ops

    def arrival(self, key: str) -> Ops:
        """What coming into a room does."""
        if key in self._arrivals:
            return self._arrivals[key]
        room, outermost = self.adventure.rooms[key], not self._running
        ops: Ops = (Change(("visited", key)), *self.trap(key, room.trap.do if room.trap else (), key))
        ops += self.guarded(("enter", key), partial(self.happening, [(key, room.on)], "enter", key))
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
        return self._whole(partial(self._steps, script, room), room)

    def effects(self, step: Step, room: str) -> Ops:
        return self._whole(partial(self._effects, step, room), room)

    def _whole(self, write: Callable[[], Ops], room: str) -> Ops:
        outer, self._later, self._home = (self._later, self._home), (), room or self._home
        ops = write() + self._later
        self._later, self._home = outer
        return ops

    def _follow_up(self, ops: Ops) -> None:
        self._later += ops

    def _steps(self, script: Script, room: str) -> Ops:
        ops: Ops = ()
        for step in script:
            ops += when(self.need(step.if_, room), self.effects(step, room)) if step.if_ else self._effects(step, room)
            room = "" if self._may_move(step) else room
        return ops

    def _may_move(self, step: Step) -> bool:
        return any(it.move or (self._moving_tables and it.roll) for it in all_steps((step,)))

    def _effects(self, step: Step, room: str) -> Ops:
        self.budget.spend()
        ops: Ops = ()
        for effect, value in step.effects:
            ops += self._on_party(effect, value, step.who) or tuple(self._effect(effect, value, room))
            if effect in ("move", "do", "check", "roll") and self._may_move(step):
                room = value if effect == "move" else ""
        return ops

    def _on_party(self, effect: str, value: Any, who: str) -> Ops:
        """The effects that depend on whom they fall."""
        if effect == "damage" and who == "party" and not value.save and value.dice.bounds[0] >= self._most_hp():
            return when(unless(self.doubt(f"the party lives through {value.dice.text} damage")), (Change(FELLED),))
        if effect == "grant":
            self.lasts[value.condition] = min(value.for_, self.lasts.get(value.condition, value.for_))
            kinds = ("granted", "shared") if who == "party" else ("granted",)
            granted = tuple(Change((kind, value.condition)) for kind in kinds)
            return (Chance(((), granted)),) if value.save else granted
        cures: Ops = ()
        for name in value if effect == "cure" else ():
            everyone = either(no(("shared", name)), self.doubt(f"each of the party is cured of being {name}"))
            cures += when(ALWAYS if who == "party" else everyone, (Change(("granted", name), 0),))
        return cures

    def _most_hp(self) -> int:
        rules = self.adventure.rules
        die = max(it.hit_die.bounds[1] for it in rules.classes.values())
        return self.adventure.file.level * die + max(rules.bonuses) + rules.numbers.extra_hp

    def _effect(self, effect: str, value: Any, room: str) -> Iterable[Any]:
        match effect:
            case "set" | "clear":
                return (Change(("flag", name), int(effect == "set")) for name in value)
            case "add":
                return (Change(("flag", name), number, adds=True) for name, number in value.items())
            case "open" | "close" | "lock" | "unlock":
                return (op for name in value for op in door_changes(effect, self.adventure.door(name, self._home)))
            case "reveal":
                return (Change(("revealed", *self.adventure.secret(name, self._home))) for name in value)
            case "give":
                return (op for lot in value for op in self.gain(lot))
            case "place":
                return (op for lot in value for op in self.leave(Pile(room, "", lot)))
            case "remove":
                return (op for lot in value for op in self.lose(lot, room))
            case "move":
                self._follow_up(self.arrival(value))
                return (Change(ROOM, value),)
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
            case "light" | "douse":
                return (Change(LIGHT, int(effect == "light")),)
            case "time":
                return (Change(CLOCK, value, adds=True),)
            case "start" | "stop":
                return (Change(("timer", name), int(effect == "start")) for name in value)
            case "end":
                return (Change(("end", value)),)
            case "do":
                return self._steps(value, room)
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
        if len(rows) < 2:
            return self._steps(rows, room)
        written = [(self.need(row.if_, room), self.effects(row, room)) for row in rows]
        first_fit: Ops = ()  # what comes up instead of a row whose `if` does not hold
        for need, ops in reversed(written):
            first_fit = when(need, ops, first_fit)
        return (Chance(tuple(when(need, ops, first_fit) for need, ops in written), name),)


def door_changes(effect: str, door: Door) -> Ops:
    free = {"unlocked": 1, "unbarred": 1}
    facts = {"open": {"open": 1, **free}, "unlock": free}.get(effect, {"open": 0})
    if effect == "lock":
        facts |= {"unlocked": 0, "unbarred": 1} if door.spec.key or door.spec.pick else {"unbarred": 0}
    elif effect == "close" and door.spec.barred:
        facts["unbarred"] = 0
    return tuple(Change((kind, door.key), value) for kind, value in facts.items())
