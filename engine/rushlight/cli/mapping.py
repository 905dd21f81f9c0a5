"""The `map` command, which shows an author the whole dungeon."""

import shutil
from pathlib import Path

import click

from rushlight.cli.outputs import check_output, force_option
from rushlight.english.text import printable


@click.command("map")
@click.argument("adventure")
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.svg", help="Draw it as SVG."
)
@force_option
@click.option("--plain", is_flag=True, help="List each room's exits in words.")
@click.option("--rules", default="gorgana", metavar="NAME|FILE", help="The ruleset that the adventure is written for.")
def map_(adventure: str, output: Path | None, force: bool, plain: bool, rules: str) -> None:
    """Draw the whole of ADVENTURE, secrets and all."""
    from rushlight.loading import load_adventure, load_ruleset
    from rushlight.narration.layout import whole_chart
    from rushlight.narration.map import draw_map, list_map
    from rushlight.narration.map_svg import map_svg
    from rushlight.output import write_whole

    if output and output.suffix.lower() != ".svg":
        raise click.UsageError("The map is written as SVG. Give -o a name that ends in .svg.")
    if output and plain:
        raise click.UsageError("Choose -o for a picture or --plain for a list, not both.")
    if output:
        check_output(output, force, Path(adventure), Path(rules))
    chart = whole_chart(load_adventure(adventure, load_ruleset(rules)))
    if plain:
        click.echo("\n".join(list_map(chart)))
    elif not output:
        lines = draw_map(chart, shutil.get_terminal_size().columns)
        click.echo("\n".join("".join(text for _, text in line) for line in lines))
    else:
        write_whole(output, map_svg(chart), overwrite=force)
        click.echo(printable(f"Wrote {output}."))
