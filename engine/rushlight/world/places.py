"""The state of sites, rooms, exits, doors, features and traps: what differs from the adventure as written."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

from rushlight.content.adventure import is_a_container
from rushlight.content.dungeon import Exit, Feature, Room, Trap
from rushlight.content.effects import ChangingName, Text, Triggers
from rushlight.content.ways import DIRECTIONS, ON_AN_ITEM, Door, Way, lid
from rushlight.world.context import holds, name_now
from rushlight.world.creatures import Creature
from rushlight.world.events import Noun
from rushlight.world.items import Item
from rushlight.world.records import SEPARATOR, Record, Words
from rushlight.world.things import Holder, Receptacle, Thing, seems_plural
from rushlight.world.timers import StoredTimer, TrapResets
from rushlight.world.vocabulary import Vocabulary, vocabulary

OWN = "own "  # begins the name of what any adventurer has about them, such as a cloak or a belt


class Site(Record, prefix="site"):
    """Keyed by the site's id."""

    begun: bool = False
    outcome: Annotated[str, Words("won", "lost")] = ""
    ending: str = ""  # the id of the one that it came to
    # The `when` of each ending that held as the party came back, until it goes further in.
    unearned: tuple[str, ...] = ()
    settlers: tuple[str, ...] = ()  # the names of those whom that ending sends to the base
    clues: tuple[str, ...] = ()
    heard: tuple[int, ...] = ()  # which of its rumours the party has
    told_of: tuple[str, ...] = ()  # the rooms, features and exits whose secrets the party has been told of
    began: int = 0  # on the clock
    drawn: Mapping[str, tuple[int, ...]] = {}  # by table, the rows that have been dealt
    spawned: tuple[str, ...] = ()
    paused: tuple[StoredTimer, ...] = ()  # its timers, with the time each had left, while the party is away


class Locker(Holder, prefix="locker"):
    """What the party must do `without` in a site, until it leaves. Keyed by the site and by whose it is."""

    @property
    def name(self) -> str:
        return "baggage"


class Shelf(Holder, prefix="shelf"):
    """What a base's shop has only one of, keyed by the base."""

    prices: Mapping[str, int] = {}  # of what came into stock, by its id; the rest was bought from the party
    delivery: int = 0
    dealt: tuple[int, ...] = ()  # the base's wares that have been in stock, the latest last

    @property
    def name(self) -> str:
        return "shelf"

    @property
    def new_stock(self) -> list[Item]:
        return [item for item in self.contents if item.id in self.prices]


class Conversation(Record, prefix="conversation"):
    """The choices that are waiting for an answer."""

    node: str = ""
    speaker: str = ""
    offered: tuple[str, ...] = ()  # as they were last numbered


class Edition(Record, prefix="edition"):
    """Which of a site's records is in play, keyed by the site. It is state, so that undo takes back a `reload`."""

    number: int = 0


class Flag(Record, prefix="flag"):
    """Keyed by site and name."""

    value: int = 0


class Snare(Thing, prefix="trap"):
    """A trap, keyed by the id of the room, exit or feature that it is on."""

    state: Annotated[str, Words("found", "disarmed", "sprung")] = ""

    @cached_property
    def host(self) -> "Place | Doorway | Fixture":
        host: Place | Doorway | Fixture = self.run.ledger[self.id.partition("\t")[2]]
        return host

    @cached_property
    def spec(self) -> Trap:
        return self.host.spec.trap or Trap()

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def names(self) -> tuple[str, ...]:
        return (self.spec.name, "trap")

    @property
    def armed(self) -> bool:
        return self.state in ("", "found")

    def go_off(self) -> None:
        self.state = "sprung"
        if self.spec.resets is not None:
            self.run.schedule(max(1, self.spec.resets), TrapResets(self))


class Latch(Record, prefix="door"):
    """A door or a lid, keyed by site and the door's key; and by its item's id, if it is on one."""

    changed: Annotated[str, Words("open", "shut", "locked", "barred")] = ""
    spiked: bool = False
    broken: bool = False

    @cached_property
    def door(self) -> Door:
        if item := self.item:
            door = lid(ON_AN_ITEM, item.kind, item.spec)
            if door is None:
                raise LookupError(self.id)
            return door
        return self.run.sites[self.key[0]].doors[self.key[1]]

    @cached_property
    def item(self) -> Item | None:
        return self.run.ledger[SEPARATOR.join(self.key[2:])] if self.key[2:] else None

    def on_write(self) -> None:
        if self.key[2:3] == [Item.prefix] and self.item:
            self.item.on_write()

    @property
    def state(self) -> str:
        """Open, shut, stuck, locked or barred."""
        return self.changed or self.door.starts

    @property
    def apparent(self) -> str:
        return "spiked" if self.spiked else self.state


class Place(Holder, prefix="room"):
    """A room, keyed by site and room id."""

    stocked: bool = False
    visited: int = 0  # the order in which rooms were first entered
    seen: bool = False  # by light, so that its exits are known
    creatures: tuple[str, ...] = ()
    natives: tuple[str, ...] = ()
    guards_seen: tuple[tuple[str, str], ...] = ()  # the wary ones that the party left here, and how alert each was
    found: tuple[int, ...] = ()
    marks: Mapping[str, str] = {}  # what rulings have done to its scenery, by a feature's key or a noun of its prose
    aflame: bool = False

    @cached_property
    def spec(self) -> Room:
        return self.run.sites[self.key[0]].rooms[self.key[1]]

    @property
    def name(self) -> str:
        return name_now(self.spec.name, self, self.key[0])

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.spec.aliases)

    @property
    def lit(self) -> bool:
        lit = self.spec.lit
        return lit if type(lit) is bool else holds(self.run, str(lit), self.key[0])

    @property
    def triggers(self) -> Triggers:
        return self.spec.on

    @cached_property
    def doorways(self) -> dict[str, "Doorway"]:
        site, room = self.key
        return {name: self.run.get(Doorway, site, room, name) for name in self.run.sites[site].ways[room]}

    @cached_property
    def fixtures(self) -> dict[str, "Fixture"]:
        site, room = self.key
        keys = {**self.spec.features, **self.run.sites[site].file.scenery}
        return {key: self.run.get(Fixture, site, room, key) for key in keys}

    @cached_property
    def snare(self) -> Snare | None:
        return self.run.get(Snare, self.id) if self.spec.trap else None

    @cached_property
    def has_telltales(self) -> bool:
        """Whether any secret that can be found from here has a sign, or acts that find it."""
        features, exits = [it.spec for it in self.fixtures.values()], [it.spec for it in self.doorways.values()]
        rooms = [self.spec, *(it.beyond.spec for it in self.doorways.values())]
        traps = [it.trap for it in rooms] + [it.trap for it in (*features, *exits)]
        caches = [*self.spec.hides, *(hidden for it in features for hidden in it.hides)]
        return any(secret and (secret.sign or secret.acts) for secret in (*caches, *exits, *traps))

    @property
    def monsters(self) -> list[Creature]:
        """The living ones."""
        ledger = self.run.ledger
        return [monster for key in self.creatures if not (monster := ledger[key]).dead]


class Doorway(Thing, prefix="exit"):
    """One side of an exit, keyed by site, room and the exit's name."""

    found: bool = False
    walked: bool = False
    balked: bool = False  # the party has tried it and been turned back
    barrier: Annotated[str, Words("barricaded", "burning", "oiled", "corded")] = ""  # that the party has made

    @cached_property
    def way(self) -> Way:
        return self.run.sites[self.key[0]].ways[self.key[1]][self.key[2]]

    @cached_property
    def spec(self) -> Exit:
        return self.way.spec

    @cached_property
    def latch(self) -> Latch | None:
        return self.run.get(Latch, self.key[0], self.way.door.key) if self.way.door else None

    @cached_property
    def beyond(self) -> Place:
        return self.run.get(Place, self.key[0], self.way.to)

    @cached_property
    def snare(self) -> Snare | None:
        """Both sides share the trap."""
        if not self.way.spec.trap:
            return None
        other = self.beyond.doorways.get(self.way.back, self)
        return self.run.get(Snare, min(self.id, other.id))

    @property
    def apparent(self) -> bool:
        return (self.found or not self.way.concealed) and self.is_there

    @property
    def is_there(self) -> bool:
        return holds(self.run, self.way.spec.while_, self.key[0])

    @property
    def destination(self) -> Place:
        """Where it leads just now. `beyond` is where it does on the map."""
        detours = (it.to for it in self.spec.elsewhere if holds(self.run, it.if_, self.key[0]))
        return self.run.get(Place, self.key[0], next(detours, self.way.to))

    @property
    def leads_somewhere_known(self) -> bool:
        """Whether the party has seen the far side, and knows that this is the way there."""
        if self.spec.elsewhere:
            return False
        back = self.beyond.doorways.get(self.way.back) if self.beyond.seen else None
        return self.run.at_home or (self.beyond.seen and (self.walked or bool(back and back.apparent)))

    @property
    def is_open(self) -> bool:
        return self.latch is None or self.latch.state == "open"

    @property
    def is_sealed(self) -> bool:
        """Whether the party has made sure that nothing comes this way."""
        return self.barrier in ("barricaded", "burning") or bool(self.latch and self.latch.spiked)

    @cached_property
    def obstacle(self) -> str:
        spec = self.way.spec
        return "climb" if spec.climb else "swim" if spec.swim else "leap" if spec.leap else ""

    @property
    def name(self) -> str:
        way = self.way
        return way.door.name if way.door else f"way {way.name}" if way.heading else way.name

    @property
    def given_names(self) -> tuple[str, ...]:
        """What its author calls it, as against the words that fit any door or stair."""
        return (self.name, self.way.name, *self.way.spec.aliases)

    @cached_property
    def names(self) -> tuple[str, ...]:
        way = self.way
        general = (
            ["door", "lock", "keyhole"] if way.door else (["stairs", "steps"] if way.heading in ("up", "down") else [])
        )
        own = (self.name, *way.spec.aliases, *general, "exit", "way", "passage")
        short = (DIRECTIONS[way.heading][0],) if way.heading else ()
        return (self.name, way.name, *short, *own[1:], *(f"{way.name} {name}" for name in own))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary(self.names)

    @property
    def text(self) -> Text:
        return self.way.spec.text

    @property
    def triggers(self) -> Triggers:
        return self.way.spec.on


class Fixture(Receptacle, prefix="feature"):
    """A feature, keyed by site, room and its own key."""

    revealed: bool = False
    found: tuple[int, ...] = ()
    recalled: bool = False
    sniffed: bool = False

    @cached_property
    def spec(self) -> Feature:
        site, room, key = self.key
        adventure = self.run.sites[site]
        return adventure.rooms[room].features.get(key) or adventure.file.scenery[key]

    @cached_property
    def is_scenery(self) -> bool:
        return self.key[2] not in self.run.sites[self.key[0]].rooms[self.key[1]].features

    @cached_property
    def latch(self) -> Latch | None:
        site, room, key = self.key
        door = self.run.sites[site].doors.get(f"{room}/{key}")
        return self.run.get(Latch, site, door.key) if door and door.spec is self.spec else None

    @cached_property
    def snare(self) -> Snare | None:
        return self.run.get(Snare, self.id) if self.spec.trap else None

    @cached_property
    def is_container(self) -> bool:
        return is_a_container(self.spec)

    @property
    def name(self) -> str:
        return name_now(self.spec.name, self, self.key[0])

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self._other_names)

    @cached_property
    def _other_names(self) -> tuple[str, ...]:
        water = ("water",) if self.spec.water else ()
        return (self.key[2], *self.spec.aliases, *(("lid", "lock") if self.latch else ()), *water)

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary(self.names) if type(self.spec.name) is ChangingName else self._fixed_vocabulary

    @cached_property
    def _fixed_vocabulary(self) -> Vocabulary:
        return vocabulary(self.names)

    @property
    def text(self) -> Text:
        return self.spec.text

    @property
    def triggers(self) -> Triggers:
        return self.spec.on


class Backdrop(Thing, prefix="word"):
    """A word from a room's prose, a wall, or a direction with no exit: nameable, but with nothing behind it."""

    @property
    def name(self) -> str:
        return self.key[0]

    @property
    def noun(self) -> Noun:
        if self.name.startswith(OWN):
            return Noun(f"your {self.name.removeprefix(OWN)}", seems_plural(self.name))
        return Noun(f"the way {self.name}") if self.name in DIRECTIONS else super().noun
