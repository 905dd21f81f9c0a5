"""The command that plays an adventure's own transcripts: `test`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rushlight.workshop.transcripts import TranscriptResult

DIFF_COLORS = {"-": "red", "+": "green", "@": "cyan"}
MOST_STUMBLES_LISTED = 5


def _say(text: str, color: str | None = None) -> None:
    from rushlight.english.text import printable

    click.secho(printable(text), fg=color)


def _report(trial: "TranscriptResult", update: bool) -> bool:
    """Show how a transcript fared, recording it again if asked, and say whether it passes."""
    diff = trial.diff
    if diff and update:
        trial.record()
    passes = not trial.unmet and (update or not diff)
    verdict = "FAILED" if not passes else "recorded" if diff else "ok"
    _say(f"{verdict:<9}{trial.transcript.path}: {trial.result}", None if passes else "red")
    for row in [] if update else diff:
        _say(row, DIFF_COLORS.get(row[0]))
    for unmet in trial.unmet:
        _say(f"         {unmet}", "red")
    if trial.stumbles and (diff or trial.unmet):
        more = ", and more" if len(trial.stumbles) > MOST_STUMBLES_LISTED else ""
        _say(f"         refused or not understood: {'; '.join(trial.stumbles[:MOST_STUMBLES_LISTED])}{more}")
    return passes


@click.command()
@click.argument("adventure")
@click.option("--update", is_flag=True, help="Record what the game says now, in place of the old text.")
@click.option(
    "--transcripts",
    metavar="FOLDER|FILE",
    type=click.Path(exists=True, path_type=Path),
    help="Where they are, if not in the adventure's tests folder or in NAME.tests beside NAME.yaml.",
)
@click.option("--save", type=click.Path(path_type=Path), help="A new file to keep one transcript's run in.")
def test(adventure: str, update: bool, transcripts: Path | None, save: Path | None) -> None:
    """Play an adventure's transcripts again, and show what has changed."""
    from rushlight.content.files import files_in
    from rushlight.content.problems import ContentError
    from rushlight.english.text import counted, printable
    from rushlight.workshop.transcripts import read_transcript, tests_folder, try_transcript

    where = transcripts or tests_folder(adventure)
    paths = [where] if where.is_file() else files_in(where, ".txt")
    if not paths:
        advice = 'Put commands in a .txt file there, each on a line after "> ", and run this again with --update.'
        raise click.ClickException(printable(f"There are no transcripts in {where}. {advice}"))
    if save and paths[1:]:
        raise click.UsageError("--save keeps one run. Name one file with --transcripts.")
    failed, told = 0, set[str]()
    for path in paths:
        try:
            failed += not _report(try_transcript(adventure, read_transcript(path), save), update)
        except ContentError as error:
            failed += 1
            _say(f"FAILED   {path}", "red")
            if str(error) not in told:  # a broken adventure fails every transcript in the same way
                click.echo(str(error), err=True)
            told.add(str(error))
    advice = (
        " If a change is what you meant, run this again with --update."
        if failed > 0 and not update and not told
        else ""
    )
    _say(f"{len(paths) - failed} of {counted(len(paths), 'transcript')} passed.{advice}")
    if failed:
        raise SystemExit(1)
