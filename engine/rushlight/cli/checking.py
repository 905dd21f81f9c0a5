"""The commands for writing an adventure: `new`, `check` and `schema`."""

import gc
from pathlib import Path

import click

from rushlight.shell import command_line


@click.command()
@click.argument("adventure")
@click.option("--rules", metavar="NAME|FILE", help="The ruleset to check it under.")
@click.option(
    "--effort",
    type=click.IntRange(1, 1000),
    default=1,
    metavar="N",
    help="Search up to N times as long before giving up.",
)
@click.option("--routes", is_flag=True, help="Print a route to every winning ending, and not only to one.")
def check(adventure: str, rules: str | None, effort: int, routes: bool) -> None:
    """Find an adventure's mistakes, and prove that it can be won."""
    from rushlight.cli.progress import ProgressLine
    from rushlight.english.text import printable
    from rushlight.loading import DEFAULT_RULES, load_ruleset
    from rushlight.workshop.proof.check import check_adventure, report

    gc.disable()  # for good: to sweep or to free all that a large check makes would take a tenth as long again
    with ProgressLine() as progress:
        result = check_adventure(adventure, load_ruleset(rules or DEFAULT_RULES), effort, progress)
    click.echo("\n".join(printable(line.replace("\n", " ")) for line in report(result, routes)))
    never_freed: list[object] = [result]
    never_freed.append(never_freed)
    if result.errors:
        raise SystemExit(1)


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
def new(path: Path) -> None:
    """Start an adventure of your own, in a .yaml file or a folder."""
    from rushlight.english.text import fold, printable
    from rushlight.loading import bundled_adventures
    from rushlight.workshop.starter import write_starter

    file = write_starter(path)
    name = f"./{path}" if fold(str(path)) in bundled_adventures() else path
    click.echo(printable(f"Wrote {file}. Open it in any text editor, and try:"))
    click.echo(printable(f"  {command_line('check', name)}\n  {command_line('play', name)}"))


@click.command()
def schema() -> None:
    """Print the JSON Schema of an adventure file."""
    from rushlight.workshop.schema import adventure_schema

    click.echo(adventure_schema(), nl=False)
