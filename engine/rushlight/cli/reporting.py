"""The command that sums up testers' saves: `report`."""

from pathlib import Path

import click


def _saves_at(name: str) -> list[Path]:
    """A file, a save's name, or all that are in a folder and the folders in it. Raises SaveError."""
    from rushlight.content.files import files_in
    from rushlight.saves.player_files import SUFFIX, find_save
    from rushlight.saves.save_file import SaveError

    if not Path(name).is_dir():
        return [find_save(name)]
    if not (paths := files_in(Path(name), SUFFIX, pattern="**/*")):
        raise SaveError(f"{name} has no {SUFFIX} files in it.")
    return paths


def _one_line(text: str) -> str:
    from rushlight.english.text import printable

    return printable(text).replace("\n", " ")


@click.command()
@click.argument("names", metavar="SAVE...", nargs=-1, required=True)
def report(names: tuple[str, ...]) -> None:
    """List what failed for testers, and their comments, from saves or folders of saves."""
    from rushlight.saves.save_file import SaveError
    from rushlight.workshop.report.summary import report_rows
    from rushlight.workshop.report.testers import by_tester, read_playtest

    paths, playtests, errors = list[Path](), [], list[str]()
    for name in names:
        try:
            paths += _saves_at(name)
        except SaveError as error:
            errors.append(str(error))
        except OSError as error:
            errors.append(f"{name} cannot be read: {error.strerror}.")
    for path in dict.fromkeys(paths):
        try:
            playtests.append(read_playtest(path))
            if not playtests[-1].is_whole:
                errors.append(f"{path} is damaged or cut short. Only what comes before that is reported.")
        except SaveError as error:
            errors.append(str(error))
    if playtests:
        click.echo("\n".join(map(_one_line, report_rows(by_tester(playtests), len(playtests)))))
    for message in errors:  # last, where a long report will not push them off the screen
        click.echo(_one_line(f"error: {message}"), err=True)
    if errors:
        raise SystemExit(1)
