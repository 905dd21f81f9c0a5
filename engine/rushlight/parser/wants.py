"""What each verb is likely to be about, for inferring an object and for choosing between two of one name."""

from collections.abc import Callable
from typing import Any

from rushlight.content.verbs import Verb
from rushlight.rules import hands
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture, Snare
from rushlight.world.things import Receptacle, Thing


def _carried(item: Item) -> bool:
    return item.holder in item.run.party


WANTS: dict[str, tuple[Any, Callable[[Any], Any]]] = {
    "loose": (Item, lambda it: not _carried(it) and not it.spec.stays_put),
    "carried": (Item, _carried),
    "held": (Item, lambda it: it.use == "held"),
    "worn": (Item, lambda it: it.use),
    "wearable": (Item, lambda it: not it.use and (hands.is_wearable(it.spec) or "shield" in it.spec.properties)),
    "weapon": (Item, lambda it: it.spec.damage and not it.use),
    "lit": (Item, lambda it: it.burns_until),
    "unlit": (Item, lambda it: it.spec.burns and not it.burns_until),
    "fillable": (Item, lambda it: it.spec.refills or it.empty),
    "edible": (Item, lambda it: it.spec.eat or "food" in it.spec.properties),
    "drinkable": (Item | Fixture, lambda it: it.spec.drink if isinstance(it, Item) else it.spec.water),
    "readable": (Item | Fixture, lambda it: it.spec.read),
    "broken": (Item, lambda it: it.broken),
    "door": (Doorway | Receptacle, lambda it: it.latch),
    "shut": (Doorway | Receptacle, lambda it: not it.is_open),
    "open": (Doorway | Receptacle, lambda it: it.latch and it.is_open),
    "way": (Doorway, lambda it: True),
    "climbable": (Doorway, lambda it: True),
    "trap": (Snare, lambda it: it.armed),
    "foe": (Creature, lambda it: it.wary and not it.disguised),
    "person": (Creature, lambda it: it.is_here and not (it.is_ours or it.dead or it.disguised)),
    "recruit": (Creature, lambda it: it.id in it.run.recruits),
    "companion": (Creature, lambda it: it.id in it.run.party[1:]),
    "friend": (Creature, lambda it: it.is_ours),
    "fallen": (Creature, lambda it: it.is_ours and not it.standing),
}


def is_wanted(verb: Verb, thing: Thing) -> bool:
    kind, test = WANTS.get(verb.wants, ((), bool))
    return isinstance(thing, kind) and bool(test(thing))


def is_apt(verb: Verb, thing: Thing) -> bool:
    """Whether a door or lid is fastened in the way that the verb undoes."""
    latch = getattr(thing, "latch", None)
    return latch is not None and latch.state in verb.undoes


def is_scripted(verb: Verb, thing: Thing) -> bool:
    """Whether the adventure gives the verb a meaning on this thing."""
    run = thing.run
    return bool(thing.triggers and run.sites[thing.origin or run.site].entries(thing.triggers, verb.name))
