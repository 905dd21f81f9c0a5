"""Explains each rule with a ruleset's own numbers. The words are in rules_reference.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from rushlight.content.catalogue import by_any_name
from rushlight.content.problems import did_you_mean
from rushlight.content.pyyaml import load_own
from rushlight.content.rulebook import Ruleset
from rushlight.content.things import ConditionKind
from rushlight.dice.expression import Dice
from rushlight.english.text import capital, duration, fold, listing, money, words
from rushlight.narration.prose import Line, line, table
from rushlight.narration.rules_tables import (
    TABLES,
    Rows,
    armor_rows,
    gear_rows,
    is_armor,
    monster_rows,
    prose,
    spell_rows,
    weapon_rows,
)

SOURCES = {
    "nights": "Dungeon Nights",
    "gorgana": "Gorgana Colony",
    "assumed": "Assumed by Gorgana Colony",
    "ours": "Our ruling",
}
NUMBER = re.compile(r"\{(\w+)(?::(time|money))?\}")


@cache
def chapters() -> dict[str, dict[str, Any]]:
    """Each chapter's rules, by id."""
    return dict(load_own(Path(__file__).with_suffix(".yaml")))


@cache
def _entries() -> dict[str, Any]:
    return {rule: entry for chapter in chapters().values() for rule, entry in chapter.items()}


def rule_ids() -> list[str]:
    return list(_entries())


def _holds(rules: Ruleset, name: str) -> bool:
    """Whether a number is set, an item exists or a rule is on."""
    if hasattr(rules.numbers, name):
        return bool(getattr(rules.numbers, name))
    return name in rules.items if " " in name else name not in rules.off


def _with_numbers(rules: Ruleset, text: str) -> str:
    def number(found: re.Match[str]) -> str:
        value = getattr(rules.numbers, found[1])
        if isinstance(value, Dice):
            return value.text
        return duration(value) if found[2] == "time" else money(value) if found[2] == "money" else str(value)

    return NUMBER.sub(number, text)


def passages(rules: Ruleset, rule: str) -> list[tuple[str, str]]:
    """What there is to say of a rule under this ruleset, each passage with its source."""
    return [
        (label, _with_numbers(rules, passage[source]))
        for passage in _entries()[rule]["text"]
        if ("if" not in passage or _holds(rules, passage["if"]))
        and not ("unless" in passage and _holds(rules, passage["unless"]))
        for source, label in SOURCES.items()
        if source in passage
    ]


def tables(rules: Ruleset, rule: str) -> list[Rows]:
    return [TABLES[name](rules) for name in _entries()[rule].get("tables", ())]


def _contents(rules: Ruleset) -> list[Line]:
    lines = []
    width = max(map(len, rule_ids()))
    for title, chapter in chapters().items():
        rows = [
            (rule.ljust(width), it["line"] + (" (off)" if rule in rules.off else "")) for rule, it in chapter.items()
        ]
        lines += table(title, rows)
    return [*lines, line("aside", f"These are the {rules.name} rules. For one of them in full, type: rules search")]


def _rule(rules: Ruleset, rule: str) -> list[Line]:
    entry = _entries()[rule]
    lines = [line("room", f"{rule}: {entry['line']}")]
    if rule in rules.off:
        instead = f" {entry['off']}" if "off" in entry else ""
        lines.append(line("bad", f"This rule is switched off in the {rules.name} rules.{instead} When it is on:"))
    lines += [line("text", f"[{source}] {text}") for source, text in passages(rules, rule)]
    return lines + [row for rows in tables(rules, rule) for row in table("", rows)]


def _spelling(name: str) -> str:
    """What `Take 10`, `take-10` and `take10` have in common, and `coin` and `coins`."""
    return "".join(words(name)).removesuffix("s")


def _things(rules: Ruleset, name: str) -> list[Line]:
    """The entries of the ruleset that have this name."""
    lines = []
    if key := by_any_name(rules.spells).get(name):
        lines += table(capital(key), spell_rows([rules.spells[key]], capital(rules.spells[key].kind)))
    if key := by_any_name(rules.monsters).get(name):
        monster = rules.monsters[key]
        lines += [*table(capital(key), monster_rows([monster])), line("text", monster.lore or prose(monster.text))]
    if key := rules.item_names.get(name):
        item = rules.items[key]
        rows = weapon_rows if item.damage else armor_rows if is_armor(item) else gear_rows
        lines += table(capital(key), rows([item]))
    return lines


def _condition(kind: ConditionKind) -> str:
    """With its figures, unless its text gives them."""
    on = {"attacks": kind.attacks, "checks": kind.checks, "physical actions": kind.physical, "saves": kind.saves}
    figures = [f"{amount:+} to {what}" for what, amount in (on | {"AC": kind.ac} | kind.skills).items() if amount]
    return (
        f"{kind.text} It gives {listing(figures)}." if figures and not any(map(str.isdigit, kind.text)) else kind.text
    )


def explain(rules: Ruleset, asked: str) -> list[Line]:
    """A rule, spell, monster or item by name, or every rule's id if none is named. Raises ValueError otherwise."""
    name = fold(asked).strip("?")
    if not name:
        return _contents(rules)
    spelling = _spelling(name)
    if rule := next((it for it in rule_ids() if _spelling(it) == spelling), None):
        return _rule(rules, rule) + _things(rules, name)
    if lines := _things(rules, name):
        return lines
    listed_under = {"culture": [*rules.cultures], "race": [*rules.races], "class": [*rules.classes]}
    for rule, entry in _entries().items():
        if spelling in map(_spelling, [*entry.get("aliases", ()), *listed_under.get(rule, ())]):
            return _rule(rules, rule)
    if name in rules.conditions:
        return [line("room", capital(name)), line("text", _condition(rules.conditions[name]))]
    nearest = did_you_mean(name, rule_ids())
    advice = nearest if nearest.endswith("?") else " For a list of them, type: rules"
    raise ValueError(f'There is no rule called "{name[:40]}".{advice}')
