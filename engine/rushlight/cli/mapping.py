"""The `map` command, which shows an author the whole dungeon."""

import shutil
from pathlib import Path

import click

from rushlight.content.text import printable


@click.command("map")
@click.argument("adventure")
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.svg", help="Draw it as SVG."
)
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
@click.option("--plain", is_flag=True, help="List each room's exits in words.")
@click.option("--rules", default="gorgana", metavar="NAME|FILE", help="The ruleset that the adventure is written for.")
def map_(adventure: str, output: Path | None, force: bool, plain: bool, rules: str) -> None:
    """Draw the whole of ADVENTURE, secrets and all."""
    from rushlight.content.loading import load_adventure, load_ruleset
    from rushlight.narration.layout import whole_chart
    from rushlight.narration.map import draw_map, list_map
    from rushlight.narration.map_svg import map_svg

    if output and output.suffix.lower() != ".svg":
        raise click.UsageError("The map is written as SVG. Give -o a name that ends in .svg.")
    if output and plain:
        raise click.UsageError("Choose -o for a picture or --plain for a list, not both.")
    chart = whole_chart(load_adventure(adventure, load_ruleset(rules)))
    if plain:
        click.echo("\n".join(list_map(chart)))
    elif not output:
        lines = draw_map(chart, shutil.get_terminal_size().columns)
        click.echo("\n".join("".join(text for _, text in line) for line in lines))
    else:
        picture = map_svg(chart)
        try:
            with output.open("w" if force else "x", encoding="utf-8") as file:
                file.write(picture)
        except FileExistsError:
            message = f"{output} already exists. Choose another name, or add --force."
            raise click.ClickException(printable(message)) from None
        click.echo(printable(f"Wrote {output}."))
