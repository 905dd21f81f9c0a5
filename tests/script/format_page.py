"""Writes the tables of effects, tests and values in docs/format.md: uv run python -m tests.script.format_page"""

import re
from pathlib import Path

from rushlight.script.registry import language
from tests.narration.rules_page import markdown_table

PAGE = Path(__file__).parents[2] / "docs" / "format.md"


def tables():
    effects = [(f"`{key}`", effect.manual) for key, effect in language().effects.items()]
    flags_first = sorted(language().tests.values(), key=lambda test: test is not language().flag_test)
    tests = [
        (", ".join(f"`{example}`" for example in test.examples), test.manual + " (2)" * (test.since > 1))
        for test in flags_first
    ]
    alike = {}
    for value in language().values.values():
        alike.setdefault(value.manual + " *" * value.is_personal + " +" * bool(value.change) + " (2)", []).append(
            f"`{value.example}`"
        )
    values = [(", ".join(examples), manual) for manual, examples in alike.items()]
    return [[("Effect", "Does"), *effects], [("Test", "Holds when"), *tests], [("Value", "Is"), *values]]


def format_page():
    """The page as it is, with each of the tables written afresh."""
    page = PAGE.read_text("utf-8")
    for rows in tables():
        heading = re.escape(f"| {' | '.join(rows[0])} |")
        before, after = re.split(rf"{heading}(?:\n\|.*)*", page)
        page = before + markdown_table(rows) + after
    return page


if __name__ == "__main__":
    PAGE.write_text(format_page(), "utf-8")
