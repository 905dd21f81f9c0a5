"""Resolves a sentence against the world: who is to do it, which of its readings fits, and in what manner."""

from collections.abc import Mapping
from typing import NamedTuple

from rushlight.actions.items.lights import ANOTHER
from rushlight.content.verbs import Trait, implied_verbs, verb_called
from rushlight.english.text import words
from rushlight.parser.choosing import choose
from rushlight.parser.memory import Question, Stopped, Unreadable
from rushlight.parser.scope import needs_aid
from rushlight.parser.shapes import Reading, Verbs
from rushlight.parser.slots import PLAINLY_MEANT, fill
from rushlight.parser.subjects import way_called
from rushlight.parser.syntax import TOO_LONG, not_a_verb
from rushlight.parser.tree import Clause, Form, Sentence
from rushlight.parser.view import View, quoted
from rushlight.parser.words import MOST_WORDS, as_typed, phrase_of
from rushlight.script.triggers import find_answer
from rushlight.world.action import TOGETHER, WAKING, Action, care_in
from rushlight.world.creatures import is_ours
from rushlight.world.events import Noun
from rushlight.world.items import Item
from rushlight.world.perception import keeper_of
from rushlight.world.places import Backdrop, Doorway
from rushlight.world.things import Thing
from rushlight.world.vocabulary import bare

ONE_MORE = frozenset([ANOTHER, "other", "second", "new", "fresh", "spare", "last", "unlit", "used"])
HEALING_PRAYER = "heal"


class Command(NamedTuple):
    actions: list[Action]
    asides: list[str]  # what was inferred or corrected, to be said aloud
    typed: str
    joint: str = ""  # what lies between it and the rest of the line
    rest: str = ""
    called: Mapping[Noun, Noun] | None = None
    is_tight: bool = False  # it fits its verb's own shape, and names only real things
    goes_on: bool = False  # it is the point of a plain sentence, of which there is more


def resolve(view: View, verbs: Verbs, sentence: Sentence) -> Command:
    """Raises Unreadable or Question, with the command that stopped it and the rest of the line."""
    if len(sentence.hearers) > 1:
        sentence = sentence.for_the_first_hearer()
    try:
        actions = _actions(view, verbs, sentence)
    except Stopped as stop:
        stop.typed, stop.rest = sentence.typed, sentence.rest
        raise
    if aliases := view.aliases:
        actions = [it._replace(called=(aliases.get(it.thing, ""), aliases.get(it.other, ""))) for it in actions]
    act = actions[0]
    is_an_odd_order = not act.actor.is_hero and (act.has(Trait.HERO_ONLY) or act.has(Trait.GLANCE))
    is_tight = view.is_tight and not ((view.loosely and not act.text) or is_an_odd_order) and _names_real_things(act)
    return Command(actions, view.asides, sentence.typed, sentence.joint, sentence.rest, view.called, is_tight)


def _names_real_things(act: Action) -> bool:
    return all(it is None or not (isinstance(it, Backdrop) or keeper_of(it)) for it in (act.thing, act.other))


def _actions(view: View, verbs: Verbs, sentence: Sentence) -> list[Action]:
    clause = sentence.clause
    if len(clause.words) + len(clause.trailing) > MOST_WORDS:
        raise Unreadable("unknown", TOO_LONG)
    match clause.form:
        case Form.FREE_TEXT:
            return [_free_text(view, verbs, sentence)]
        case Form.AUTHORS if verbs.authors:
            return _first_that_fits(view, verbs.authors.readings(clause), clause)
        case Form.QUESTION | Form.GREETING:
            return _in_manner(_speech(view, sentence), clause.manners)
    for name in sentence.hearers:
        if is_ours(companion := view.person_called(bare(phrase_of(name)))):
            view.actor = companion
    if clause.form is Form.STANDING_ORDER:
        if sentence.to_everyone or not view.actor.is_hero:
            return [Action(implied_verbs()[clause.form].name, view.actor, text=as_typed(clause.words))]
        clause = clause._replace(form=Form.DEED)  # the hero takes no orders, but can fight
    actions = _deed(view, verbs, clause)
    if actions[0].verb == "ask":  # one answers for the rest of their kind
        actions = list({getattr(it.thing, "kind", id(it)): it for it in reversed(actions)}.values())[::-1]
    if verb_called(actions[0].verb).wants == "unlit" and not ONE_MORE.isdisjoint(phrase_of(clause.words)):
        is_fresh = not {"fresh", "new"}.isdisjoint(phrase_of(clause.words))
        return [
            act._replace(thing=_unburnt(view, act.thing) if is_fresh else act.thing, manner=(ANOTHER,))
            for act in actions
        ]
    return _in_manner(actions, (TOGETHER, *clause.manners) if sentence.to_everyone else clause.manners)


def _in_manner(actions: list[Action], manner: tuple[str, ...]) -> list[Action]:
    """Any deed can be done with care, since a trigger may ask for a check."""
    if not manner or actions[0].has(Trait.ASIDE):
        return actions
    manner = (
        manner
        if actions[0].has(Trait.CAREFUL)
        else care_in(manner) + tuple(it for it in manner if it in (TOGETHER, WAKING))
    )
    return [act._replace(manner=manner) for act in actions]


def _free_text(view: View, verbs: Verbs, sentence: Sentence) -> Action:
    """A note, a name or a dice expression is taken as it was typed."""
    said = sentence.clause.words
    verb, _ = verbs.leading(phrase_of(said))
    assert verb is not None
    text = sentence.typed[said[-1].end - sentence.start :].strip()
    view.is_tight = Trait.BEGINS_SENTENCES not in verb.traits or len(text.split()) < 2 or any(map(str.isdigit, text))
    return Action(verb.name, view.actor, text=text)


def _speech(view: View, sentence: Sentence) -> list[Action]:
    """What is said to a stranger, or asked of whoever is here."""
    clause = sentence.clause
    slots = [*(("THING", name) for name in sentence.hearers), ("TEXT", clause.words + clause.trailing)]
    reading = Reading(implied_verbs()[clause.form], tuple((slot, said) for slot, said in slots if said))
    return _first_that_fits(view, (reading,), clause)


def _deed(view: View, verbs: Verbs, clause: Clause) -> list[Action]:
    if clause.form in (Form.CARE, Form.QUOTATION):
        return _first_that_fits(view, verbs.readings(clause), clause)
    if way := way_called(view, clause.words):
        return [Action(implied_verbs()[Form.DIRECTION].name, view.actor, way)]
    if clause.form is Form.DIRECTION:
        return _first_that_fits(view, verbs.readings(clause), clause)
    readings = verbs.readings(clause) if clause.form is Form.DEED else ()
    try:
        return _to_the_letter(view, readings, clause) or _first_that_fits(view, readings, clause)
    except Unreadable:
        if actions := _mention(view, verbs, clause):  # a name may begin with a verb, as `magic missile` does
            return actions
        if readings:
            raise
    said = phrase_of(clause.words)
    verb, length = verbs.leading(said)
    if verb and said[length:]:
        message = f"{quoted(said[:length])} is understood, but not with {quoted(said[length:])} after it."
        raise Unreadable("unknown", message, said[length])
    raise Unreadable("unknown", not_a_verb(said[0]), said[0])


def _to_the_letter(view: View, readings: tuple[Reading, ...], clause: Clause) -> list[Action]:
    """An idiom gives way if its words name something that lies here, or a deed that the adventure answers."""
    if not readings or Trait.IDIOM not in readings[0].verb.traits:
        return []
    try:
        actions = _first_that_fits(view, tuple(it for it in readings if it.verb != readings[0].verb), clause)
    except Stopped:
        return []
    thing = actions[0].thing
    lies_here = isinstance(thing, Item) and thing.holder not in view.run.party
    return actions if lies_here or (thing and find_answer(view.run, actions[0])) else []


def _first_that_fits(view: View, readings: tuple[Reading, ...], clause: Clause) -> list[Action]:
    """Real things are tried in every reading before words from the prose are, and free text comes last."""
    failures: list[Unreadable] = []
    for view.loosely, last_resort in ((False, False), (True, False), (True, True)):
        for reading in readings:
            if reading.last_resort != last_resort:
                continue
            view.asides, view.aliases = [], {}
            view.is_tight = not (reading.is_loose or clause.form is Form.QUESTION or _may_be_talk(reading))
            try:
                return fill(view, reading, clause)
            except Unreadable as failure:
                failures.append(failure)
            except Question:
                if not any(failure.weight == PLAINLY_MEANT for failure in failures):
                    raise
    view.asides = []
    raise max(failures, key=lambda it: it.weight, default=Unreadable("refused", "That takes two things."))


def _may_be_talk(reading: Reading) -> bool:
    """Whether it takes as free text what may be a sentence. `wait 10 minutes` and `journey orrery` are none."""
    text = next((phrase_of(said) for slot, said in reading.slots if slot == "TEXT" and reading.last_resort), ())
    is_terse = bare(text) == text and (len(text) <= 2 or any(map(str.isdecimal, text)))
    is_weighty = (
        Trait.RISKY in reading.verb.traits
        and Trait.ASIDE not in reading.verb.traits
        and not any(map(str.isdecimal, text))
    )
    return bool(text) and (Trait.BEGINS_SENTENCES in reading.verb.traits or is_weighty or not is_terse)


def _mention(view: View, verbs: Verbs, clause: Clause) -> list[Action]:
    """A bare noun examines it, an exit's name goes that way, and a spell's name casts it."""
    phrase, implied = bare(phrase_of(clause.words)), implied_verbs()
    if fits := view.matching(phrase):
        thing = choose(view, phrase, fits, implied[Form.MENTION])
        is_way = isinstance(thing, Doorway) and phrase == bare(words(thing.way.name))
        return [Action(implied[Form.DIRECTION if is_way else Form.MENTION].name, view.actor, thing)]
    if not any(words(name) == phrase[: len(words(name))] for name in view.spells()):
        return []
    lacks_the_prayer = phrase[:1] == (HEALING_PRAYER,) and HEALING_PRAYER not in view.actor.spells
    if lacks_the_prayer and any(needs_aid(fit.thing) for fit in view.matching(phrase[1:])):
        clause = clause._replace(form=Form.HEALING, words=clause.words[1:])
    else:
        clause = clause._replace(form=Form.SPELL)
    return _first_that_fits(view, verbs.readings(clause), clause)


def _unburnt(view: View, light: Thing | None) -> Thing | None:
    """Another of its kind that has never been lit, if the party has one."""
    gear = (item for member in view.run.members for item in member.contents)
    alike = (it for it in gear if isinstance(light, Item) and it.kind == light.kind)
    return next((it for it in alike if it.light_left in (0, it.spec.burns) and not it.burns_until), light)
