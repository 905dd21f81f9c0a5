"""Checks that one name stands for a thing of its kind, and advises on what was meant."""

import re
from collections.abc import Collection, Iterable

from rushlight.content.adventure import IT, Adventure, creature_names, names_items
from rushlight.content.catalogue import Report, suggest
from rushlight.content.effects import Placement
from rushlight.content.located import Location
from rushlight.content.problems import did_you_mean
from rushlight.content.quantities import odds_in
from rushlight.content.sorts import ANY, SORT_WORDS, words_of_a_sort

FIXES = {
    kind: f" Add it under {kind}s."
    for kind in ("room", "monster", "spell", "ploy", "condition", "timer", "table", "script")
}
FIXES |= {"node": " Add it under conversations.", "ending": ' Give an ending that "id".'}
CALLED = {"trait": "class, culture, race or condition", "sort": "sort of item"}
MAY_BE_A_CREATURE_S = ("monsters", "people", "conversations", "tables", "scripts")


class NameChecks:
    def __init__(self, adventure: Adventure, placements: Iterable[Placement], error: Report, warn: Report) -> None:
        self.adventure, self.error, self.warn = adventure, error, warn
        rules, file = adventure.rules, adventure.file
        self.placed = {name for placement in placements for name in creature_names(placement)}
        self.placed.update(file.party.companions or () if file.party else ())
        self.known: dict[str, Collection[str]] = {
            "room": adventure.rooms,
            "monster": adventure.monsters,
            "creature": {*self.placed, *adventure.monsters},
            "node": {*file.conversations, "end"},
            "sort": SORT_WORDS,
            "spell": adventure.spells,
            "ploy": adventure.ploys,
            "condition": adventure.conditions,
            "timer": file.timers,
            "expedition": {"any", *(file.base.expeditions if file.base else ())},
            "table": file.tables,
            "script": file.scripts,
            "ending": {ending.id for ending in file.endings} - {""},
            "trait": {*rules.classes, *rules.cultures, *rules.races, *adventure.conditions},
        }

    def name(self, at: Location, kind: str, name: str) -> None:
        try:
            self._look_up(at, kind, name)
        except ValueError as fault:
            self.error(at, str(fault) if str(fault)[-1] in ".?" else f"{fault}.")

    def names(self, at: Location, kind: str, names: Collection[str]) -> None:
        for index, name in enumerate(names):
            self.name((*at, name if isinstance(names, dict) else index), kind, name)

    def _look_up(self, at: Location, kind: str, name: str) -> None:
        """Raises ValueError."""
        adventure, room = self.adventure, str(at[1]) if at[0] == "rooms" else ""
        in_a_room = {
            "door": adventure.door,
            "secret": adventure.secret,
            "spot": adventure.spot,
            "holder": adventure.holder,
        }
        if kind in in_a_room:
            in_a_room[kind](name, room)
        elif kind == "creature" or (
            kind == "thing" and name in self.known["creature"] and not names_items(adventure, name)
        ):
            self._creature(at, name)
        elif kind in ("items", "thing") and name.startswith(ANY) and name not in adventure.item_names:
            self._look_up(at, "sort", name.removeprefix(ANY))
        elif kind in ("item", "items", "thing"):
            adventure.lot(name)
        elif kind == "chance":
            odds_in(name)
        elif kind == "verb" and not adventure.verb(name):
            raise ValueError(f'there is no verb "{name}".{did_you_mean(name, adventure.verb_names)}')
        elif kind in self.known:
            for word in words_of_a_sort(name) if kind == "sort" else [name]:
                self._known(kind, word)

    def _known(self, kind: str, name: str) -> None:
        if not name or name in self.known[kind]:
            return
        advice = suggest(name, self.known[kind]) or FIXES.get(kind, "")
        if kind == "monster" and (counted := re.fullmatch(r"(\d*d?\d+) (.+?)s?", name)):
            advice = f" For several, write {{kind: {counted[2]}, count: {counted[1]}}}."
        raise ValueError(f'there is no {CALLED.get(kind, kind)} "{name}".{advice}')

    def _creature(self, at: Location, name: str) -> None:
        has_a_target = "hit" in at or at[0] in ("spells", "ploys", "scripts", "tables")
        if name == "target" and "kill" in at[-2:] and not has_a_target and name not in self.known["creature"]:
            raise ValueError('only a blow or a spell has a "target". For what the command is about, write "thing".')
        if (name == IT and at[0] in MAY_BE_A_CREATURE_S) or (
            name in ("actor", "target", "party") and "kill" in at[-2:]
        ):
            return
        self._known("creature", name)
        if name and name not in self.placed and self.adventure.rooms:
            self.warn(at, f'no "{name}" is ever placed. Put one under a room\'s "monsters" or "people", or spawn it.')
