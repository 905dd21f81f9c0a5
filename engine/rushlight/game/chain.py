"""A line of several commands: how far it has been played, and which of its later parts add nothing."""

import re
from collections.abc import Iterable

from rushlight.content.verbs import Trait
from rushlight.english.text import words
from rushlight.narration.prose import Line
from rushlight.parser.commands import Command
from rushlight.parser.memory import Question, Unreadable
from rushlight.parser.plain.meanings import Standing, adds_nothing, standing
from rushlight.world.action import HEARD, Action
from rushlight.world.items import Item
from rushlight.world.perception import present_fixtures
from rushlight.world.places import Backdrop, Fixture
from rushlight.world.run import Run

LIKE_A_SENTENCE = re.compile(r"(?i)\b(i|we) [a-z]|\?")
BLOWS = frozenset(["swing", "hit", "strike", "slash", "stab", "hack"])
SPEAKING = frozenset(["say", "shout", "call", "tell", "greet", "hail", "show", "offer", "whisper"])
LOOKS = ("examine", "look in", "size up", "read")
DONE_ONCE = ("give", "wield")  # however many ways one line puts it


def _is_gone(deed: Action) -> bool:
    """Whether it has made away with the feature that it was done to."""
    return isinstance(deed.thing, Fixture) and deed.thing not in present_fixtures(deed.actor.run)


def _is_a_second_look(action: Action, last: Action) -> bool:
    if action.verb == "examine" and isinstance(action.thing, Backdrop):
        return last.has(Trait.GLANCE)
    if action.verb not in LOOKS or last.verb not in LOOKS or action.thing is not last.thing:
        return False
    return action.verb in ("examine", last.verb) or (action.verb == "look in" and isinstance(action.thing, Item))


class Chain:
    def __init__(self, typed: str) -> None:
        self.rest = typed  # what is still to be read
        self.turn = typed  # the line, from the first command that is in no recorded turn
        self.is_in_a_turn = False  # whether any such command has been read
        self.point: Action | None = None  # what has just been done, if its sentence goes on
        self.last: Action | None = None
        self.is_prose = False  # a string of bare commands is not, and each of those is played as it stands
        self._joint = ""

    def pass_over(self, joint: str, rest: str) -> None:
        self._joint, self.rest, self.is_in_a_turn = joint, rest, True

    def end_turn(self) -> str:
        """What was typed for the commands that have been read since the last turn."""
        typed = self.turn.removesuffix(self._joint + self.rest) if self.rest else self.turn
        self.turn, self.is_in_a_turn = self.rest, False
        return typed

    def take_up(self, command: Command, told: Iterable[Line]) -> bool:
        """Moves on past a command, and returns whether it is worth playing after what the line has `told`."""
        action = command.actions[0]
        self.pass_over(command.joint, command.rest)
        self.is_prose |= bool(command.asides) or LIKE_A_SENTENCE.search(self.turn) is not None
        is_needless = self.point is not None and adds_nothing(action, self.point)
        is_needless = is_needless or (self.last is not None and self._says_it_again(action, self.last, told))
        self.last = action
        self.point = action if command.goes_on or action.verb == "flee" else None
        return not is_needless

    def _says_it_again(self, action: Action, last: Action, told: Iterable[Line]) -> bool:
        """As the second half of `make camp and sleep` does, or of `light a torch and look around`."""
        if action.verb == "look" and (last.verb == "light" or (last.verb == "look" and self.is_prose)):
            return any(it.style == "room" for it in told)
        if action.verb == "surrender" and last.verb == "ask":  # it is what they were told to do
            return True
        if action.verb == "ask":
            return last.verb == "ask" and HEARD in action.manner
        if not self.is_prose:
            return False
        if _is_a_second_look(action, last):
            return True
        if action.verb == "rest":
            return last.verb == "rest"
        if action.verb == "stabilize":
            return _is_gone(last) or (last.verb == "wait" and action.thing is action.actor)
        if action.verb in ("take", "go to") and standing(action) is Standing.NEEDLESS:
            return True
        return action[:4] == last[:4] and (action.verb in DONE_ONCE or (action.has(Trait.ASIDE) and not action.text))

    def can_pass_over(self, stop: Question | Unreadable) -> bool:
        """Whether what could not be read is only more of a deed that has been done, or idle talk before the next."""
        if isinstance(stop, Question):  # as in `put my shoulder to the door and heave`
            return self.last is not None and self.is_prose and not stop.choices and not stop.rest
        is_done_with = (
            self.last and self.last.thing and _is_gone(self.last) and stop.word in self.last.thing.vocabulary.every
        )
        return bool(is_done_with or (stop.is_chatter and (self.last or stop.rest)))

    def is_broken_off(self, run: Run) -> bool:
        """By an alarm. `go in and call out` expects company, and a friend whom a deed brings in is no danger."""
        if not run.alarms or self.last is None:
            return bool(run.alarms)
        is_one_sentence = not self.turn.removesuffix(self.rest).rstrip().endswith((".", ";", "!"))
        if self.last.has(Trait.TRAVELS):
            return not is_one_sentence or words(self.rest)[:1] not in [(it,) for it in (*SPEAKING, "attack")]
        company = run.room.monsters
        return not (isinstance(self.last.thing, Fixture) and company and not any(it.wary for it in company))

    @property
    def is_rest_worth_a_word(self) -> bool:
        """Not if it is only the blow that has begun a fight, or the words that went with the gift that ended one."""
        first, verb = {*words(self.rest)[:2]}, self.last.verb if self.last else ""
        is_spoken = self.rest[:1] in '"“' or not SPEAKING.isdisjoint(first)
        return not (verb == "attack" and first & BLOWS) and not (verb in ("give", "show") and is_spoken)
