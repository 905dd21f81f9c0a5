"""An adventure while it is being written: its rooms, its dice, and the words its tables are filled with."""

from collections import ChainMap, Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from rushlight.content.dungeon import FORMAT, AdventureFile
from rushlight.dice.stream import Stream, pick, shuffled
from rushlight.dungeons.chamber import Chamber, by_verb, named
from rushlight.dungeons.tables import Data, common, fill, listed
from rushlight.dungeons.threat import level_row, ranked
from rushlight.english.text import fold, listing

T = TypeVar("T")
TOP_ORDER = ("format", "title", "blurb", "author", "level", "start", "intro", "rooms", "scenery")
NAMED_SECTIONS = ("people", "monsters", "items", "scenery")
LISTED_SECTIONS = ("wandering", "hints", "endings", "rumours")
KEYED_SECTIONS = ("conditions", "ploys", "spells", "verbs", "scripts", "tables", "timers", "conversations", "on")
SECTIONS = (*NAMED_SECTIONS, *LISTED_SECTIONS, *KEYED_SECTIONS)


class Fact(NamedTuple):
    """Something true of a dungeon, and the secrets that the party knows of once it has been told."""

    text: str
    spots: tuple[str, ...] = ()


class InTurn(NamedTuple):
    """A die that shows its faces in order, one on each visit."""

    visit: int

    def roll(self, sides: int) -> int:
        return self.visit % sides + 1


def halves(table: Sequence[T], visit: int) -> tuple[Sequence[T], Sequence[T]]:
    """The half of a table that this visit takes, and the half that the last one took."""
    first, second = table[: (len(table) + 1) // 2], table[(len(table) + 1) // 2 :]
    return (second, first) if visit % 2 else (first, second)


class Draft:
    def __init__(self, seed: str, level: int, theme: Data, visit: int) -> None:
        self.dice, self.level, self.theme, self.visit = Stream(seed, "dungeon"), level, theme, visit
        self.seed = seed
        self.data: Data = {"format": FORMAT, "level": level}
        row = level_row(level)
        self.words = {"harm": row["trap"], "healing": row["healing"], "worth": f"{2 * int(row['slot'])} gp"}
        self.words |= {
            "purse": f"{int(row['slot']) + 15} gp",
            "fee": f"{int(row['slot']) // 2} gp",
            "xp": str(2 * level),
        }
        self.chambers: list[Chamber] = []
        self.groups: Counter[str] = Counter()  # of each kind of monster, so that the next is of another
        self.facts: list[Fact] = []  # worth telling: where its traps, secret doors and hidden things are
        self.gossip: list[Fact] = []  # what no story tells, and so is left for the rooms to
        self.rumours: list[Fact] = []  # what might be heard of it at a campaign's base
        self.unfinished: dict[Chamber, None] = {}  # rooms that tell of the whole dungeon, and so are filled in last
        self._decks: dict[int | str, tuple[Sequence[Any], list[Any]]] = {}
        self._names: Counter[str] = Counter()
        self._lost: dict[str, dict[str, None]] = {}
        self.learn(common()["words"])
        self.learn(theme["words"], visit)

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

    def deal(self, name: str) -> Data:
        """An entry of the theme's table of that name: this visit's half, then the other, then the common ones."""
        deck: list[Data] = self._decks.setdefault(name, ((), []))[1]
        if not deck:
            for part in reversed((*halves(self.theme.get(name, []), self.visit), common().get(name, []))):
                deck += shuffled(self.dice, part)
        return deck.pop()

    def fill(self, entry: Any, **words: str) -> Any:
        """A filled copy of an entry. What it `defines` goes to the top level."""
        made = fill(entry, ChainMap(words, self.words) if words else self.words, self.dice)
        if isinstance(made, dict):
            for part in (made, *(it for it in made.values() if isinstance(it, dict))):
                self.take_in(part.pop("defines", {}))
        return made

    def learn(self, words: Data, visit: int | None = None) -> None:
        """Settle words for the whole dungeon. Each may use those before it. On a `visit`, names are taken in turn."""
        for word, text in words.items():
            self.words[word] = str(fill(text, self.words, self.dice if visit is None else InTurn(visit)))

    def tell_of(self, name: str, noun: str, fact: Fact) -> None:
        """Make a fact known to the tables, as `$cache_where` and `$cache_spot`. The first of a name stands."""
        self.words.setdefault(f"{name}_{noun}", fact.text)
        self.words.setdefault(f"{name}_spot", ", ".join(fact.spots))

    def define(self, section: str, table: Data) -> str:
        """Add definitions to a section, unless they are there already, and give the last one's name."""
        for name, definition in named(table).items():
            while section == "monsters" and name in self.data.get("people", ()):  # the two share one set of ids
                name = f"wild {name}"
            self.data.setdefault(section, {}).setdefault(name, ranked(definition, self.level))
        return name

    def add(self, section: str, *entries: Any) -> None:
        self.data.setdefault(section, []).extend(entries)

    def take_in(self, sections: Data) -> None:
        """Add whatever sections of the top level a filled entry has."""
        for section, entries in sections.items():
            if section in NAMED_SECTIONS and entries:
                self.define(section, entries)
            elif section in LISTED_SECTIONS:
                self.add(section, *listed(entries))
            elif section in KEYED_SECTIONS:
                self.data.setdefault(section, {}).update(by_verb(entries) if section == "on" else entries)

    def add_hints(self, stuck: str, opening: str, finds: dict[str, str], last_steps: Sequence[str]) -> None:
        """Hints for a door that needs things. Where each is to be found is told only until the party has it."""
        for item, where in finds.items():
            self.add("hints", {"if": f'{stuck} and not carrying "{item}"', "steps": [opening, where]})
        self.add("hints", {"if": stuck, "steps": ["You have all that it needs." if finds else opening, *last_steps]})

    def chamber(self, name: str) -> Chamber:
        """A new room. A name that is taken gets a qualifier, or a number when those run out."""
        earlier, qualifiers = self._names[fold(name)], common()["qualifiers"]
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
        rooms = {chamber.name: chamber.written() for chamber in self.chambers}
        whole = self.data | {"start": self.chambers[0].name, "rooms": rooms}
        keys = (*TOP_ORDER, *(field.alias or key for key, field in AdventureFile.model_fields.items()))
        result: Data = _shortened({key: whole[key] for key in keys if whole.get(key)})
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
        if shorthand and isinstance(inner, dict) and len(inner) == 1 and isinstance(inner.get(shorthand), str)
        else _shortened(inner, SHORTHANDS.get(key, ""))
        for key, inner in value.items()
    }
