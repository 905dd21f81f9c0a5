"""The moves that deal with creatures: fighting, robbing, talking and trading."""

from rushlight.english.text import duration
from rushlight.rules.monsters import PATROL_TIME
from rushlight.script.logic import ALWAYS, HERE, Chance, Change, Is, Need, Ops, both, no, tests, unless, when
from rushlight.workshop.proof.model.moves import FIGHT, FORCE, MISDEED, SEARCH, Deed, Move
from rushlight.workshop.proof.model.phrasing import Nameable, plain, spoken
from rushlight.workshop.proof.model.piles_and_groups import COINS, Group, mood
from rushlight.workshop.proof.model.triggers import Triggered, Usual

FIGHT_ROUNDS = 2
BLOWS = {"edge", "point", "blunt"}
HOPELESS_ODDS = 18  # a penalty with which the best roll cannot beat the worst


class CreatureMoves(Triggered):
    def taking(self, kind: str, lot: str, need: Need) -> Nameable:
        item, (least, most) = self.adventure.items[kind], self.adventure.lot(lot).number.bounds
        name = self.item_called(kind) if most == 1 else f"{least} {item.many}" if least == most else item.many
        return self.item(kind, held=True)._replace(typed=name.lower(), need=need)

    def one(self, kind: str) -> Nameable:
        """One of a carried item, where the party may have several."""
        thing, item = self.item(kind, held=True), self.adventure.items[kind]
        several = item.price is not None or kind in self.adventure.rules.items or self.scripts.is_plentiful(kind)
        return thing._replace(typed=f"1 {thing.typed}") if several else thing

    def meet(self, group: Group) -> None:
        scripts, key, kind = self.scripts, group.key, group.kind
        room = "" if scripts.roams(group) else group.room
        thing = self.creature(group, room)
        peaceful = group.attitude in ("neutral", "curious", "friendly")
        hostile, fight = Is(("hostile", key), idle=True), scripts.slay(group, room)
        for other in scripts.around(room):  # a fight goes on until every foe in the room is down
            if other is not group:
                joins = both(scripts.present(other, room), Is(("hostile", other.key)))
                if group.placement.patrol or other.placement.patrol:  # their meeting is never a thing to wait for
                    joins = both(*(test._replace(idle=True) for test in tests(joins)))
                fight += when(joins, scripts.slay(other, room))
        attack = plain("attack", thing)._replace(command=f"fight {thing.typed}")
        foe = thing._replace(need=scripts.present(group, room))  # one that attacks is found even in the dark
        armed = scripts.doubt(f"something can hurt the {thing.typed}") if {*kind.immune} >= BLOWS else ALWAYS
        self.offer(room, attack, foe, usual=Usual(both(hostile, armed), fight, FIGHT, FIGHT_ROUNDS, roll=True))
        usual = Usual(both(unless(hostile), armed), fight, MISDEED if peaceful else FIGHT, FIGHT_ROUNDS, roll=True)
        self.offer(room, attack, thing, usual=usual)
        self.offer(room, plain("wake", thing), thing, usual=Usual(Is(("asleep", key)), scripts.rouse([group])))
        for fact, lot in scripts.loot(group):
            ops, item = (Change(fact, -1, adds=True), *scripts.gain(lot)), self.adventure.lot(lot).kind
            loot = self.taking(
                item, lot, both(scripts.near(group, room), Is(("slain", key)), Is(fact), self.seen(room))
            )
            self.offer(room, plain("take", loot), loot, usual=Usual(ALWAYS, ops))
            robbed = ("robbed", key)
            mark = thing._replace(need=both(scripts.near(group, room), Is(("alive", key), idle=True), self.seen(room)))
            theft = (Change(robbed), Chance((ops, mood(key, "hostile"))))
            deed = Deed(f"steal {loot.typed} from {thing.typed}", "steal", thing.id, item)
            self.offer(room, deed, mark, usual=Usual(both(no(robbed), Is(fact)), theft, MISDEED))
        if "beast" in kind.tags and "ration" in self.adventure.items:
            food, calmed = self.one("ration"), when(no(("friendly", key)), mood(key, "neutral"))
            ops = (Change(("carrying", "ration"), -1, adds=True), *self.sway(group, room, calmed))
            ops += scripts.rouse([group], "distracted")
            self.offer(room, plain("give", food, thing), food, thing, Usual(no(("overcome", key)), ops, FORCE))
        elif not {"beast", "mindless"} & set(kind.tags):
            self.talk(group, room, thing)
        self.answered(room, thing)
        if group.placement.patrol:
            self.patrol(group)

    def patrol(self, group: Group) -> None:
        """A timer that moves it to the next room of its beat, unless it is asleep or has the party to see to."""
        key, rooms = group.key, group.placement.patrol
        beat, onward = ("beat", key), Ops()
        first = int(rooms[0] == group.room) % len(rooms)
        for now, after in [("start", first), *((str(at), (at + 1) % len(rooms)) for at in range(len(rooms)))]:
            onward = when(Is(beat, "=", now), (Change(beat, str(after)), Change(("where", key), rooms[after])), onward)
        # None of this is worth bringing about, since the party can go to the patrol instead.
        alive, heedless, wary = (Is((kind, key), idle=True) for kind in ("alive", "heedless", "wary"))
        busy = both(Is(("where", key), "=", HERE, idle=True), wary)
        ops = when(both(alive, unless(heedless), unless(busy)), onward + self.scripts.meeting(group, ""))
        deed = Deed(f"wait {duration(PATROL_TIME)}", "wait", key)
        self.add(Move("", deed, Is(("timer", key)), ops, group.at, SEARCH, PATROL_TIME, timed=True))

    def sway(self, group: Group, room: str, change_of_heart: Ops) -> Ops:
        return (Change(("overcome", group.key)), *change_of_heart, *self.scripts.befall(group, "swayed", room))

    def talk(self, group: Group, room: str, thing: Nameable) -> None:
        scripts, key, kind = self.scripts, group.key, group.kind
        awake, wary = no(("asleep", key)), Is(("wary", key))
        unwon = both(awake, no(("overcome", key)), ALWAYS if kind.on else no(("friendly", key)))
        for verb in ("persuade", "lie") if kind.on else ("persuade",):
            if kind.against.get(verb, 0) > -HOPELESS_ODDS:
                deed = plain(verb, thing)
                for need, attitude in ((wary, "neutral"), (unless(wary), "friendly")):
                    ops = self.sway(group, room, mood(key, attitude) + scripts.rouse([group]))
                    self.offer(room, deed, thing, usual=Usual(both(unwon, need), ops, FORCE, roll=True))
        willing = both(awake, no(("wary", key)))
        for words, entries in kind.topics.items():
            deed, need = spoken("ask", thing, words.split(",")[0].strip()), willing
            for entry in entries:
                fits, ops = scripts.entry(f"{thing.key}/topic", entry, room)
                self.offer(room, deed, thing, usual=Usual(both(need, fits), ops, rounds=0))
                need = both(need, unless(fits))
        for name, price in self.adventure.wares(kind).items():
            item = self.adventure.items[name]
            lot = f"{item.stack} {name}" if item.stack > 1 else name
            ops = (Change(COINS, -price, adds=True), *scripts.gain(lot))
            deed = Deed(f"buy {item.name.lower()}", "buy", name, thing.id)
            ware = Nameable(f"ware/{name}", (name,), need=both(thing.need, willing), at=thing.at)
            self.offer(room, deed, ware, usual=Usual(Is(COINS, ">=", price), ops, SEARCH))
        for name, item in self.adventure.items.items() if kind.buys or kind.shop else ():
            if item.value and "coin" not in item.properties:
                ops = (Change(("carrying", name), -1, adds=True), Change(COINS, item.value, adds=True))
                deed = Deed(f"sell {self.one(name).typed}", "sell", name, thing.id)
                self.add(Move(room, deed, both(thing.need, willing, Is(("carrying", name))), ops, thing.at, FORCE))
