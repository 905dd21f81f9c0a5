"""An adventure while it is being written: its rooms, its dice, and the words its tables are filled with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from rushlight.content.dungeon import AdventureFile
from rushlight.dice.stream import Stream, pick, shuffled
from rushlight.dungeons.tables import Data, fill, listed
from rushlight.english.text import fold, listing

T = TypeVar("T")
TOP_ORDER = ("format", "title", "blurb", "author", "level", "start", "intro", "rooms", "scenery")
ROOM_ORDER = (
    *("name", "aliases", "text", "lit", "safe", "cold", "cover", "distance", "sound", "smell", "history"),
    *("items", "monsters", "people", "exits", "features", "hides", "trap", "on"),
)


class Fact(NamedTuple):
    """Something true of a dungeon, and the secrets that the party knows of once it has been told."""

    text: str
    spots: tuple[str, ...] = ()


@dataclass(eq=False, slots=True)
class Chamber:
    """One room of a draft."""

    name: str
    data: Data = field(default_factory=dict)
    hiding: str = ""  # where in its first feature something could be hidden, as in "under the straw"
    additions: int = 0
    passages: list[Data] = field(default_factory=list)  # prose that changes, to follow the text

    @property
    def features(self) -> Data:
        features: Data = self.data.setdefault("features", {})
        return features

    @property
    def exits(self) -> Data:
        exits: Data = self.data.setdefault("exits", {})
        return exits

    def spot(self, key: str) -> str:
        """One of its features or exits, as `know` names it."""
        return f"{self.name}/{key}"

    def add(self, key: str, *values: Any) -> None:
        self.data.setdefault(key, []).extend(values)

    def say(self, sentence: str) -> None:
        self.data["text"] = f"{self.data.get('text', '')} {sentence}".strip()

    def dress(self, entry: Data) -> list[str]:
        """Merge in part of a room. Its text follows what is there already. Gives the names that its features get."""
        self.additions += 1
        names = []
        for key, value in entry.items():
            if key == "text":
                self.say(value)
            elif key == "features":
                for name, feature in named(value).items():
                    while self.features.setdefault(name, feature) != feature:
                        name = f"other {name}"
                    names.append(name)
            elif key in ("items", "monsters", "people", "hides"):
                self.add(key, *listed(value))
            elif key == "on":
                for verb, entries in value.items():
                    self.data.setdefault("on", {}).setdefault(verb, []).extend(listed(entries))
            else:
                self.data[key] = value
        return names

    def show(self, secret: Data, sign: Data) -> None:
        """Put the sign of a trap or a secret exit in this room."""
        secret["sign"] = list(dict.fromkeys([*secret.get("sign", []), *self.dress(sign)]))


def named(table: Data) -> Data:
    """Definitions from a table whose keys are written `name, alias, alias`, and its triggers' `verb, verb`."""
    result: Data = {}
    for key, value in table.items():
        name, *aliases = key.split(", ")
        result[name] = ({"aliases": aliases} if aliases else {}) | (
            {"text": value} if isinstance(value, str) else value
        )
        if triggers := result[name].get("on"):
            result[name]["on"] = {verb: entry for verbs, entry in triggers.items() for verb in verbs.split(", ")}
    return result


class Draft:
    def __init__(self, seed: str, level: int) -> None:
        self.dice, self.level = Stream(seed, "dungeon"), level
        self.data: Data = {"level": level}
        self.words: dict[str, str] = {}
        self.chambers: list[Chamber] = []
        self._decks: dict[int, tuple[Sequence[Any], list[Any]]] = {}
        self._names: Counter[str] = Counter()
        self._lost: dict[str, dict[str, None]] = {}

    def one_in(self, sides: int) -> bool:
        return self.dice.roll(sides) == 1

    def pick(self, choices: Sequence[T]) -> T:
        return pick(self.dice, choices)

    def draw(self, table: Sequence[T]) -> T:
        """An entry of a table, dealt like a card: none comes twice until all have come."""
        deck: list[T] = self._decks.setdefault(id(table), (table, []))[1]
        if not deck:
            deck += shuffled(self.dice, table)
        return deck.pop()

    def fill(self, entry: Any, **words: str) -> Any:
        return fill(entry, self.words | words if words else self.words, self.dice)

    def learn(self, words: Data) -> None:
        """Settle words for the whole dungeon. Each may use those before it."""
        for word, text in words.items():
            self.words[word] = self.fill(text)

    def define(self, section: str, table: Data) -> str:
        """Add definitions to a section, unless they are there already, and give the last one's name."""
        definitions = named(table)
        for name, definition in definitions.items():
            while section == "monsters" and name in self.data.get("people", ()):  # the two share one set of ids
                name = f"wild {name}"
            self.data.setdefault(section, {}).setdefault(name, definition)
        return name

    def add(self, section: str, *entries: Any) -> None:
        self.data.setdefault(section, []).extend(entries)

    def add_hints(self, stuck: str, opening: str, finds: dict[str, str], last_steps: Sequence[str]) -> None:
        """Hints for a door that needs things. Where each is to be found is told only until the party has it."""
        for item, where in finds.items():
            self.add("hints", {"if": f'{stuck} and not carrying "{item}"', "steps": [opening, where]})
        self.add("hints", {"if": stuck, "steps": ["You have all that it needs." if finds else opening, *last_steps]})

    def chamber(self, name: str, qualifiers: Sequence[str] = ()) -> Chamber:
        """A new room. A name that is taken gets a qualifier, or a number when those run out."""
        earlier = self._names[fold(name)]
        self._names[fold(name)] += 1
        if earlier > len(qualifiers):
            return self.chamber(f"{name} {earlier + 1}")
        if earlier:
            return self.chamber(f"{qualifiers[(earlier + len(name)) % len(qualifiers)]} {name}")
        self.chambers.append(Chamber(name))
        return self.chambers[-1]

    def lose(self, what: str, example: str = "") -> None:
        """Note something of an imported map that could not be carried over."""
        self._lost.setdefault(what, {})[example] = None

    @property
    def notes(self) -> list[str]:
        found = ((what, [it for it in examples if it]) for what, examples in self._lost.items())
        return [f"{what}: {listing(examples)}." if examples else f"{what}." for what, examples in found]

    def finish(self) -> Data:
        """The adventure's data, in the order and the short forms that an author would write."""
        for chamber in self.chambers:
            chamber.data["text"] = [chamber.data["text"], *chamber.passages]
        rooms = {
            chamber.name: {key: chamber.data[key] for key in ROOM_ORDER if chamber.data.get(key)}
            for chamber in self.chambers
        }
        whole = self.data | {"start": self.chambers[0].name, "rooms": rooms}
        result: Data = _shortened(
            {key: whole[key] for key in (*TOP_ORDER, *AdventureFile.model_fields) if key in whole}
        )
        return result


SHORTHANDS = {"exits": "to", "features": "text", "scenery": "text", "items": "text"}


def _shortened(value: Any, shorthand: str = "") -> Any:
    if isinstance(value, list):
        return _shortened(value[0]) if len(value) == 1 else [_shortened(entry) for entry in value]
    if not isinstance(value, dict):
        return value
    if len(value) == 1 and "kind" in value:
        return value["kind"]
    return {
        key: inner[shorthand]
        if shorthand and isinstance(inner, dict) and len(inner) == 1 and shorthand in inner
        else _shortened(inner, SHORTHANDS.get(key, ""))
        for key, inner in value.items()
    }
