"""Checks that every name in an adventure or a ruleset stands for something."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from rushlight.content.adventure import Adventure, creature_names
from rushlight.content.catalogue import Report
from rushlight.content.conditions import TESTS, tests_in
from rushlight.content.dungeon import Ending, Exit, Feature, Hidden, Lockable
from rushlight.content.effects import EFFECTS, Passage, Placement, Step
from rushlight.content.problems import did_you_mean
from rushlight.content.source import Location
from rushlight.content.text import fold
from rushlight.content.things import ItemKind, MonsterKind
from rushlight.content.values import Definition

GROUPS = ("actor", "party", "foes", "close")
MOST_CREATURES = 100
SCRIPTED_WORDS = ("say", "ask", "cast", "consult", "write", "type", "turn", "play", "sing", "shout", "pray", "push")


def walk(value: Any, at: Location = ()) -> Iterator[tuple[Location, Definition]]:
    """Every definition inside a value, with its location."""
    if isinstance(value, Definition):
        yield at, value
        given = value.model_fields_set
        inner: Any = ((name.removesuffix("_"), it) for name, it in vars(value).items() if name in given)
    else:
        inner = value.items() if isinstance(value, dict) else enumerate(value)
    for key, it in inner:
        if isinstance(it, Definition | dict) or (type(it) is tuple and it and isinstance(it[0], Definition)):
            yield from walk(it, (*at, key))


class References:
    """One pass over an adventure's definitions, reporting each name that leads nowhere."""

    def __init__(self, adventure: Adventure, root: Any, error: Report, warn: Report) -> None:
        self.adventure, self.error, self.warn = adventure, error, warn
        self.definitions = list(walk(root))
        rules, file = adventure.rules, adventure.file
        placed = (name for _, it in self.definitions if isinstance(it, Placement) for name in creature_names(it))
        steps = [it for _, it in self.definitions if isinstance(it, Step)]
        self.flags = {flag for step in steps for flag in (*step.set, *step.add)}
        self.known: dict[str, Collection[str]] = {
            "room": adventure.rooms,
            "monster": adventure.monsters,
            "creature": {*placed, *adventure.monsters},
            "spell": adventure.spells,
            "condition": adventure.conditions,
            "timer": file.timers,
            "table": file.tables,
            "ending": {ending.id for ending in file.endings} - {""},
            "trait": {*rules.classes, *rules.cultures, *rules.races, *adventure.conditions},
        }

    def check(self) -> None:
        checks: dict[type, Callable[[Location, Any], None]] = {
            Step: self.step,
            Placement: self.placement,
            ItemKind: self.item,
            MonsterKind: self.monster,
            Exit: self.exit,
            Feature: self.feature,
            Ending: self.ending,
        }
        for at, definition in self.definitions:
            fields = vars(definition)
            self.condition((*at, "if"), fields.get("if_", ""))
            if fields.get("on"):
                self.triggers(at, fields["on"])
            if isinstance(definition, Hidden) or (at[:1] == ("rooms",) and len(at) == 2):
                self.names((*at, "items"), "item", fields["items"])
            if type(definition) is not Passage and (check := checks.get(type(definition))):
                check(at, definition)

    def name(self, at: Location, kind: str, name: str) -> None:
        room = str(at[1]) if at[0] == "rooms" else ""
        try:
            if kind == "item":
                self.adventure.lot(name)
            elif kind == "door":
                self.adventure.door(name, room)
            elif kind == "secret":
                self.adventure.secret(name, room)
            elif name and kind in self.known and name not in self.known[kind]:
                what = "class, culture, race or condition" if kind == "trait" else kind
                raise ValueError(f'there is no {what} "{name}".{did_you_mean(name, self.known[kind])}')
        except ValueError as fault:
            self.error(at, str(fault))

    def names(self, at: Location, kind: str, names: Collection[str]) -> None:
        for index, name in enumerate(names):
            self.name((*at, name if isinstance(names, dict) else index), kind, name)

    def condition(self, at: Location, text: str) -> None:
        try:
            tests = list(tests_in(self.adventure.condition(text))) if text else []
        except ValueError as fault:
            self.error(at, f"{fault}.")
            return
        for test in tests:
            if test.kind in TESTS:
                self.name(at, TESTS[test.kind], test.name)
            elif test.kind == "flag" and test.name not in self.flags:
                first, _, rest = test.name.partition(" ")
                advice = did_you_mean(test.name, self.flags | {f"{word} {rest}" for word in TESTS if rest})
                if first in ("has", "have", "holding"):
                    advice = f' Did you mean "carrying {rest}"?'
                self.warn(at, f'the flag "{test.name}" is never set.{advice or " Set it with an effect."}')

    def triggers(self, at: Location, triggers: dict[str, tuple[Step, ...]]) -> None:
        for word, entries in triggers.items():
            if not (verb := self.adventure.verb(word)):
                advice = did_you_mean(word, self.adventure.verb_names)
                self.error((*at, "on", word), f'there is no verb "{word}".{advice} Add a new one under "verbs".')
            elif verb not in SCRIPTED_WORDS and verb not in self.adventure.file.verbs:
                for index, entry in enumerate(entries):
                    for name in entry.with_:
                        self.thing((*at, "on", word, index, "with"), name)

    def thing(self, at: Location, name: str) -> None:
        adventure = self.adventure
        if name in adventure.item_names or name in self.known["creature"] or name in adventure.file.scenery:
            return
        rooms = [str(at[1])] if at[0] == "rooms" else adventure.rooms
        ways = [way for room in rooms for way in adventure.ways[room].values()]
        known = {*(key for room in rooms for key in adventure.rooms[room].features), *(way.name for way in ways)}
        known |= {name for way in ways for name in (fold(way.spec.door), way.spec.id) if name}
        if name not in known:
            self.error(at, f'there is nothing here called "{name}".{did_you_mean(name, known | {*adventure.items})}')

    def step(self, at: Location, step: Step) -> None:
        for effect, value in step.effects:
            if effect == "grant":
                self.name((*at, effect, "condition"), "condition", value.condition)
            elif effect != "spawn" and EFFECTS[effect] not in ("", "health", "script", "flag"):
                self.names((*at, effect), EFFECTS[effect], [value] if isinstance(value, str) else value)
        for creature, room in step.send.items():
            self.name((*at, "send", creature), "room", room)
        if step.who not in GROUPS:
            self.name((*at, "who"), "creature", step.who)
        if (step.with_ or step.continue_ or step.once) and not (len(at) > 2 and at[-3] in ("on", "topics")):
            self.error(at, '"with", "once" and "continue" belong on an entry directly under "on" or "topics".')

    def placement(self, at: Location, placement: Placement) -> None:
        self.name((*at, "kind"), "monster", placement.kind)
        self.name((*at, "room"), "room", placement.room)
        self.names((*at, "carries"), "item", placement.carries)
        self.names((*at, "patrol"), "room", placement.patrol)
        if placement.count.bounds[1] > MOST_CREATURES:
            self.error((*at, "count"), f"that is over the limit of {MOST_CREATURES} creatures in a group.")

    def item(self, at: Location, item: ItemKind) -> None:
        self.names((*at, "contains"), "item", item.contains)
        for field, kind in (("ammo", "item"), ("repairs", "item"), ("spell", "spell"), ("grants", "condition")):
            if name := getattr(item, field):
                self.name((*at, field), kind, name)
        if not item.range:
            self.error((*at, "range"), "range cannot be empty.")
        if any(
            it.contains for key, it in self.adventure.items.items() for lot in item.contains if self.is_lot(lot, key)
        ):
            self.error((*at, "contains"), "a kit cannot contain a kit. List its items instead.")

    def is_lot(self, text: str, kind: str) -> bool:
        try:
            return self.adventure.lot(text).kind == kind
        except ValueError:
            return False

    def monster(self, at: Location, monster: MonsterKind) -> None:
        self.names((*at, "carries"), "item", monster.carries)
        self.names((*at, "sells"), "item", monster.sells)
        self.names((*at, "spells"), "spell", monster.spells)

    def lock(self, at: Location, lock: Lockable) -> None:
        self.names((*at, "key"), "item", lock.key)

    def feature(self, at: Location, feature: Feature) -> None:
        self.lock(at, feature)
        self.names((*at, "contains"), "item", feature.contains or ())

    def exit(self, at: Location, way: Exit) -> None:
        self.lock(at, way)
        if way.opens_from and way.opens_from not in (at[1], way.to):
            self.error((*at, "opens_from"), f'this door can only open from "{at[1]}" or "{way.to}".')

    def ending(self, at: Location, ending: Ending) -> None:
        self.condition((*at, "when"), ending.when)
        if bool(ending.win) == bool(ending.lose):
            self.error(at, 'an ending needs its text under either "win" or "lose".')
        if not ending.when and not ending.id:
            self.error(at, 'this ending can never come. Give it a "when", or an "id" for the "end" effect.')
