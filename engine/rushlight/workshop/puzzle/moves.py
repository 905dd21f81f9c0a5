"""Everything that a party can do in an adventure, as moves."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import tests_in
from rushlight.content.dungeon import Hidden
from rushlight.content.effects import Script, Step
from rushlight.content.references import walk
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.content.source import Location
from rushlight.content.text import duration
from rushlight.content.values import parse_money
from rushlight.content.ways import Door, Way
from rushlight.workshop.puzzle.logic import (
    ALWAYS,
    FIGHT,
    FORCE,
    KNACK,
    MISDEED,
    SEARCH,
    Budget,
    Chance,
    Change,
    Deed,
    Is,
    Move,
    Need,
    Ops,
    Trial,
    Values,
    both,
    either,
    no,
    unless,
)
from rushlight.workshop.puzzle.phrasing import NOTHING, Thing, plain, spoken
from rushlight.workshop.puzzle.scripts import COINS, LIGHT, Group, Pile, Scripts, mood
from rushlight.workshop.puzzle.triggers import Triggered, Usual


class End(NamedTuple):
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
    ends: list[End]  # in the order that they are asked


class _Builder(Triggered):
    def __init__(
        self, scripts: Scripts, asked: Collection[tuple[str, str, str]], traits: Collection[str] | None
    ) -> None:
        super().__init__(scripts, darkness_matters=any(kind == "dark" for kind, _, _ in asked))
        self.asked, self.traits, self.numbers = asked, traits, self.adventure.rules.numbers
        self.outfit = _outfit(scripts)

    def build(self) -> None:
        adventure = self.adventure
        self.add(Move("", Deed("light torch", "light", "torch"), no(LIGHT), (Change(LIGHT),)))
        if self.darkness_matters:
            self.add(Move("", Deed("douse torch", "douse", "torch"), Is(LIGHT), (Change(LIGHT, 0),)))
        for kind, piles in list(self.scripts.piles.items()):
            for pile in list(piles):
                self.take(kind, pile)
        for kind, name, room in self.asked:
            if kind == "lying":
                self.drop(adventure.lot(name).kind, room)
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
                ops = (Change(tried), Chance((scripts.script(feature.lore.do, key), ())))
                self.offer(key, plain("recall", thing), thing, usual=Usual(no(tried), ops, KNACK))
            self.answered(key, thing)
        for way in ways:
            self.walk(way)
        self.answered(key, self.place(key))

    def search(self, room: str, thing: Thing, hides: tuple[Hidden, ...], ops: Ops) -> None:
        for hidden in hides:
            if self.scripts.can_meet(hidden.dc or "normal"):
                ops += tuple(op for lot in hidden.items for op in self.scripts.gain(lot))
                ops += self.scripts.script(hidden.do, room)
        if ops:
            searched = ("searched", room, thing.id)
            usual = Usual(both(no(searched), self.seen(room, True)), (Change(searched), *ops), SEARCH, roll=True)
            self.offer(room, plain("search", thing), thing, usual=usual)

    def door(self, room: str, thing: Thing, door: Door) -> None:
        spec, scripts = door.spec, self.scripts
        opened, unlocked, unbarred = ((kind, door.key) for kind in ("open", "unlocked", "unbarred"))
        locked = both(no(unlocked), Is(unbarred))
        if spec.key:
            keys = both(*map(scripts.carrying, spec.key))
            usual = Usual(both(no(unlocked), keys), (Change(unlocked),))
            self.offer(room, plain("unlock", thing), thing, usual=usual)
        if scripts.can_meet(spec.pick):
            usual = Usual(locked, (*thing.trap, Change(unlocked)), KNACK, self.numbers.lock_time, roll=True)
            self.offer(room, plain("pick", thing), thing, usual=usual)
        if scripts.can_meet(spec.force):
            noise = scripts.effects(Step.model_validate({"noise": True}), room)
            usual = Usual(locked, (*thing.trap, Change(unlocked), Change(opened), *noise), FORCE, roll=True)
            self.offer(room, plain("force", thing), thing, usual=usual)
        free = ALWAYS if door.opens_from == room else both(Is(unlocked), Is(unbarred))
        ops = (*thing.trap, Change(opened), Change(unbarred), Change(unlocked))
        ops = ops if door.opens_from == room else ops[:-2]
        self.offer(room, plain("open", thing), thing, usual=Usual(both(no(opened), free), ops))
        if not spec.barred:
            self.offer(room, plain("close", thing), thing, usual=Usual(Is(opened), (Change(opened, 0),)))

    def walk(self, way: Way) -> None:
        room, spec, scripts, thing = way.room, way.spec, self.scripts, self.way(way)
        obstacles = [target for target in (spec.climb, spec.swim, spec.leap) if target is not None]
        need, ops = both(scripts.need(spec.if_, room), self.seen(way.to)), thing.trap
        if way.door:
            self.door(room, thing, way.door)
            opened = ("open", way.door.key)
            answers = any(self.fitting(room, plain("open", thing), thing, NOTHING))
            need = both(need, Is(opened) if answers else both(Is(("unlocked", thing.key)), Is(("unbarred", thing.key))))
            ops += (Change(opened),)
        if not all(map(scripts.can_meet, obstacles)):
            flights = (name for name, it in self.adventure.conditions.items() if "flying" in it.tags)
            need = both(need, either(*(Is(("granted", name)) for name in flights)))
        ops += scripts.happening(room, self.adventure.rooms[room].on, "leave", room)
        if way.back and self.adventure.ways[way.to][way.back].concealed:
            ops += (Change(("revealed", way.to, way.back)),)
        rounds = self.numbers.exit_time if spec.time is None else spec.time
        usual = Usual(need, ops + scripts.arrival(way.to), KNACK * bool(obstacles), rounds, bool(obstacles), way.to)
        self.offer(room, Deed(f"go {way.name}", "go", way.name), thing, usual=usual)
        self.answered(room, thing)

    def taking(self, kind: str, lot: str, need: Need) -> Thing:
        item, (least, most) = self.adventure.items[kind], self.adventure.lot(lot).number.bounds
        name = item.name if most == 1 else f"{least} {item.many}" if least == most else item.many
        return self.item(kind, held=True)._replace(typed=name.lower(), need=need)

    def take(self, kind: str, pile: Pile) -> None:
        room, need, trap = pile.room, both(self.scripts.lies(pile, pile.room), self.seen(pile.room, True)), Ops()
        if pile.holder:
            holder = self.feature(room, pile.holder, self.adventure.rooms[room].features[pile.holder])
            lid = Is(("open", holder.key)) if holder.key in self.adventure.doors else ALWAYS
            need, trap = both(need, holder.need, lid), holder.trap
        thing = self.taking(kind, pile.lot, need)._replace(at=self.scripts.piles[kind][pile])
        if self.adventure.items[kind].slots <= HIGHEST_SCORE:
            ops = (*trap, Change(pile.fact, -1, adds=True), *self.scripts.gain(pile.lot))
            self.offer(room, plain("take", thing), thing, usual=Usual(ALWAYS, ops))

    def drop(self, kind: str, room: str) -> None:
        thing, (fact, each, _) = self.item(kind, room, held=True), self.scripts.amounts(f"1 {kind}")
        ops = (Change(fact, -each, adds=True), *self.scripts.leave(Pile(room, "", f"1 {kind}")))
        self.offer(room, plain("drop", thing), thing, usual=Usual(Is(fact, ">=", each), ops))

    def use(self, kind: str) -> None:
        item, scripts = self.adventure.items[kind], self.scripts
        spell = self.adventure.spells[item.spell].do if item.spell else ()
        for verb, script in (("drink", item.drink), ("eat", item.eat), ("read", spell)):
            if script:
                thing = self.item(kind, held=True)
                ops = (Change(("carrying", kind), -1, adds=True), *scripts.script(script, ""))
                self.offer("", plain(verb, thing), thing, usual=Usual(ALWAYS, ops))
        if item.grants:
            thing, worn = self.item(kind, held=True), ("worn", kind)
            verb = "wear" if "worn" in item.properties or item.ac else "wield"
            self.offer("", plain(verb, thing), thing, usual=Usual(no(worn), (Change(worn),)))
        if item.on:
            self.answered("", self.item(kind))

    def meet(self, group: Group) -> None:
        scripts, key, kind = self.scripts, group.key, group.kind
        room = "" if scripts.roams(group) else group.room
        thing = self.creature(group, room)
        peaceful = (group.placement.attitude or kind.attitude) in ("neutral", "curious", "friendly")
        hostile, fight = Is(("hostile", key), idle=True), scripts.slay(group, room)
        self.offer(room, plain("attack", thing), thing, usual=Usual(hostile, fight, FIGHT, roll=True))
        usual = Usual(unless(hostile), fight, MISDEED if peaceful else FIGHT, roll=True)
        self.offer(room, plain("attack", thing), thing, usual=usual)
        self.offer(room, plain("wake", thing), thing, usual=Usual(Is(("asleep", key)), scripts.rouse([group])))
        for fact, lot in scripts.loot(group):
            ops, item = (Change(fact, -1, adds=True), *scripts.gain(lot)), self.adventure.lot(lot).kind
            loot = self.taking(item, lot, both(scripts.near(group, room), Is(("slain", key)), Is(fact)))
            self.offer(room, plain("take", loot), loot, usual=Usual(ALWAYS, ops))
            robbed = ("robbed", key)
            mark = thing._replace(need=both(scripts.near(group, room), Is(("alive", key), idle=True)))
            theft = (Change(robbed), Chance((ops, mood(key, "hostile"))))
            deed = Deed(f"steal {loot.typed} from {thing.typed}", "steal", thing.id, item)
            self.offer(room, deed, mark, usual=Usual(both(no(robbed), Is(fact)), theft, MISDEED))
        if not {"beast", "mindless"} & set(kind.tags):
            self.talk(group, room, thing)
        self.answered(room, thing)

    def talk(self, group: Group, room: str, thing: Thing) -> None:
        scripts, key, kind = self.scripts, group.key, group.kind
        awake, swayed = no(("asleep", key)), ("swayed", key)
        ops = (
            Change(swayed),
            Change(("overcome", key)),
            *mood(key, "friendly"),
            *scripts.befall(group, "swayed", room),
        )
        usual = Usual(both(awake, no(swayed)), ops, FORCE, roll=True)
        self.offer(room, plain("persuade", thing), thing, usual=usual)
        willing = both(awake, no(("wary", key)))
        for words, entries in kind.topics.items():
            deed, need = spoken("ask", thing, words.split(",")[0].strip()), willing
            for entry in entries:
                fits, ops = scripts.entry(thing.key, entry, room)
                self.offer(room, deed, thing, usual=Usual(both(need, fits), ops))
                need = both(need, unless(fits))
        gear = {key: it.price for key, it in self.adventure.items.items() if it.price is not None} if kind.shop else {}
        for name, price in (gear | kind.sells).items():
            item = self.adventure.items[self.adventure.lot(name).kind]
            lot = f"{item.stack} {name}" if item.stack > 1 and name in self.adventure.items else name
            ops = (Change(COINS, -price, adds=True), *scripts.gain(lot))
            deed = Deed(f"buy {item.name.lower()}", "buy", self.adventure.lot(name).kind, thing.id)
            self.add(Move(room, deed, both(thing.need, willing, Is(COINS, ">=", price)), ops, thing.at, SEARCH))
        for name, item in self.adventure.items.items() if kind.buys or kind.shop else ():
            if item.value and "coin" not in item.properties:
                ops = (Change(("carrying", name), -1, adds=True), Change(COINS, item.value, adds=True))
                deed = Deed(f"sell {item.name.lower()}", "sell", name, thing.id)
                self.add(Move(room, deed, both(thing.need, willing, Is(("carrying", name))), ops, thing.at, FORCE))

    def waits(self) -> None:
        for name, timer in self.adventure.file.timers.items():
            fact = ("timer", name)
            ops = (*(() if timer.repeat else (Change(fact, 0),)), *self.scripts.script(timer.do, ""))
            deed = Deed(f"wait {duration(timer.after)}", "wait", name)
            self.add(Move("", deed, Is(fact), ops, ("timers", name), SEARCH, timer.after))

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
            if fact[0] == "fighting" or self.traits is None or fact[1] in adventure.conditions:
                luck = doubt(f'"{" ".join(fact).strip()}" holds')
                self.moves += [Move("", Deed("", ""), luck, (Change(fact, value),)) for value in (1, 0)]
        purse = max((sum(map(parse_money, hero.coins)) for hero in adventure.rules.file.heroes.values()), default=0)
        spare = {"more money": (Change(COINS, purse - self.outfit.get(COINS, 0), adds=True),)}
        for key, item in adventure.rules.items.items():
            if item.price is not None and not item.contains:
                spare[f"its own {item.name}"] = (Change(("carrying", key), adds=True),)
        for what, ops in spare.items():
            need = both(doubt(f"the party brings {what}"), no(("brought", what)))
            self.add(Move("", Deed("", ""), need, (Change(("brought", what)), *ops), effort=MISDEED - 1))


def _asked(adventure: Adventure) -> tuple[dict[tuple[str, str, str], None], set[str]]:
    """The `dark` and `lying` tests, each with a room where it is asked, and the creatures that are ever sent."""
    asked: dict[tuple[str, str, str], None] = {}
    sent: set[str] = set()
    for at, definition in walk(adventure.file):
        fields = vars(definition)
        sent.update(fields.get("send", ()))
        text = fields.get("if_") or fields.get("when") or ""
        if "lying" in text or "dark" in text:
            found = list(tests_in(adventure.condition(text)))
            rooms = [test.name for test in found if test.kind == "in"] + [str(at[1])] * (at[0] == "rooms")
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


def build_puzzle(adventure: Adventure, budget: Budget, traits: Collection[str] | None = None) -> Puzzle:
    asked, sent = _asked(adventure)
    scripts, setting = Scripts(adventure, budget, sent), list[Ops]()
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
        opening = Move(adventure.start, Deed("", ""), ALWAYS, scripts.arrival(adventure.start), rounds=0)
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
    ends = [End(index, Is(("end", it.id)), bool(it.win)) for index, it in endings if it.id]
    ends += [End(index, scripts.need(it.when, ""), bool(it.win)) for index, it in endings if it.when]
    return Puzzle(
        adventure, scripts, {fact: value for fact, value in start.items() if value}, opening, builder.moves, ends
    )
