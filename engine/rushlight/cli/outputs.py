"""What every command that writes a file checks first."""

import os
from pathlib import Path

import click

force_option = click.option("--force", is_flag=True, help="Overwrite the file if it exists, unless it is a save.")


def check_output(path: Path, force: bool, *sources: Path) -> None:
    """Not even `--force` overwrites a save, or a file that the output is made from."""
    from rushlight.english.text import printable
    from rushlight.saves.save_file import is_save

    if is_save(path):
        advice = "and is a save, which is never overwritten. Choose another name."
    elif path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        advice = "and is the file that is being read. Choose another name."
    elif os.path.lexists(path) and not force:
        advice = "so nothing was written. Choose another name, or add --force."
    else:
        return
    raise click.ClickException(printable(f"{path} already exists, {advice}"))
