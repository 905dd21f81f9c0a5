"""An adventure made ready for play under a ruleset, with its names resolved."""

from functools import cached_property
from typing import Any, NamedTuple

from rushlight.content.catalogue import Catalogue, Report, inherit, suggest
from rushlight.content.conditions import SYNTAX, Condition, Test, parse_condition, tests_in
from rushlight.content.dungeon import AdventureFile, Feature
from rushlight.content.effects import Placement, Script, Step, ThingTriggers, Triggers
from rushlight.content.happenings import MOMENTS, OF_FORMAT_1, Moment
from rushlight.content.language import Fate, NameOf
from rushlight.content.located import Location
from rushlight.content.problems import Problem, did_you_mean
from rushlight.content.quantities import Quantity, read_quantity
from rushlight.content.rulebook import Ruleset
from rushlight.content.sorts import sort_called
from rushlight.content.things import ItemKind, MonsterKind
from rushlight.content.values import Definition
from rushlight.content.verbs import objectless_verbs, verb_names
from rushlight.content.walking import conditions_in, names_in, walk
from rushlight.content.ways import ON_AN_ITEM, Door, exit_name, join_exits, lid
from rushlight.english.text import fold

IT = "it"  # as a creature's name: the one whose trigger this is
THE_THING = "thing"  # in an effect: the item or the creature that the command is about
DONE_TO_A_THING = {"look": "examine", "l": "examine", "move": "push"}


class HolderName(NamedTuple):
    """Something that a file says an item is in, or puts one in."""

    sort: str  # party, here, nowhere, item, feature, creature or room
    name: str = ""
    room: str = ""  # a feature's


def _as_person(person: MonsterKind) -> MonsterKind:
    defaults = {"like": "commoner", "attitude": "neutral", "proper": person.name[:1].isupper()}
    return person.model_copy(update={key: it for key, it in defaults.items() if key not in person.model_fields_set})


class Adventure(Catalogue):
    def __init__(self, file: AdventureFile, data: dict[str, Any], rules: Ruleset, report: Report) -> None:
        self.file, self.data, self.rules = file, data, rules
        self.title, self.rooms = file.title, file.rooms
        self.start = file.start or next(iter(file.rooms), "")
        self.warnings: list[Problem] = []
        self.language = rules.language if file.format > 1 else rules.language.of_format_1
        self._conditions: dict[str, Condition] = {}
        self._entries: dict[int, tuple[Triggers, dict[str, Script]]] = {}
        self._quantities: dict[str, Quantity] = {}
        monsters = rules.monsters | inherit("monsters", file.monsters, rules.monsters, report)
        people = {key: _as_person(person) for key, person in file.people.items()}
        super().__init__(
            rules.items | inherit("items", file.items, rules.items, report),
            monsters | inherit("people", people, monsters, report),
            rules.spells | inherit("spells", file.spells, rules.spells, report),
            rules.conditions | file.conditions,
            rules.ploys | inherit("ploys", file.ploys, rules.ploys, report),
        )
        self.ways = join_exits(file.rooms, report)
        self.doors = {way.door.key: way.door for ways in self.ways.values() for way in ways.values() if way.door}
        self.doors |= {door.key: door for key, it in self.items.items() if (door := lid(ON_AN_ITEM, key, it))}
        self.lairs: dict[str, list[tuple[str, Placement]]] = {}  # by each name that effects may call a creature
        for key, room in file.rooms.items():
            lids = (lid(key, name, feature) for name, feature in room.features.items())
            self.doors |= {door.key: door for door in lids if door}
            for placement in room.monsters + room.people:
                for name in creature_names(placement):
                    self.lairs.setdefault(name, []).append((key, placement))
        self.verb_names = verb_names() | {word: verb for verb, words in file.verbs.items() for word in words or ()}
        self.verb_names |= {verb: self.verb_names.get(verb, verb) for verb in file.verbs}

    @cached_property
    def _awkward_names(self) -> tuple[str, ...]:
        names = {*self.item_names, *self.monsters, *self.rooms, *self.lairs, *self._doors_by_name}
        return tuple(sorted((name for name in names if SYNTAX.search(name)), key=lambda name: (-len(name), name)))

    def condition(self, text: str) -> Condition:
        if text not in self._conditions:
            self._conditions[text] = parse_condition(text, self.language, self._awkward_names, self._is_a_flag)
        return self._conditions[text]

    @cached_property
    def definitions(self) -> list[tuple[Location, Definition]]:
        """Everything that is written in it, with where."""
        return list(walk(self.file))

    @cached_property
    def steps(self) -> list[Step]:
        return [it for _, it in self.definitions if type(it) is Step]

    @cached_property
    def conditions_asked(self) -> list[tuple[Location, Definition, Condition]]:
        """Each, with what it is a condition of, and where that is."""
        return [(at, it, self.condition(text)) for at, it in self.definitions for _, text in conditions_in(it)]

    @cached_property
    def tests(self) -> list[Test]:
        """Every test in all of its conditions."""
        return [test for _, _, condition in self.conditions_asked for test in tests_in(condition)]

    @cached_property
    def flags(self) -> frozenset[str]:
        """Those that something sets."""
        return self.campaign_flags | names_in(self.steps, NameOf.FLAG, Fate.SET)

    def _is_a_flag(self, name: str) -> bool:
        return name in self.flags

    @cached_property
    def counter_names(self) -> frozenset[str]:
        """Those that any item or creature has of its own."""
        kinds: list[ItemKind | MonsterKind] = [*self.items.values(), *self.monsters.values()]
        return frozenset(name for kind in kinds for name in kind.own_counters)

    def kinds_called(self, name: str) -> list[ItemKind | MonsterKind]:
        """The definitions of the items and creatures that a name may stand for."""
        monsters = {name, *(placement.kind for _, placement in self.lairs.get(name, ()))}
        kinds: list[ItemKind | MonsterKind] = [self.monsters[it] for it in sorted(monsters) if it in self.monsters]
        return [*kinds, self.items[self.item_names[name]]] if name in self.item_names else kinds

    def is_the_thing(self, name: str) -> bool:
        """Unless something is really called that."""
        return name == THE_THING and name not in self.lairs and not self.kinds_called(name)

    def quantity(self, text: str) -> Quantity:
        if text not in self._quantities:
            self._quantities[text] = read_quantity(text, self.language.values, lambda it: it in self.counter_names)
        return self._quantities[text]

    @cached_property
    def _features(self) -> dict[str, list[HolderName]]:
        features: dict[str, list[HolderName]] = {}
        for room, spec in self.rooms.items():
            for key, feature in spec.features.items():
                for name in {key, feature.id, f"{room}/{key}"} - {""}:
                    features.setdefault(name, []).append(HolderName("feature", key, room))
        return features

    def features_called(self, name: str) -> list[HolderName]:
        return self._features.get(name, [])

    def holder(self, name: str, room: str = "") -> HolderName:
        """The room, container or creature of a name. Else raise ValueError."""
        features = self.features_called(name)
        features = [it for it in features if it.room == room] or features
        containers = [it for it in features if is_a_container(self.rooms[it.room].features[it.name])]
        kind = self.item_names.get(name, "")
        if len(containers) > 1:
            raise ValueError(f'several are called "{name}". Name its room too, as in "{containers[0].room}/{name}".')
        if containers:
            return containers[0]
        if kind and self.items[kind].is_container:
            return HolderName("item", kind)
        if name in self.rooms or name in ("party", "here", "nowhere"):
            return HolderName("room" if name in self.rooms else name, name)
        if name in self.lairs or name in self.monsters or name == IT:
            return HolderName("creature", name)
        if features or kind:
            raise ValueError(f'"{name}" holds nothing. Give it a "capacity", or make it a "surface".')
        advice = suggest(name, {*self.rooms, *self._features, *self.file.items, *self.lairs})
        raise ValueError(f'there is no room, container or creature "{name}".{advice}')

    @cached_property
    def moments(self) -> frozenset[str]:
        """Those that any of its triggers answers, so that the rest need not be announced."""
        holders = [self.file, *self.items.values(), *self.monsters.values(), *self.file.scenery.values()]
        for room in self.rooms.values():
            holders += [room, *room.features.values(), *room.exits.values()]
        verbs = {self.verb(word) for holder in holders for word in vars(holder)["on"]}
        return frozenset(verbs.intersection(Moment))

    @cached_property
    def wanderers(self) -> list[Placement]:
        return [*self.file.wandering, *(it for room in self.rooms.values() for it in room.wandering)]

    @cached_property
    def roads(self) -> frozenset[str]:
        """The vehicles that some exit is for."""
        names = (name for ways in self.ways.values() for way in ways.values() for name in way.spec.by)
        return frozenset(self.item_names.get(name, name) for name in names)

    @cached_property
    def _doors_by_name(self) -> dict[str, list[Door]]:
        doors: dict[str, list[Door]] = {}
        for door in self.doors.values():
            names = {fold(door.name), door.spec.id, door.key} - {""}
            for name in names | ({door.key.partition("/")[2]} if len(door.rooms) == 1 else set()):
                doors.setdefault(name, []).append(door)
        return doors

    def door(self, name: str, room: str = "") -> Door:
        """The door or container with an id, or with a name in this room or in only one. Else raise ValueError."""
        doors = self._doors_by_name.get(name, [])
        doors = [d for d in doors if d.spec.id == name] or [d for d in doors if room in d.rooms] or doors
        if len(doors) > 1:
            raise ValueError(f'{len(doors)} doors are called "{name}". Give the one you mean an "id", and use that.')
        if not doors:
            known = (name for name in self._doors_by_name if "/" not in name)
            raise ValueError(f'there is no door or closed container "{name}".{did_you_mean(name, known)}')
        return doors[0]

    @cached_property
    def _secrets(self) -> dict[str, list[tuple[str, str]]]:
        secrets: dict[str, list[tuple[str, str]]] = {}
        for key, room in self.rooms.items():
            named = [(way.name, way.spec.id, fold(way.spec.door)) for way in self.ways[key].values() if way.concealed]
            named += [(name, feature.id, "") for name, feature in room.features.items() if feature.hidden]
            for names in named:
                for name in {*names, f"{key}/{names[0]}"} - {""}:
                    secrets.setdefault(name, []).append((key, names[0]))
        return secrets

    def secret(self, name: str, room: str = "") -> tuple[str, str]:
        """The room and key of the concealed exit or hidden feature that `reveal` names. Else raise ValueError."""
        found = self._secrets.get(exit_name(name), [])
        found = [secret for secret in found if secret[0] == room] or found
        if len(found) > 1:
            raise ValueError(f'several secrets are called "{name}". Name its room too, as in "{found[0][0]}/{name}".')
        if not found:
            raise ValueError(f'there is no secret exit or hidden feature "{name}".{did_you_mean(name, self._secrets)}')
        return found[0]

    @cached_property
    def _spots(self) -> dict[str, list[tuple[str, str]]]:
        spots: dict[str, list[tuple[str, str]]] = {}
        for key, room in self.rooms.items():
            names = [name for name, it in room.features.items() if it.trap or it.hides]
            names += [name for name, way in self.ways[key].items() if way.spec.trap or way.spec.secret]
            for name in names:
                spots.setdefault(name, []).append((key, name))
                spots[f"{key}/{name}"] = [(key, name)]
            if room.trap or room.hides:
                spots.setdefault(key, []).append((key, ""))
        return spots

    def spot(self, name: str, room: str = "") -> tuple[str, str]:
        """The room and key of what `know` names, with no key for the room itself. Else raise ValueError."""
        found = self._spots.get(exit_name(name), [])
        found = [spot for spot in found if spot[0] == room] or found
        if len(found) > 1:
            raise ValueError(f'several places are called "{name}". Name its room too, as in "{found[0][0]}/{name}".')
        if not found:
            advice = did_you_mean(name, self._spots)
            raise ValueError(f'there is no trap, hiding place or secret exit at "{name}".{advice}')
        return found[0]

    def verb(self, word: str, triggers: Triggers | None = None) -> str:
        """The action or happening that a key under `on:` stands for, or "" if there is none."""
        word = word.replace("_", " ")
        if type(triggers) is ThingTriggers and word in DONE_TO_A_THING:
            return DONE_TO_A_THING[word]
        verb = word if word in OF_FORMAT_1 else self.verb_names.get(word) or MOMENTS.get(word, "")
        return "attack" if verb == "fight" and triggers else verb  # `fight` is played as one attack after another

    @cached_property
    def campaign_flags(self) -> frozenset[str]:
        """The flags that other adventures may set, and those that the referee sets for a base."""
        shared = frozenset(name for name in self.file.shared if name not in self.item_names)
        return shared.union(self.file.base.flags if self.file.base else ())

    def borrows(self, verb: str) -> bool:
        """Whether it has taken for its own things a verb that has no object in the game."""
        return verb in objectless_verbs() and verb in map(self.verb, self.file.verbs)

    def wares(self, seller: MonsterKind) -> dict[str, int]:
        """Prices by item. A shop has the ruleset's gear, and whatever the adventure gives a price of its own."""
        stock = [*self.rules.items.items(), *self.file.items.items()] if seller.shop else []
        gear = {key: item.price for key, item in stock if item.price is not None}
        return gear | {self.lot(name).kind: price for name, price in seller.sells.items()}

    def entries(self, triggers: Triggers, verb: str) -> Script:
        """The entries that answer a verb, under whichever of its synonyms they were written."""
        if not triggers:
            return ()
        if id(triggers) not in self._entries:
            by_verb: dict[str, Script] = {}
            for word, script in triggers.items():
                its_verb = self.verb(word, triggers)
                by_verb[its_verb] = by_verb.get(its_verb, ()) + script
            self._entries[id(triggers)] = (triggers, by_verb)  # which keeps its id from going to another
        return self._entries[id(triggers)][1].get(verb, ())


def is_a_container(feature: Feature) -> bool:
    return feature.contains is not None or feature.is_made_to_hold


def creature_names(placement: Placement) -> list[str]:
    return [name for name in dict.fromkeys((placement.kind, placement.id, fold(placement.name))) if name]


def names_items(adventure: Adventure, name: str) -> bool:
    """Whether a name that may be a creature's is of an item, a lot or a sort."""
    if name in adventure.lairs or name in adventure.file.monsters or name in adventure.file.people:
        return False
    return bool(sort_called(name) or adventure.find_lot(name))
