"""The verb table: the words for each action, and the shapes of sentence it takes."""

import re
from functools import cache
from typing import NamedTuple

from rushlight.bundled import bundled
from rushlight.content.pyyaml import load_own

OBJECT = re.compile("THING|OTHER|WAY|ROOM|SOMEONE|SPELL|WARES")


class Verb(NamedTuple):
    name: str
    words: tuple[str, ...]
    shapes: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    wants: str = ""
    needs: str = ""
    reply: str = ""
    alone: str = ""
    traits: frozenset[str] = frozenset()

    @property
    def takes_a_thing(self) -> bool:
        return not self.shapes or "THING" in "".join(self.shapes)

    @property
    def takes_words(self) -> bool:
        return any(slot in shape for shape in self.shapes for slot in ("TEXT", "SPELL", "WARES"))

    @property
    def takes_lists(self) -> bool:
        return "THINGS" in "".join(self.shapes)


@cache
def verb_table() -> dict[str, Verb]:
    table = load_own(bundled("grammar") / "verbs.yaml")
    return {
        name: Verb(
            name,
            (name, *filter(None, entry.pop("words", "").split(", "))),
            tuple(entry.pop("shapes", ())),
            tuple(entry.pop("also", ())),
            traits=frozenset(entry.pop("traits", ())),
            **entry,
        )
        for name, entry in table.items()
    }


@cache
def objectless_verbs() -> frozenset[str]:
    """Those that take nothing, or only words. An adventure that lists one under `verbs` can have it done to things."""
    table = verb_table().values()
    return frozenset(it.name for it in table if it.shapes and not OBJECT.search(" ".join(it.shapes + it.also)))


@cache
def verb_names() -> dict[str, str]:
    """Each action by every word for it. A word that two actions share names the first."""
    table = verb_table()
    return {word: verb.name for verb in reversed(table.values()) for word in verb.words} | {n: n for n in table}
