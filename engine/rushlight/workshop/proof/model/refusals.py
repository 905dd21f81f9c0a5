"""Whether the game would carry out a command's usual action, for those that a puzzle has no move of its own for."""

from collections.abc import Callable

from rushlight.actions.registry import handlers
from rushlight.content.adventure import Adventure
from rushlight.content.things import ItemKind
from rushlight.content.verbs import Trait, verbs_with
from rushlight.rules.hands import is_wearable
from rushlight.workshop.proof.model.moves import Deed

SUITS_AN_ITEM: dict[str, Callable[[ItemKind], object]] = {
    "drop": lambda item: True,
    **dict.fromkeys(("wear", "remove"), is_wearable),
    **dict.fromkeys(("wield", "stow"), lambda item: item.damage or "shield" in item.properties),
    **dict.fromkeys(("light", "douse"), lambda item: item.burns),
    "eat": lambda item: item.eat or "food" in item.properties,
}


def is_never_refused(verb: str) -> bool:
    return verb not in handlers() or verb in verbs_with(Trait.NEVER_REFUSED)


def goes_through(adventure: Adventure, room: str, deed: Deed) -> bool:
    features = adventure.rooms[room].features if room else {}
    if deed.verb == "put":
        return deed.other in features and features[deed.other].contains is not None
    if deed.verb in ("talk", "ask", "topics"):
        return deed.thing in adventure.monsters
    if deed.thing in features:
        return deed.verb == "drink" and features[deed.thing].water
    suits = SUITS_AN_ITEM.get(deed.verb)
    return bool(suits and deed.thing in adventure.items and suits(adventure.items[deed.thing]))
