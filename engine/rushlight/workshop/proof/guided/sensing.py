"""Reads how a puzzle's facts stand in a real run, however it came to be so."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from rushlight.content.conditions import Test
from rushlight.content.language import Takes
from rushlight.content.ways import ON_AN_ITEM
from rushlight.script import primitives
from rushlight.script.definitions.values import time
from rushlight.script.logic import ROOM, Fact
from rushlight.script.model_facts import GLOW, LIGHT, TALKING, Group, Pile, each_round, lasting
from rushlight.workshop.proof.model.hopeful_moves import PAUSES
from rushlight.workshop.proof.model.moves import Values
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.route import number_carried
from rushlight.world.context import Context
from rushlight.world.counters import number_of
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture, Flag, Place
from rushlight.world.run import Run
from rushlight.world.sight import flames_here
from rushlight.world.things import Holder

PRIMITIVE = ("in", "visited", "open", "unlocked", "unbarred", "revealed")
# Each is so of a group if it is so of any of them that lives.
OF_THE_LIVING: dict[str, Callable[[Creature], object]] = {
    "alive": lambda it: True,
    "asleep": lambda it: it.alert == "asleep",
    "heedless": lambda it: it.alert != "alert",
    "hostile": lambda it: it.attitude == "hostile" and not it.beaten,
    "wary": lambda it: it.wary and not it.beaten,
    "friendly": lambda it: it.attitude == "friendly",
    "following": lambda it: it.in_party or (it.follows == "following" and it.is_here),
    "willing": lambda it: it.follows == "following",
    "waiting": lambda it: it.follows == "waiting",
    "met": lambda it: it.met,
    "robbed": lambda it: "steal" in it.tried,
    "timer": lambda it: not it.beaten,
}
OF_A_GROUP = (*OF_THE_LIVING, "born", "slain", "overcome", "where", "loot")


class _Look:
    """One look at a run. It remembers what several facts depend on."""

    def __init__(self, puzzle: Puzzle, run: Run) -> None:
        self.puzzle, self.scripts, self.run, self.site = puzzle, puzzle.scripts, run, run.site
        self._groups: dict[str, list[Creature] | None] = {}
        self._lying: Counter[tuple[str, str, str]] = Counter()  # by room, holder and kind
        self._astray: dict[str, list[str]] = {}  # by kind, the rooms where the puzzle has no pile for it
        self._worn: set[str] = set()
        for item in [it for it in run.ledger.values() if type(it) is Item and it.count and it.holder]:
            self._note(item)

    def _note(self, item: Item) -> None:
        owner: Holder = item.owner
        if isinstance(owner, Item):
            self._lying[ON_AN_ITEM, owner.kind, item.kind] += item.count
        elif isinstance(owner, Creature):
            if item.use and owner.in_party and not owner.dead:
                self._worn.add(item.kind)
            elif owner.room and item.id in owner.spoils:
                self._astray.setdefault(item.kind, []).append(self.run.ledger[owner.room].key[1])
        elif isinstance(owner, Place | Fixture):
            room, holder = owner.key[1], owner.key[2] if isinstance(owner, Fixture) else ""
            self._lying[room, holder, item.kind] += item.count
            if not any(pile[:2] == (room, holder) for pile in self.scripts.piles.get(item.kind, ())):
                self._astray.setdefault(item.kind, []).append(room)

    def value(self, fact: Fact) -> Any:
        run, kind = self.run, fact[0]
        if kind in OF_A_GROUP and fact[1] in self.scripts.groups:
            return self._of_a_group(fact, self.scripts.groups[fact[1]])
        if rhythm := next((it for it in self.scripts.rhythms if fact in (each_round(it), lasting(it))), None):
            return self.value(("granted", rhythm))
        if kind in PRIMITIVE or kind == "timer":
            return primitives.read(run, self.site, fact)
        match fact:
            case ("flag", name):
                return number_of(Context(run, self.site), name)
            case ("drawn", table):
                return len(run.progress.drawn.get(table, ()))
            case ("carrying", name):
                return number_carried(run, name)
            case ("pile", room, holder, lot):
                return self._lots_in(Pile(room, holder, lot))
            case ("spot", lot):
                rooms = self._astray.get(self.puzzle.adventure.lot(lot).kind, [""])
                return run.room.key[1] if run.room.key[1] in rooms else rooms[0]
            case ("worn", name):
                return name in self._worn
            case ("burning", name):
                return any(it.kind == name for it in flames_here(run))
            case ("aboard", name):
                return run.vehicle is not None and run.vehicle.kind == name
            case ("uncursed", name):
                return any(it.kind == name and it.uncursed for one in run.members for it in one.all_within)
            case ("granted" | "party", name):
                return any(name in (it.class_name, it.culture_name, it.race, *it.states) for it in run.standing)
            case ("once", name):
                return run.get(Flag, self.site, "once", self._once_in_play(name)).value
            case ("searched", room, name):
                return self._is_searched(run.place(room), name)
            case ("recalled", key):
                room, _, name = key.partition("/")
                return run.place(room).fixtures[name].recalled
            case ("maybe", "fighting"):
                return run.fight.on
        return self._of_the_party(fact)

    def _of_the_party(self, fact: Fact) -> Any:
        run = self.run
        if fact == LIGHT:  # where darkness does not matter, a torch is lit whenever one is wanted
            is_burning = any(it.kind == "torch" for it in flames_here(run))
            return not self.puzzle.darkness_matters or not run.applies("light") or is_burning
        if fact[0] == GLOW[0]:
            lamps = (it for it in flames_here(run) if it.kind != "torch" and fact == GLOW)
            return any(member.glow_until > run.clock for member in run.members) or any(lamps)
        if fact == TALKING:
            return run.conversation.node
        if fact in self.scripts.open_tests:
            return self._margin(*self.scripts.open_tests[fact])
        return self.puzzle.start.get(fact, 0)

    def _margin(self, test: Test, is_denied: bool) -> int:
        """1 or more if the fact is so, and 0 or less if not: further from those, the further it is from turning."""
        context, gap = Context(self.run, self.site), 0
        if test.definition.takes is Takes.COMPARISON:
            gap = abs(number_of(context, test.name) - (number_of(context, test.other) if test.other else test.number))
        if context.run.adventure.quantity(test.name).value is time:  # or no two states would ever be alike
            gap = -(-gap // PAUSES[0]) if number_of(context, test.name) < test.number else 0
        return 1 + gap if context.answer(test) != is_denied else -gap

    def _lots_in(self, pile: Pile) -> int:
        kind, number = self.puzzle.adventure.lot(pile.lot)
        if not pile.room:
            return len(self._astray.get(kind, ()))
        if self._is_yet_to_be_filled(pile):
            return int(self.puzzle.start.get(pile.fact, 0))
        return -(-self._lying[pile.room, pile.holder, kind] // max(1, number.bounds[0]))

    def _is_yet_to_be_filled(self, pile: Pile) -> bool:
        if pile.room != ON_AN_ITEM:
            return not self.run.place(pile.room).stocked
        return not any(type(it) is Item and it.kind == pile.holder and it.count for it in self.run.ledger.values())

    def _is_searched(self, room: Place, name: str) -> bool:
        if name:
            return len(room.fixtures[name].found) >= len(room.fixtures[name].spec.hides)
        ways_found = all(it.found for it in room.doorways.values() if it.spec.secret)
        return ways_found and len(room.found) >= len(room.spec.hides)

    def _once_in_play(self, name: str) -> str:
        holder, run = self.scripts.onces[name], self.run
        room, _, part = holder.key.partition("/")
        if holder.at[2:3] == ("exits",) and not holder.is_a_creature:
            owner = run.get(Doorway, self.site, str(holder.at[1]), holder.id).id
        elif room in ("item", "creature") and part:
            owner = part
        elif part:
            owner = run.get(Fixture, self.site, room or run.room.key[1], part).id
        else:
            owner = run.place(room).id if holder.at[:1] == ("rooms",) else ""
        return owner + name.removeprefix(f"{holder.key}/{holder.id}")

    def _creatures_of(self, group: Group) -> list[Creature] | None:
        """None while its room is yet to be filled."""
        if group.key not in self._groups:
            run, written = self.run, (group.placement.kind, group.placement.id)
            home = None if group.spawned else run.place(group.room)
            keys = run.progress.spawned if home is None else home.natives if group.at else run.party + run.fallen
            found = [it for key in keys if ((it := run.ledger[key]).kind, it.alias) == written]
            self._groups[group.key] = found if home is None or home.stocked else None
        return self._groups[group.key]

    def _of_a_group(self, fact: Fact, group: Group) -> Any:
        creatures = self._creatures_of(group)
        if creatures is None or (group.spawned and not creatures):
            return self.puzzle.start.get(fact, 0)
        living = [it for it in creatures if not it.dead and (it.room or it.in_party)]
        match fact[0]:
            case "born":
                return 1
            case "slain":
                return all(it.dead for it in creatures)
            case "overcome":
                return all(it.dead or it.overcome for it in creatures)
            case "where":
                rooms = [self.run.room_id if it.in_party else it.room for it in living or creatures]
                return next((self.run.ledger[room].key[1] for room in rooms if room), "")
            case "loot":
                kind = self.puzzle.adventure.lot(fact[2]).kind
                return sum(item.kind == kind for it in living for item in it.contents)
        return any(map(OF_THE_LIVING[fact[0]], living))


def sense(puzzle: Puzzle, run: Run, facts: Iterable[Fact]) -> Values:
    look = _Look(puzzle, run)
    return {fact: look.value(fact) for fact in (ROOM, *facts)}
