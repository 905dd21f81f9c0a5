"""An adventure made ready for play under a ruleset, with its names resolved."""

from functools import cached_property
from typing import Any

from rushlight.content.catalogue import Catalogue, Report, inherit
from rushlight.content.conditions import SYNTAX, Condition, parse_condition
from rushlight.content.dungeon import XP_WON, AdventureFile
from rushlight.content.effects import Placement, Script, ThingTriggers, Triggers
from rushlight.content.problems import Problem, did_you_mean
from rushlight.content.rulebook import Ruleset
from rushlight.content.things import MonsterKind
from rushlight.content.verbs import objectless_verbs, verb_names
from rushlight.content.ways import Door, exit_name, join_exits, lid
from rushlight.english.text import fold

# Things that happen, which `on:` can answer as it does a verb.
HAPPENINGS = ("enter", "leave", "meet", "death", "defeat", "swayed")
DONE_TO_A_THING = {"look": "examine", "l": "examine", "move": "push"}


def _as_person(person: MonsterKind) -> MonsterKind:
    defaults = {"like": "commoner", "attitude": "neutral", "proper": person.name[:1].isupper()}
    return person.model_copy(update={key: it for key, it in defaults.items() if key not in person.model_fields_set})


class Adventure(Catalogue):
    def __init__(self, file: AdventureFile, data: dict[str, Any], rules: Ruleset, report: Report) -> None:
        self.file, self.data, self.rules = file, data, rules
        self.title, self.rooms = file.title, file.rooms
        self.start = file.start or next(iter(file.rooms), "")
        self.warnings: list[Problem] = []
        monsters = rules.monsters | inherit("monsters", file.monsters, rules.monsters, report)
        people = {key: _as_person(person) for key, person in file.people.items()}
        super().__init__(
            rules.items | inherit("items", file.items, rules.items, report),
            monsters | inherit("people", people, monsters, report),
            rules.spells | inherit("spells", file.spells, rules.spells, report),
            rules.conditions | file.conditions,
        )
        self.ways = join_exits(file.rooms, report)
        self.doors = {way.door.key: way.door for ways in self.ways.values() for way in ways.values() if way.door}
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
        return parse_condition(text, self.rules.language, self._awkward_names)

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
        verb = word if word in HAPPENINGS else self.verb_names.get(word, "")
        return "attack" if verb == "fight" and triggers else verb  # `fight` is played as one attack after another

    @cached_property
    def campaign_flags(self) -> frozenset[str]:
        """The flags that the referee sets for a base, as the party makes its journeys."""
        if not (base := self.file.base):
            return frozenset()
        return frozenset([XP_WON, *(f"{key} {end}" for key in base.expeditions for end in ("won", "lost"))])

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
        entries: Script = ()
        for word, script in triggers.items():
            if self.verb(word, triggers) == verb:
                entries += script
        return entries


def creature_names(placement: Placement) -> list[str]:
    return [name for name in dict.fromkeys((placement.kind, placement.id, fold(placement.name))) if name]
