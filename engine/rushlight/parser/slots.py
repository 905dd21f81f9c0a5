"""Fills the slots of one reading to make its actions, inferring or asking for what was left out."""

from collections.abc import Sequence

from rushlight.actions.people.stealing import loot_called
from rushlight.actions.registry import handlers
from rushlight.content.verbs import Trait, Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import capital, the, words
from rushlight.parser.choosing import choose, distinction
from rushlight.parser.memory import GAP, Question, Unreadable
from rushlight.parser.nouns import Asked, Named, listed_by, named_by
from rushlight.parser.shapes import Reading
from rushlight.parser.subjects import ally_named, room_named, spell_named, wares_named, way_named
from rushlight.parser.tokens import Tokens, text_of, words_of
from rushlight.parser.view import Fit, View
from rushlight.parser.wants import is_apt, is_scripted, is_wanted
from rushlight.rules.items import party_item
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.places import Doorway, Fixture
from rushlight.world.things import Item, Thing
from rushlight.world.vocabulary import BY_NOUN, Phrase, bare

# With no object, these look for a thing that the adventure has given them a meaning on.
SEEKING = ("knock", "swim", "climb", "descend", "jump", "enter", "hide", "wake")
# When no reading fits: `go to chapel` is likely about a room, and `cast heal bob` fails for Bob and not the spell.
LIKELIER = {"ROOM": 1, "SPELL": -1, "ALLY": -1}
PLAINLY_MEANT, UNLIKELY = 2, -2
PEOPLE = ("person", "fallen", "companion")
WITH_PREPOSITION = {"talk": "to", "speak": "to", "chat": "to", "lie": "to", "hello": "to", "hi": "to", "steal": "from"}


def _takeable_from(view: View, other: Thing | None) -> list[Thing]:
    if is_stranger(other) and not other.dead and not other.disguised:
        raise Unreadable("refused", f"{capital(other.noun.text)} won't just let you. You could ask, or steal.")
    if isinstance(other, Fixture) and other.is_container:
        if not other.is_open:
            raise Unreadable("refused", f"{capital(other.noun.text)} is shut. Open it first.")
        return [*other.contents]
    return [*other.contents] if is_ours(other) and not other.dead else view.things


def _has(thing: Thing, text: str) -> bool:
    return bool(text) and is_stranger(thing) and bool(loot_called(thing, text))


def _infer(view: View, verb: Verb, text: str, asides: list[str]) -> Thing | None:
    """The one thing that a verb could be about, announced."""
    about_foes = verb.wants == "foe" or (verb.wants == "person" and view.run.fight.on)
    if about_foes and (foe := likeliest_foe(view.actor)):
        return foe
    if verb.name == "enter" and view.memory.last.startswith("open"):  # `open the door and go in`
        return next((it for it in view.things if isinstance(it, Doorway) and (it.id,) == view.memory.it[:1]), None)
    likely = [it for it in view.things if is_wanted(verb, it)] if verb.needs and verb.wants else []
    likely = [it for it in likely if is_apt(verb, it) or (verb.name == "steal" and _has(it, text))] or likely
    seeks = verb.needs or verb.name in SEEKING or verb.name not in handlers()
    if not likely and seeks and verb.wants not in ("carried", "loose") and verb.name not in ("examine", "recall"):
        likely = [it for it in view.things if is_scripted(verb, it) and not getattr(it, "dead", False)]
    if len({distinction(it) for it in likely}) != 1:
        return None
    thing = choose(view, (), [Fit(BY_NOUN, it) for it in likely], verb)
    if verb.name != "ask":  # the answer shows who was asked
        asides.append(f"({distinction(thing)})")
    return thing


def _ask_for_object(view: View, reading: Reading, line: str, tokens: Tokens) -> Question | Unreadable:
    verb = reading.verb
    if verb.wants == "foe" and not view.creatures:
        return Unreadable("refused", "There is nobody here to fight.")
    if verb.name == "examine" and tokens[1:] and tokens[-1].word in DIRECTION_WORDS:
        return Unreadable("refused", f"You see no way {DIRECTION_WORDS[tokens[-1].word]}.")
    rest = tokens[reading.said :] if reading.spans else ()
    doing = text_of(line, tokens[: len(tokens) - len(rest)])
    doing = f"{doing} {WITH_PREPOSITION.get(doing.lower().rpartition(' ')[2], '')}".strip()
    asks = "where" if verb.name in ("go", "go to") else "whom" if verb.wants in PEOPLE else "what"
    asking = "pick" if verb.name == "pick" else doing  # and not "pick lock what?"
    return Question(f"{capital(asking)} {asks}?", command=f"{doing} {GAP} {text_of(line, rest)}")


def _with_other(view: View, act: Action, typed: str, asides: list[str]) -> Action:
    """For `put`, `give` and `show`, which need somewhere or someone."""
    if act.verb == "put":
        raise Question(f"{capital(typed)} where?", command=f"{typed} in {GAP}")
    if len({it.name for it in view.creatures}) != 1:
        raise Question(f"{capital(typed)} to whom?", command=f"{typed} to {GAP}")
    asides.append(f"(to {view.creatures[0].noun.text})")
    return act._replace(other=view.creatures[0])


def _with_gift(view: View, act: Action, typed: str) -> Action:
    """For `feed the wolf` and `give bram`, which name only who is to get something."""
    if words(typed)[0] == "feed" and (food := party_item(view.run, "food", view.actor)):
        return act._replace(thing=food, number=1)
    raise Question(f"{capital(typed)} what?", command=f"{typed} {GAP}")


def _someone(view: View, verb: Verb, phrase: Phrase) -> list[Named]:
    """The name may be an owner's, as in `pick the goblin's pocket`."""
    if not view.matching(phrase, view.creatures):
        owner = (*phrase[:-1], phrase[-1].removesuffix("s"))
        phrase = owner if view.matching(owner, view.creatures) else phrase
    named = named_by(Asked(view, verb, [*view.creatures]), phrase)[:1]
    if not is_stranger(named[0].thing):
        raise view.nothing_called(phrase)
    return named


def _looted(view: View, verb: Verb, named: Sequence[Named]) -> Sequence[Named]:
    """To loot a body, a chest or the room is to take all that it has."""
    source = named[0].thing if named else None
    if isinstance(source, Item):
        return named
    return named_by(Asked(view, verb, _takeable_from(view, source), several=True), ("all",))


def _things(view: View, verb: Verb, slot: str, tokens: Tokens, other: Thing | None) -> list[Named]:
    if slot == "SOMEONE":
        return _someone(view, verb, bare(words_of(tokens)) or words_of(tokens))
    if not verb.takes_lists:
        return named_by(Asked(view, verb, view.things), words_of(tokens))[:1]
    among = _takeable_from(view, other) if verb.name == "take" else view.things
    parting = verb.name == "give" and other is not None and other.id not in view.run.party
    return listed_by(Asked(view, verb, among, several=True, parting=parting), tokens)


class _Filled:
    named: Sequence[Named] = ()
    other: Thing | None = None
    text: str = ""
    number: int = 0  # of `other`
    wares: Sequence[tuple[str, int]] = ()


def _fill_slot(view: View, verb: Verb, slot: str, line: str, part: Tokens, so_far: _Filled) -> None:
    if slot == "OTHER":
        so_far.other, so_far.number = named_by(Asked(view, verb, view.things, first_object=False), words_of(part))[0]
    elif slot in ("WAY", "ROOM"):
        place = (way_named if slot == "WAY" else room_named)(view, words_of(part), verb)
        if so_far.named or so_far.text:
            so_far.other = place
        else:
            so_far.named = [Named(place)]
    elif slot == "ALLY":
        so_far.other = ally_named(view, words_of(part), verb)
    elif slot == "WARES":
        so_far.wares = wares_named(view, part)
    elif slot == "SPELL":
        so_far.text = spell_named(view, words_of(part))
    elif slot == "TEXT":
        so_far.text = " ".join(text_of(line, part).strip("\"“”'").lower().split())
    else:
        so_far.named = _things(view, verb, slot, part, so_far.other)


def _purchases(view: View, verb: Verb, filled: _Filled) -> list[Action]:
    """What is bought for a companion is theirs to carry and use."""
    buyer = filled.other if is_ours(filled.other) and filled.other.id in view.run.party else view.actor
    return [Action(verb.name, buyer, text=key, number=number) for key, number in filled.wares]


def _for_each(named: Sequence[Named], act: Action) -> list[Action]:
    """`put all in sack` leaves out the sack."""
    verb, actor, _, other, text, number, _ = act
    return [Action(verb, actor, it.thing, other, text, it.number or number) for it in named if it.thing is not other]


def _weighing(weight: int, message: str) -> Unreadable:
    failure = Unreadable("refused", message)
    failure.weight = weight
    return failure


def fill(view: View, reading: Reading, line: str, tokens: Tokens, asides: list[str]) -> list[Action]:
    """Raises Unreadable if the words name nothing, and Question if they name too much or too little."""
    verb, filled, spans = reading.verb, _Filled(), reading.spans
    # Where a thing is taken from, or whom it is given to, says which is meant, so that is read first.
    for slot, start, end in sorted(spans, key=lambda it: it[0] != "OTHER") if verb.name in ("take", "give") else spans:
        try:
            _fill_slot(view, verb, slot, line, tokens[start:end], filled)
        except Unreadable as failure:
            failure.weight = UNLIKELY if Trait.BORROWED in verb.traits else LIKELIER.get(slot, 0)
            raise
    if filled.wares:
        return _purchases(view, verb, filled)
    named, other, text, number = filled.named, filled.other, filled.text, filled.number
    if other and [it.thing for it in named] == [other]:
        doing = "go inside" if verb.name == "put" else "be used on"
        raise _weighing(PLAINLY_MEANT, f"{capital(the(other.name))} can't {doing} itself. That takes two things.")
    if Trait.BORROWED in verb.traits and not any(
        is_scripted(verb, it) for it in (other, *(it.thing for it in named)) if it
    ):
        raise _weighing(UNLIKELY, f"That is not something you can {verb.name}.")
    if verb.name == "sell" and view.unsold:
        asides.append(f"(Keeping {view.unsold}, which may be of use. Sell by name if you mean to.)")
    if tokens[0].word == "loot" and verb.name == "take":
        named = _looted(view, verb, named)
    unsaid = not named and not (verb.name == "cast" and other) and (verb.needs or not text)
    if unsaid and "aside" not in verb.traits and (thing := _infer(view, verb, text, asides)):
        named = [Named(thing, int(isinstance(thing, Item) and not thing.is_coin))]
    if ("thing" in verb.needs and not named) or ("text" in verb.needs and not text):
        raise _ask_for_object(view, reading, line, tokens)
    act = Action(verb.name, view.actor, None, other, text, number if verb.name == "bribe" else 0)
    if "other" in verb.needs and other is None and verb.name != "put" and isinstance(named[0].thing, Creature):
        return [_with_gift(view, act._replace(other=named[0].thing), text_of(line, tokens))]
    if "other" in verb.needs and other is None:
        act = _with_other(view, act, text_of(line, tokens), asides)
    if not (actions := _for_each(named, act) if named else [act]):
        raise Unreadable("refused", "That takes two things.")
    return actions
