"""Writes docs/rules.md from the rules reference: uv run python -m tests.narration.rules_page"""

from pathlib import Path

from rushlight.english.text import capital
from rushlight.loading import load_ruleset
from rushlight.narration.rules_reference import chapters, passages, tables

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
OPENING = """\
# The rules

<!-- Generated from engine/rushlight/narration/rules_reference.yaml by: uv run python -m tests.narration.rules_page -->

These are the default rules, `gorgana`. `rushlight rules ID`, or `rules ID` in a game, shows the same text with the
numbers of the ruleset in use. Every table and number is data: [House rules](house-rules.md) says how to change them,
how the `nights` and `gentle` rulesets differ, and how to write a hero file.

Each passage is in our own words, and is marked with where its rule comes from: *Dungeon Nights* (Trollish Delver),
the *Gorgana Colony* house rules (DeJoker), a mechanic that those house rules assume, or our ruling where both are
silent."""


def markdown_table(rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def rules_page():
    rules, blocks = load_ruleset("gorgana"), [OPENING]
    index = [f"- {title}: " + ", ".join(f"[{it}](#{it})" for it in ids) for title, ids in chapters().items()]
    blocks.append("\n".join(index))
    for title, chapter in chapters().items():
        blocks.append(f"## {title}")
        for rule, entry in chapter.items():
            summary = entry["line"] if entry["line"].startswith("d20") else capital(entry["line"])
            blocks += [f"### {rule}", f"{summary}."]
            blocks.append("\n".join(f"- *{source}.* {text}" for source, text in passages(rules, rule)))
            blocks += map(markdown_table, tables(rules, rule))
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(rules_page(), "utf-8")
