"""Writes docs/verbs.md from the verb table: uv run python -m tests.script.verbs_page"""

import re
from pathlib import Path

from rushlight.bundled import bundled
from rushlight.content.verbs import Trait, verb_names, verb_table
from rushlight.parser.shapes import SLOTS
from tests.narration.rules_page import markdown_table

PAGE = Path(__file__).parents[2] / "docs" / "verbs.md"
OPENING = """\
# The verbs

<!-- Generated from grammar/verbs.yaml by: uv run python -m tests.script.verbs_page -->

These are the built-in verbs that a [trigger](format.md#triggers) can answer. The key under `on:` is the verb or any of
its synonyms. `verbs:` adds verbs of your own.

| Column | Meaning |
|---|---|
| Synonyms | Other words for it. [Plain sentences](playing.md#plain-sentences) reach it in many more ways. |
| Takes | What may follow it, and then each shape of sentence, with one of the prepositions that fit. |
| `with` matches | What an entry's `with` is compared with. \
*Objects* are the things and ways that the command names, but for the one that holds the entry. \
*Words* match if they include the `with`. |
| Also tries | If no entry for the verb fits, those for these verbs are tried, in order. |

In a shape, `THING` and `OTHER` are the two objects, `THINGS` is one or a list, `WAY` an exit, `SOMEONE` a creature,
`ALLY` one of the party, `ROOM` a place seen before, `SPELL` a spell, `WARES` things on sale and `TEXT` any words. What
is in brackets may be left out. A verb that takes a `THING` also takes a second after any preposition, as in
`ring gong with mace`, which `with: mace` on the gong matches.

A few keys are special:

- On a thing, `look` means `examine` and `move` means `push`.
- `fight` is played as one `attack` after another, so either key answers both.
- On a room, `enter` and `leave` are the party's arriving and going. Typed, they are answered only by their objects.
- `cast` is answered only if the caster has the spell to spend."""
ABOUT_THE_GAME = """\
## Commands about the game

No trigger answers these, unless it is one that takes no object and you list it under `verbs:` for your own things."""

COLUMNS = ("Verb", "Synonyms", "Takes", "`with` matches", "Also tries")
TAKES = {"WAY": "a way", "ROOM": "a room", "SPELL": "a spell", "WARES": "wares", "TEXT": "words"}  # or else a thing
WORDS = {"SPELL": "the spell", "WARES": "the wares", "TEXT": "words"}
# A heading is a comment of one line, with a blank line before it and a verb after it.
HEADING_OR_VERB = re.compile(r'^\n# ([^.\n]+).*\n(?!#)|^"?(\w[\w ]*)"?:', re.MULTILINE)


def sections():
    """The verbs that a trigger can answer, under the headings of the table, which are only comments in its file."""
    found, heading = {}, ""
    for title, name in HEADING_OR_VERB.findall((bundled("grammar") / "verbs.yaml").read_text("utf-8")):
        heading = title or heading
        if name in verb_table() and Trait.ASIDE not in verb_table()[name].traits:
            found.setdefault(heading, []).append(verb_table()[name])
    return found


def in_code(names):
    return ", ".join(f"`{name}`" for name in names)


def readable(shape):
    """With the first of each choice of words."""
    parts = []
    for part in shape.split():
        first = part.strip("[]").partition("|")[0].rpartition("=")[2].replace("_", " ")
        parts.append(f"[{first}]" if part.startswith("[") else first)
    return " ".join(parts)


def slots_in(shape):
    return [slot for part in shape.split() if (slot := part.partition("=")[0]) in SLOTS]


def sentences(verb):
    """Leaves out a shape that lacks what the verb needs, since the game fills that in before any trigger is asked."""
    shapes = list(verb.shapes or ("", f"{verb.before_thing} THING"))
    if verb.fallback_with_other and not verb.has_slot("OTHER") and "OTHER" not in " ".join(verb.also):
        shapes.append(f"THING {verb.before_other} OTHER")  # any verb may be typed so, and these are meant to be
    own = [f"{verb.name} {shape}" for shape in shapes]
    return [it for it in own if len(slots_in(it)) >= len(verb.needs.split())] + list(verb.also)


def in_plain_words(shape):
    parts = sorted((TAKES.get(slot, "a thing") for slot in slots_in(shape)), key=lambda it: it != "a thing")
    return " and ".join(parts).replace("a thing and a thing", "two things") or "nothing"


def takes(verb):
    kinds = dict.fromkeys(map(in_plain_words, sentences(verb)))
    return f"{'; '.join(kinds)}<br>{in_code(dict.fromkeys(map(readable, sentences(verb))))}"


def with_matches(verb):
    slots = [slot for shape in sentences(verb) for slot in slots_in(shape)]
    objects = ["objects"] if any(slot not in WORDS and slot != "ROOM" for slot in slots) else []
    return ", ".join(objects + [text for slot, text in WORDS.items() if slot in slots])


def also_tries(verb):
    fallbacks = {
        "": verb.fallback,
        " (on an item, feature or exit)": verb.fallback_on_objects,
        " (given two objects, only entries whose `with` fits)": verb.fallback_with_other,
    }
    return "; ".join(in_code(names) + when for when, names in fallbacks.items() if names)


def row(verb):
    """A word that two verbs share is a key for only one of them."""
    synonyms = [word for word in verb.words[1:] if verb_names()[word] == verb.name]
    return f"`{verb.name}`", ", ".join(synonyms), takes(verb), with_matches(verb), also_tries(verb)


def verbs_page():
    blocks = [OPENING]
    for heading, verbs in sections().items():
        blocks += [f"## {heading}", markdown_table([COLUMNS, *map(row, verbs)])]
    asides = [verb.name for verb in verb_table().values() if Trait.ASIDE in verb.traits]
    return "\n\n".join([*blocks, ABOUT_THE_GAME, f"{in_code(asides)}."]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(verbs_page(), "utf-8")
