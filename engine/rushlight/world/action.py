"""Something that a creature tries to do."""

from typing import Any, NamedTuple

from rushlight.content.verbs import Trait, objectless_verbs, verb_called
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.things import Thing

CAREFULLY, THOROUGHLY = "take 10", "take 20"
IMPLICITLY = "implicitly"  # on the way to something else, and in no time
OPENLY = "openly"  # with no attempt at stealth
MILDLY = "mildly"  # a civil word, which gives no offence if it fails
HEARD = "heard"  # the party has lately heard the answer that these words would get
STEPPING_BACK = "stepping back"  # the turn's move comes after its action
IN_PLACE = "in place"  # with no step out of the ranks
TOGETHER = "together"
WAKING = "waking"  # whoever is spoken to is woken for it


def care_in(manner: tuple[str, ...]) -> tuple[str, ...]:
    """The part of a manner that asks to take 10 or 20."""
    return tuple([word for word in manner if word in (CAREFULLY, THOROUGHLY)]) if manner else ()


class Action(NamedTuple):
    verb: str
    actor: Creature
    thing: Thing | None = None
    other: Thing | None = None
    text: str = ""
    number: int = 0  # how many of `thing`; 0 if it was not said
    manner: tuple[str, ...] = ()
    called: tuple[str, ...] = ()  # the alias that `thing` and `other` were each named by, if either was

    def has(self, trait: Trait) -> bool:
        """Whether the verb table gives its verb a trait."""
        return trait in verb_called(self.verb).traits

    @property
    def is_implicit(self) -> bool:
        return IMPLICITLY in self.manner

    @property
    def is_a_guess(self) -> bool:
        """Whether it may be a try at a puzzle: some words, one thing tried on another, or an adventure's own thing."""
        if self.other or self.verb == "use" or (self.text and self.has(Trait.WORDED)):
            return True
        return isinstance(self.thing, Item) and bool(self.thing.site)

    def report(self, template: str, **nouns: Any) -> None:
        """Tell what the actor has done. An implicit action is told of by whatever needed it."""
        if not self.is_implicit:
            self.actor.run.tell(template, actor=self.actor, **nouns)

    def as_(self, verb: str, thing: Thing | None = None, other: Thing | None = None) -> "Action":
        """Another action by the same actor, with the same care."""
        aliases = dict(zip((self.thing, self.other), self.called, strict=False))
        called = (aliases.get(thing, ""), aliases.get(other, "")) if aliases else ()
        return Action(verb, self.actor, thing, other, manner=care_in(self.manner), called=called)


def is_borrowed(act: Action) -> bool:
    """Whether it is an adventure's own use of a verb that has no object in the game, as in `release bird`."""
    return act.thing is not None and act.verb in objectless_verbs()
