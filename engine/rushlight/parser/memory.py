"""What the parser remembers between lines, and how it reports what it cannot read."""

from typing import Any

from rushlight.world.records import Record

GAP = "\n"  # never part of a line


class Memory(Record, prefix="memory"):
    """It is saved, but is no part of the world, so undo leaves it be."""

    it: tuple[str, ...] = ()  # an id, and a name in case that stack has since joined another
    them: tuple[str, ...] = ()
    person: str = ""
    last: str = ""  # the command that `again` repeats
    last_settled: tuple[tuple[str, str], ...] = ()
    mistyped: tuple[Any, ...] = ()  # a line, and the start and end of the word that `oops` replaces
    asked: str = ""  # the command that a question is about
    phrase: str = ""  # its ambiguous words; none if an object is missing
    choices: tuple[str, ...] = ()
    settled: tuple[tuple[str, str], ...] = ()  # the phrases of that command already answered, with their ids

    def forget_question(self) -> None:
        if self.asked:
            self.asked, self.phrase, self.choices, self.settled = "", "", (), ()


class Stopped(Exception):
    """Reading went no further."""

    message = ""
    typed = ""  # the command that it stopped in
    addressed = ""  # the part of it that names who is to act
    rest = ""  # the commands that came after it on the line


class Unreadable(Stopped):
    """A command that is `unknown`, or `refused` for naming nothing here. `word` is the one to blame, if any."""

    weight = 0  # of several readings that fail, the heaviest is reported

    def __init__(self, status: str, message: str, word: str = "") -> None:
        self.status, self.message, self.word = status, message, word


class Question(Stopped):
    """The next line may answer it: by choosing what `phrase` means, or by filling the GAP in `command`."""

    def __init__(self, message: str, phrase: str = "", choices: tuple[str, ...] = (), command: str = "") -> None:
        self.message, self.phrase, self.choices, self.command = message, phrase, choices, command
