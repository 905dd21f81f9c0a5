"""Rewords a sentence by the phrasebook's patterns."""

from collections.abc import Iterator

from rushlight.english.text import words
from rushlight.parser.elsewhere import seen_in
from rushlight.parser.manner import MANNERS
from rushlight.parser.noun_lexer import PRONOUNS
from rushlight.parser.plain.deeds import QUIETLY
from rushlight.parser.plain.meanings import OF_THE_SCENE
from rushlight.parser.plain.names import OWNERS
from rushlight.parser.plain.objects import LOCATING, complement_of
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, Pattern, Patterns, phrasebook
from rushlight.parser.plain.speech import vocative
from rushlight.parser.plain.utterance import OWNS, first_deeds, is_an_adverb
from rushlight.parser.shapes import Verbs
from rushlight.parser.view import View
from rushlight.rules.landmarks import exit_toward
from rushlight.rules.routes import known_rooms
from rushlight.rules.trade import on_sale
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.items import Item
from rushlight.world.places import Doorway
from rushlight.world.vocabulary import Phrase, bare

MOST_DEPTH = 4
MOST_DEEDS = 3
MOVING = ("go", "walk", "head", "climb", "run", "move")
GIVING = ("give", "offer", "hand", "pass", "pay", "present")
WHENCE = LOCATING | {"from", "off", "of", "on", "in"}
AFTERTHOUGHTS = ("too", "again", "please", "now", "first", "also", "next")
ASKED_AGAIN = "?"  # ends a meaning that is a question

Slots = dict[str, Phrase]


def _with_a_name_for_it(view: View, verbs: Verbs, slots: Slots) -> Slots | None:
    """Puts IT for the pronouns in the deed. It must be here, and not somewhere to go."""
    parts = complement_of(view, verbs, slots["IT"]).parts
    if not parts or not (name := parts[0].name) or any(it.name and WHENCE.isdisjoint(it.link) for it in parts[1:]):
        return None
    thing = next((fit.thing for fit in view.matching(name)), None)
    if any(it.name for it in parts[1:]) and getattr(thing, "holder", "") in view.run.party:
        return None  # the one that is to be taken from somewhere is not the one in the pack
    alike = [it for _, it in view.matching(name) if isinstance(it, Item)]
    if len({it.holder in view.run.party for it in alike}) > 1:
        return None  # nor is the one that is lying here
    way = exit_toward(view.run, thing)
    is_elsewhere = thing is None and bool(view.matching(name, list(known_rooms(view.run))))
    if (
        is_elsewhere
        or (way and way.is_open)
        or (thing is None and name[-1] not in view.prose_words and len(name[-1]) > 4)
    ):
        return None
    the_name = ("the", *name)
    if isinstance(thing, Creature):
        swaps = dict.fromkeys(("him", "her", "them", "it"), the_name)
        swaps |= dict.fromkeys(("his", "its", "their"), (*the_name, OWNS))
    else:
        swaps = dict.fromkeys(("it", "some", "one", *["them"] * parts[0].said[-1].endswith("s")), the_name)
    deed = tuple(word for it in slots.get("V", ()) for word in swaps.get(it, (it,)))
    deed = deed[2:] if deed[:2] == ("try", "to") and deed[2:] else deed
    verb, length = verbs.leading(deed)
    if verb and verb.takes_a_thing and not any(it.name for it in complement_of(view, verbs, deed[length:]).parts):
        deed = (*deed[:length], *the_name, *deed[length:])
    return slots | {"V": deed, "IT": name}


def _as_a_whole(name: Phrase) -> Phrase:
    """`his ankle` is him, and so is `his` where a pattern has taken the rest."""
    while name[1:] and name[-1] in AFTERTHOUGHTS:
        name = name[:-1]
    if name in (("he",), ("she",), ("they",)):
        return ({"he": "him", "she": "her", "they": "them"}[name[0]],)
    owner = name[:-1] if name[1:] and name[-1] in phrasebook().parts else name
    if len(owner) == 1 and (owner[0] in OWNERS or (owner == ("my",) and name[1:])):
        return (OWNERS.get(owner[0], "myself"),)
    return owner[:-1] if owner[-1:] == (OWNS,) and len(owner) <= 3 else name


def _may_hold(view: View, condition: str, slots: Slots, so_far: Paraphrase) -> bool:
    """As far as can be told without reading the meaning."""
    if condition in ("using", "giving"):
        return slots["IT"][-1] in slots["V"] and (condition == "using" or slots["V"][0] in GIVING)
    if condition == "weapon in hand":
        attacks = (attack.name for it in view.creatures for attack in it.spec.attacks)
        return any(slots["X"][-1] in words(name) for name in attacks)
    if condition == "for sale":
        is_here = (
            it
            for word in slots["X"]
            for _, it in view.matching((word,))
            if getattr(it, "holder", "") not in view.run.party
        )
        return bool(on_sale(view.run, view.run.room)) and not any(is_here)
    if condition == "a condition":
        return " ".join(slots["N"]) in view.run.rules.conditions
    if condition == "way to a place":
        return bool(seen_in(view, slots["X"]) or view.matching(bare(slots["X"]), list(known_rooms(view.run))))
    if condition == "a friend":
        return slots["N"][-1] in ("me", "us", "others", "friends", "companions", "allies") or is_ours(
            view.person_called(bare(slots["N"]))
        )
    if condition == "an order":
        return bool(so_far.order_to)
    if condition == "named":
        return slots["X"][0] not in PRONOUNS
    if condition == "landmark":
        return not so_far.is_second_hand
    return condition not in OF_THE_SCENE or bool(OF_THE_SCENE[condition](view.run))


def _meant(view: View, pattern: Pattern, slots: Slots, so_far: Paraphrase) -> Iterator[Paraphrase]:
    for meaning in pattern.meanings:
        written, _, condition = meaning.partition(" if ")
        form = written.split()
        if any(it.isupper() and it not in slots for it in form) or not _may_hold(view, condition, slots, so_far):
            continue
        said = tuple(word for it in form for word in _as_a_whole(slots.get(it, (it,))))
        names_no_spell = said[0] == "cast" and not any(name in " ".join(said) for name in view.run.rules.spells)
        if not names_no_spell and ("," not in form or vocative(view, said)):
            yield so_far._replace(
                said=said,
                conditions=(*so_far.conditions, condition) if condition else so_far.conditions,
                is_second_hand=so_far.is_second_hand or "V" not in form,
            )


def is_a_foe_likelier(view: View) -> bool:
    """Than the last piece of gear that was handled, as what a question's `it` means."""
    is_gear = all(it.startswith(Item.prefix) for it in view.memory.it[:1])
    return is_gear and any(it.wary for it in view.creatures)


def _is_a_move(view: View, deed: Phrase) -> bool:
    """`go up` is no flourish where there is a way up."""
    return len(deed) == 2 and deed[0] in MOVING and any(isinstance(it.thing, Doorway) for it in view.matching(deed[1:]))


def reworded(
    view: View, verbs: Verbs, patterns: Patterns, said: Phrase, so_far: Paraphrase, least_deeds: int = 1
) -> Iterator[Paraphrase]:
    """Patterns that span more deeds come first. Each is tried without a purpose and adverbs, and then with them."""
    if so_far.depth >= MOST_DEPTH or said[0] not in patterns:
        return
    book, plain = phrasebook(), tuple(word for word in said if not is_an_adverb(view, word))
    most_deeds = 1 if _is_a_move(view, first_deeds(plain)) else min(MOST_DEEDS, plain.count(JOINT) + 1)
    for count in range(most_deeds, least_deeds - 1, -1):
        span, as_typed = first_deeds(plain, count), first_deeds(said, count)
        manner = tuple(it for it in as_typed if so_far.deeds and it not in plain and it in (*MANNERS, *QUIETLY))
        start = len(first_deeds(plain, count - 1)) + 1 if count > 1 else 0
        rider = complement_of(view, verbs, span[start + 1 :]).rider
        is_harmless = rider and not book.negations.any_in(rider[:2]) and patterns is not book.questions
        wordings = dict.fromkeys([span[: -len(rider)] if is_harmless else span, span, as_typed])
        for pattern, found in patterns.fitting(*wordings):
            if patterns is book.questions and found.get("X", ("",))[0] in ("i", "we") and found["X"][1:]:
                continue  # in `can I take a look`, nobody is being asked about
            if patterns is book.questions and found.get("X") == ("it",) and is_a_foe_likelier(view):
                found["X"] = ("creature",)
            if is_harmless and pattern.written.endswith("& V") and found["V"][-1] != span[-1]:
                found["V"] += rider  # the deed is read again, and may need it
            slots = _with_a_name_for_it(view, verbs, found) if "IT" in found else found
            if slots is None or pattern in so_far.patterns:
                continue
            deeds = so_far.deeds and so_far.deeds + count - 1
            deeper = so_far._replace(deeds=deeds, depth=so_far.depth + 1, patterns=(*so_far.patterns, pattern))
            for it in _meant(view, pattern, slots, deeper):
                yield it._replace(said=it.said[:-1] if it.said[-1] == ASKED_AGAIN else (*it.said, *manner))
