"""The command that a person would type for an action."""

from rushlight.actions.items.lights import ANOTHER
from rushlight.world.action import CAREFULLY, THOROUGHLY, Action
from rushlight.world.creatures import is_stranger
from rushlight.world.places import Doorway
from rushlight.world.things import Item, Thing

BEFORE_THING = {"talk": "to", "listen": "at", "knock": "on"}
BEFORE_OTHER = {
    "give": "to",
    "show": "to",
    "put": "in",
    "throw": "at",
    "cast": "on",
    "use": "on",
    "take": "from",
    "tie": "to",
}
BEFORE_TEXT = {"ask": "about", "consult": "about", "turn": "to"}
MANNERS = {CAREFULLY: "carefully", THOROUGHLY: "thoroughly", "sneak": "quietly", "together": "together"}


def _name(thing: Thing, verb: str, number: int = 0) -> str:
    if isinstance(thing, Doorway):
        return thing.way.name if not thing.latch or verb in ("go", "flee", "sneak") else f"{thing.way.name} door"
    if isinstance(thing, Item) and thing.count > 1 and number != 1:
        return f"{number} {thing.spec.many}" if number else thing.spec.many
    return thing.short_name if is_stranger(thing) else thing.name


def command_for(act: Action) -> str:
    verb, parts = act.verb, [] if act.actor.is_hero else [f"{act.actor.name},"]
    parts += [verb, *([str(act.number)] if verb == "buy" and act.number else [])]
    if ANOTHER in act.manner:
        parts.append(ANOTHER)
    if act.thing and verb != "cast":
        parts += [BEFORE_THING.get(verb, ""), _name(act.thing, verb, act.number)]
    if act.text:
        parts += [BEFORE_TEXT.get(verb, "") if act.thing else "", act.text]
    if act.other:
        parts += [BEFORE_OTHER.get(verb, "with"), _name(act.other, verb, act.number)]
    return " ".join(filter(None, [*parts, *(MANNERS.get(word, "") for word in act.manner)])).lower()
