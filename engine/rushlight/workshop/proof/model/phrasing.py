"""Puts a move into the words that a player would type."""

import re
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Step, Triggers
from rushlight.content.located import Location
from rushlight.content.verbs import Trait, verb_called, verb_table
from rushlight.parser.manner import MANNER_WORDS
from rushlight.parser.shapes import GRAMMAR_WORDS
from rushlight.script.logic import ALWAYS, Need, Ops
from rushlight.workshop.proof.model.moves import Deed, Snag

# Verbs that take something carried to a second object, as `give` and `put` do.
HANDED = {verb.name for verb in verb_table().values() if verb.wants == "carried" and verb.before_other != "with"}
# Where a verb's own name, with an object after it, would be read as another verb.
WORDS = {"pick": "pick the lock of", "withdraw": "back away from", "draw out": "unbank"}
ANYWHERE = {"put": "on the floor", "give": "to me", "show": "to me"}  # for a trigger that minds no second object
PLAIN_WORDS = re.compile(r"[\w' -]+")
# Verbs that take words: the sentence with a thing, and without.
SPOKEN = {
    "say": ("say {words} to {thing}", "say {words}"),
    "ask": ("ask {thing} about {words}", "ask about {words}"),
    "consult": ("consult {thing} about {words}", "consult torch about {words}"),
    "cast": ("cast {words} on {thing}", "cast {words}"),
    "write": ("write {words} on {thing}", "write {words}"),
    "turn": ("turn {thing} to {words}", "turn {words}"),
    "push": ("push {thing} {words}", "push {words}"),
    **{verb: (f"{verb} {{words}}",) * 2 for verb in ("play", "sing", "shout", "pray")},
}


class Nameable(NamedTuple):
    """Something that a command can name, or a room or the adventure, which have triggers but no name."""

    key: str  # unique in the adventure
    names: tuple[str, ...] = ()  # what `with` may call it, its id first
    typed: str = ""
    on: Triggers | None = None
    need: Need = ALWAYS  # for it to be at hand
    at: Location = ()
    carried: bool = False
    trap: Ops = ()
    snag: Snag | None = None
    is_a_creature: bool = False

    @property
    def is_a_feature(self) -> bool:
        return self.at[:1] == ("scenery",) or self.at[2:3] == ("features",)

    @property
    def room(self) -> str:
        """The one that it is, or is a fixed part of."""
        return str(self.at[1]) if self.at[:1] == ("rooms",) and not self.is_a_creature else ""

    @property
    def id(self) -> str:
        return self.names[0] if self.names else ""


NOTHING = Nameable("nothing")


def plain(verb: str, thing: Nameable = NOTHING, other: Nameable = NOTHING) -> Deed:
    """A command with up to two objects, and no words to speak."""
    known = verb_called(verb)
    doing = WORDS.get(verb, f"{verb} {known.before_thing}".strip()) if thing.typed else verb
    if verb == "flee" and thing.carried:
        doing = "flee from"
    second = (
        f"{known.before_other if verb in HANDED else 'with'} {other.typed}" if other.typed else ANYWHERE.get(verb, "")
    )
    return Deed(f"{doing} {thing.typed} {second}".strip(), verb, thing.id, other.id)


def is_the_adventure_s_own(adventure: Adventure, verb: str) -> bool:
    return verb in adventure.file.verbs and verb not in verb_table()


def takes_words(adventure: Adventure, verb: str) -> bool:
    return verb in SPOKEN or is_the_adventure_s_own(adventure, verb)


def spoken(verb: str, thing: Nameable, words: str) -> Deed:
    with_a_thing, without = SPOKEN.get(verb, (f"{verb} {{words}}",) * 2)
    sentence = with_a_thing if thing.typed else without
    is_plain = PLAIN_WORDS.fullmatch(words) and (GRAMMAR_WORDS - {"of"} | MANNER_WORDS).isdisjoint(words.split())
    quoted = words if is_plain or verb == "cast" else f'"{words.replace(chr(34), "")}"'
    return Deed(sentence.format(thing=thing.typed, words=quoted), verb, thing.id, words)


def why_never_typed(adventure: Adventure, verb: str, entry: Step, thing_at: Location) -> str:
    """Why no command can set off an entry, if none can. `thing_at` is empty for a room's or the adventure's."""
    known = verb_table().get(verb)
    if known is None or verb in ("say", "cast") or (thing_at and adventure.borrows(verb)):
        return ""
    if Trait.ASIDE in known.traits:
        return "is about the game and not the world, so this never runs. Use another verb."
    movable = bool({"items", "monsters", "people"} & {*thing_at[:1], *thing_at[2:3]})
    heads_for = verb in (("go to",) if movable else ("go", "flee"))
    if thing_at and not known.takes_a_thing and not (heads_for and not entry.with_):
        return "is never done to a thing like this, so this never runs. Move it to the room, or list it under verbs."
    if entry.with_ and not (known.takes_a_thing or known.takes_words or verb in ("go", "go to", "flee")):
        return 'has no object or words, so this never runs. Take out the "with".'
    return ""


def in_order(verb: str, holder: Nameable, other: Nameable) -> tuple[Nameable, Nameable]:
    """A trigger's holder and its `with`, as the first and second objects of the command."""
    swapped = other.carried and not holder.carried if verb in HANDED else holder.carried and not other.carried
    return (other, holder) if swapped or not holder.typed else (holder, other)
