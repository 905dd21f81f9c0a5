"""The JSON Schema of an adventure file, which lets an editor complete and validate one."""

import json
import re
from typing import Any

from rushlight.bundled import bundled
from rushlight.content.dungeon import AdventureFile

# The definition that each section of the format reference describes.
SECTIONS = {
    "The top level": "AdventureFile",
    "Rooms": "Room",
    "Exits and doors": "Exit",
    "Features": "Feature",
    "Items": "ItemKind",
    "Monsters and people": "MonsterKind",
    "Placements": "Placement",
    "Triggers": "Step",
    "Effects": "Step",
}
# An editor reads `12` as a number and `yes` as text, and Rushlight takes either for what the key needs.
ALSO = {"string": ["number", "boolean"], "integer": ["string"], "boolean": ["string"]}
PATTERNS = {"integer": r"^[-+]?\d+$", "boolean": "^([Yy]es|YES|[Nn]o|NO|[Oo]n|[Oo]ff|[Tt]rue|[Ff]alse)$"}


def _meanings() -> dict[tuple[str, str], str]:
    """What each key means, from the tables of the format reference."""
    reference = bundled("docs") / "format.md"
    meanings, definition = dict[tuple[str, str], str](), ""
    for line in reference.read_text("utf-8").splitlines() if reference.exists() else ():
        if line.startswith("#"):
            definition = SECTIONS.get(line.lstrip("# "), "")
        elif row := re.fullmatch(r"\| (`.+?`) \| (.+) \|", line):
            meaning = re.sub(r"\[(.+?)\]\(.+?\)", r"\1", row[2])
            keys = re.findall("`(.+?)`", row[1])
            meanings |= {(definition, key): f"{', '.join(keys)}: {meaning}" for key in keys}
    return meanings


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


def adventure_schema() -> str:
    schema, meanings = AdventureFile.model_json_schema(), _meanings()
    for name, definition in {"AdventureFile": schema, **schema["$defs"]}.items():
        _lenient(definition)
        for key, part in definition.get("properties", {}).items():
            if meaning := meanings.get((name, key)):
                part["description"] = meaning
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Rushlight adventure"}
    return json.dumps(head | schema | {"type": "object"}, indent=1, ensure_ascii=False) + "\n"
