"""An adventure's own tests: seeded transcripts that are played again and compared. See docs/testing.md."""

import re
from difflib import unified_diff
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from rushlight.content.files import read_text
from rushlight.content.problems import ContentError, FilePlace, Problem, did_you_mean, raise_errors
from rushlight.english.text import fold
from rushlight.game.game import Game
from rushlight.game.reply import Reply
from rushlight.game.setup import DEFAULT_HERO, SetupError, Source
from rushlight.loading import DEFAULT_RULES, find_adventure
from rushlight.output import write_whole
from rushlight.parser.shapes import verbs_in_play

KEYS = ("seed", "hero", "companions", "rules", "dev", "ending", "outcome")
CHOICES = {"dev": ("yes", "no"), "outcome": ("won", "lost", "dead", "none")}
PROMPT, COMMENT = ">", "#"


class Transcript(NamedTuple):
    path: Path
    rows: list[str]
    header_length: int
    settings: dict[str, str]


class TranscriptResult(NamedTuple):
    """A transcript, and what the game says to its commands today."""

    transcript: Transcript
    rows: list[str]
    unmet: list[str]  # what the header expects and did not get
    stumbles: list[str]  # the commands that were refused or not understood
    result: str
    game: Game  # as the commands have left it

    @property
    def diff(self) -> list[str]:
        path = self.transcript.path
        return list(unified_diff(self.transcript.rows, self.rows, f"{path} (recorded)", f"{path} (now)", lineterm=""))

    def record(self) -> None:
        write_whole(self.transcript.path, "".join(f"{row}\n" for row in self.rows), overwrite=True)


def tests_folder(adventure: Source) -> Path:
    path = find_adventure(adventure)
    return path / "tests" if path.is_dir() else path.with_suffix(".tests")


def _fault_in(key: str, value: str, settings: dict[str, str]) -> str:
    if key not in KEYS:
        return f'"{key[:40]}" is no header key, and a command starts with "> ".{did_you_mean(key, KEYS)}'
    if key in settings:
        return f'"{key}" is given twice. Remove one.'
    if key in CHOICES and fold(value) not in CHOICES[key]:
        return f'"{key}" cannot be "{value[:40]}".{did_you_mean(fold(value), CHOICES[key])}'
    if key == "companions" and not (value.isdecimal() and len(value) < 4):
        return '"companions" needs a small number, such as 2.'
    return "" if value else f'"{key}" needs a value after its colon.'


def _header_length(rows: list[str]) -> int:
    """It runs to the first command or blank line, and on past a blank line for as long as there are more keys."""
    length, in_a_block = 0, True
    for number, row in enumerate(rows, 1):
        if row.startswith(PROMPT):
            break
        if not row:
            in_a_block = not any(not it.startswith(COMMENT) for it in rows[:length] if it)
        elif in_a_block or row.partition(":")[0] in KEYS:
            length = number
        elif not row.startswith(COMMENT):
            break
    return length


def read_transcript(path: Path) -> Transcript:
    rows = [row.rstrip() for row in read_text(path).rstrip().split("\n")]
    settings, problems, length = dict[str, str](), list[Problem](), _header_length(rows)
    for number, row in enumerate(rows[:length], 1):
        if row and not row.startswith(COMMENT):
            key, _, value = row.partition(":")
            if fault := _fault_in(fold(key), value.strip(), settings):
                problems.append(Problem(FilePlace(str(path), number), fault))
            settings[fold(key)] = value.strip()
    raise_errors(problems)
    return Transcript(path, rows, length, settings)


def _start(adventure: Source, transcript: Transcript) -> Game:
    """The game that a transcript's header describes. Files that it names are looked for beside it."""

    def beside(name: str) -> Source:
        return path if (path := transcript.path.parent / name).is_file() else name

    settings = transcript.settings
    try:
        game = Game.new(
            adventure,
            seed=settings.get("seed", "1"),
            hero=beside(settings.get("hero", DEFAULT_HERO)),
            companions=int(settings["companions"]) if "companions" in settings else None,
            rules=beside(settings.get("rules", DEFAULT_RULES)),
            dev=fold(settings.get("dev", "no")) == "yes",
        )
    except SetupError as fault:
        raise ContentError([Problem(FilePlace(str(transcript.path)), f"{fault}.")]) from None
    # The text must not depend on where the files are, or on what this player has saved.
    options = [find_adventure(adventure).resolve().stem, "--seed", game.run.seed]
    for key in ("hero", "companions", "rules"):
        options += [f"--{key}", Path(settings[key]).name] if key in settings else []
    game.chronicle = game.chronicle.copy(options=tuple(options))
    game.has_folders = False
    return game


def _rows(reply: Reply) -> list[str]:
    """The game's text, with a space before any row that would read as a command or a comment."""
    rows = [row.rstrip() for row in reply.text.rstrip().split("\n")] if reply.text.strip() else []
    return [f" {row}" if row.startswith((PROMPT, COMMENT)) else row for row in rows]


def _is_an_author_s(row: str, verbs: frozenset[str]) -> bool:
    """Whether a row reads as something that a person typed, and not as the game's text."""
    text = row.strip()
    is_a_command = text[0].islower() and text.split()[0].rstrip(".,") in verbs and not row.startswith("  ")
    is_a_setting = re.match(r"[a-z]+:", row) or (":" in text and fold(text.partition(":")[0]) in KEYS)
    return bool(text.startswith((PROMPT, COMMENT)) or is_a_command or is_a_setting)


def _refuse_stray_rows(transcript: Transcript, said: list[str], verbs: frozenset[str]) -> None:
    """Recording again replaces all but the header, commands and comments, so nothing else may be the author's."""
    body = list(enumerate(transcript.rows, 1))[transcript.header_length :]
    opening = takewhile(lambda it: not it[1].startswith(PROMPT), body)
    is_recorded, known = any(row.startswith("Exits: ") for _, row in opening), set(said)
    message = (
        f'"{{}}" is not read, and is not what the game says. Start a command with "{PROMPT} " and a comment with '
        f'"{COMMENT}", at the margin; put a header key at the top; or else delete the line.'
    )
    raise_errors(
        [
            Problem(FilePlace(str(transcript.path), number), message.format(row.strip()[:40]))
            for number, row in body
            if row and not row.startswith((PROMPT, COMMENT)) and row not in known
            if not is_recorded or _is_an_author_s(row, verbs)
        ]
    )


def try_transcript(adventure: Source, transcript: Transcript, save: Path | None = None) -> TranscriptResult:
    """Play its commands. `save` is a new file to keep the run in, as a save made by name."""
    header = [row for row in transcript.rows[: transcript.header_length] if row]
    stumbles, comments = list[str](), list[str]()
    with _start(adventure, transcript) as game:
        rows = [*header, *(["seed: 1"] if "seed" not in transcript.settings else []), "", *_rows(game.opening)]
        for row in transcript.rows[transcript.header_length :]:
            if row.startswith(COMMENT):
                comments.append(row)
            elif row.startswith(PROMPT):
                typed = row.removeprefix(PROMPT).strip()
                reply = game.do(typed)
                rows += ["", *comments, f"{PROMPT} {typed}".rstrip(), *_rows(reply)]
                stumbles += [typed] if reply.status in ("refused", "unknown") else []
                comments = []
    rows += ["", *comments] if comments else []
    _refuse_stray_rows(transcript, rows[len(header) :], verbs_in_play(game.run).starters)
    if save:
        game.save_as(save)
    run = game.run
    reached = {"ending": run.ending or run.epilogue or "none", "outcome": run.outcome or "none"}
    unmet = [
        f'the {key} should be "{transcript.settings[key]}", and is "{found}"'
        for key, found in reached.items()
        if fold(transcript.settings.get(key, found)) != fold(found)
    ]
    result = f"{run.outcome or 'still playing'}{f' ({run.ending})' * bool(run.ending)} on turn {run.turn}"
    return TranscriptResult(transcript, rows, unmet, stumbles, result, game)
