"""Everything that a party can do in an adventure, as moves."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Condition, Test
from rushlight.content.dungeon import Hidden
from rushlight.content.effects import Passage, Script, Step
from rushlight.content.located import Location
from rushlight.content.references import walk
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.content.values import parse_money
from rushlight.content.ways import Door, Way
from rushlight.english.text import duration, the
from rushlight.script.logic import ALWAYS, ROOM, Change, Fact, Is, Need, Ops, both, either, nested, no, when
from rushlight.workshop.proof.model.creature_moves import CreatureMoves
from rushlight.workshop.proof.model.moves import FORCE, KNACK, MISDEED, SEARCH, Budget, Deed, Move, Trial, Values
from rushlight.workshop.proof.model.phrasing import NOTHING, Nameable, plain
from rushlight.workshop.proof.model.piles_and_groups import COINS, FELLED, FLINT, LIGHT, TORCH, Pile
from rushlight.workshop.proof.model.scripts import Scripts
from rushlight.workshop.proof.model.triggers import Thwart, Usual


class WayToEnd(NamedTuple):
    """A way for an ending to come."""

    ending: int
    need: Need
    wins: bool


@dataclass
class Puzzle:
    adventure: Adventure
    scripts: Scripts
    start: Values
    opening: Move  # coming into the first room
    moves: list[Move]
    ends: list[WayToEnd]  # in the order that they are asked
    thwarted: dict[Fact, Thwart]


class _Builder(CreatureMoves):
    def __init__(
        self, scripts: Scripts, asked: Collection[tuple[str, str, str]], traits: Collection[str] | None
    ) -> None:
        parted = (scripts.amounts(name)[0] for kind, name, _ in asked if kind in ("lying", "not carrying", "remove"))
        self.may_lose_light = not {TORCH, FLINT}.isdisjoint(parted)
        super().__init__(scripts, darkness_matters=self.may_lose_light or any(it[0] == "dark" for it in asked))
        self.asked, self.traits, self.numbers = asked, traits, self.adventure.rules.numbers
        self.outfit = _outfit(scripts)

    def build(self) -> None:
        adventure = self.adventure
        means: Need = ALWAYS
        if self.may_lose_light:
            means = either(both(Is(TORCH), Is(FLINT)), self.scripts.doubt("the party has some other light"))
        self.flame("light", Usual(both(no(LIGHT), means), (Change(LIGHT),)))
        self.flame("douse", Usual(Is(LIGHT), (Change(LIGHT, 0),)))
        for kind, piles in list(self.scripts.piles.items()):
            for pile in list(piles):
                self.take(kind, pile)
        left = ((name, room) for kind, name, room in self.asked if kind in ("lying", "not carrying"))
        for kind, room in dict.fromkeys((adventure.lot(name).kind, room) for name, room in left):
            self.drop(kind, room)
        for group in list(self.scripts.groups.values()):
            self.meet(group)
        for key in adventure.rooms:
            self.room(key)
        for kind in adventure.items:
            self.use(kind)
        for key, feature in adventure.file.scenery.items():
            self.answered("", self.feature("", key, feature))
        self.answered("", self.whole)
        self.waits()
        self.long_shots()

    def flame(self, verb: str, usual: Usual) -> None:
        rooms = [key for key, room in self.adventure.rooms.items() if room.on and self.adventure.entries(room.on, verb)]
        torch = Nameable("item/torch", ("torch",), "torch")
        for room in rooms:
            self.offer(room, plain(verb, torch), torch, usual=usual)
        if verb == "light" or self.darkness_matters:
            elsewhere = torch._replace(need=both(*(Is(ROOM, "!=", room) for room in rooms)))
            self.offer("", plain(verb, torch), elsewhere, usual=usual)

    def room(self, key: str) -> None:
        room, scripts = self.adventure.rooms[key], self.scripts
        ways = self.adventure.ways[key].values()
        secrets = [Change(("revealed", key, way.name)) for way in ways if scripts.can_meet(way.spec.secret)]
        self.search(key, NOTHING, room.hides, tuple(secrets))
        for name, feature in room.features.items():
            thing = self.feature(key, name, feature)
            self.search(key, thing, feature.hides, ())
            if lid := self.adventure.doors.get(thing.key):
                self.door(key, thing, lid)
            if feature.lore and feature.lore.do and scripts.can_meet(feature.lore.dc):
                tried = ("recalled", thing.key)
                ops = (Change(tried), *scripts.script(feature.lore.do, key))
                self.offer(key, plain("recall", thing), thing, usual=Usual(no(tried), ops, KNACK, roll=True))
            self.answered(key, thing)
        for way in ways:
            self.walk(way)
        self.answered(key, self.place(key))

    def search(self, room: str, thing: Nameable, hides: tuple[Hidden, ...], ops: Ops) -> None:
        for hidden in hides:
            if self.scripts.can_meet(hidden.dc or "normal"):
                ops += tuple(op for lot in hidden.items for op in self.scripts.found(lot, room))
                ops += self.scripts.script(hidden.do, room)
        if ops:
            searched = ("searched", room, thing.id)
            usual = Usual(both(no(searched), self.seen(room)), (Change(searched), *ops), SEARCH, roll=True)
            self.offer(room, plain("search", thing), thing, usual=usual)

    def door(self, room: str, thing: Nameable, door: Door) -> None:
        spec, scripts = door.spec, self.scripts
        opened, unlocked, unbarred = ((kind, door.key) for kind in ("open", "unlocked", "unbarred"))
        locked = both(no(unlocked), Is(unbarred))
        if spec.key:
            keys = both(*map(scripts.carrying, spec.key))
            usual = Usual(both(locked, keys), (Change(unlocked),))
            self.offer(room, plain("unlock", thing), thing, usual=usual)
        if scripts.can_meet(spec.pick):
            usual = Usual(locked, (*thing.trap, Change(unlocked)), KNACK, self.numbers.lock_time, True, snag=thing.snag)
            self.offer(room, plain("pick", thing), thing, usual=usual)
        if scripts.can_meet(spec.force):
            noise = scripts.effects(Step.model_validate({"noise": True}), room)
            usual = Usual(
                locked, (*thing.trap, Change(unlocked), Change(opened), *noise), FORCE, roll=True, snag=thing.snag
            )
            self.offer(room, plain("force", thing), thing, usual=usual)
        free = ALWAYS if door.opens_from == room else both(Is(unlocked), Is(unbarred))
        ops = (*thing.trap, Change(opened), Change(unbarred), Change(unlocked))
        ops = ops if door.opens_from == room else ops[:-2]
        self.offer(room, plain("open", thing), thing, usual=Usual(both(no(opened), free), ops, snag=thing.snag))
        if door.opens_from or not spec.barred:
            self.offer(room, plain("close", thing), thing, usual=Usual(Is(opened), (Change(opened, 0),)))

    def walk(self, way: Way) -> None:
        room, spec, scripts, thing = way.room, way.spec, self.scripts, self.way(way)
        obstacles = [target for target in (spec.climb, spec.swim, spec.leap) if target is not None]
        need, ops = scripts.need(spec.if_, room), thing.trap
        if not self.darkness_matters:  # a sensible party lights its way
            need = both(need, self.seen(room), self.seen(way.to))
        if way.door:
            self.door(room, thing, way.door)
            opened = ("open", way.door.key)
            answers = any(self.fitting(room, plain("open", thing), thing, NOTHING))
            need = both(need, Is(opened) if answers else both(Is(("unlocked", thing.key)), Is(("unbarred", thing.key))))
            ops += (Change(opened),)
        if not all(map(scripts.can_meet, obstacles)):
            flights = (name for name, it in self.adventure.conditions.items() if "flying" in it.tags)
            need = both(need, either(*(Is(("granted", name)) for name in flights)))
        ops += (
            (Change(("revealed", way.to, way.back)),)
            if way.back and self.adventure.ways[way.to][way.back].concealed
            else ()
        )
        leaving = scripts.happening([(room, self.adventure.rooms[room].on)], "leave", room)
        waylaid = any(change.fact is ROOM for change, _ in nested(leaving))
        ops += leaving + when(
            Is(ROOM, "=", room) if waylaid else ALWAYS, (Change(ROOM, way.to), *scripts.arrival(way.to))
        )
        rounds = self.numbers.exit_time if spec.time is None else spec.time
        usual = Usual(need, ops, KNACK * bool(obstacles), rounds, bool(obstacles), way.to, thing.snag)
        self.offer(room, Deed(f"go {way.name}", "go", way.name), self.way(way, by_sight=False), usual=usual)
        self.answered(room, thing)

    def take(self, kind: str, pile: Pile) -> None:
        room, need, trap = pile.room, both(self.scripts.lies(pile, pile.room), self.seen(pile.room)), Ops()
        snag = None
        if pile.holder:
            holder = self.feature(room, pile.holder, self.adventure.rooms[room].features[pile.holder])
            lid = Is(("open", holder.key)) if holder.key in self.adventure.doors else ALWAYS
            need, trap, snag = both(need, holder.need, lid), holder.trap, holder.snag
        thing = self.taking(kind, pile.lot, need)._replace(at=self.scripts.piles[kind][pile])
        if (item := self.adventure.items[kind]).slots > HIGHEST_SCORE:
            cause = f"{the(item.name)} takes {item.slots} slots, and nobody has more than {HIGHEST_SCORE}"
            self.thwart(self.scripts.gain(pile.lot), Thwart(cause, "Make it lighter.", ("items", kind, "slots")))
        else:
            ops = (
                *trap,
                Change(pile.fact, -1, adds=True),
                *self.scripts.gain(pile.lot),
                *self.scripts.seen_taking(room),
            )
            self.offer(room, plain("take", thing), thing, usual=Usual(ALWAYS, ops, snag=snag))

    def drop(self, kind: str, room: str) -> None:
        thing, (fact, each, _) = self.one(kind), self.scripts.amounts(f"1 {kind}")
        ops = (Change(fact, -each, adds=True), *self.scripts.leave(Pile(room, "", f"1 {kind}")))
        ops += (Change(LIGHT, 0),) if fact == TORCH else ()  # the burning one goes first
        self.offer(room, plain("drop", thing), thing, usual=Usual(Is(fact, ">=", each), ops))

    def use(self, kind: str) -> None:
        item, scripts = self.adventure.items[kind], self.scripts
        spell = self.adventure.spells[item.spell] if item.spell else None
        aimless = spell.do if spell and spell.target not in ("foe", "dead") else ()
        for verb, script in (("drink", item.drink), ("eat", item.eat), ("read", aimless)):
            if script:
                thing = self.item(kind, held=True)
                ops = (Change(("carrying", kind), -1, adds=True), *scripts.script(script, ""))
                only_heals = all(effect == "heal" for step in script for effect, _ in step.effects)
                need = scripts.doubt("someone is hurt") if only_heals and item.on else ALWAYS
                self.offer("", plain(verb, thing), thing, usual=Usual(need, ops))
        if item.grants:
            thing, worn = self.item(kind, held=True), ("worn", kind)
            verb = "wear" if "worn" in item.properties or item.ac else "wield"
            self.offer("", plain(verb, thing), thing, usual=Usual(no(worn), (Change(worn),)))
        if item.on:
            self.answered("", self.item(kind))

    def waits(self) -> None:
        for name, timer in self.adventure.file.timers.items():
            fact = ("timer", name)
            ops = (*(() if timer.repeat else (Change(fact, 0),)), *self.scripts.script(timer.do, ""))
            deed = Deed(f"wait {duration(timer.after)}", "wait", name)
            self.add(Move("", deed, Is(fact), ops, ("timers", name), SEARCH, timer.after, timed=True))

    def long_shots(self) -> None:
        """Moves that no party can count on. They are tried only to tell `impossible` from `not proven`."""
        adventure, file = self.adventure, self.adventure.file
        strays: list[Script] = [it.each_round for it in file.conditions.values()]
        strays += [item.hit for item in file.items.values()]
        for kind in (*file.monsters.values(), *file.people.values()):
            strays += [attack.hit for attack in (*kind.attacks, kind.shoots) if attack]
        strays += [spell.do for spell in file.spells.values()]
        doubt, wanderer = self.scripts.doubt, self.scripts.doubt("the right monster wanders by")
        for script in filter(None, strays):
            self.add(
                Move(
                    "", Deed("fight", "fight"), doubt("a blow or a spell takes effect"), self.scripts.script(script, "")
                )
            )
        for placement in file.wandering:
            kind = adventure.monsters[placement.kind]
            if kind.on or kind.topics or kind.carries or placement.carries or placement.id:
                group = self.scripts.group(placement, "", spawned=True)
                ops = self.scripts.birth(group) + self.scripts.meeting(group, "")
                self.add(Move("", Deed("wait", "wait"), both(wanderer, no(("alive", group.key))), ops))
        for fact in self.scripts.unknowns:
            if fact[0] != "party" or self.traits is None or fact[1] in adventure.conditions:
                luck = doubt(f'"{" ".join(fact).strip()}" holds')
                self.moves += [Move("", Deed("", ""), luck, (Change(fact, value),)) for value in (1, 0)]
        purse = max((sum(map(parse_money, hero.coins)) for hero in adventure.rules.file.heroes.values()), default=0)
        spare = {"more money": (Change(COINS, purse - self.outfit.get(COINS, 0), adds=True),)}
        for key, item in adventure.rules.items.items():
            if item.price is not None and not item.contains:
                spare[f"its own {item.name}"] = (Change(("carrying", key), adds=True),)
        for key, item in adventure.items.items():
            if key in file.items or ("carrying", key) in self.outfit:
                need = both(doubt(f"{the(item.name)} is left behind"), Is(("carrying", key), idle=True))
                self.add(Move("", Deed("", ""), need, (Change(("carrying", key), 0),), effort=MISDEED))
        for what, ops in spare.items():
            need = both(doubt(f"the party brings {what}"), no(("brought", what)))
            self.add(Move("", Deed("", ""), need, (Change(("brought", what)), *ops), effort=MISDEED - 1))


def _tests(condition: Condition, denied: bool = False) -> Iterator[Test]:
    if isinstance(condition, Test):
        yield condition._replace(kind=f"not {condition.kind}") if denied and condition.kind == "carrying" else condition
    else:
        for part in condition.parts:
            yield from _tests(part, denied != (condition.joint == "not"))


def _asked(adventure: Adventure) -> tuple[dict[tuple[str, str, str], None], set[str]]:
    """The `dark`, `lying` and `not carrying` tests and `remove` effects, each with a room; and the creatures sent."""
    asked: dict[tuple[str, str, str], None] = {}
    sent: set[str] = set()
    for at, definition in walk(adventure.file):
        fields = vars(definition)
        sent.update(fields.get("send", ()))
        asked |= {("remove", lot, ""): None for lot in fields.get("remove", ())}
        text = fields.get("if_") or fields.get("when") or ""
        if isinstance(definition, Passage):  # it changes only the wording
            continue
        if "lying" in text or "dark" in text or ("not" in text and ("carrying" in text or "owning" in text)):
            found = list(_tests(adventure.condition(text)))
            rooms = [test.name for test in found if test.kind == "in"] + ([str(at[1])] if at[0] == "rooms" else [])
            if at[0] in ("monsters", "people"):
                rooms += [room for room, _ in adventure.lairs.get(str(at[1]), ())]
            asked |= {(it.kind, it.name, room): None for it in found for room in rooms or [adventure.start]}
    return asked, sent


def _outfit(scripts: Scripts) -> Values:
    """What every ready-made hero starts with."""
    outfits = []
    for hero in scripts.adventure.rules.file.heroes.values():
        trial = Trial(Move("", Deed("", ""), ALWAYS, ()), "", {}, {COINS: sum(map(parse_money, hero.coins))})
        trial.run(tuple(op for lot in hero.gear for op in scripts.gain(lot)))
        outfits.append(trial.start | trial.changes)
    return {fact: min(outfit.get(fact, 0) for outfit in outfits) for fact in (outfits[0] if outfits else ())}


def build_puzzle(
    adventure: Adventure, budget: Budget, traits: Collection[str] | None = None, gifted: bool = False
) -> Puzzle:
    asked, sent = _asked(adventure)
    scripts, setting = Scripts(adventure, budget, sent, gifted), list[Ops]()
    for key, room in adventure.rooms.items():
        lots: list[tuple[str, Location, str]] = [("", ("items", index), lot) for index, lot in enumerate(room.items)]
        lots += [(k, ("features", k, "contains"), lot) for k, it in room.features.items() for lot in it.contains or ()]
        setting += [scripts.leave(Pile(key, holder, lot), ("rooms", key, *at)) for holder, at, lot in lots]
        for field, placements in (("monsters", room.monsters), ("people", room.people)):
            groups = (scripts.group(it, key, False, ("rooms", key, field, n)) for n, it in enumerate(placements))
            setting += map(scripts.birth, groups)
    while True:  # a script may leave a pile or a creature that those before it should have known of
        scripts.begin()
        builder = _Builder(scripts, asked, traits)
        builder.build()
        opening = Move(
            adventure.start,
            Deed("", ""),
            ALWAYS,
            (Change(ROOM, adventure.start), *scripts.arrival(adventure.start)),
            rounds=0,
        )
        if not scripts.discoveries:
            break
    trial = Trial(opening, "", {}, builder.outfit)
    for ops in setting:
        trial.run(ops)
    start = trial.start | trial.changes | {("party", trait): 1 for trait in traits or ()}
    start |= {("timer", name): 1 for name, timer in adventure.file.timers.items() if timer.running}
    start[LIGHT] = int("light" in adventure.rules.off)
    for key, door in adventure.doors.items():
        locked = door.starts != "open" and bool(door.spec.key or (door.spec.pick, door.spec.force) != (None, None))
        start |= {("open", key): int(door.starts == "open"), ("unlocked", key): int(not locked)}
        start["unbarred", key] = int(door.starts != "barred")
    endings = list(enumerate(adventure.file.endings))
    ends = [WayToEnd(index, Is(("end", it.id)), bool(it.win)) for index, it in endings if it.id]
    ends.append(WayToEnd(len(endings), Is(FELLED), wins=False))
    ends += [WayToEnd(index, scripts.need(it.when, ""), bool(it.win)) for index, it in endings if it.when]
    start = {fact: value for fact, value in start.items() if value}
    return Puzzle(adventure, scripts, start, opening, builder.moves, ends, builder.thwarted)
