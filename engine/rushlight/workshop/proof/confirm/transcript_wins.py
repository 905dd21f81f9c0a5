"""The author's own transcripts that win, each of which is a proof of its ending."""

from contextlib import suppress
from pathlib import Path

from rushlight.content.adventure import Adventure
from rushlight.content.files import files_in
from rushlight.content.problems import ContentError
from rushlight.game.game import Game
from rushlight.game.setup import Source
from rushlight.workshop.proof.route import ending_reached
from rushlight.workshop.transcripts import read_transcript, tests_folder, try_transcript


def _is_a_fair_win(game: Game, adventure: Adventure) -> bool:
    is_under_these_rules = game.run.rules.data == adventure.rules.data
    return game.run.outcome == "won" and is_under_these_rules and not game.chronicle.header.dev


def transcript_wins(source: Source, adventure: Adventure) -> dict[int, tuple[Path, Game]]:
    """By ending, the first that reaches it and its finished game. `test` says what is wrong with any other."""
    wins: dict[int, tuple[Path, Game]] = {}
    for path in files_in(tests_folder(source), ".txt"):
        with suppress(ContentError):
            game = try_transcript(source, read_transcript(path)).game
            if _is_a_fair_win(game, adventure) and (ending := ending_reached(game.run)) is not None:
                wins.setdefault(ending, (path, game))
    return wins
