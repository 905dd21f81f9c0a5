"""Every pile of items and group of creatures in an adventure, and the facts that follow them."""

from collections.abc import Iterable
from functools import cached_property

from rushlight.content.adventure import Adventure, creature_names
from rushlight.content.dungeon import Feature
from rushlight.content.effects import Placement
from rushlight.content.located import Location
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.content.sorts import sort_called
from rushlight.content.values import BIGGEST, Target
from rushlight.content.ways import ON_AN_ITEM
from rushlight.content.whereabouts import kinds_of
from rushlight.rules.slots import slot_limit
from rushlight.script.logic import (
    ALWAYS,
    HERE,
    NEVER,
    ROOM,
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
from rushlight.script.model_facts import LIGHT, Group, Pile, falling_in, mood
from rushlight.workshop.proof.model.best_rolls import best_gifted_roll, best_ready_made_roll
from rushlight.workshop.proof.model.moves import Budget

COINS: Fact = ("carrying", "coins")  # in copper
BONDS = frozenset(["immobile", "helpless"])
DEALINGS = ("slain", "overcome", "relapsed", "met", "robbed", "more loot")  # a fresh group has had none
TORCH: Fact = ("carrying", "torch")
FLINT: Fact = ("carrying", "flint and steel")


class PilesAndGroups:
    def __init__(self, adventure: Adventure, budget: Budget, sent: set[str], gifted: bool) -> None:
        """A `gifted` party has the best bonus that the rules allow, and any other that of a ready-made hero."""
        self.adventure, self.budget, self.sent = adventure, budget, sent
        self.piles: dict[str, dict[Pile, Location]] = {}  # by item
        self.groups: dict[str, Group] = {}
        self.named: dict[str, list[Group]] = {}
        self.residents: dict[str, list[Group]] = {}  # by room, with "" for those that may be anywhere
        self.bearers: dict[str, list[tuple[Group, Fact]]] = {}  # by item
        self.doubts: dict[Fact, None] = {}
        self.guesses: dict[str, None] = {}
        self.discoveries = 0  # of piles and groups
        self._gifted_roll = best_gifted_roll(adventure)
        self._best_roll = self._gifted_roll if gifted else best_ready_made_roll(adventure)
        self.stretches: set[int] = set()  # the targets that only a gifted party can meet
        scenery = adventure.file.scenery.items()
        self._working_scenery = {key: it for key, it in scenery if it.hides or it.contains or it.lore or it.trap}

    def doubt(self, words: str) -> Is:
        """Something that no party can count on."""
        self.doubts["if", words] = None
        return Is(("if", words))

    def guess(self, words: str) -> None:
        self.guesses[words] = None

    def can_meet(self, target: Target) -> bool:
        if target is None:
            return False
        number = self.adventure.rules.target(target)
        if self._best_roll < number <= self._gifted_roll:
            self.stretches.add(number)
        return number <= self._best_roll

    # Things

    def features(self, room: str) -> dict[str, Feature]:
        """A room's own, and the scenery that has more to it than triggers, since each room has one of those."""
        return self._working_scenery | self.adventure.rooms[room].features

    def feature_at(self, room: str, key: str) -> Location:
        """Where it is written. With no room, it is scenery."""
        is_own = room and key in self.adventure.rooms[room].features
        return ("rooms", room, "features", key) if is_own else ("scenery", key)

    def kinds_of(self, name: str) -> list[str]:
        """Of a sort, only those that are met with here, or the solver would follow all the ruleset's gear."""
        kinds = kinds_of(self.adventure, name)
        known = [kind for kind in kinds if kind in self.adventure.file.items or kind in self.piles]
        return known if sort_called(name) else kinds

    def amounts(self, lot: str) -> tuple[Fact, int, int]:
        """What carrying a lot counts towards, and the least and most that it adds."""
        kind, number = self.adventure.lot(lot)
        item = self.adventure.items[kind]
        fact, each = (COINS, item.value) if "coin" in item.properties else (("carrying", kind), 1)
        return fact, max(0, number.bounds[0]) * each, number.bounds[1] * each

    def is_plentiful(self, kind: str) -> bool:
        piles = self.piles.get(kind, {})
        return sum(self.adventure.lot(pile.lot).number.bounds[1] for pile, at in piles.items() if at) > 1

    def is_too_heavy(self, kind: str) -> bool:
        """For the strongest character, with nothing else in a backpack."""
        rules, slots = self.adventure.rules, self.adventure.items[kind].slots
        free = min(slots, rules.numbers.pack_slots) // rules.numbers.pack_free_every
        return "slots" not in rules.off and slots - free > slot_limit(rules, HIGHEST_SCORE)

    def carrying(self, lot: str) -> Need:
        fact, least, _ = self.amounts(lot)
        kind = self.adventure.lot(lot).kind
        return Is(fact, ">=", 1 if self.adventure.item_names.get(lot) == kind else max(1, least))

    def parts(self, lot: str) -> list[str]:
        """What a kit comes apart into wherever it is put. Several kits are taken at the most that their dice give."""
        kind, number = self.adventure.lot(lot)
        parts, kits = self.adventure.items[kind].kit, number.bounds[1]
        if kits == 1:
            return list(parts)
        return [f"{min(kits * it.number.bounds[1], BIGGEST)} {it.kind}" for it in map(self.adventure.lot, parts)]

    def unpacked(self, lots: Iterable[str]) -> list[str]:
        return [part for lot in lots for part in self.parts(lot) or [lot]]

    def gain(self, lot: str) -> Ops:
        if parts := self.parts(lot):
            return tuple(op for part in parts for op in self.gain(part))
        if self.is_too_heavy(self.adventure.lot(lot).kind):
            return self.leave(Pile("", "", lot))
        fact, least, most = self.amounts(lot)
        more = (Change(fact, most - least, adds=True),)
        luck = when(self.doubt(f'the dice of "{lot}" fall well'), more) if most > least else ()
        return (Change(fact, least, adds=True), *luck)

    def lose(self, lot: str, room: str) -> Ops:
        """It is taken from the party, or else from the floor."""
        fact, _, most = self.amounts(lot)
        rest: Ops = ()
        for heap, there in self.on_floor(self.adventure.lot(lot).kind, room) if fact != COINS else ():
            taken: Ops = (Change(heap, -1, adds=True),)
            if self.amounts(heap[-1])[2] > most:  # a pile is counted in whole lots
                taken = when(self.doubt(f'some of "{heap[-1]}" are left'), (), taken)
            rest = when(there, taken, rest)
        if most > 1:
            rest = when(Is(fact), (Change(fact, 0),), rest)
        last_flame = when(both(Is(LIGHT), no(fact)), (Change(LIGHT, 0),)) if fact == TORCH else ()
        return when(Is(fact, ">=", most), (Change(fact, -most, adds=True),), rest) + last_flame

    def on_floor(self, kind: str, room: str, number: int = 1) -> list[tuple[Fact, Need]]:
        """Each pile of an item, or loot of the slain, that may be here, with what it takes for it to be."""
        heaps = [(pile.fact, self.lies(pile, room, number)) for pile in self.piles.get(kind, ())]
        for group, fact in self.bearers.get(kind, ()):
            heaps.append((fact, both(self.near(group, room), Is(("slain", group.key)), Is(fact, ">=", number))))
        self.budget.spend(len(heaps) // 50)
        return [heap for heap in heaps if heap[1] != NEVER]

    def leave(self, pile: Pile, at: Location = ()) -> Ops:
        if parts := self.parts(pile.lot):
            return tuple(op for part in parts for op in self.leave(pile._replace(lot=part), at))
        piles = self.piles.setdefault(self.adventure.lot(pile.lot).kind, {})
        if pile not in piles:
            piles[pile] = at
            self.discoveries += 1
        spot = () if pile.room else (Change(("spot", pile.lot), HERE),)
        return (Change(pile.fact, adds=True), *spot)

    def lies(self, pile: Pile, room: str, number: int = 1) -> Need:
        if pile.room == ON_AN_ITEM:
            place = self.at_hand(pile.holder, room)
        else:
            place = self.inside(pile.room, room) if pile.room else Is(("spot", pile.lot), "=", HERE)
        each = max(1, self.adventure.lot(pile.lot).number.bounds[0])
        return both(place, Is(pile.fact, ">=", -(-number // each)))

    def at_hand(self, container: str, room: str) -> Need:
        """It is carried, or lies here. What is given to a stranger never is."""
        if container not in self.adventure.items:
            return NEVER
        piles = (pile for pile in self.piles.get(container, ()) if pile.room != ON_AN_ITEM)
        return either(self.carrying(container), *(self.lies(pile, room) for pile in piles))

    def _piles_like(self, pile: Pile) -> list[Pile]:
        piles = self.piles.get(self.adventure.lot(pile.lot).kind, ())
        return [it for it in piles if it.room == pile.room and pile.holder in ("", it.holder)]

    def is_kept(self, pile: Pile) -> Need:
        return either(*(Is(it.fact) for it in self._piles_like(pile)))

    def shift(self, kind: str, to: Pile | None) -> Ops:
        arriving = self.leave(to) if to else self.gain(f"1 {kind}")
        ops: Ops = ()
        for pile in list(self.piles.get(kind, ())):
            ops = when(Is(pile.fact), (Change(pile.fact, -1, adds=True), *arriving), ops)
        fact, each, _ = self.amounts(f"1 {kind}")
        return when(Is(fact, ">=", each), (Change(fact, -each, adds=True), *arriving), ops)

    @staticmethod
    def inside(there: str, room: str) -> Need:
        """What it takes for the party to be there, when it is in `room`, which is "" if that is not known."""
        if not room:
            return Is(ROOM, "=", there)
        return ALWAYS if room == there else NEVER

    # Creatures

    def group(self, placement: Placement, room: str, spawned: bool, at: Location = ()) -> Group:
        key = f"{room}/{placement.kind}/{id(placement)}"
        if key not in self.groups:
            group = Group(key, placement, self.adventure.monsters[placement.kind], room, spawned, at)
            self.groups[key] = group
            self.residents.setdefault("" if self.roams(group) else room, []).append(group)
            for name in creature_names(placement):
                self.named.setdefault(name, []).append(group)
            for fact, lot in self.loot(group):
                self.bearers.setdefault(self.adventure.lot(lot).kind, []).append((group, fact))
            self.discoveries += 1
        return self.groups[key]

    def roams(self, group: Group) -> bool:
        """Whether the puzzle has to follow which room it is in."""
        is_sent = not self.sent.isdisjoint(creature_names(group.placement))
        return is_sent or not group.room or bool(group.placement.patrol) or group.placement.follows

    def may_follow(self, group: Group) -> bool:
        return group.placement.follows or not self._led.isdisjoint(creature_names(group.placement))

    @cached_property
    def _led(self) -> set[str]:
        """The names of those that an effect may have follow the party."""
        steps = self.adventure.steps if self.sent else ()
        return {name for step in steps for key in ("follow", "join") for name in step.value_of(key) or ()}

    def _following(self, group: Group) -> Need:
        """Its room is not kept meanwhile, or every walk would be a choice for the search to weigh."""
        return Is(("following", group.key)) if self.may_follow(group) else NEVER

    def near(self, group: Group, room: str) -> Need:
        if not self.roams(group):
            return self.inside(group.room, room)
        return either(Is(("where", group.key), "=", HERE), self._following(group))

    def is_in(self, group: Group, room: str) -> Need:
        there = Is(("where", group.key), "=", room) if self.roams(group) else ALWAYS if group.room == room else NEVER
        following = self._following(group)
        there = either(both(there, unless(following)), both(following, Is(ROOM, "=", room)))
        return both(there, Is(("alive", group.key)))

    def present(self, group: Group, room: str) -> Need:
        return both(self.near(group, room), Is(("alive", group.key)))

    def loot(self, group: Group) -> list[tuple[Fact, str]]:
        lots = self.unpacked(group.placement.carries + group.kind.carries)
        return [(("loot", group.key, lot), lot) for lot in dict.fromkeys(lots)]

    def birth(self, group: Group) -> Ops:
        """The changes that put a group in the dungeon. One that is there already is noted as `doubled`."""
        number = max(1, group.placement.count.bounds[0])
        first, each = self.unpacked(group.placement.carries), self.unpacked(group.kind.carries)
        loot = (Change(fact, first.count(lot) + number * each.count(lot), adds=True) for fact, lot in self.loot(group))
        doubling = when(Is(("alive", group.key)), (Change(("doubled", group.key)),)) if group.spawned else ()
        return (*doubling, *self.as_written(group), *loot)

    def as_written(self, group: Group) -> Ops:
        key, placement = group.key, group.placement
        facts = {"alive": 1, "born": 1, "asleep": int(placement.alert == "asleep"), "where": group.room or HERE}
        facts |= {"heedless": int(placement.alert != "alert")}
        facts |= dict.fromkeys(DEALINGS if group.spawned else (), 0)
        facts |= {"willing": 1} if placement.follows else {}
        facts |= {"timer": 1, "beat": "start"} if placement.patrol else {}
        ops = (*(Change((kind, key), value) for kind, value in facts.items()), *mood(key, group.attitude))
        return ops + falling_in(key) if placement.follows and group.spawned else ops

    def rouse(self, groups: Iterable[Group], alertness: str = "alert") -> Ops:
        facts = {"asleep": int(alertness == "asleep"), "heedless": int(alertness != "alert")}
        return tuple(Change((kind, group.key), value) for group in groups for kind, value in facts.items())

    def seen_taking(self, room: str) -> Ops:
        """The suspicious stand for no helping yourself in their room."""
        ops: Ops = ()
        for group in self.around(room):
            if group.attitude == "suspicious":
                watching = both(self.present(group, room), Is(("wary", group.key)), no(("heedless", group.key)))
                ops += when(watching, (Change(("hostile", group.key)),))
        return ops

    def around(self, room: str) -> list[Group]:
        """The groups that may be in a room."""
        return [*self.residents.get(room, ()), *self.residents.get("", ())] if room else [*self.groups.values()]
