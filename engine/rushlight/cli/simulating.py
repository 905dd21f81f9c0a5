"""The `simulate` command, which has a bot playtest an adventure."""

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rushlight.shell import command_line
from rushlight.workshop.bot.styles import STYLES, Tactic

if TYPE_CHECKING:
    from rushlight.workshop.simulation import Result, Setting, Simulation

USUAL_RUNS, USUAL_CAMPAIGNS = 200, 20
KEPT = {"won": "win", "dead": "death", "stuck": "stuck"}


def _write_saves(simulation: "Simulation", results: "list[Result]", folder: Path) -> list[str]:
    """Each hero's typical runs. A name that is taken gets a number, so nothing is overwritten."""
    from rushlight.output import free_name, slug
    from rushlight.workshop.simulation_report import by_hero, typical

    paths = []
    for hero, runs in by_hero(results).items():
        for outcome, word in KEPT.items():
            if result := typical(runs, outcome):
                path = free_name(folder / f"{slug(Path(hero).stem)}-{word}.rush")
                simulation.retell(result.number).save_as(path)
                paths.append(str(path))
    return paths


def _played(simulation: Any, runs: int, jobs: int | None) -> list[Any]:
    played = simulation.results(runs, jobs or min(60, os.cpu_count() or 1))
    with click.progressbar(
        played, runs, "Playing", hidden=not sys.stderr.isatty(), show_pos=True, file=sys.stderr
    ) as bar:
        return list(bar)


def _show(figures: dict[str, Any], page: Iterable[str], as_json: bool) -> None:
    from rushlight.english.text import printable

    if as_json:
        click.echo(json.dumps(figures))
        return
    for text in page:
        click.echo(printable(text))
    if figures["saves"]:
        command = command_line("replay", Path(figures["saves"][0]))
        click.echo(printable(f"\nWatch a run with rushlight replay, as in: {command}"))


def _simulate_a_campaign(setting: "Setting", runs: int, jobs: int | None, saves: Path | None, as_json: bool) -> None:
    """The first campaign to end in each way is the one that is saved."""
    from rushlight.game.setup import SetupError
    from rushlight.output import free_name, slug
    from rushlight.workshop.campaign_simulation import CampaignSimulation, report, summary

    try:
        simulation = CampaignSimulation(setting)
    except SetupError as error:
        raise click.UsageError(str(error)) from None
    if saves:
        saves.mkdir(parents=True, exist_ok=True)
    results = _played(simulation, runs, jobs)
    figures = summary(simulation.adventure.title, setting.seed, results)
    figures["saves"] = []
    firsts = {it.outcome if it.outcome == "stuck" else it.epilogue: it.number for it in reversed(results)}
    for name, number in firsts.items() if saves else ():
        path = free_name((saves or Path()) / f"{slug(name)}.rush")
        simulation.retell(number).save_as(path)
        figures["saves"].append(str(path))
    _show(figures, report(figures), as_json)


@click.command()
@click.argument("adventure")
@click.option("--runs", type=click.IntRange(1, 100_000), help="Runs in all: by default 200, or 20 of a campaign.")
@click.option("--seed", default="1", show_default=True, help="The runs are seeded SEED-1, SEED-2 and so on.")
@click.option("--hero", metavar="CLASS|FILE", help="Play only this hero, and not each class in turn.")
@click.option("--companions", type=click.IntRange(0), help="By default 2 with a class, and none with a hero file.")
@click.option("--rules", metavar="NAME|FILE", help="The ruleset to play under.")
@click.option(
    "--style",
    type=click.Choice(list(STYLES)),
    default="careful",
    show_default=True,
    help="In a fight, reckless only ever attacks the nearest foe.",
)
@click.option(
    "--without",
    type=click.Choice([it.value for it in Tactic]),
    multiple=True,
    help="A tactic for careful to do without.",
)
@click.option("--jobs", type=click.IntRange(1, 60), help="Processes to use. By default, one for each core.")
@click.option(
    "--saves",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save each hero's typical win, death and stuck run there, for replay.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def simulate(
    adventure: str,
    runs: int | None,
    seed: str,
    hero: str | None,
    companions: int | None,
    rules: str | None,
    style: str,
    without: tuple[str, ...],
    jobs: int | None,
    saves: Path | None,
    as_json: bool,
) -> None:
    """Have a bot play an adventure many times, and report how deadly it is."""
    from rushlight.cli.progress import ProgressLine
    from rushlight.english.text import printable
    from rushlight.game.setup import SetupError
    from rushlight.loading import DEFAULT_RULES
    from rushlight.workshop.simulation import IsACampaign, Setting, Simulation, Unplayable
    from rushlight.workshop.simulation_report import report, summary, with_what_was_given

    seed = printable(seed.strip())
    try:
        with ProgressLine() as progress:
            setting = Setting(adventure, seed, hero, companions, rules or DEFAULT_RULES, style, without)
            simulation = Simulation(setting, progress=progress)
    except IsACampaign:
        _simulate_a_campaign(setting, runs or USUAL_CAMPAIGNS, jobs, saves, as_json)
        return
    except SetupError as error:
        raise click.UsageError(str(error)) from None
    except Unplayable as error:
        click.echo(printable(f"error: {error}"), err=True)
        raise SystemExit(1) from None
    if saves:
        saves.mkdir(parents=True, exist_ok=True)
    results = _played(simulation, runs or USUAL_RUNS, jobs)
    figures = with_what_was_given(summary(simulation.adventure.title, seed, results), simulation.given)
    figures |= {"style": style, "without": list(without)}
    figures["saves"] = _write_saves(simulation, results, saves) if saves else []
    _show(figures, report(figures), as_json)
