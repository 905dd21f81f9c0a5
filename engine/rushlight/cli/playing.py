"""The commands that play: `play`, `resume` and the title screen."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rushlight.game.game import Game

plain_option = click.option("--plain", is_flag=True, help="Lines of text with no cursor movement, for screen readers.")
json_option = click.option("--json", "as_json", is_flag=True, help="One JSON object for each line of input.")


def _in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _one_front_end(plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("--plain and --json cannot be used together.")


def _run(game: "Game", plain: bool, as_json: bool) -> None:
    with game, suppress(KeyboardInterrupt):
        if as_json:
            from rushlight.ui.json_lines import play_json

            play_json(game)
        else:
            from rushlight.ui.plain import play_plain

            play_plain(game)


@click.command()
@click.argument("adventure", default="lamplighter")
@click.option("--seed", help="Any number or word. The same seed gives the same dungeon and the same dice.")
@click.option(
    "--hero", default="warrior", metavar="CLASS|FILE", help="A class's ready-made hero, a hero file, or random."
)
@click.option("--companions", type=int, help="Two for a ready-made hero, and none for one from a file, by default.")
@click.option(
    "--rules", default="gorgana", metavar="NAME|FILE", help="gorgana, nights, gentle or a file of house rules."
)
@click.option("--save", type=click.Path(path_type=Path), help="A new file to keep the run in.")
@click.option("--no-save", is_flag=True, help="Keep no save.")
@click.option("--ironman", is_flag=True, help="One save, no undo and no loading.")
@click.option("--dev", is_flag=True, help="For authors: adds reload, goto, spawn, give and flags.")
@plain_option
@json_option
def play(
    adventure: str,
    seed: str | None,
    hero: str,
    companions: int | None,
    rules: str,
    save: Path | None,
    no_save: bool,
    ironman: bool,
    dev: bool,
    plain: bool,
    as_json: bool,
) -> None:
    """Play a bundled adventure, a file or a folder."""
    _one_front_end(plain, as_json)
    if save and no_save:
        raise click.UsageError("--save and --no-save cannot be used together.")
    from rushlight.game.game import Game
    from rushlight.game.setup import SetupError

    where = save or (sys.stdin.isatty() and not as_json and not no_save)
    try:
        game = Game.new(
            adventure, seed=seed, hero=hero, companions=companions, rules=rules, save=where, ironman=ironman, dev=dev
        )
    except SetupError as fault:
        raise click.UsageError(f"{fault}.") from None
    _run(game, plain, as_json)


@click.command()
@click.argument("save", required=False)
@plain_option
@json_option
def resume(save: str | None, plain: bool, as_json: bool) -> None:
    """Carry on a saved run, by default the latest."""
    _one_front_end(plain, as_json)
    from rushlight.game.folders import find_save, list_saves
    from rushlight.game.game import Game

    latest = None if save else next(list_saves(), None)
    if not save and not latest:
        raise click.ClickException("There is no save to resume. Start a game with: rushlight play")
    _run(Game.resume(latest.path if latest else find_save(save or "")), plain, as_json)


def title() -> None:
    click.get_current_context().invoke(play)
