"""Infers an object that a command left out, or asks for it."""

from rushlight.actions.people.stealing import loot_called
from rushlight.actions.registry import handlers
from rushlight.content.verbs import Trait, Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.english.text import capital
from rushlight.parser.choosing import choose, distinction
from rushlight.parser.memory import Question, Unreadable
from rushlight.parser.shapes import Reading
from rushlight.parser.tree import Clause, Hole
from rushlight.parser.view import Fit, View
from rushlight.parser.wants import is_apt, is_scripted, is_wanted
from rushlight.parser.words import as_typed
from rushlight.rules.items import party_item
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import Action
from rushlight.world.creatures import is_stranger
from rushlight.world.places import Doorway
from rushlight.world.things import Thing
from rushlight.world.vocabulary import BY_NOUN

PEOPLE = ("person", "fallen", "companion")


def _is_the_keeper(verb: Verb, thing: Thing, text: str) -> bool:
    """`steal key` is from whoever has it."""
    is_from_someone = bool(text) and Trait.ON_OTHERS_THINGS in verb.traits
    return is_from_someone and is_stranger(thing) and bool(loot_called(thing, text))


def _seeks(verb: Verb) -> bool:
    """Whether, with nothing likelier, it is about whatever the adventure gives it a meaning on."""
    if verb.wants in ("carried", "loose") or Trait.NEVER_GUESSED in verb.traits:
        return False
    return bool(verb.needs) or Trait.FINDS_ITS_THING in verb.traits or verb.name not in handlers()


def _but_for_followers(view: View, people: list[Thing]) -> list[Thing]:
    """Whoever tags along is meant only if they were the last to be spoken to, or nobody else is here."""
    followers = [it for it in people if is_stranger(it) and it.follows]
    return (
        [it for it in followers if it.id == view.memory.person]
        or [it for it in people if it not in followers]
        or people
    )


def inferred(view: View, verb: Verb, text: str) -> Thing | None:
    """The one thing that a verb could be about, announced."""
    about_foes = verb.wants == "foe" or (verb.wants == "person" and view.run.fight.on)
    if about_foes and (foe := likeliest_foe(view.actor)):
        return foe
    if Trait.BY_THE_LAST_DOOR in verb.traits:
        doors = (it for it in view.things if isinstance(it, Doorway) and it.latch and it.id in view.memory.it[:1])
        if door := next(doors, None):
            return door
    likely = [it for it in view.things if is_wanted(verb, it)] if verb.needs and verb.wants else []
    likely = [it for it in likely if is_apt(verb, it) or _is_the_keeper(verb, it, text)] or likely
    likely = _but_for_followers(view, likely) if verb.wants == "person" else likely
    if verb.name == "ask":  # a talk goes on with the same person
        likely = [it for it in likely if it.id == view.memory.person] or likely
    if not likely and _seeks(verb):
        likely = [it for it in view.things if is_scripted(verb, it) and not getattr(it, "dead", False)]
    if len({distinction(it) for it in likely}) != 1:
        return None
    thing = choose(view, (), [Fit(BY_NOUN, it) for it in likely], verb)
    if Trait.INFERS_SILENTLY not in verb.traits:
        view.asides.append(f"({distinction(thing)})")
    return thing


def ask_for_object(view: View, reading: Reading, clause: Clause) -> Question | Unreadable:
    """The hole is straight after the verb if something else has been named, and otherwise at the end."""
    verb, said = reading.verb, clause.words
    if verb.wants == "foe" and not view.creatures:
        return Unreadable("refused", "There is nobody here to fight.")
    if Trait.SURVEYS in verb.traits and said[1:] and said[-1].text in DIRECTION_WORDS:
        return Unreadable("refused", f"You see no way {DIRECTION_WORDS[said[-1].text]}.")
    before = said[: reading.verb_length] if reading.slots else said
    doing = as_typed(before) or verb.name
    prepositions = dict(prompt.split() for prompt in verb.prompts)
    preposition = prepositions.get(doing.lower().rpartition(" ")[2], "")
    question = verb.asks or ("{Doing} whom?" if verb.wants in PEOPLE else "{Doing} what?")
    message = question.format(Doing=capital(f"{doing} {preposition}".strip()))
    return Question(message, hole=Hole(len(said) - len(before), preposition))


def with_other(view: View, verb: Verb, act: Action, clause: Clause) -> Action:
    """For a verb that needs somewhere or someone."""
    doing, hole = capital(as_typed(clause.words)), Hole(preposition=verb.before_other)
    if Trait.PLACES in verb.traits:
        raise Question(f"{doing} where?", hole=hole)
    people = _but_for_followers(view, [*view.creatures])
    if len({it.name for it in people}) != 1:
        raise Question(f"{doing} {verb.before_other} whom?", hole=hole)
    view.asides.append(f"({verb.before_other} {people[0].noun.text})")
    return act._replace(other=people[0])


def with_gift(view: View, verb: Verb, act: Action, clause: Clause) -> Action:
    """For `feed the wolf` and `give bram`, which name only who is to get something."""
    if Trait.FEEDS in verb.traits and (food := party_item(view.run, "food", view.actor)):
        return act._replace(thing=food, number=1)
    raise Question(f"{capital(as_typed(clause.words))} what?")
