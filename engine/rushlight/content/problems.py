"""Problems found in a file, each with its place."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import PurePath
from typing import NamedTuple

from rushlight.english.text import printable


class FilePlace(NamedTuple):
    path: str
    line: int = 1
    column: int = 1


class Problem(NamedTuple):
    place: FilePlace
    message: str
    severity: str = "error"

    def without_folders(self) -> "Problem":
        """For the story of a run, which may be shared."""
        folder = str(PurePath(self.place.path).parent / "_").removesuffix("_")
        message = self.message.replace(folder, "") if folder else self.message
        return Problem(self.place._replace(path=PurePath(self.place.path).name), message, self.severity)

    def __str__(self) -> str:
        path, line, column = self.place
        return printable(f"{path}:{line}:{column}: {self.severity}: {self.message}".replace("\n", " "))


class ContentError(Exception):
    """A file that cannot be used, with everything that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def raise_errors(problems: list[Problem]) -> None:
    if any(problem.severity == "error" for problem in problems):
        raise ContentError(problems)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest known word, or lists them if they are few."""
    choices = sorted(known)
    if near := get_close_matches(word[:80], choices, 1):
        return f' Did you mean "{near[0]}"?'
    return f" Choose from: {', '.join(choices)}." if 0 < len(choices) <= 24 else ""
