"""A small adventure with one of everything, and every way of writing each effect and test that makes sense in it.

The values are tried against each definition's own schema and names, so a new definition is sampled with the rest.
"""

from functools import cache

from pydantic import ValidationError

from rushlight.content.effects import Step
from rushlight.content.language import NameOf
from rushlight.content.references import References
from rushlight.loading import build_adventure, load_ruleset
from rushlight.script.registry import language

WORLD = {
    "format": 2,
    "title": "Sampler",
    "items": {"gem": {"slots": 0}, "bone": {"slots": 0}},
    "scripts": {"chant": [{"add": "tally"}, {"if": "tally = 2", "set": "rung"}]},
    "conversations": {"riddle": {"do": {"set": "rung"}, "choices": {"Pass": "Wrong."}}},
    "monsters": {
        "ogre": {
            "hp": 9,
            "attitude": "neutral",
            "resists": "cold",
            "immune": "fire",
            "carries": "bone",
            "on": {"death": {"if": "rung", "add": "tally"}, "defeat": {"set": "rung"}},
        },
        "imp": {"hp": 4, "attitude": "hostile"},
        "monk": {"hp": 4, "attitude": "friendly", "on": {"meet": {"once": True, "add": {"tally": 10}}}},
    },
    "rooms": {
        "hall": {
            "items": "gem",
            "monsters": ["ogre", {"kind": "imp", "alert": "asleep"}],
            "features": {"niche": {"hidden": True}, "chest": {"closed": True, "contains": "gem"}},
            "exits": {
                "north": {"to": "yard", "door": "gate", "key": "gem"},
                "east": {"to": "cell", "door": "slab", "barred": True},
                "west": {"to": "shed", "door": "hatch", "force": "hard"},
                "down": {"to": "cell", "hidden": True},
            },
        },
        "yard": {"lit": True, "on": {"enter": {"if": "rung", "add": {"tally": 100}}}},
        "cell": {"lit": True, "monsters": "monk"},
        "shed": {"hides": "bone"},
    },
    "timers": {"tide": {"after": "1 day"}},
    "tables": {"omens": [{"if": "rung", "give": "gem"}, {"move": "yard"}, {"grant": "blessed"}]},
    "endings": {"id": "doom", "lose": "Doom."},
}
FLAGS = ["rung", "tally"]
NAMES = [
    *FLAGS,
    *(
        "gem",
        "2 gems",
        "bone",
        "3 gp",
        "hall",
        "yard",
        "cell",
        "shed",
        "gate",
        "slab",
        "hatch",
        "chest",
        "niche",
        "down",
    ),
    *("ogre", "imp", "monk", "blessed", "thief", "warrior", "tide", "omens", "doom"),
    *("riddle", "chant", "item", "1 in 2", "pull", "any"),
]
VALUES = [
    *NAMES,
    *(
        True,
        "3",
        "20",
        "2d8",
        "1d2 gems",
        "1 hour",
        ["ogre", "monk"],
        {"tally": -2},
        "traps",
        "doors",
        "calm",
        "asleep",
    ),
    *({"dice": "20", "type": kind} for kind in ("fire", "cold")),
    *({"dice": "20", "save": "dex"}, {"condition": "blessed", "save": "wis"}, {"kind": "monk", "room": "yard"}),
    *({name: word} for name in ("ogre", "imp", "monk") for word in ("asleep", "alert", "hostile", "friendly", "hall")),
    *({"ogre": "gem"}, {"gem": "chest"}, {"gem": "party"}, {"gem": "yard"}, {"table": "omens", "dice": "d3"}),
    [{"if": "rung", "add": "tally", "else": {"if": "tally", "clear": "tally", "else": {"set": {"tally": 10}}}}],
    *([{"grant": "blessed"}], [{"damage": "20"}], [{"who": "actor", "light": "1 hour"}]),
    [{"if": "not rung", "move": "yard"}, {"set": "rung"}, {"place": "bone"}],
    [{"kill": "ogre"}, {"clear": "rung"}],
    {"attribute": "str", "success": {"move": "yard", "set": "rung"}, "failure": {"clear": "rung"}},
]
WHO = ["actor", "party", "foes", "close", "ogre", "monk"]


@cache
def _world():
    return build_adventure(WORLD, load_ruleset())


def _makes_sense(written):
    try:
        step = Step.model_validate(written, context=language())
    except ValidationError:
        return False
    faults = []
    References(_world(), {"tables": {"": (step,)}}, lambda *fault: faults.append(fault), lambda *_: None).check()
    flags = {it.name for effect in step.effects for it in effect.mentions if it.kind is NameOf.FLAG}
    return not faults and flags <= {*FLAGS}


@cache
def steps_by_effect():
    """As they would be written. Plain text is sampled only twice."""
    samples = {key: [{key: it} for it in VALUES if _makes_sense({key: it})] for key in language().effects}
    for key, steps in samples.items():
        texts = [step for step in steps if step[key] in NAMES]
        if len(texts) == len(NAMES):
            samples[key] = texts[:2] + [step for step in steps if step not in texts]
    return samples


@cache
def conditions_by_test():
    samples = {"flag": ["rung", "tally = 1", "tally < 0", "tally > 1", "tally >= 10", "tally >= 100"]}
    samples["inside"] = ["gem in chest", "gem in hall", "monk in cell", "monk in yard"]
    for key, test in language().tests.items():
        written = [f"{key} {name}".strip() for name in ("", *NAMES) if test.accepts(name)]
        samples.setdefault(key, [text for text in written if _makes_sense({"if": text})])
    return samples


def with_steps(steps):
    """The adventure, and the steps as it has read them."""
    adventure = build_adventure(WORLD | {"tables": WORLD["tables"] | {"samples": steps}}, load_ruleset())
    return adventure, adventure.file.tables["samples"]
