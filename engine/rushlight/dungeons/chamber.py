"""One room of an adventure that is being written."""

from dataclasses import dataclass, field
from typing import Any

from rushlight.dungeons.tables import Data, listed

ROOM_ORDER = ("name", "aliases", "text", "lit", "safe", "cold", "cover", "distance", "sound", "smell", "history")
LAST_IN_A_ROOM = ("items", "monsters", "people", "exits", "features", "hides", "trap", "on")


def by_verb(triggers: Data) -> Data:
    """Triggers from a table whose keys are written `verb, verb`."""
    result: Data = {}
    for verbs, entries in triggers.items():
        for verb in verbs.split(", "):
            result[verb] = [*listed(result[verb]), *listed(entries)] if verb in result else entries
    return result


def spelled_out(definition: Data) -> Data:
    return definition | {"on": by_verb(definition["on"])} if "on" in definition else definition


def named(table: Data) -> Data:
    """Definitions from a table whose keys are written `name, alias, alias`."""
    result: Data = {}
    for key, value in table.items():
        name, *aliases = key.split(", ")
        definition = {"text": value} if isinstance(value, str | list) else spelled_out(value)
        aliases += listed(definition.get("aliases", []))
        result[name] = {"aliases": aliases} | definition | {"aliases": aliases} if aliases else dict(definition)
    return result


@dataclass(eq=False, slots=True)
class Chamber:
    name: str
    data: Data = field(default_factory=dict)
    hiding: str = ""  # where in its first feature something could be hidden, as in "under the straw"
    additions: int = 0

    @property
    def features(self) -> Data:
        features: Data = self.data.setdefault("features", {})
        return features

    @property
    def exits(self) -> Data:
        exits: Data = self.data.setdefault("exits", {})
        return exits

    @property
    def is_lived_in(self) -> bool:
        return "monsters" in self.data or "people" in self.data

    def spot(self, key: str) -> str:
        """One of its features or exits, as `know` names it."""
        return f"{self.name}/{key}"

    def add(self, key: str, *values: Any) -> None:
        self.data.setdefault(key, []).extend(values)

    def say(self, *passages: str | Data) -> None:
        text = self.data.setdefault("text", [])
        for passage in passages:
            if text and isinstance(text[-1], str) and isinstance(passage, str):
                text[-1] += f" {passage}"
            else:
                text.append(passage)

    def dress(self, entry: Data) -> list[str]:
        """Merge in part of a room. Its text comes last, and its triggers first. Gives the names of its features."""
        self.additions += 1
        names = []
        for key, value in entry.items():
            if key == "text":
                self.say(*listed(value))
            elif key == "features":
                for name, feature in named(value).items():
                    while self.features.setdefault(name, feature) != feature:
                        name = f"other {name}"
                    names.append(name)
            elif key in ("items", "monsters", "people", "hides"):
                self.add(key, *listed(value))
            elif key == "on":
                triggers = self.data.setdefault("on", {})
                triggers |= {verb: [*listed(it), *triggers.get(verb, [])] for verb, it in by_verb(value).items()}
            elif key == "exits":
                self.exits.update(value)
            elif key == "hiding":
                self.hiding = value
            elif key != "leads":
                self.data[key] = value
        return names

    def show(self, secret: Data, sign: Data) -> None:
        """Put the sign of a trap or a secret exit in this room."""
        secret["sign"] = list(dict.fromkeys([*secret.get("sign", []), *self.dress(sign)]))

    def written(self) -> Data:
        """Its keys in the order that an author would write them."""
        rest = (key for key in self.data if key not in LAST_IN_A_ROOM)
        return {key: self.data[key] for key in (*ROOM_ORDER, *rest, *LAST_IN_A_ROOM) if self.data.get(key)}
