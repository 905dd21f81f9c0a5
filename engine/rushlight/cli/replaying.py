"""The command that shows, verifies, branches and publishes a recorded run: `replay`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rushlight.cli.outputs import check_output
from rushlight.cli.playing import plain_option, wants_screen
from rushlight.shell import command_line

if TYPE_CHECKING:
    from rushlight.saves.chronicle import Chronicle


def _say(text: str, err: bool = False) -> None:
    from rushlight.english.text import printable

    click.echo(printable(text), err=err)


def _check_outputs(branch: Path | None, page: Path | None, force: bool) -> None:
    """Before anything is written. `--force` is for a page, and no save is ever overwritten."""
    from rushlight.saves.save_file import taken

    if branch and os.path.lexists(branch):
        raise taken(branch)
    if page and branch and page.resolve() == branch.resolve():
        raise click.UsageError("--branch and --html need different files.")
    if page:
        check_output(page, force)


def _verify(chronicle: "Chronicle") -> None:
    from rushlight.english.text import counted
    from rushlight.saves.verifying import first_difference

    if difference := first_difference(chronicle):
        _say(str(difference))
        raise SystemExit(1)
    turn, _, _, outcome = chronicle.summary
    about = ", ".join(filter(None, [counted(turn, "turn"), outcome, *chronicle.header.marks]))
    start = "its first turn" if chronicle.header.continued else f"seed {chronicle.header.seed}"
    _say(f"Verified: played again from {start}, every roll and change is the same ({about}).")


def _branch(chronicle: "Chronicle", path: Path) -> None:
    from rushlight.saves.restoring import restore_save
    from rushlight.saves.save_file import write_new

    restore_save(chronicle)  # to refuse one that could not be played
    write_new(path, chronicle.copy(branched=True, ironman=False, named=False).frames())
    command = command_line("resume", path)
    _say(f"Wrote {path}, branched at turn {chronicle.summary[0]}. To play on: {command}")


def _publish(chronicle: "Chronicle", path: Path, force: bool, notes: bool) -> None:
    from rushlight.output import write_whole
    from rushlight.saves.restoring import restore_save
    from rushlight.saves.web_page import page_of

    write_whole(path, page_of(chronicle, restore_save(chronicle)[0], notes), overwrite=force)
    _say(f"Wrote {path}.")


def _show(chronicle: "Chronicle", turn: int | None, plain: bool) -> None:
    from rushlight.game.meta.saving import marks_of, transcript_of
    from rushlight.saves.restoring import check_every_turn

    shown = chronicle if turn is None else chronicle.up_to(turn)
    if wants_screen(plain):
        from rushlight.ui.replay_viewer import watch

        check_every_turn(chronicle)  # to refuse one that cannot be read, before the screen is taken over
        watch(chronicle, turn)
        for marks in marks_of(chronicle):
            _say(marks)
    else:
        click.echo(transcript_of(shown), nl=False)


@click.command()
@click.argument("save")
@click.option("--verify", is_flag=True, help="Play it again from its seed, and name the first turn that differs.")
@click.option("--to", "turn", metavar="TURN", type=click.IntRange(min=0), help="Stop at this turn.")
@click.option("--branch", type=click.Path(path_type=Path), help="Write a new save, to play on from that turn.")
@click.option("--html", "page", type=click.Path(path_type=Path), help="Write the run as one web page.")
@click.option("--force", is_flag=True, help="Overwrite the web page if it exists.")
@click.option("--notes", is_flag=True, help="Put your own notes and comments on the web page too.")
@plain_option
def replay(
    save: str,
    verify: bool,
    turn: int | None,
    branch: Path | None,
    page: Path | None,
    force: bool,
    notes: bool,
    plain: bool,
) -> None:
    """Watch a saved run, or print it if the output is not a terminal."""
    from rushlight.saves.autosave import TORN
    from rushlight.saves.chronicle import read_chronicle
    from rushlight.saves.player_files import find_save

    path = find_save(save)
    chronicle, contents = read_chronicle(path, salvage=branch is not None)
    _check_outputs(branch, page, force)
    if contents.fault:
        damage = f"{path} is damaged after turn {chronicle.summary[0]}, so only what comes before that is used."
        _say(TORN if contents.fault == "torn" else damage, err=True)
    if not (verify or branch or page):
        _show(chronicle, turn, plain)
        return
    if turn is not None:
        chronicle = chronicle.up_to(turn)
    if verify:
        _verify(chronicle)
    if branch:
        _branch(chronicle, branch)
    if page:
        _publish(chronicle, page, force, notes)
