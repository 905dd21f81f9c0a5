"""The commands that make adventure files: `generate` and `import`."""

import secrets
from pathlib import Path
from typing import Any

import click

from rushlight.cli.outputs import check_output, force_option
from rushlight.english.text import capital, counted, printable
from rushlight.shell import command_line

LEVELS = click.IntRange(1, 10)
TERRAINS = ("road", "forest", "water", "desert", "cold")
SAMPLE_ROOMS = 1000

output_option = click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The file to write."
)


def _write(data: dict[str, Any], output: Path, force: bool, seed: str) -> None:
    from rushlight.dungeons.writing import write_adventure

    write_adventure(data, output, overwrite=force)
    size = f"{counted(len(data['rooms']), 'room')}, level {data['level']}, seed {seed}"
    click.echo(printable(f'Wrote "{data["title"]}" ({size}) to {output}.'))
    click.echo(printable(f"Play it with: {command_line('play', output)}"))


@click.command()
@click.option("--seed", help="Any number or word. The same seed gives the same dungeon.")
@click.option("--rooms", type=click.IntRange(1, 50_000), default=15, show_default=True, help="How many rooms.")
@click.option("--level", type=LEVELS, default=1, show_default=True, help="The level of the party it is meant for.")
@click.option("--theme", default="", help="The kind of place, such as abbey or mine. By default the seed chooses.")
@click.option("--structure", help="How it plays, such as siege or heist. By default the seed chooses.")
@click.option("--terrain", type=click.Choice(TERRAINS), help="The country that the place must belong in.")
@output_option
@force_option
def generate(seed: str | None, rooms: int, level: int, output: Path, force: bool, **choices: str | None) -> None:
    """Make a new dungeon, as an adventure file to play or edit."""
    from rushlight.content.files import MAX_BYTES
    from rushlight.dungeons.generate import generate as make
    from rushlight.dungeons.writing import to_yaml

    check_output(output, force)
    seed = seed or str(secrets.randbelow(10**6))
    chosen = {key: value or "" for key, value in choices.items()}
    try:
        data = make(seed, min(rooms, SAMPLE_ROOMS), level, **chosen)
    except ValueError as fault:
        raise click.UsageError(printable(capital(str(fault)))) from None
    if rooms > SAMPLE_ROOMS:
        later_rooms = dict(list(data["rooms"].items())[SAMPLE_ROOMS // 2 :])  # the first ones have more in them
        bytes_to_a_room = len(to_yaml({"rooms": later_rooms}).encode()) // len(later_rooms)
        most = (MAX_BYTES - len(to_yaml(data).encode())) // bytes_to_a_room // SAMPLE_ROOMS * SAMPLE_ROOMS
        if rooms > most:
            limit = f"the limit of {MAX_BYTES // 10**6} MB for an adventure"
            raise click.ClickException(f"{rooms:,} rooms would be over {limit}. Ask for {most:,} or fewer.")
        data = make(seed, rooms, level, **chosen)
    _write(data, output, force, seed)


@click.command("import")
@click.argument("map_file", metavar="MAP.json", type=click.Path(path_type=Path))
@click.option("--seed", default="1", show_default=True, help="Decides what the empty rooms are stocked with.")
@click.option("--level", type=LEVELS, help="The level of the party it is meant for: the map's own, or else 1.")
@output_option
@force_option
def import_(map_file: Path, seed: str, level: int | None, output: Path, force: bool) -> None:
    """Turn a Watabou or donjon JSON export into an adventure file."""
    from rushlight.dungeons.importing import import_map

    check_output(output, force, map_file)
    imported = import_map(map_file, seed, level)
    _write(imported.data, output, force, seed)
    if imported.notes:
        click.echo("\nNot carried over as it was:")
    for note in imported.notes:
        click.echo(printable(f"- {note}"))
