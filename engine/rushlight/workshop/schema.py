"""The JSON Schema of an adventure file, which lets an editor complete and validate one."""

import json
import re
from typing import Any

from pydantic import TypeAdapter

from rushlight.bundled import bundled
from rushlight.content.dungeon import AdventureFile
from rushlight.content.happenings import MOMENTS, OF_FORMAT_1
from rushlight.content.language import reader_of
from rushlight.content.verbs import Trait, verb_table
from rushlight.script.registry import language

# The definition that each section of the format reference describes.
SECTIONS = {
    "The top level": "AdventureFile",
    "The party": "Cast",
    "Rooms": "Room",
    "Exits and doors": "Exit",
    "Features": "Feature",
    "Items": "ItemKind",
    "Monsters and people": "MonsterKind",
    "Placements": "Placement",
    "Triggers": "Step",
    "Conversations": "Node",
    "Text that changes": "Passage",
    "Containers and vehicles": "Feature ItemKind",
}
# An editor reads `12` as a number and `yes` as text, and Rushlight takes either for what the key needs.
ALSO = {"string": ["number", "boolean"], "integer": ["string"], "boolean": ["string"]}
LINK = re.compile(r"\[([^\[\]]+)\]\(.+?\)")
PATTERNS = {"integer": r"^[-+]?\d+$", "boolean": "^([Yy]es|YES|[Nn]o|NO|[Oo]n|[Oo]ff|[Tt]rue|[Ff]alse)$"}


def _meanings() -> dict[tuple[str, str], str]:
    """What each key means, from the tables of the format reference."""
    reference = bundled("docs") / "format.md"
    meanings, definition = dict[tuple[str, str], str](), ""
    for line in reference.read_text("utf-8").splitlines() if reference.exists() else ():
        if line.startswith("#"):
            definition = SECTIONS.get(line.lstrip("# "), "")
        elif row := re.fullmatch(r"\| (`.+?`) \| (.+) \|", line):
            keys = re.findall("`(.+?)`", row[1])
            meanings |= {(name, key): f"{', '.join(keys)}: {row[2]}" for name in definition.split() for key in keys}
    return meanings


def _meanings_in_a_step() -> dict[tuple[str, str], str]:
    """What each effect does, and what `if` can ask, from their definitions."""
    meanings = {("Step", key): f"{key}: {effect.manual}" for key, effect in language().effects.items()}
    tests = (f"{', '.join(test.examples)}: {test.manual}" for test in language().tests.values())
    values = f"The values that can be compared: {', '.join(it.example for it in language().values.values())}."
    return meanings | {
        ("Step", "if"): "\n".join(["if: a condition that must hold. Its tests hold when:", *tests, values]),
        ("Step", "else"): "else: what is done in its place, when its if or its once rules it out.",
        ("Step", "result"): "result: on a row of a table, the results of the dice that give it, as in 11-16.",
    }


def _strict_schema() -> dict[str, Any]:
    """That of the file's definitions, with a key in a step for each effect."""
    effects = language().effects
    shapes = {"": AdventureFile} | {key: effect.schema for key, effect in effects.items()}
    parts, whole = TypeAdapter.json_schemas([(key, "validation", reader_of(shape)) for key, shape in shapes.items()])
    step = whole["$defs"]["Step"]
    step["properties"] |= {key: parts[key, "validation"] for key in effects}
    step["additionalProperties"] = False
    top_level: dict[str, Any] = whole["$defs"].pop("AdventureFile")
    return whole | top_level


def _lenient(schema: dict[str, Any]) -> None:
    """Allow what the loader allows: an empty value anywhere, and scalars however YAML types them."""
    schema.pop("title", None)
    schema.pop("default", None)
    if isinstance(kind := schema.get("type"), str):
        if kind in PATTERNS:
            schema["pattern"] = PATTERNS[kind]
        schema["type"] = [kind, *ALSO.get(kind, ())]
    if "type" in schema:
        schema["type"] = list(dict.fromkeys([*schema["type"], "null"]))
    inner = [schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ())]
    for part in (*inner, *schema.get("properties", {}).values()):
        if isinstance(part, dict):
            _lenient(part)


def _offer_the_verbs(triggers: dict[str, Any]) -> None:
    """Any word is allowed, since an adventure may add verbs, but these are what an editor completes."""
    verbs = [verb.name for verb in verb_table().values() if Trait.ASIDE not in verb.traits]
    triggers["propertyNames"] = {"anyOf": [{"enum": list(dict.fromkeys([*OF_FORMAT_1, *MOMENTS, *verbs]))}, {}]}


def adventure_schema() -> str:
    schema, meanings = _strict_schema(), _meanings() | _meanings_in_a_step()
    for name, definition in {"AdventureFile": schema, **schema["$defs"]}.items():
        _lenient(definition)
        for key, part in definition.get("properties", {}).items():
            if key == "on":
                _offer_the_verbs(part)
            if meaning := meanings.get((name, key)):
                part["description"] = LINK.sub(r"\1", meaning)
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Rushlight adventure"}
    return json.dumps(head | schema | {"type": "object"}, indent=1, ensure_ascii=False) + "\n"
