"""The command that a person would type for an action."""

from rushlight.actions.items.lights import ANOTHER
from rushlight.content.verbs import Trait, Verb, verb_called
from rushlight.world.action import CAREFULLY, OPENLY, STEPPING_BACK, THOROUGHLY, WAKING, Action
from rushlight.world.creatures import is_stranger
from rushlight.world.items import Item
from rushlight.world.places import Doorway
from rushlight.world.things import Thing

MANNERS = {
    CAREFULLY: "carefully",
    THOROUGHLY: "thoroughly",
    "sneak": "quietly",
    "together": "together",
    OPENLY: "openly",
    STEPPING_BACK: "and step back",
    WAKING: "awake",
}


def _name(thing: Thing, verb: Verb, number: int = 0) -> str:
    if isinstance(thing, Doorway):
        return thing.way.name if not thing.latch or Trait.TRAVELS in verb.traits else f"{thing.way.name} door"
    if isinstance(thing, Item) and thing.count > 1 and number != 1:
        return f"{number} {thing.looks.many}" if number else thing.looks.many
    return thing.short_name if is_stranger(thing) else thing.name


def command_for(act: Action) -> str:
    verb = verb_called(act.verb)
    if act.verb == "choose":
        return act.text
    parts = [act.verb] if act.actor.is_hero else [f"{act.actor.name},", act.verb]
    if act.number and verb.has_slot("WARES"):
        parts.append(str(act.number))
    if ANOTHER in act.manner:
        parts.append(ANOTHER)
    if act.thing and not verb.has_slot("SPELL"):  # a spell's scroll goes without saying
        parts += [verb.before_thing, _name(act.thing, verb, act.number)]
    if act.text:
        parts += [verb.before_text if act.thing else "", act.text]
    if act.other:
        parts += [verb.before_other, _name(act.other, verb, act.number)]
    return " ".join(filter(None, [*parts, *(MANNERS.get(word, "") for word in act.manner)])).lower()
