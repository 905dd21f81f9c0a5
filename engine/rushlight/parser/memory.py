"""What the parser remembers between lines, and how it reports what it cannot read."""

from typing import Any

from rushlight.parser.tree import Hole
from rushlight.world.records import Ledger, Record

SURE = "sure"  # the `phrase` and only choice of a question that asks whether a reading is what was meant


class Memory(Record, prefix="memory"):
    """It is saved, but is no part of the world, so undo leaves it be."""

    it: tuple[str, ...] = ()  # an id, and a name in case that stack has since joined another
    them: tuple[str, ...] = ()
    person: str = ""
    last: str = ""  # the command that `again` repeats
    last_order: str = ""  # and the one that a companion who is told to try again does
    recalled: str = ""  # the words of the last command that another verb `recalls`
    last_settled: tuple[tuple[str, str], ...] = ()
    mistyped: tuple[Any, ...] = ()  # a line, and the start and end of the word that `oops` replaces
    asked: str = ""  # the command that a question is about
    words_after_hole: int = 0  # if it lacks an object, its `Hole`
    preposition: str = ""
    phrase: str = ""  # otherwise, its ambiguous words
    choices: tuple[str, ...] = ()
    settled: tuple[tuple[str, str], ...] = ()  # the phrases of that command already answered, with their ids

    def forget_question(self) -> None:
        if self.asked:
            self.asked, self.phrase, self.choices, self.settled = "", "", (), ()
            self.words_after_hole, self.preposition = Hole()


def blank_memory() -> Memory:
    """One that belongs to no game."""
    memory: Memory = Ledger([Memory])[Memory.prefix]
    return memory


class Stopped(Exception):
    """Reading went no further."""

    message = ""
    typed = ""  # the command that it stopped in
    rest = ""  # the commands that came after it on the line


class Unreadable(Stopped):
    """A command that is `unknown`, or `refused` for naming nothing here. `word` is the one to blame, if any."""

    is_chatter = False  # real words that ask for no deed, and need no answer if the rest of their line has one
    is_final = False  # the deed is plain, so no rewording will help, though a typo may be mended
    weight = 0  # of several readings that fail, the heaviest is reported

    def __init__(self, status: str, message: str, word: str = "") -> None:
        self.status, self.message, self.word = status, message, word


class Question(Stopped):
    """The next line may answer it: by choosing what `phrase` means, or by filling the hole in the command."""

    def __init__(self, message: str, phrase: str = "", choices: tuple[str, ...] = (), hole: Hole | None = None) -> None:
        self.message, self.phrase, self.choices, self.hole = message, phrase, choices, hole or Hole()
