"""The commands that play: `play`, `resume` and the title screen."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rushlight.shell import command_line

if TYPE_CHECKING:
    from rushlight.game.game import Game
    from rushlight.ui.asking import Ask
    from rushlight.ui.heroes import PartyChoice

NEW_HERO = "new"

plain_option = click.option("--plain", is_flag=True, help="Lines of text with no cursor movement, for screen readers.")
json_option = click.option("--json", "as_json", is_flag=True, help="One JSON object for each line of input.")


def _in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def wants_screen(plain: bool) -> bool:
    """Whether to use the full screen. `--plain` counts before the command's name as well as after it."""
    plain = plain or click.get_current_context().find_root().params.get("plain", False)
    return _in_terminal() and not plain and os.environ.get("TERM") not in ("dumb", "unknown")


def _one_front_end(plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("--plain and --json cannot be used together.")


def _asker(plain: bool) -> "Ask":
    if wants_screen(plain):
        from rushlight.ui.menus import ask_on_screen

        return ask_on_screen
    from rushlight.ui.plain import ask_plainly

    return ask_plainly


def _how_to_resume(game: "Game") -> str:
    from rushlight.saves.player_files import find_save

    if not (path := game.save_path):
        return "This run is not saved."
    name = path.stem if find_save(path.stem).absolute() == path else path
    verb, purpose = ("replay", "watch it") if game.run.outcome else ("resume", "carry on")
    return f"Saved in {path}\nTo {purpose}: {command_line(verb, name)}"


def _run(game: "Game", plain: bool, as_json: bool) -> None:
    from rushlight.english.text import printable
    from rushlight.ui.plain import play_plain, show

    with game:
        with suppress(KeyboardInterrupt):
            if as_json:
                from rushlight.ui.json_lines import play_json

                play_json(game)
            elif wants_screen(plain):
                from rushlight.ui.screen import play_on_screen

                show(play_on_screen(game))
            else:
                play_plain(game)
        if parting := game.close().text:
            click.echo(parting, err=as_json)
        if _in_terminal() and not as_json:
            click.echo(printable(f"\n{_how_to_resume(game)}"))


def _ask_for_party(
    hero: str | None, adventure: str, seed: str, companions: int | None, rules: str, plain: bool
) -> "PartyChoice | None":
    """The other choices are checked first, so that nobody creates a hero for a game that cannot start."""
    from rushlight.game.setup import set_up
    from rushlight.narration.prose import line
    from rushlight.ui.heroes import PartyChoice, Venture, choose_party, create_hero, new_party
    from rushlight.ui.plain import show

    header, sites = set_up(adventure, seed, companions=companions, rules=rules)
    first, ask = sites[header.site], _asker(plain)
    cast = first.file.party
    if cast and cast.hero:
        return PartyChoice(cast.hero)
    if not _in_terminal():
        sheet, summary = create_hero(ask, first.rules, header.seed)
        show([*summary, line("text", "")])
        return PartyChoice(sheet)
    venture = Venture(first.title, first.file.level, bool(first.file.base), first.rules, header.seed)
    return (new_party if hero else choose_party)(
        ask, venture, companions is None and (not cast or cast.companions is None)
    )


@click.command()
@click.argument("adventure", default="lamplighter")
@click.option("--seed", help="Any number or word. The same seed gives the same dungeon and the same dice.")
@click.option(
    "--hero",
    metavar="CLASS|FILE",
    help="A class's ready-made hero, a hero file, random, or new to create one. Asked for in a terminal, and "
    "otherwise warrior.",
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
    hero: str | None,
    companions: int | None,
    rules: str,
    save: Path | None,
    no_save: bool,
    ironman: bool,
    dev: bool,
    plain: bool,
    as_json: bool,
) -> None:
    """Play a bundled adventure, a file, a folder or generated:LEVEL:ROOMS."""
    _one_front_end(plain, as_json)
    if save and no_save:
        raise click.UsageError("--save and --no-save cannot be used together.")
    if hero == NEW_HERO and as_json:
        raise click.UsageError("--hero new asks questions, and --json asks none. Use --hero random or a hero file.")
    from rushlight.game.game import Game
    from rushlight.game.setup import DEFAULT_HERO, SetupError, fresh_seed

    seed = fresh_seed() if seed is None else seed
    where = save or (sys.stdin.isatty() and not as_json and not no_save)
    asks = hero == NEW_HERO or (hero is None and _in_terminal() and not as_json)
    if asks and save and save.exists():
        raise click.ClickException("That --save file already exists, and will not be overwritten. Choose another.")
    try:
        party = _ask_for_party(hero, adventure, seed, companions, rules, plain) if asks else None
        game = Game.new(
            adventure,
            seed=seed,
            hero=party.hero if party else hero or DEFAULT_HERO,
            companions=party.companions if party and companions is None else companions,
            rules=rules,
            save=where,
            ironman=ironman,
            dev=dev,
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
    from rushlight.game.game import Game
    from rushlight.saves.player_files import find_save, list_saves

    latest = None if save else next(list_saves(), None)
    if not save and not latest:
        raise click.ClickException("There is no save to resume. Start a game with: rushlight play")
    _run(Game.resume(latest.path if latest else find_save(save or "")), plain, as_json)


def title(plain: bool) -> None:
    """With nobody at a terminal to choose, the first adventure starts, and reads its commands from the input."""
    if not _in_terminal():
        click.get_current_context().invoke(play)
        return
    from rushlight.ui.title import title_screen

    if game := title_screen(_asker(plain)):
        _run(game, plain, as_json=False)
