"""Fills the slots of one reading with what their words name, to make its actions."""

from collections.abc import Sequence

from rushlight.content.verbs import Trait, Verb
from rushlight.english.text import capital, fold, the
from rushlight.parser.inferring import ask_for_object, inferred, with_gift, with_other
from rushlight.parser.memory import Unreadable
from rushlight.parser.nouns import EVERYTHING, Asked, Named, listed_by, named_by
from rushlight.parser.plain.phrasebook import phrasebook
from rushlight.parser.shapes import Reading
from rushlight.parser.subjects import (
    ally_named,
    flag_named,
    kind_named,
    room_named,
    spell_named,
    value_named,
    wares_named,
    way_named,
)
from rushlight.parser.syntax import parse_objects, parse_phrase
from rushlight.parser.tree import Clause, NounPhrase
from rushlight.parser.view import View
from rushlight.parser.wants import is_scripted
from rushlight.parser.words import Words, as_typed, phrase_of
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.items import Item
from rushlight.world.perception import loose_items
from rushlight.world.places import Backdrop, Fixture
from rushlight.world.things import Receptacle, Thing
from rushlight.world.vocabulary import Phrase, bare

# When no reading fits: `go to chapel` is likely about a room, and `cast heal bob` fails for Bob and not the spell.
LIKELIER = {"ROOM": 1, "SPELL": -1, "ALLY": -1}
PLAINLY_MEANT, UNLIKELY = 2, -2
OTHER_COMES_FIRST = frozenset([Trait.FETCHES, Trait.GIVES])  # since it says which of several things is meant


class _Filled:
    named: Sequence[Named] = ()
    other: Thing | None = None
    others: int = 0  # how many of `other`
    text: str = ""
    value: int = 0
    wares: Sequence[tuple[str, int]] = ()


def _takeable_from(view: View, other: Thing | None) -> list[Thing]:
    if is_stranger(other) and not other.dead and not other.disguised:
        raise Unreadable("refused", f"{capital(other.noun.text)} won't just let you. You could ask, or steal.")
    if isinstance(other, Receptacle) and other.is_container:
        if not other.is_open:
            raise Unreadable("refused", f"{capital(other.noun.text)} is shut. Open it first.")
        return [*other.contents]
    if is_ours(other) and not other.dead:
        return [*other.contents]
    is_scenery = isinstance(other, Fixture | Backdrop)
    return [it for it in view.things if getattr(it, "holder", "") not in view.run.party] if is_scenery else view.things


def _someone(view: View, verb: Verb, phrase: NounPhrase) -> list[Named]:
    """The name may be an owner's, as in `pick the goblin's pocket`."""
    if not view.matching(phrase.words, view.creatures):
        owner = (*phrase.words[:-1], phrase.words[-1].removesuffix("s"))
        phrase = NounPhrase(owner) if view.matching(owner, view.creatures) else phrase
    named = named_by(Asked(view, verb, [*view.creatures]), phrase)[:1]
    if not is_stranger(named[0].thing):
        raise view.nothing_called(phrase.words)
    return named


def _emptied(view: View, verb: Verb, named: Sequence[Named]) -> Sequence[Named]:
    """To loot a body, a chest or the room is to take all that it has."""
    source = named[0].thing if named else None
    if isinstance(source, Item):
        return named
    return named_by(Asked(view, verb, _takeable_from(view, source), several=True), EVERYTHING)


def _ones_own(view: View, verb: Verb, phrase: Phrase) -> list[Thing]:
    """What `my` may mean: what the actor carries, or has dropped and is taking back."""
    if phrase[-1] in phrasebook().parts and not view.matching(phrase[-1:], view.actor.contents):
        raise view.nothing_called(phrase)  # whatever hands the prose may speak of
    dropped = loose_items(view.run) if Trait.FETCHES in verb.traits else []
    return [fit.thing for fit in view.matching(bare(phrase), [*dropped, *view.actor.contents])]


def _things(view: View, verb: Verb, said: Words, other: Thing | None) -> list[Named]:
    if said[0].text == "my" and (own := _ones_own(view, verb, phrase_of(said))):
        return named_by(Asked(view, verb, own, several=verb.takes_lists), parse_phrase(view, said))
    if not verb.takes_lists:
        return named_by(Asked(view, verb, view.things), parse_phrase(view, said))[:1]
    among = _takeable_from(view, other) if Trait.FETCHES in verb.traits else view.things
    if Trait.GIVES in verb.traits and is_ours(other):  # what they have already is the last thing to be meant
        others = [it for it in among if getattr(it, "holder", "") != other.id]
        among = others if view.matching(bare(phrase_of(said)), others) else among
    parting = other is not None and Trait.GIVES in verb.traits and other.id not in view.run.party
    return listed_by(Asked(view, verb, among, several=True, parting=parting), parse_objects(view, said))


def _fill_slot(view: View, verb: Verb, slot: str, said: Words, so_far: _Filled) -> None:
    match slot:
        case "THING" | "THINGS":
            so_far.named = _things(view, verb, said, so_far.other)
        case "WAY" | "ROOM":
            place = (way_named if slot == "WAY" else room_named)(view, parse_phrase(view, said), verb)
            if so_far.named or so_far.text:
                so_far.other = place
            else:
                so_far.named = [Named(place)]
        case "OTHER":
            if verb.has_slot("SPELL") and getattr(view.spells().get(so_far.text), "target", "") == "ally":
                verb = verb._replace(wants="friend")
            asked = Asked(view, verb, view.things, first_object=False)
            so_far.other, so_far.others = named_by(asked, parse_phrase(view, said))[0]
        case "SOMEONE":
            so_far.named = _someone(view, verb, parse_phrase(view, said))
        case "ALLY":
            so_far.other = ally_named(view, parse_phrase(view, said).words, verb)
        case "WARES":
            so_far.wares = wares_named(view, said)
        case "SPELL":
            so_far.text = spell_named(view, phrase_of(said))
        case "TEXT":
            so_far.text = " ".join(as_typed(said).strip("\"“”'").lower().split())
        case "ID":
            so_far.text = fold(as_typed(said))
        case "KIND":
            so_far.text, so_far.value = kind_named(view, parse_phrase(view, said))
        case "FLAG":
            so_far.text = flag_named(view, fold(as_typed(said)))
        case "VALUE":
            so_far.value = value_named(fold(as_typed(said)))


def _fill_slots(view: View, reading: Reading) -> _Filled:
    verb, slots, filled = reading.verb, reading.slots, _Filled()
    if slots[1:] and not OTHER_COMES_FIRST.isdisjoint(verb.traits):
        slots = tuple(sorted(slots, key=lambda it: it[0] != "OTHER"))
    for slot, said in slots:
        try:
            _fill_slot(view, verb, slot, said, filled)
        except Unreadable as failure:
            failure.weight = UNLIKELY if Trait.BORROWED in verb.traits else LIKELIER.get(slot, 0)
            raise
    return filled


def _weighing(weight: int, message: str) -> Unreadable:
    failure = Unreadable("refused", message)
    failure.weight = weight
    return failure


def _refuse_nonsense(verb: Verb, named: Sequence[Named], other: Thing | None) -> None:
    if other and [it.thing for it in named] == [other]:
        doing = "go inside" if Trait.PLACES in verb.traits else "be used on"
        raise _weighing(PLAINLY_MEANT, f"{capital(the(other.name))} can't {doing} itself. That takes two things.")
    if Trait.BORROWED in verb.traits:
        objects = [it for it in (other, *(it.thing for it in named)) if it]
        if not any(is_scripted(verb, it) for it in objects):
            raise _weighing(UNLIKELY, f"That is not something you can {verb.name}.")


def _purchases(view: View, verb: Verb, filled: _Filled) -> list[Action]:
    """What is bought for a companion is theirs to carry and use."""
    buyer = filled.other if is_ours(filled.other) and filled.other.id in view.run.party else view.actor
    return [Action(verb.name, buyer, text=key, number=number) for key, number in filled.wares]


def _may_infer(verb: Verb, filled: _Filled) -> bool:
    if Trait.ASIDE in verb.traits or Trait.DEV in verb.traits or (filled.other and verb.has_slot("SPELL")):
        return False
    return bool(verb.needs) or not filled.text


def _for_each(named: Sequence[Named], act: Action) -> list[Action]:
    """`put all in sack` leaves out the sack."""
    verb, actor, _, other, text, number, *_ = act
    actions = [Action(verb, actor, it, other, text, count or number) for it, count in named if it is not other]
    if not actions:
        raise Unreadable("refused", "That takes two things.")
    return actions


def fill(view: View, reading: Reading, clause: Clause) -> list[Action]:
    """Raises Unreadable if the words name nothing, and Question if they name too much or too little."""
    verb, filled = reading.verb, _fill_slots(view, reading)
    if filled.wares:
        return _purchases(view, verb, filled)
    named, other, text = filled.named, filled.other, filled.text
    if isinstance(other, Fixture) and [it.thing for it in named] == [other] and other in view.aliases:
        other = None  # two things that one feature stands for
    _refuse_nonsense(verb, named, other)
    if view.unsold:
        view.asides.append(f"(Keeping {view.unsold}, which may be of use. Sell by name if you mean to.)")
    if Trait.EMPTIES in verb.traits:
        named = _emptied(view, verb, named)
    if not named and _may_infer(verb, filled) and (thing := inferred(view, verb, text)):
        named = [Named(thing, int(isinstance(thing, Item) and not thing.is_coin))]
    if ("thing" in verb.needs and not named) or ("text" in verb.needs and not text):
        raise ask_for_object(view, reading, clause)
    act = Action(verb.name, view.actor, None, other, text, filled.others if Trait.PAYS in verb.traits else filled.value)
    if "other" in verb.needs and other is None:
        if isinstance(named[0].thing, Creature) and Trait.PLACES not in verb.traits:
            return [with_gift(view, verb, act._replace(other=named[0].thing), clause)]
        act = with_other(view, verb, act, clause)
    return _for_each(named, act) if named else [act]
