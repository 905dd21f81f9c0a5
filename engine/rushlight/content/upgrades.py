"""Brings a ruleset of an older format up to today's, whether it is in a file or in a save.

Each step is given a whole ruleset, and changes it in place. A number that becomes required gets its value here.
"""

from collections.abc import Callable
from typing import Any

from rushlight.bundled import bundled
from rushlight.content.located import trail
from rushlight.content.pyyaml import load_own


def _gain(rules: dict[str, Any], *parts: str) -> None:
    """One that has none of these sections is given the bundled ones, with their conditions."""
    if any(trail(rules, [part]) for part in parts):
        return
    folder = bundled("adventures") / "rulesets" / "gorgana"
    gained = {key: it for part in parts for key, it in load_own(folder / f"{part}.yaml").items()}
    conditions = gained.pop("conditions", {})
    for section, key in trail(rules, ["conditions"]):
        if isinstance(section[key], dict):
            section[key].update({name: it for name, it in conditions.items() if not trail(section[key], [name])})
            rules.update(gained)


def _to_format_2(rules: dict[str, Any]) -> None:
    _gain(rules, "lexicon", "rulings")
    _gain(rules, "ploys")
    _gain(rules, "tables")
    _give_vorpal_to_the_weapon(rules)


def _give_vorpal_to_the_weapon(rules: dict[str, Any]) -> None:
    """A vorpal weapon's edge belongs to the weapon."""
    match trail(rules, ["conditions", "vorpal"]):
        case [_, (conditions, key)] if isinstance(conditions[key], dict) and not trail(conditions[key], ["tags"]):
            conditions[key]["tags"] = "weapon"
            if conditions[key].get("name") == "armed with a vorpal weapon":
                del conditions[key]["name"]


UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {2: _to_format_2}
RULESET_FORMAT = max(UPGRADES)


def upgrade_ruleset(rules: dict[str, Any]) -> None:
    """One with no `format` is format 1. One whose format is not known is left for validation to refuse."""
    key = next((key for _, key in trail(rules, ["format"])), "format")
    written = str(rules.get(key) or 1)
    for number, upgrade in UPGRADES.items():
        if written.isdecimal() and len(written) < 9 and 0 < int(written) < number:
            upgrade(rules)
            rules[key] = number
