"""Moves for all else that the game can do to a puzzle, which no party can count on. Each needs a doubt.

They allow more than the game does, and never less, so that what cannot be won with them cannot be won at all. They
are never part of a route. Whoever gives the rules a new way to change what a condition reads must add it here.
"""

from collections.abc import Collection, Iterable
from functools import cached_property

from rushlight.content.adventure import Adventure, creature_names
from rushlight.content.conditions import tests_in
from rushlight.content.effects import Step
from rushlight.content.language import Watches
from rushlight.content.references import items_asked_for
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.content.things import MonsterKind, Spell
from rushlight.content.values import Definition, parse_money
from rushlight.english.text import COIN_VALUES, the
from rushlight.script.logic import (
    ALWAYS,
    HERE,
    Chance,
    Change,
    Fact,
    Is,
    Need,
    Ops,
    both,
    either,
    every_op,
    nested,
    no,
    tests,
    unless,
    when,
)
from rushlight.script.model_facts import LIGHT, Group, Pile, lasting, mood, told_to_follow
from rushlight.workshop.proof.model.creature_moves import CreatureMoves
from rushlight.workshop.proof.model.moves import MISDEED, Deed, Move
from rushlight.workshop.proof.model.piles_and_groups import COINS
from rushlight.workshop.proof.model.room_moves import RoomMoves
from rushlight.workshop.proof.model.scripts import MAY
from rushlight.workshop.proof.model.triggers import Triggered

NO_COMMAND = Deed("", "")
OUT_OF_SIGHT = "\0out of sight"  # as the room where a creature is
OF_THE_PLACE = (Watches.PLACE, Watches.FLOOR, Watches.LIGHT)


def _can_be_moved(kind: MonsterKind) -> bool:
    """It gives chase, or it can be routed by wounds or by threats."""
    tags = {*kind.tags}
    return "pursues" in tags or tags.isdisjoint(("fearless", "undead")) or tags.isdisjoint(("beast", "mindless"))


def _can_hurt(definition: Definition) -> bool:
    if isinstance(definition, Step):
        return bool(definition.value_of("damage") or definition.value_of("kill"))
    return any(vars(definition).get(key) for key in ("trap", "climb", "swim", "leap", "cold"))


def creatures_led_about(adventure: Adventure) -> set[str]:
    """The names of those that can be lured or driven to another room, where it matters which room they are in."""
    names = {test.name for test in adventure.tests if test.definition.watches is Watches.PLACE}
    for at, step in adventure.definitions:
        if not isinstance(step, Step):
            continue
        names.update(step.with_)
        tests_here = tests_in(adventure.condition(step.if_)) if step.if_ else ()
        minds_the_place = step.value_of("place") or any(test.definition.watches in OF_THE_PLACE for test in tests_here)
        if at[0] in ("monsters", "people") and minds_the_place:
            names.add(str(at[1]))
        elif not step.with_ and (minds_the_place or at[0] == "rooms") and {"death", "defeat", "swayed"} & {*at}:
            names.update(adventure.monsters)
    kinds = {name: [placement.kind for _, placement in lairs] for name, lairs in adventure.lairs.items()}
    kinds |= {name: [name] for name in adventure.monsters}
    mobile = {key for key, kind in adventure.monsters.items() if kind.move or _can_be_moved(kind)}  # any may prowl
    return {name for name in names if not mobile.isdisjoint(kinds.get(name, ()))}


class LongShots:
    def __init__(self, moves: Triggered, opening: Move, traits: Collection[str] | None, led_about: set[str]) -> None:
        self.moves, self.scripts, self.adventure = moves, moves.scripts, moves.adventure
        self.opening, self.traits, self.led_about = opening, traits, led_about
        self.kinds_found = self._kinds_found()
        self.may_write: dict[Fact, set[Fact]] = {}  # by the fact that lets an effect's possibilities come about

    def add(self) -> None:
        self._add_stray_scripts()
        self._add_wanderers()
        for group in list(self.scripts.groups.values()):
            self._add_fates(group)
        for room in self.adventure.rooms:
            self._add_mishaps(room)
        for kind, piles in list(self.scripts.piles.items()):
            for pile in list(piles):
                self._add_fates_of_a_pile(kind, pile)
        self._add_possibilities()
        self._add_states_of_the_party()
        self._add_things_brought()
        self._add_things_put_aside()

    def _allow(
        self, words: str, ops: Ops, need: Need = ALWAYS, room: str = "", deed: Deed = NO_COMMAND, effort: int = MISDEED
    ) -> None:
        """`words` finish the sentence "the only win found needs luck, in that". Ordinary moves are tried first."""
        if ops:
            self.moves.add(Move(room, deed, both(self.scripts.doubt(words), need), ops, effort=effort, rounds=0))

    # Blows and spells

    def _spells_known(self) -> list[Spell]:
        """Those that a party of the adventure's level may have prepared."""
        spells = self.adventure.rules.spells.values()
        return [spell for spell in spells if spell.kind != "power" and spell.level <= self.adventure.file.level]

    def _add_stray_scripts(self) -> None:
        adventure = self.adventure
        scripts = [condition.each_round for condition in adventure.conditions.values()]
        scripts += [item.hit for item in adventure.items.values()]
        for group in list(self.scripts.groups.values()):
            scripts += CreatureMoves(self.moves, group).weapons()
        scripts += [spell.do for spell in (*adventure.file.spells.values(), *self._spells_known())]
        scrolls = [adventure.items[kind].spell for kind in self.kinds_found]
        spells = [adventure.spells[name] for name in scrolls if name]
        scripts += [spell.do for spell in spells if spell.target in ("foe", "dead")]
        for script in {id(script): script for script in scripts if script}.values():
            ops = self.scripts.script(script, "")
            self._allow("a blow or a spell takes effect", ops, deed=Deed("fight", "fight"), effort=MISDEED - 1)

    def _kinds_found(self) -> list[str]:
        """The items that the party can come by in the adventure."""
        changes = (change for move in (self.opening, *self.moves.moves) for change, _ in nested(move.ops))
        gained = (change.fact[1] for change in changes if change.fact[0] == "carrying" and change.value > 0)
        return [kind for kind in dict.fromkeys(gained) if kind in self.adventure.items]

    # Effects that the model cannot follow

    def _add_possibilities(self) -> None:
        """Those of each effect that some move has. What comes of one may be another such effect."""
        self._add_possibilities_of(self.opening)
        for move in self.moves.moves:
            if move.deed.verb != "read" or self._can_be_had(move.deed.thing):
                self._add_possibilities_of(move)

    def _can_be_had(self, scroll: str) -> bool:
        item = self.adventure.rules.items.get(scroll)
        return item is None or item.price is not None or scroll in self.kinds_found

    def _add_possibilities_of(self, move: Move) -> None:
        for op in every_op(move.ops):
            if not isinstance(op, Change) or op.fact[0] != MAY or op.fact in self.may_write:
                continue
            written = self.may_write[op.fact] = set()
            for words, ops, need, room in self.scripts.possibilities[op.fact]():
                written.update(change.fact for change, _ in nested(ops))
                self._allow(words, self.scripts.followed_up(ops), both(Is(op.fact), need), room)

    def unless_averted(self, loss: Need) -> Need:
        """A losing ending does not bind if the very move that brings it has an effect that might have averted it."""
        facts = {test.fact for test in tests(loss)}
        averting = {effect for effect, written in self.may_write.items() if written & facts}
        excuses: dict[Fact, None] = {}
        for move in (self.opening, *self.moves.moves) if averting else ():
            changed = {change.fact for change, _ in nested(move.ops)}
            if changed & facts:
                excuses |= dict.fromkeys(sorted(changed & averting))
        if not excuses:
            return loss
        is_averted = self.scripts.doubt("an effect that the proof cannot follow averts a losing ending")
        return both(loss, unless(both(is_averted, either(*map(Is, excuses)))))

    # Creatures

    def _add_wanderers(self) -> None:
        for placement in self.adventure.wanderers:
            group = self.scripts.group(placement, "", spawned=True)
            ops = self.scripts.birth(group) + self.scripts.meeting(group, "")
            absent = no(("alive", group.key))
            self._allow("the right monster wanders by", ops, absent, deed=Deed("wait", "wait"), effort=MISDEED - 1)

    def _add_fates(self, group: Group) -> None:
        """What can become of a group, besides being slain in one fight or persuaded."""
        scripts, key, creature = self.scripts, group.key, CreatureMoves(self.moves, group)
        room, name = creature.room, group.called
        alive = Is(("alive", key), idle=True)
        present = both(scripts.near(group, room), alive)

        def allow(words: str, ops: Ops, need: Need = ALWAYS) -> None:
            self._allow(words, ops, both(present, need), room)

        allow(f"{name} is killed some other way", scripts.slay(group, room), Is(("deaths", key), "<", idle=True))
        self._add_deaths_one_by_one(group, room, present)
        allow(f"{name} is provoked", (*mood(key, "hostile"), Change(("overcome", key), 0)))
        if not group.attitude:
            allow(f"{name} takes to the party", mood(key, "friendly"))
        if "beast" in group.kind.tags:
            allow(f"{name} is fed", creature.fed())
        elif "mindless" not in group.kind.tags:
            allow(f"{name} is bribed", creature.talked_round("neutral"), Is(("wary", key), idle=True))
            allow(f"{name} is won over", creature.talked_round("friendly"))
        if _can_be_moved(group.kind):
            allow(f"{name} loses heart", self._rout(group, room))
        for fact, lot in scripts.loot(group):
            ops = (Change(fact, -1, adds=True), *scripts.leave(Pile(room, "", lot)))
            allow(f"{name} lets fall what it carries", ops, Is(fact))
        self._allow(f"{name} wakes", scripts.rouse([group]), both(alive, Is(("asleep", key), idle=True)))
        if group.attitude == "suspicious" or group.placement.patrol:  # it then misses a theft, or halts its round
            is_awake = no(("asleep", key))._replace(idle=True)
            self._allow(f"{name} is distracted", scripts.rouse([group], "distracted"), both(alive, is_awake))
        self._add_other_counts(group, alive)
        if not self.led_about.isdisjoint(creature_names(group.placement)):
            self._add_chase(group, present)
        self._add_late_meeting(group, room, present)
        if self.scripts.may_follow(group):
            for follows in (False, True):
                allow(f"{name} is told to wait, or to follow", told_to_follow(key, follows))

    def _add_other_counts(self, group: Group, alive: Need) -> None:
        """The model has one group for a placement, with the least that its dice give and at least one."""
        scripts, name, (least, most) = self.scripts, group.called, group.placement.count.bounds
        if least < 1:
            self._allow(f"the dice leave out {name}", (Change(("alive", group.key), 0),), alive)
        each, extras, is_added = scripts.unpacked(group.kind.carries), most - max(1, least), ("more loot", group.key)
        if each and extras:
            loot = (Change(fact, extras * each.count(lot), adds=True) for fact, lot in scripts.loot(group))
            need = both(Is(("born", group.key)), no(is_added))
            self._allow(f"the dice give more of {name}", (Change(is_added), *loot), need)
        if group.spawned:
            self._allow(f"there is more than one of {name}", scripts.as_written(group), Is(("doubled", group.key)))

    def _rout(self, group: Group, room: str) -> Ops:
        defeat = self.scripts.befall(group, "defeat", room)
        return (
            Change(("overcome", group.key)),
            Change(("relapsed", group.key), 0),
            *mood(group.key, "neutral"),
            *defeat,
        )

    def _add_deaths_one_by_one(self, group: Group, room: str, present: Need) -> None:
        """A fight slays the least that the dice can give, all at once, which matters where deaths are counted."""
        most, deaths = group.placement.count.bounds[1], ("deaths", group.key)
        death = self.scripts.befall(group, "death", room)
        if most < 2 or not death:
            return
        words = f"just so many of {group.called} die"
        self._allow(words, (Change(deaths, adds=True), *death), both(present, Is(deaths, "<", most)), room)
        fall = (Change(("alive", group.key), 0), Change(("slain", group.key)), Change(("overcome", group.key)))
        last_has_died = Is(deaths, ">=", max(1, group.placement.count.bounds[0]))
        ops = (*fall, Change(deaths, 0), *self.scripts.befall(group, "defeat", room))
        self._allow(words, ops, both(present, last_has_died), room)

    def _add_chase(self, group: Group, present: Need) -> None:
        where, chasing, words = ("where", group.key), ("on the move", group.key), f"{group.called} gives chase or flees"
        self._allow(words, (Change(chasing),), present)
        on_the_move = both(Is(chasing), Is(("alive", group.key), idle=True))
        self._allow(words, (Change(where, HERE),), on_the_move)
        self._allow(words, (Change(where, OUT_OF_SIGHT),), on_the_move)

    def _add_late_meeting(self, group: Group, room: str, present: Need) -> None:
        """One that is not seen is not met on arriving."""
        meeting = self.scripts.befall(group, "meet", room)
        is_plain = room and self.adventure.rooms[room].lit is True and not group.kind.disguise
        if not meeting or is_plain:
            return
        met, unseen, words = ("met", group.key), ("unseen", group.key), f"{group.called} goes unseen"
        passing_by = (Change(met), Change(unseen))
        self._allow(words, passing_by, no(met))
        if group.room == self.adventure.start:  # no move comes before the opening
            self.opening.ops = (Chance(((), passing_by)), *self.opening.ops)
        self._allow(words, (Change(unseen, 0), *meeting), both(present, Is(unseen)), room)

    # Rooms

    def _add_mishaps(self, room: str) -> None:
        """A trap that is sprung while it is tampered with, and a search that turns up only some of what is hidden."""
        spec, finder = self.adventure.rooms[room], RoomMoves(self.moves)
        features = self.scripts.features(room)
        things = [self.moves.feature(room, name, feature) for name, feature in features.items()]
        for thing in (*things, *map(self.moves.way, self.adventure.ways[room].values())):
            self._allow("a trap is sprung", thing.trap, thing.need, room)
        finds = finder.secret_exits(room) + finder.caches(room, spec.hides)
        self._add_finds(room, "", finds if len(finds) > 1 else [], ALWAYS)
        for thing, feature in zip(things, features.values(), strict=True):
            self._add_finds(room, thing.id, finder.caches(room, feature.hides), thing.need)

    def _add_finds(self, room: str, place: str, finds: list[Ops], at_hand: Need) -> None:
        searched, begun = ("searched", room, place), ("part searched", room, place)
        for number, find in enumerate(finds):
            found = ("found", room, place, str(number))
            need = both(at_hand, no(found), either(Is(searched, "<", idle=True), Is(begun)))
            ops = (Change(searched), Change(begun), Change(found), *find)
            self._allow("a search turns up one thing and not another", ops, need, room)

    def _add_fates_of_a_pile(self, kind: str, pile: Pile) -> None:
        scripts, item = self.scripts, self.adventure.items[kind]
        name, (least, most) = the(item.name), self.adventure.lot(pile.lot).number.bounds
        one_less = (Change(pile.fact, -1, adds=True),)
        if least < 1:
            self._allow(f"the dice leave out {name}", one_less, Is(pile.fact))
        if not pile.room:  # the model knows only where the latest was left
            self._allow(f"{name} lies in several rooms", (Change(("spot", pile.lot), HERE),), Is(pile.fact, ">=", 2))
        script = item.drink or item.eat or (self.adventure.spells[item.spell].do if item.spell else ())
        if use := scripts.script(script, pile.room):
            used_up = one_less if most == 1 else (Chance((one_less, ())),)
            self._allow(f"{name} is used where it lies", used_up + use, scripts.lies(pile, pile.room), pile.room)

    # The party

    def _open_questions(self) -> dict[Fact, str]:
        """The facts that may be either way, each with the words for its being so."""
        questions = {}
        for fact in self.scripts.unknowns:
            is_fixed = fact[0] == "party" and self.traits is not None and fact[1] not in self.adventure.conditions
            if not is_fixed:
                questions[fact] = f'"{fact[1] if fact[0] == "maybe" else " ".join(fact)}" holds'
        return questions

    def first_impressions(self, losses: Iterable[Need]) -> Ops:
        """What the opening or a losing ending asks may be so already, before any move could make it so."""
        asked = {test.fact for _, guards in nested(self.opening.ops) for need in guards for test in tests(need)}
        asked.update(test.fact for need in losses for test in tests(need) if test.fact[0] == "maybe")
        ops: Ops = ()
        for fact, words in self._open_questions().items():
            if fact in asked:
                ops += when(self.scripts.doubt(words), (Chance(((), (Change(fact),)), table=words),))
        return ops

    def _add_states_of_the_party(self) -> None:
        for fact, words in self._open_questions().items():
            for value in (1, 0):
                self._allow(words, (Change(fact, value),), effort=MISDEED - 1)
        self._allow("the party has some other light", (Change(LIGHT),))
        self._allow("the light goes out", (Change(LIGHT, 0),))
        for name in self.adventure.conditions:
            is_sure = name in self.scripts.rhythms and not self._anyone_can_fall
            self._allow(
                f"being {name} wears off", (Change(("granted", name), 0),), no(lasting(name)) if is_sure else ALWAYS
            )
        for kind, item in self.adventure.items.items():
            if item.grants:
                self._allow(f"{the(item.name)} is taken off", (Change(("worn", kind), 0),))
                self._allow(f"{the(item.name)} is put on", (Change(("worn", kind)),), Is(("carrying", kind)))

    @cached_property
    def _anyone_can_fall(self) -> bool:
        """Whoever is down feels no condition."""
        written = (it for _, it in self.adventure.definitions)
        return bool(self.scripts.groups) or any(map(_can_hurt, written))

    def _add_things_brought(self) -> None:
        rules = self.adventure.rules
        purses = [sum(map(parse_money, hero.coins)) for hero in rules.file.heroes.values()]
        richest = max([rules.numbers.starting_gold.bounds[1] * COIN_VALUES["gp"], *purses])
        self._bring("more money", Change(COINS, richest, adds=True))
        for kind, item in rules.items.items():
            if item.price is not None and not item.kit:
                is_asked_for = kind in items_asked_for(self.adventure)
                most = item.stack * HIGHEST_SCORE // max(1, item.slots) if is_asked_for else 1
                self._bring(f"its own {item.name}", Change(("carrying", kind), most, adds=True))
        for group in self.scripts.groups.values():
            if group.kind.buys or group.kind.shop:
                self._add_sales_of_gear(CreatureMoves(self.moves, group))

    def _bring(self, what: str, gain: Change) -> None:
        brought = ("brought", what)
        self._allow(f"the party brings {what}", (Change(brought), gain), no(brought), effort=MISDEED - 1)

    def _add_sales_of_gear(self, buyer: CreatureMoves) -> None:
        percent = self.adventure.rules.numbers.sale_percent
        for kind in self.kinds_found:
            item = self.adventure.items[kind]
            if item.price and not item.value and kind not in self.adventure.wares(buyer.kind):
                price = -(-item.price * percent // (100 * item.stack))
                ops = (Change(("carrying", kind), -1, adds=True), Change(COINS, price, adds=True))
                need = both(buyer.thing.need, buyer.is_willing, Is(("carrying", kind)))
                self._allow(f"{the(item.name)} is sold", ops, need, buyer.room)

    def _add_things_put_aside(self) -> None:
        """Anything can be dropped, thrown, or let fall by the dead, and picked up again."""
        on_floor = (test for test in self.adventure.tests if test.definition.watches is Watches.FLOOR)
        lying = {self.adventure.lot(test.name).kind for test in on_floor}
        for kind in sorted(lying):
            fact, each, _ = self.scripts.amounts(f"1 {kind}")
            ops = (Change(fact, -each, adds=True), *self.scripts.leave(Pile("", "", f"1 {kind}")))
            self._allow(f"{the(self.adventure.items[kind].name)} is left behind", ops, Is(fact, ">=", each))
        for fact, amounts in self._burdens().items():
            name = "money" if fact == COINS else the(self.adventure.items[fact[1]].name)
            for amount in sorted(amounts):
                aside = ("aside", fact[1], str(amount))
                put_down = (Change(fact, -amount, adds=True), Change(aside, adds=True))
                self._allow(f"{name} is left behind", put_down, Is(fact, ">=", amount))
                picked_up = (Change(aside, -1, adds=True), Change(fact, amount, adds=True))
                self._allow(f"{name} is left behind", picked_up, Is(aside))

    def _burdens(self) -> dict[Fact, set[int]]:
        """What the party may do better to have less of, with the amounts that are worth putting down at a time."""
        endings = [ending for ending in self.adventure.file.endings if ending.when]
        wins = [self.scripts.need(ending.when, "") for ending in endings if ending.win]
        losses = [self.scripts.need(ending.when, "") for ending in endings if not ending.win]
        needs = [*wins, *map(unless, losses), *map(unless, wins[:-1])]  # one win may be in the way of a later one
        for move in (self.opening, *self.moves.moves):
            needs.append(move.need)
            needs += [it for _, guards in nested(move.ops) for need in guards for it in (need, unless(need))]
        burdens: dict[Fact, set[int]] = {}
        for test in (test for need in needs for test in tests(need)):
            if test.fact[0] == "carrying" and test.compare == "<":
                burdens.setdefault(test.fact, set()).add(test.value if test.fact == COINS else 1)
        return burdens
