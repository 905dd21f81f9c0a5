"""From save format 1, which 0.1.0 wrote."""

import re
import shlex
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from rushlight.content.catalogue import Catalogue
from rushlight.content.rulebook import Ruleset
from rushlight.loading import build_adventure, build_ruleset
from rushlight.saves.migrations.migration import Fields, Migration, kind_of
from rushlight.saves.type_checks import Misfit
from rushlight.world.records import SEPARATOR

FOLDERS = re.compile(r".*[/\\](?=[^/\\])", re.DOTALL)
PROBLEM_S_FOLDERS = re.compile(r"^.*[/\\](?=[^/\\\n]+:\d+:\d+: (?:error|warning): )", re.MULTILINE)


def _without_folders(options: list[str]) -> list[str]:
    """The adventure comes first, and the rules follow `--rules`."""
    return [
        FOLDERS.sub("", option).rstrip("/\\") if before in (None, "--rules", "--hero") else option
        for before, option in zip([None, *options], options, strict=False)
    ]


# The Colony's odd jobs paid without end, to anyone who banked the wages.
OLD_WORK = {
    "if": "not carrying 5 gp",
    "say": "You dig postholes for the fence from dawn to dusk. Supper is thrown in.",
    "give": "2 gp",
    "time": "1 day",
}
NEW_WORK = [
    {
        "if": "owning 5 gp",
        "say": "The Warden keeps the odd jobs for those with less than five gold to their name, banked or not.",
    },
    {
        "if": "days worked >= 3 and not xp won",
        "say": "The fence has all the posts it needs. The Warden will find you more when you have done something out "
        "there.",
    },
    {"do": {"if": "xp won", "clear": ["xp won", "days worked"]}, "add": "days worked"}
    | {key: OLD_WORK[key] for key in ("say", "give", "time")},
]
LIGHT_SPELL = 600
CREATURE_ID = re.compile(r"n?pc(?=\t\d+$)")
DAMAGE_TYPES = ("edge", "point", "blunt", "fire", "cold", "acid", "poison", "holy", "magic")
# What `spent` meant, by the item's property.
SPENT_AS = {"loading": "unloaded", "water": "empty", "ammo": "opened", "caltrops": "scattered"}
GAP = "\n"
BEFORE_THE_GAP = re.compile(r"(.*?)(?: (in|to))? *", re.DOTALL)
WORD_OR_COMMA = re.compile(r"\d+(?=[gsc]p\b)|[\w'’]+|[,:&]")


def _with_new_ids(value: Any) -> Any:
    """Characters were `pc` and monsters `npc`, numbered from one series. Nothing that a player types holds a tab."""
    if type(value) is str:
        return CREATURE_ID.sub("creature", value) if value.startswith(("pc\t", "npc\t")) else value
    if type(value) in (tuple, list):
        return tuple(map(_with_new_ids, value))
    if type(value) is dict:
        return {key: _with_new_ids(inner) for key, inner in value.items()}
    return value


def _character(fields: Fields) -> Fields:
    exists = bool(fields["class_name"])
    return fields | {
        "side": "party" if exists else "",
        "met": exists,
        "bidden": fields["bidden"] and (*fields["bidden"], ()),
        "has_served": fields["xp"] > 0,
        "glow_from": max(0, fields["glow_until"] - LIGHT_SPELL),
    }


def _monster(fields: Fields) -> Fields:
    """`tried` held both verbs and types of damage."""
    return fields | {
        "tried": tuple(it for it in fields["tried"] if it not in DAMAGE_TYPES),
        "harms_told": tuple(it for it in fields["tried"] if it in DAMAGE_TYPES),
    }


def _fight(fields: Fields) -> Fields:
    """`moved` and `acted` said yes or no, of whoever's turn it was."""
    whose_turn = tuple(fields["order"][fields["index"] :][:1])
    return fields | {slot: whose_turn if fields[slot] else () for slot in ("moved", "acted")}


def _with_a_hole(asked: str) -> Fields:
    """A command that lacked an object was text with a gap in it, after any preposition that the answer needs."""
    before, _, after = asked.partition(GAP)
    found = BEFORE_THE_GAP.fullmatch(before)
    head, preposition = found.groups("") if found and not after.strip() else (before, "")
    whole = " ".join(f"{head} {after}".split())
    return {"asked": whole, "words_after_hole": len(WORD_OR_COMMA.findall(after)), "preposition": preposition}


class ToFormat2(Migration):
    to = 2

    def __init__(self, old_header: Fields) -> None:
        super().__init__(old_header)
        self.editions: dict[str, list[Fields]] = {}
        self._built: dict[int, Catalogue] = {}

    def header(self, header: Fields) -> Fields:
        return header | {"options": _without_folders(header["options"])}

    def adventure(self, site: str, data: Fields) -> Fields:
        self.editions.setdefault(site, []).append(data)
        match data:
            case {"title": "The Colony", "on": {"work": [paid, _]} as triggers} if paid == OLD_WORK:
                return data | {"on": {**triggers, "work": NEW_WORK}}
        return data

    def record_id(self, old_id: str) -> str:
        return CREATURE_ID.sub("creature", old_id)

    def record(self, old_id: str, fields: Fields) -> Fields:
        fields = {name: _with_new_ids(value) for name, value in fields.items()}
        match kind_of(old_id):
            case "item":
                return self._item(old_id, fields)
            case "pc":
                return _character(fields)
            case "npc":
                return _monster(fields)
            case "fight":
                return _fight(fields)
            case "memory" if GAP in fields["asked"]:
                return fields | _with_a_hole(fields["asked"])
        return fields

    def _item(self, item_id: str, fields: Fields) -> Fields:
        """Format 1 did not say whose a recruit's gear was, so it is whoever has it."""
        kept = {name: value for name, value in fields.items() if name not in ("issued", "spent")}
        kept["issued_to"] = (fields["holder"] or "nobody") if fields["issued"] else ""
        properties = self._properties(item_id) if fields["spent"] else ()
        return kept | {field: True for quality, field in SPENT_AS.items() if quality in properties}

    def _properties(self, item_id: str) -> tuple[str, ...]:
        _, _, site, kind = item_id.split(SEPARATOR)
        for catalogue in self._catalogues(site):
            if kind in catalogue.items:
                return catalogue.items[kind].properties
        raise Misfit(f"an item cannot be {kind!r:.40}")

    @cached_property
    def _rules(self) -> Ruleset:
        return build_ruleset(self.old_header["rules"])

    def _catalogues(self, site: str) -> Iterator[Catalogue]:
        """The latest edition of a site first, since undo may have taken back a `reload`."""
        if not site:
            yield self._rules
        for data in reversed(self.editions.get(site, [])):
            if id(data) not in self._built:
                self._built[id(data)] = build_adventure(data, self._rules)
            yield self._built[id(data)]

    def action(self, action: tuple[Any, ...]) -> tuple[Any, ...]:
        return (*map(_with_new_ids, action), ())

    def text(self, shown: str) -> str:
        """An ending and `seed` gave the command that began the run, and `reload` named the files at fault."""
        if "/" not in shown and "\\" not in shown:
            return shown
        options = self.old_header["options"]
        shown = PROBLEM_S_FOLDERS.sub("", shown.replace(shlex.join(options), shlex.join(_without_folders(options))))
        folders = FOLDERS.match(self.old_header.get("source") or "")
        return shown.replace(f'"{folders[0]}', '"') if folders else shown
