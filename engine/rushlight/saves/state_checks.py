"""Checks that a run from a file makes sense: that each name in it stands for something, and each number is possible."""

from collections.abc import Collection, Iterable
from typing import Any

from rushlight.actions.journeying import GENERATED
from rushlight.content.loading import bundled_adventures
from rushlight.content.ruleset import HIGHEST_SCORE, LOWEST_SCORE
from rushlight.content.values import ATTRIBUTES, ROUNDS_PER_DAY
from rushlight.english.text import fold
from rushlight.parser.memory import Memory
from rushlight.rules import slots
from rushlight.saves.type_checks import Misfit, checker
from rushlight.world.creatures import Character, Creature, Monster
from rushlight.world.places import Doorway, Edition, Fixture, Latch, Place, Site, Snare
from rushlight.world.records import SEPARATOR, Record
from rushlight.world.run import FOES, TIMERS, Fight, Run
from rushlight.world.things import Affected, Holder, Item, Thing

MOST_EXCESS = 10_000
ORDER = tuple[str, str, str, str, int, tuple[str, ...]]  # a verb, its two objects, its text, number and manner


def _need(is_so: object, what: str, value: object) -> None:
    if not is_so:
        raise Misfit(f"{what} cannot be {value!r:.40}".replace("\\t", " "))


def _known(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        _need(name in known, what, name)


class Soundness:
    def __init__(self, run: Run, editions: dict[str, list[int]]) -> None:
        self.run, self.editions = run, editions

    def check(self, record: Record) -> None:
        """Raises Misfit. A record with nothing written is one that is not in play."""
        if record is not self.run and not record.written():
            return
        if isinstance(record, Holder):
            self.refers("an item", record.items, Item)
            _known("an item's holder", (item.holder for item in record.contents), [record.id])
        if isinstance(record, Affected):
            self.conditions(record)
        if isinstance(record, Creature):
            _need(record.max_hp >= max(1, record.hp), "HP", f"{record.hp} of {record.max_hp}")
        match record:
            case Run():
                self.whereabouts(record)
                self.party(record)
            case Fight():
                self.fight(record)
            case Character():
                self.character(record)
            case Monster():
                self.monster(record)
            case Item():
                self.item(record)
            case Site():
                self.refers("a creature", record.spawned, Monster)
                self.timers(record.paused, record.key[0])
            case Edition():
                _need(0 <= record.number < len(self.editions[record.key[0]]), "an edition", record.number)
            case Place():
                self.refers("a creature", record.creatures + record.natives, Monster)
                _known("a creature's room", (self.run.ledger[key].room for key in record.creatures), [record.id])
                self.defined(record)
            case Doorway() | Fixture() | Latch() | Snare():
                self.defined(record)

    def refers(self, what: str, ids: Iterable[str], kind: Any) -> None:
        for key in ids:
            _need(issubclass(self.run.ledger.kinds.get(key.partition(SEPARATOR)[0], Record), kind), what, key)
            record = self.run.ledger[key]
            if isinstance(record, Creature):
                _need(record.max_hp, what, key)
            elif isinstance(record, Thing):
                self.defined(record)

    def defined(self, record: Thing | Latch) -> None:
        """What is keyed by its definition has one."""
        if isinstance(record, Snare):
            self.refers("a trap's place", [record.id.partition(SEPARATOR)[2]], Place | Doorway | Fixture)
        elif isinstance(record, Item):
            _known("an item", [record.kind], self.catalogue(record.site).items)
        elif isinstance(record, Place | Doorway | Fixture | Latch):
            _known("a site", record.key[:1], self.editions)
            try:
                _ = record.door if isinstance(record, Latch) else record.spec
            except (LookupError, ValueError):
                _need(False, "a place", record.id)

    def catalogue(self, site: str) -> Any:
        _need(not site or site in self.editions, "a site", site)
        return self.run.catalogues[site]

    def whereabouts(self, run: Run) -> None:
        _known("a site", [run.site, run.home or run.site], self.editions)
        for site in run.ventures:  # one that the party set out for and never reached is not in the save
            is_to_come = site in self.editions or site.startswith(GENERATED) or fold(site) in bundled_adventures()
            _need(is_to_come, "a site", site)
        self.refers("the room", [run.room_id], Place)
        _need(run.room.key[0] == run.site, "the room", run.room_id)
        _known("the way back", filter(None, [run.came_by]), run.room.doorways)
        base = run.sites[run.home].file.base if run.home else None
        _need(base or not run.home, "the base", run.home)
        if run.home not in ("", run.site):
            _known("the expedition", [run.expedition], base.expeditions if base else ())
        _need(len(run.illusion) in (0, 2), "an illusion", run.illusion)
        self.timers(run.timers, run.site)
        _need(all(due > run.clock - ROUNDS_PER_DAY for due, _, _ in run.timers), "the time", run.clock)
        _need((run.dawn or 0) <= run.clock and run.rested >= 0, "the time", run.clock)

    def party(self, run: Run) -> None:
        self.refers("a member of the party", run.party + run.fallen + run.recruits, Character)
        _need(run.members or (run.party and run.outcome), "the party", run.party)
        self.refers("a flame", run.flames, Item)
        for flame in map(run.ledger.__getitem__, run.flames):
            _need(flame.burns_until and flame.holder, "a flame", flame.id)
        _need(min(run.turn, run.clock, run.serial, run.bank) >= 0, "the turn, the time or the bank", "less than 0")

    def timers(self, timers: Iterable[tuple[int, str, str]], site: str) -> None:
        for due, what, about in timers:
            _known("a timer", [what], TIMERS)
            if what == "timer":
                _known("a timer", [about], self.catalogue(site).file.timers)
            elif kind := TIMERS[what]:
                self.refers(f"the subject of a {what} timer", [about], kind)
                _need(what != "patrol" or self.run.ledger[about].patrol, "a patrol", ())
                _need(what != "flame" or due <= self.run.ledger[about].burns_until, "a flame's timer", due)

    def fight(self, fight: Fight) -> None:
        self.refers("a fighter", (key for key in fight.order if key != FOES), Character)
        self.refers("a fighter", fight.mustered, Creature)
        in_order = FOES in fight.order and 0 <= fight.index < len(fight.order)
        _need(in_order if fight.on else not fight.index, "a fight's turn", fight.index)

    def conditions(self, bearer: Affected) -> None:
        for name, (_, _, site) in bearer.conditions.items():
            _known("a condition", [name], self.catalogue(site).conditions)

    def character(self, member: Character) -> None:
        rules, scores = self.run.rules, member.scores
        _known("a class", [member.class_name], rules.classes)
        _known("a culture", [member.culture_name], rules.cultures)
        _known("a race", [member.race], rules.races)
        _need(len(scores) == len(ATTRIBUTES), "scores", scores)
        _need(LOWEST_SCORE <= min(scores) <= max(scores) <= HIGHEST_SCORE, "scores", scores)
        _need(member.called and member.level > 0, "a character", f"{member.called}, level {member.level}")
        _need(member.voice < len(rules.file.recruits), "a voice", member.voice)
        spells = (*member.spells, *member.book, *member.slipped, *member.lost, *filter(None, [member.focus]))
        _known("a spell", spells, rules.spells)
        self.refers("an attacker", member.attackers, Creature)
        self.refers("a spell's target", (key for key, _ in member.focus_on), Affected | Run)
        self.refers("a body's place", filter(None, [member.lies_in]), Place)
        self.refers("an item", member.set_down, Item)
        if member.bidden:
            self.refers("an order's object", filter(None, checker(ORDER)(member.bidden)[1:3]), Thing)

    def monster(self, monster: Monster) -> None:
        catalogue = self.catalogue(monster.site)
        _known("a creature", [monster.kind], catalogue.monsters)
        _known("a spell", monster.spells, catalogue.spells)
        if monster.room:
            self.refers("a creature's room", [monster.room], Place)
            _known("a patrol's room", monster.patrol, self.run.sites[self.run.ledger[monster.room].key[0]].rooms)

    def item(self, item: Item) -> None:
        if not item.count and not item.holder:  # it is used up
            return
        self.defined(item)
        self.refers("an item's holder", [item.holder], Holder)
        _need(item.count > 0, "an item's count", item.count)
        if item.holder in self.run.party:  # a `reload` can leave someone a little over their slots
            _need(slots.excess(self.run.ledger[item.holder]) < MOST_EXCESS, "an item's count", item.count)

    def memory(self, memory: Memory) -> None:
        _need(len(memory.it) in (0, 2), '"it"', memory.it)
        if memory.mistyped:
            checker(tuple[str, int, int])(memory.mistyped)
        if any(SEPARATOR in key for key in memory.choices):
            self.refers("a choice", memory.choices, Thing)
