"""Checks that a run from a file makes sense: that each name in it stands for something, and each number is possible."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from rushlight.content.ruleset import HIGHEST_SCORE, LOWEST_SCORE
from rushlight.content.values import ATTRIBUTES, ROUNDS_PER_DAY
from rushlight.english.text import fold
from rushlight.loading import bundled_adventures
from rushlight.parser.memory import Memory
from rushlight.rules import slots
from rushlight.rules.board import GENERATED
from rushlight.saves.type_checks import Misfit, checker
from rushlight.world.creatures import PARTY, Creature
from rushlight.world.fight import FOES, Fight
from rushlight.world.items import Item
from rushlight.world.places import Conversation, Doorway, Edition, Fixture, Latch, Place, Site, Snare
from rushlight.world.records import SEPARATOR, Record
from rushlight.world.run import Run
from rushlight.world.scenery import MARKS
from rushlight.world.things import Affected, Holder, Thing
from rushlight.world.timers import TIMERS, ScriptedTimer, subject_type

MOST_EXCESS = 10_000
GENERATED_SITE = rf"{GENERATED} ([1-9]|10) [1-9][0-9]{{0,5}}( .+)?"


def _need(is_so: object, what: str, value: object) -> None:
    if not is_so:
        raise Misfit(f"{what} cannot be {value!r:.40}".replace("\\t", " "))


def _known(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        _need(name in known, what, name)


class StateChecks:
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
        match record:
            case Run():
                self.whereabouts(record)
                self.party(record)
            case Fight():
                self.fight(record)
            case Creature():
                self.creature(record)
            case Item():
                self.item(record)
            case Site():
                self.refers("a creature", record.spawned, Creature)
                self.timers(record.paused, record.key[0])
                for index in record.heard:
                    _need(0 <= index < len(self.catalogue(record.key[0]).file.rumours), "a rumour", index)
            case Conversation():
                self.refers("a speaker", filter(None, [record.speaker]), Creature)
                _need(record.node or not record.offered, "a conversation", record.offered)
            case Edition():
                _need(0 <= record.number < len(self.editions[record.key[0]]), "an edition", record.number)
            case Place():
                self.refers("a creature", record.creatures + record.natives, Creature)
                self.refers("a guard", (key for key, _ in record.guards_seen), Creature)
                _known("a creature's room", (self.run.ledger[key].room for key in record.creatures), [record.id])
                _need(not any(self.run.ledger[key].is_ours for key in record.creatures), "a stranger's side", PARTY)
                _known("a mark", record.marks.values(), MARKS)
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
            kinds = self.catalogue(record.site).items
            _need(record.kind in kinds or record.is_makeshift, "an item", record.kind)
        elif isinstance(record, Place | Doorway | Fixture | Latch):
            if isinstance(record, Latch) and record.key[2:]:
                self.refers("a lid's item", [SEPARATOR.join(record.key[2:])], Item)
            else:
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
        # One that the party set out for and never reached is not in the save.
        for site in (*run.ventures, *run.posted, *filter(None, [run.venture])):
            is_to_come = (
                site in self.editions or re.fullmatch(GENERATED_SITE, site) or fold(site) in bundled_adventures()
            )
            _need(is_to_come, "a site", site)
        self.refers("the room", [run.room_id], Place)
        _need(run.room.key[0] == run.site, "the room", run.room_id)
        _known("the way back", filter(None, [run.came_by]), run.room.doorways)
        base = run.sites[run.home].file.base if run.home else None
        _need(base or not run.home, "the base", run.home)
        _need(0 < run.reckoned <= run.day, "the day", run.reckoned)
        if run.home not in ("", run.site) or run.expedition:
            _known("the expedition", [run.expedition], base.expeditions if base else ())
        self.refers("a vehicle", filter(None, [run.aboard]), Item)
        _need(len(run.illusion) in (0, 2), "an illusion", run.illusion)
        self.timers(run.timers, run.site)
        _need(all(due > run.clock - ROUNDS_PER_DAY for due, _, _ in run.timers), "the time", run.clock)
        _need((run.dawn or 0) <= run.clock and run.rested >= 0, "the time", run.clock)

    def party(self, run: Run) -> None:
        self.refers("a member of the party", run.party + run.fallen + run.recruits, Creature)
        for key in run.party + run.fallen + run.recruits:
            _need(run.ledger[key].is_ours, "the side of one of the party", run.ledger[key].side)
        _need(run.members or (run.party and run.outcome), "the party", run.party)
        self.refers("a flame", run.flames, Item)
        for flame in map(run.ledger.__getitem__, run.flames):
            _need(flame.burns_until and flame.holder, "a flame", flame.id)
        _need(min(run.turn, run.clock, run.serial, run.bank) >= 0, "the turn, the time or the bank", "less than 0")

    def timers(self, timers: Iterable[tuple[int, str, str]], site: str) -> None:
        for due, what, about in timers:
            _known("a timer", [what], TIMERS)
            if TIMERS[what] is ScriptedTimer:
                _known("a timer", [about], self.catalogue(site).file.timers)
            elif kind := subject_type(what):
                self.refers(f"the subject of a {what} timer", [about], kind)
                _need(what != "patrol" or self.run.ledger[about].patrol, "a patrol", ())
                _need(what != "flame" or due <= self.run.ledger[about].burns_until, "a flame's timer", due)

    def fight(self, fight: Fight) -> None:
        self.refers("a fighter", (key for key in fight.order if key != FOES), Creature)
        self.refers("a fighter", fight.mustered + fight.moved + fight.acted, Creature)
        in_order = FOES in fight.order and 0 <= fight.index < len(fight.order)
        self.refers("a marked foe", filter(None, [fight.mark]), Creature)
        _need(in_order if fight.on else not fight.index, "a fight's turn", fight.index)

    def conditions(self, bearer: Affected) -> None:
        for name, (_, _, site) in bearer.conditions.items():
            _known("a condition", [name], self.catalogue(site).conditions)

    def creature(self, creature: Creature) -> None:
        _need(creature.max_hp >= max(1, creature.hp), "HP", f"{creature.hp} of {creature.max_hp}")
        _need(creature.level > 0, "a level", creature.level)
        catalogue = self.catalogue(creature.site)
        if creature.kind and not creature.class_name:
            _known("a creature", [creature.kind], catalogue.monsters)
        else:
            self.sheet(creature)
        spells = (*creature.spells, *creature.book, *creature.slipped, *creature.lost, *filter(None, [creature.focus]))
        for name in (*spells, *creature.learnt):
            _known("a spell", [name], self.catalogue(creature.site_of_spell(name)).spells)
        _need(creature.voice < len(self.run.rules.file.recruits), "a voice", creature.voice)
        self.refers("an attacker", filter(None, [*creature.attackers, creature.last_hit_by]), Creature)
        self.refers("a spell's target", (key for key, _ in creature.focus_on), Affected | Run)
        self.refers("a body's place", filter(None, [creature.lies_in]), Place)
        self.refers("a target", filter(None, [creature.ward, creature.last_target, *creature.intent[1:2]]), Creature)
        self.refers("a post", filter(None, [creature.post]), Place)
        _known("a spell", filter(None, creature.intent[2:]), catalogue.spells)
        self.refers("an item", creature.set_down, Item)
        self.refers("an order's object", filter(None, creature.bidden[1:3]), Thing)
        if creature.room:
            self.refers("a creature's room", [creature.room], Place)
            _known("a patrol's room", creature.patrol, self.run.sites[self.run.ledger[creature.room].key[0]].rooms)

    def sheet(self, member: Creature) -> None:
        rules, scores = self.run.rules, member.scores
        _known("a class", [member.class_name], rules.classes)
        _known("a culture", [member.culture_name], rules.cultures)
        _known("a race", [member.race], rules.races)
        _need(len(scores) == len(ATTRIBUTES), "scores", scores)
        _need(LOWEST_SCORE <= min(scores) <= max(scores) <= HIGHEST_SCORE, "scores", scores)
        _need(member.called, "a character's name", member.called)

    def item(self, item: Item) -> None:
        if not item.count and not item.holder:  # it is used up
            return
        self.defined(item)
        self.refers("an item's holder", [item.holder], Holder)
        _need(item.count > 0, "an item's count", item.count)
        outer, holder = {item.id}, item.owner
        while isinstance(holder, Item):
            _need(holder.id not in outer and holder.holder, "an item's holder", holder.id)
            self.refers("an item's holder", [holder.holder], Holder)
            outer.add(holder.id)
            holder = holder.owner
        if item.holder in self.run.party:  # a `reload` can leave someone a little over their slots
            _need(slots.excess(self.run.ledger[item.holder]) < MOST_EXCESS, "an item's count", item.count)

    def memory(self, memory: Memory) -> None:
        _need(len(memory.it) in (0, 2), '"it"', memory.it)
        if memory.mistyped:
            checker(tuple[str, int, int])(memory.mistyped)
        if any(SEPARATOR in key for key in memory.choices):
            self.refers("a choice", memory.choices, Thing)
