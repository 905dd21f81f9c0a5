"""One run: a party, a clock and the sites that it has been to."""

from bisect import insort
from collections.abc import Callable
from functools import cache, cached_property
from typing import Annotated, Any, NamedTuple, TypeVar

from rushlight.content.adventure import Adventure
from rushlight.content.base import Base
from rushlight.content.catalogue import Catalogue
from rushlight.content.rulebook import Ruleset
from rushlight.content.values import ROUNDS_PER_DAY
from rushlight.content.ways import ON_AN_ITEM
from rushlight.dice.stream import Roller, face, first_state, split_mix
from rushlight.world import timers
from rushlight.world.creatures import Creature
from rushlight.world.cues import Cue
from rushlight.world.events import Event, Prose, Tip, told
from rushlight.world.fight import Fight
from rushlight.world.items import Item
from rushlight.world.luck import FAIR, Luck
from rushlight.world.places import (
    Backdrop,
    Conversation,
    Doorway,
    Edition,
    Fixture,
    Flag,
    Latch,
    Locker,
    Place,
    Shelf,
    Site,
    Snare,
)
from rushlight.world.records import SEPARATOR, Ledger, Record, Words
from rushlight.world.timers import StoredTimer, Timer

R = TypeVar("R", bound=Record)


@cache
def no_base() -> Base:
    return Base.model_construct()


class Sites(dict[str, Adventure]):
    """Each site's adventure, fetched when first needed."""

    def __init__(self, fetch: Callable[[str], Adventure]) -> None:
        self.fetch = fetch

    def __missing__(self, site: str) -> Adventure:
        adventure = self[site] = self.fetch(site)
        return adventure


class _Catalogues(dict[str, Catalogue]):
    def __init__(self, rules: Ruleset, sites: Sites) -> None:
        self[""], self.sites = rules, sites

    def __missing__(self, site: str) -> Catalogue:
        catalogue = self[site] = self.sites[site]
        return catalogue


class _PlayDice:
    """The stream that play draws on. Its state is part of the run, so undo and refusals restore it."""

    def __init__(self, run: "Run") -> None:
        self.run = run

    def roll(self, sides: int) -> int:
        self.run.dice_state, bits = split_mix(self.run.dice_state or first_state(self.run.seed, "play"))
        return face(bits, sides)


class Unforeseeable(Exception):
    """An action that is only being supposed has come to where the party cannot know what follows."""


class Checkpoint(NamedTuple):
    """A moment within a turn, to go back to."""

    log: int
    events: int
    cues: list[Cue]
    alarms: int
    clarity: int


class Run(Record, prefix="run"):
    turn: int = 0
    clock: int = 0
    dice_state: int = 0
    serial: int = 0
    timers: tuple[StoredTimer, ...] = ()  # soonest first
    party: tuple[str, ...] = ()  # the living, hero first
    fallen: tuple[str, ...] = ()
    site: str = ""
    room_id: str = ""
    came_by: str = ""  # the exit that leads back
    arrived: int = 0
    handed: tuple[str, ...] = ()  # the kinds of item that came to the party here with no `take`
    aboard: str = ""  # the vehicle that the party is in
    identified: tuple[str, ...] = ()  # the kinds of item that it has learnt the truth of, each after its site
    hiding: bool = False
    passing: bool = False  # walking by itself through a room that it knows
    resting: bool = False
    rested: int = 0
    dawn: int | None = None  # when spells were last prepared after a rest
    flames: tuple[str, ...] = ()
    torches_burnt: int = 0
    illusion: tuple[str, ...] = ()  # its room's id, and the exit that it screens
    outcome: Annotated[str, Words("won", "lost", "dead")] = ""
    ending: str = ""
    home: str = ""  # the base of a campaign
    expedition: str = ""  # which of the base's expeditions the party is on
    venture: str = ""  # and its site, or that of the last
    travelling: bool = False
    ventures: tuple[str, ...] = ()  # the sites that it has set out for
    posted: tuple[str, ...] = ()  # the generated sites that are on offer, and have not been set out for
    reckoned: int = 1  # the last day that has been played at the base
    annals: tuple[tuple[int, str, str], ...] = ()  # see rules/annals.py
    spared: tuple[tuple[str, str], ...] = ()  # enemies who have yet to turn up, each with where they were met
    newcomer: tuple[str, ...] = ()  # likewise, the latest settler or enemy who has
    unanswered: str = ""  # the node of a conversation at the base that waits for its answer
    epilogue: str = ""
    recruits: tuple[str, ...] = ()
    recruited: int = 0
    bank: int = 0
    haul: int = 0  # copper's worth of coins found that have not yet given XP
    purse: int = 0  # the party's coins on setting out

    # Not state: these are never saved or undone.
    seed: str
    rules: Ruleset
    sites: Sites
    catalogues: dict[str, Catalogue]
    ledger: Ledger
    dice: Roller
    luck: Luck
    supposing: bool  # an action is being tried out for its odds: see referee/supposing.py
    tracing: bool  # an author has asked to be shown what the triggers do
    fight: Fight
    conversation: Conversation
    events: list[Event]
    cues: list[Cue]
    alarms: list[str]  # new dangers, which stop a long task or a chain of commands
    stood: int  # how many of the party were on their feet when the player last spoke
    sinking: set[str]  # those who have had a round of dying since then
    noted_clarity: int  # how well the player was last left thinking that the hero sees

    def __init__(self, seed: str, rules: Ruleset, sites: Sites, luck: Luck = FAIR) -> None:
        ledger = Ledger(WORLD_RECORDS, self)
        ledger["run"] = self
        super().__init__(ledger, "run")
        vars(self).update(seed=seed, rules=rules, sites=sites, catalogues=_Catalogues(rules, sites), ledger=ledger)
        vars(self).update(dice=_PlayDice(self), luck=luck, fight=ledger["fight"], events=[], cues=[], alarms=[])
        vars(self).update(stood=0, sinking=set())
        vars(self).update(supposing=False, tracing=False, noted_clarity=2, conversation=ledger["conversation"])

    def note_clarity(self, clarity: int) -> None:
        vars(self)["noted_clarity"] = clarity

    def note_who_stands(self) -> None:
        vars(self).update(stood=len(self.standing), sinking=set())

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(len(self.log), len(self.events), self.cues[:], len(self.alarms), self.noted_clarity)

    def roll_back(self, to: Checkpoint) -> None:
        """Take back all that has happened since: no time has passed, and no dice have been used."""
        self.ledger.roll_back(to.log)
        del self.events[to.events :]
        self.cues[:] = to.cues
        del self.alarms[to.alarms :]
        self.note_clarity(to.clarity)

    def get(self, kind: type[R], *key: str) -> R:
        record: R = self.ledger[SEPARATOR.join((kind.prefix, *key))]
        return record

    def make(self, kind: type[R], *key: str) -> R:
        self.serial += 1
        return self.get(kind, str(self.serial), *key)

    def lid_of(self, item: Item) -> Latch:
        return self.get(Latch, item.site, ON_AN_ITEM, item.id)

    def forget_definitions(self) -> None:
        """Have every site, and all that records remember of one, looked up afresh."""
        self.sites.clear()
        for site in [site for site in self.catalogues if site]:
            del self.catalogues[site]
        for record in self.ledger.values():
            for name in [
                name for name in vars(record) if isinstance(getattr(type(record), name, None), cached_property)
            ]:
                del vars(record)[name]
            record.on_write()

    def happens(self, odds: str, *purpose: str) -> bool:
        """For what creatures take it into their heads to do. It is no roll, and leaves play's dice alone."""
        chances, whole = map(int, odds.split(" in "))
        return self.luck.chance(self, chances, whole, " ".join(purpose))

    def applies(self, rule: str) -> bool:
        return rule not in self.rules.off

    @property
    def adventure(self) -> Adventure:
        return self.sites[self.site]

    @property
    def progress(self) -> Site:
        return self.get(Site, self.site)

    @property
    def room(self) -> Place:
        room: Place = self.ledger[self.room_id]
        return room

    def place(self, room: str) -> Place:
        return self.get(Place, self.site, room)

    @property
    def hero(self) -> Creature:
        hero: Creature = self.ledger[self.party[0]]
        return hero

    @property
    def members(self) -> list[Creature]:
        ledger = self.ledger
        return [member for key in self.party if not (member := ledger[key]).dead]

    @property
    def bodies(self) -> list[Creature]:
        """The party's dead, in the order that they fell."""
        return [self.ledger[key] for key in self.fallen]

    @property
    def standing(self) -> list[Creature]:
        ledger = self.ledger
        return [member for key in self.party if (member := ledger[key]).hp > 0 and not member.dead]

    @property
    def foes(self) -> list[Creature]:
        return [monster for monster in self.room.monsters if monster.is_foe]

    @property
    def vehicle(self) -> Item | None:
        """The one that the party is in, while it is still here."""
        vehicle: Item | None = self.ledger[self.aboard] if self.aboard else None
        return vehicle if vehicle and vehicle.holder == self.room_id else None

    @property
    def day(self) -> int:
        return self.clock // ROUNDS_PER_DAY + 1

    @property
    def at_home(self) -> bool:
        return self.site == self.home and not self.expedition

    @property
    def in_camp(self) -> bool:
        """On the way home from an expedition that is won."""
        return self.site == self.home and bool(self.expedition) and not self.travelling

    @property
    def base(self) -> Base:
        return (self.sites[self.home].file.base if self.home else None) or no_base()

    def schedule(self, rounds: int, timer: Timer) -> None:
        """Set a timer, in place of any like it."""
        stored = timers.stored(timer)
        others = [it for it in self.timers if it[1:] != stored]
        insort(others, (self.clock + rounds, *stored))
        self.timers = tuple(others)

    def cancel(self, timer: Timer) -> None:
        stored = timers.stored(timer)
        self.timers = tuple(it for it in self.timers if it[1:] != stored)

    @property
    def pending(self) -> list[tuple[int, Timer]]:
        """Each timer that is running, with when it is due."""
        return [(due, timers.restored(self.ledger, what, about)) for due, what, about in self.timers]

    def tell(self, template: str, tone: str = "", **nouns: Any) -> None:
        self.events.append(told(template, tone, nouns))

    def say(self, text: str) -> None:
        if text:
            self.events.append(Prose(text))

    def tip(self, subject: str) -> None:
        self.events.append(Tip(subject))

    def cue(self, cue: Cue) -> None:
        self.cues.append(cue)

    def is_cued(self, kind: type[Cue]) -> bool:
        return any(type(cue) is kind for cue in self.cues)


WORLD_RECORDS = (
    Run,
    Fight,
    Creature,
    Item,
    Site,
    Locker,
    Shelf,
    Conversation,
    Edition,
    Flag,
    Place,
    Doorway,
    Fixture,
    Latch,
    Snare,
    Backdrop,
)
