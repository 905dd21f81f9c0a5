"""The moves that deal with a group of creatures: fighting, robbing, feeding, talking and trading; and its patrol."""

from rushlight.content.adventure import creature_names
from rushlight.content.conditions import tests_in
from rushlight.content.effects import Script
from rushlight.content.happenings import Moment
from rushlight.english.text import duration
from rushlight.rules.monsters import PATROL_TIME
from rushlight.script.candidates import candidates_among
from rushlight.script.corpses import triggers_of_a_body
from rushlight.script.definitions.story import model_talk
from rushlight.script.logic import (
    ALWAYS,
    HERE,
    Chance,
    Change,
    Is,
    Need,
    Ops,
    both,
    either,
    nested,
    no,
    tests,
    unless,
    when,
)
from rushlight.script.model_facts import Group, mood, told_to_follow
from rushlight.script.modelling import ModelScope
from rushlight.workshop.proof.banes import banes_of, needs_a_bane
from rushlight.workshop.proof.model.item_moves import ItemMoves
from rushlight.workshop.proof.model.moves import FIGHT, FORCE, MISDEED, SEARCH, Deed, Move
from rushlight.workshop.proof.model.occasion import OccasionInModel, Onlookers
from rushlight.workshop.proof.model.phrasing import Nameable, plain, spoken
from rushlight.workshop.proof.model.piles_and_groups import COINS
from rushlight.workshop.proof.model.scripted_moves import ScriptedMoves
from rushlight.workshop.proof.model.triggers import Triggered, Usual

FIGHT_ROUNDS = 2
HOPELESS_ODDS = 18  # a penalty with which the best roll cannot beat the worst
LASTING_FACTS = ("flag", "carrying", "in", "end", "open", "unlocked", "unbarred", "timer")


class CreatureMoves:
    def __init__(self, moves: Triggered, group: Group) -> None:
        self.moves, self.scripts, self.adventure = moves, moves.scripts, moves.adventure
        self.items = ItemMoves(moves)
        self.group, self.key, self.kind = group, group.key, group.kind
        self.room = "" if self.scripts.roams(group) else group.room
        self.thing = moves.creature(group, self.room)

    def add(self) -> None:
        self._fight()
        self._offer(plain("wake", self.thing), Usual(Is(("asleep", self.key)), self.scripts.rouse([self.group])))
        self._loot()
        if "beast" in self.kind.tags:
            self._feed()
        elif "mindless" not in self.kind.tags:
            self._persuade()
            self._ask()
            self._converse()
            self._trade()
        ScriptedMoves(self.moves).add(self.room, self.thing)
        if self.kind.on:
            ScriptedMoves(self.moves).add(self.room, self._body())
        if self.group.placement.patrol:
            self._patrol()

    def add_orders(self) -> None:
        """To wait, and to follow again."""
        waiting, following = ("waiting", self.key), Is(("following", self.key))
        for words, need, follows in (("wait here", following, False), ("follow me", Is(waiting), True)):
            deed = Deed(f"{self.thing.typed}, {words}", "order", self.thing.id, words)
            ops = (Change(waiting, int(not follows)), *told_to_follow(self.key, follows))
            if (self.room, deed.command) not in self.moves.offered:
                self._offer(deed, Usual(need, ops, SEARCH, rounds=0))

    def _body(self) -> Nameable:
        """A route counts on its triggers only if one asks about a death. Others may still answer."""
        scripts, conditions = self.scripts, [it.if_ for entries in self.kind.on.values() for it in entries if it.if_]
        is_meant = any(test.kind == "dead" for text in conditions for test in tests_in(self.adventure.condition(text)))
        answers = ALWAYS if is_meant else scripts.doubt(f"a trigger of {self.group.called} answers for its body")
        lies_here = both(scripts.near(self.group, self.room), Is(("slain", self.key), idle=not is_meant))
        names = {"it", *creature_names(self.group.placement)}
        on = triggers_of_a_body(self.adventure, self.kind.on, names) if scripts.is_hopeful else self.kind.on
        return self.thing._replace(
            typed=f"{self.thing.typed} body", on=on, need=both(answers, lies_here, self.moves.seen(self.room))
        )

    def _offer(self, deed: Deed, usual: Usual) -> None:
        self.moves.offer(self.room, deed, self.thing, usual=usual)

    # Fighting

    def _fight(self) -> None:
        thing, scripts = self.thing, self.scripts
        deed = plain("attack", thing)._replace(command=f"fight {thing.typed}")
        hostile, can_be_slain = Is(("hostile", self.key), idle=True), self._can_be_slain(self.group)
        ops = scripts.announced(Moment.FIGHT_STARTS, self.room) + self._hits_taken() + self._wounds()
        ops += (
            scripts.slay(self.group, self.room) + self._others_slain() + scripts.announced(Moment.FIGHT_ENDS, self.room)
        )
        attacker = thing._replace(need=scripts.present(self.group, self.room))  # it is found even in the dark
        defence = Usual(both(hostile, can_be_slain), ops, FIGHT, FIGHT_ROUNDS, roll=True)
        self.moves.offer(self.room, deed, attacker, usual=defence)
        effort = MISDEED if self.group.attitude in ("neutral", "curious", "friendly") else FIGHT
        self._offer(deed, Usual(both(unless(hostile), can_be_slain), ops, effort, FIGHT_ROUNDS, roll=True))

    def _wounds(self) -> Ops:
        subject = self.scripts.subject(self.group)
        moments = self.adventure.moments & {Moment.HURT, Moment.HALF_HP}
        return tuple(op for it in Moment if it in moments for op in self.scripts.first_of(subject, it, self.room))

    def _can_be_slain(self, group: Group) -> Need:
        """A group that long shots have begun to kill one by one is left to them to finish."""
        is_whole = no(("deaths", group.key))._replace(idle=True) if group.placement.count.bounds[1] > 1 else ALWAYS
        if needs_a_bane(group.kind):
            banes = map(self.scripts.carrying, banes_of(self.adventure, group.kind))
            return both(is_whole, either(*banes, self.scripts.doubt(f"something can hurt {group.called}")))
        return is_whole

    def _others_slain(self) -> Ops:
        """A fight goes on until every foe in the room is down."""
        ops: Ops = ()
        for other in self.scripts.around(self.room):
            if other is self.group:
                continue
            joins = both(self.scripts.present(other, self.room), Is(("hostile", other.key)))
            if self.group.placement.patrol or other.placement.patrol:  # their meeting is never a thing to wait for
                joins = both(*(test._replace(idle=True) for test in tests(joins)))
            ops += when(both(joins, self._can_be_slain(other)), self.scripts.slay(other, self.room))
        return ops

    def _hits_taken(self) -> Ops:
        """A blow or a spell that lands is a lost roll, where it does something that will not wear off."""
        ops: Ops = ()
        for script in filter(None, self.weapons()):
            hit = self.scripts.script(script, self.room)
            if any(change.fact[0] in LASTING_FACTS for change, _ in nested(hit)):
                ops += (Chance(((), hit)),)
        return ops

    def weapons(self) -> list[Script]:
        """What its blows, shots and spells do, besides their damage."""
        hits = [attack.hit for attack in (*self.kind.attacks, self.kind.shoots) if attack]
        return hits + [self.adventure.spells[name].do for name in self.kind.spells]

    def _loot(self) -> None:
        """Take what it carries from its body, or from its pocket."""
        scripts, room = self.scripts, self.room
        near, seen, robbed = scripts.near(self.group, room), self.moves.seen(room), ("robbed", self.key)
        for fact, lot in scripts.loot(self.group):
            ops = (Change(fact, -1, adds=True), *scripts.gain(lot))
            loot = self.items.lot_to_take(lot, both(near, Is(("slain", self.key)), Is(fact), seen))
            self.moves.offer(room, plain("take", loot), loot, usual=Usual(ALWAYS, ops))
            mark = self.thing._replace(need=both(near, Is(("alive", self.key), idle=True), seen))
            theft = (Change(robbed), Chance((ops, mood(self.key, "hostile"))))
            deed = Deed(f"steal {loot.typed} from {mark.typed}", "steal", mark.id, loot.id)
            prize = Nameable(loot.key, loot.names)  # its own triggers are not asked while a stranger has it
            self.moves.offer(room, deed, mark, prize, usual=Usual(both(no(robbed), Is(fact)), theft, MISDEED))

    # Winning it over

    def swayed(self, change_of_heart: Ops) -> Ops:
        happening = self.scripts.befall(self.group, "swayed", self.room)
        return (Change(("overcome", self.key)), Change(("relapsed", self.key), 0), *change_of_heart, *happening)

    def fed(self) -> Ops:
        calmed = when(no(("friendly", self.key)), mood(self.key, "neutral"))
        return self.swayed(calmed) + self.scripts.rouse([self.group], "distracted")

    def talked_round(self, attitude: str) -> Ops:
        return self.swayed(mood(self.key, attitude) + self.scripts.rouse([self.group]))

    def _feed(self) -> None:
        if "ration" not in self.adventure.items:
            return
        food = self.items.one("ration")
        usual = Usual(no(("overcome", self.key)), (Change(("carrying", "ration"), -1, adds=True), *self.fed()), FORCE)
        self.moves.offer(self.room, plain("give", food, self.thing), food, self.thing, usual)

    def _persuade(self) -> None:
        key, has_triggers = self.key, bool(self.kind.on)
        not_won_over = both(no(("asleep", key)), no(("overcome", key)))
        if not has_triggers:
            not_won_over = both(not_won_over, no(("friendly", key)))
        for verb in ("persuade", "lie") if has_triggers else ("persuade",):
            if self.kind.against.get(verb, 0) <= -HOPELESS_ODDS:
                continue
            for mood_before, attitude in ((Is(("wary", key)), "neutral"), (no(("wary", key)), "friendly")):
                usual = Usual(both(not_won_over, mood_before), self.talked_round(attitude), FORCE, roll=True)
                self._offer(plain(verb, self.thing), usual)

    # Talking and trading

    @property
    def is_willing(self) -> Need:
        return both(no(("asleep", self.key)), no(("wary", self.key)))

    def _ask(self) -> None:
        for words, entries in self.kind.topics.items():
            first_words = words.split(",")[0].strip()
            for asked in dict.fromkeys([first_words, *(name for entry in entries for name in entry.with_)]):
                self._ask_about(asked, words, entries)

    def _ask_about(self, asked: str, topic: str, entries: Script) -> None:
        deed, need = spoken("ask", self.thing, asked), self.is_willing
        occasion = OccasionInModel(self.adventure, Onlookers([]), "ask", self.thing, text=asked)
        for candidate in candidates_among(occasion, self.thing, entries, topic):
            fits, ops = self.scripts.answer(candidate, occasion, self.room)
            self._offer(deed, Usual(both(need, fits), ops, rounds=0))
            need = both(need, unless(fits))

    def _converse(self) -> None:
        if node := self.kind.conversation:
            scope = ModelScope(self.scripts, self.room, self.room, owner=self.thing.id)
            ops = self.scripts.followed_up(model_talk(scope, node))
            self._offer(plain("talk", self.thing), Usual(self.is_willing, ops, rounds=0))

    def _trade(self) -> None:
        trader, will_trade = self.thing, both(self.thing.need, self.is_willing)
        for kind, price in self.adventure.wares(self.kind).items():
            item = self.adventure.items[kind]
            lot = f"{item.stack} {kind}" if item.stack > 1 else kind
            ops = (Change(COINS, -price, adds=True), *self.scripts.gain(lot))
            deed = Deed(f"buy {item.name.lower()}", "buy", kind, trader.id)
            ware = Nameable(f"ware/{kind}", (kind,), need=will_trade, at=trader.at)
            self.moves.offer(self.room, deed, ware, usual=Usual(Is(COINS, ">=", price), ops, SEARCH))
        if not (self.kind.buys or self.kind.shop):
            return
        for kind, item in self.adventure.items.items():
            if item.value and "coin" not in item.properties:
                ops = (Change(("carrying", kind), -1, adds=True), Change(COINS, item.value, adds=True))
                deed = Deed(f"sell {self.items.one(kind).typed}", "sell", kind, trader.id)
                self.moves.add(Move(self.room, deed, both(will_trade, Is(("carrying", kind))), ops, trader.at, FORCE))

    def _patrol(self) -> None:
        """A timer that moves it to the next room of its beat, unless it is asleep or has the party to see to."""
        key, rooms = self.key, self.group.placement.patrol
        place_on_beat = ("beat", key)
        following = {"start": int(rooms[0] == self.group.room) % len(rooms)}
        following |= {str(place): (place + 1) % len(rooms) for place in range(len(rooms))}
        onward: Ops = ()
        for place, after in following.items():
            step = (Change(place_on_beat, str(after)), Change(("where", key), rooms[after]))
            onward = when(Is(place_on_beat, "=", place), step, onward)
        # None of this is worth bringing about, since the party can go to the patrol instead.
        alive, heedless, wary = (Is((fact, key), idle=True) for fact in ("alive", "heedless", "wary"))
        busy = both(Is(("where", key), "=", HERE, idle=True), wary)
        onward += self.scripts.first_of(self.scripts.subject(self.group), Moment.ROAM, "")
        ops = when(both(alive, unless(heedless), unless(busy)), onward + self.scripts.meeting(self.group, ""))
        deed = Deed(f"wait {duration(PATROL_TIME)}", "wait", key)
        self.moves.add(Move("", deed, Is(("timer", key)), ops, self.group.at, SEARCH, PATROL_TIME, timed=True))
