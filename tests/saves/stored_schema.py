"""The schema that the code stores. To write it down for a format that is not yet released:

python -m tests.saves.stored_schema
"""

import json
from pathlib import Path
from typing import get_args

from rushlight.content.effects import Step
from rushlight.content.ruleset import RulesetFile
from rushlight.content.values import Definition
from rushlight.content.verbs import every_verb
from rushlight.saves import migrations
from rushlight.saves.chronicle import Entry, Header
from rushlight.saves.save_file import FORMAT
from rushlight.saves.type_checks import RECORDS
from rushlight.script.registry import language
from rushlight.world.action import Action
from rushlight.world.events import Roll
from rushlight.world.records import Words
from rushlight.world.timers import TIMERS


def type_name(annotation):
    if words := next((it for it in get_args(annotation) if isinstance(it, Words)), None):
        return " | ".join(map(repr, words.allowed))
    name = annotation.__name__ if type(annotation) is type else str(annotation)
    return name.replace("typing.", "").replace("collections.abc.", "")


def required_keys(annotation, found):
    """What a ruleset cannot do without, by the definition that needs it."""
    if not (isinstance(annotation, type) and issubclass(annotation, Definition)):
        for inner in get_args(annotation):
            required_keys(inner, found)
    elif annotation.__name__ not in found:
        fields = annotation.model_fields
        found[annotation.__name__] = [it.alias or name for name, it in fields.items() if it.is_required()]
        for field in fields.values():
            required_keys(field.annotation, found)
        for effect in language().effects.values() if annotation is Step else ():
            required_keys(effect.schema, found)
    return found


def schema_in_code():
    schema = {
        "records": {
            prefix: {name: [type_name(kind.types[name]), default] for name, default in kind.defaults.items()}
            for prefix, kind in sorted(RECORDS.items())
        },
        "header": Header._fields,
        "entry": Entry._fields,
        "roll": Roll._fields,
        "action": Action._fields,
        "timers": sorted(TIMERS),
        "ruleset": {name: keys for name, keys in required_keys(RulesetFile, {}).items() if keys},
        "verbs": sorted(name for name, it in every_verb().items() if "aside" not in it.traits),
    }
    return json.loads(json.dumps(schema))


def as_text(value, indent=""):
    """JSON with a line to each field."""
    if not isinstance(value, dict):
        return json.dumps(value)
    rows = (f"{indent}  {json.dumps(key)}: {as_text(inner, indent + '  ')}" for key, inner in value.items())
    return "{\n" + ",\n".join(rows) + f"\n{indent}}}"


if __name__ == "__main__":
    Path(migrations.__file__).with_name(f"{FORMAT}.json").write_text(as_text(schema_in_code()) + "\n", encoding="utf-8")
