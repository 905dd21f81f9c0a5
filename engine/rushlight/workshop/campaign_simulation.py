"""Has the bot play a whole campaign many times, and sums up how the story went."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from statistics import median_low, quantiles
from typing import Any, NamedTuple

from rushlight.actions.base.building import can_be_built
from rushlight.english.text import counted, listing
from rushlight.game.game import Game
from rushlight.game.setup import DEFAULT_HERO, set_up
from rushlight.loading import bundled_adventures, load_adventure
from rushlight.saves.chronicle import Chronicle
from rushlight.saves.restoring import begin, close_turn, empty_run, unstored
from rushlight.workshop.bot.briefing import brief
from rushlight.workshop.bot.campaigning import Campaigner
from rushlight.workshop.bot.plans import Itinerary
from rushlight.workshop.bot.player import Stuck
from rushlight.workshop.bot.rerouting import Rerouter
from rushlight.workshop.bot.styles import STYLES
from rushlight.workshop.proof.confirm.rehearsal import Party
from rushlight.workshop.simulation import Setting, on_several_cores
from rushlight.workshop.simulation_report import wilson_interval
from rushlight.world.facts import party_wealth


class CampaignResult(NamedTuple):
    number: int
    seed: str
    hero: str
    outcome: str  # won, lost or stuck
    epilogue: str  # or why it was stuck
    outings: tuple[tuple[str, str], ...]
    days: int
    level: int
    fallen: int
    gold: int
    unbuilt: int  # the gp that the buildings still on offer would cost


class CampaignSimulation:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.header, self.sites = set_up(
            setting.adventure, setting.seed, setting.hero or DEFAULT_HERO, setting.companions, setting.rules
        )
        self.adventure = self.sites[self.header.site]
        self.heroes = [setting.hero] if setting.hero else list(self.adventure.rules.classes)
        self._chapter = cache(self._study)

    def _study(self, site: str) -> tuple[Rerouter, list[Itinerary]]:
        if site not in self.sites:
            self.sites[site] = load_adventure(site, self.adventure.rules)
        adventure = self.sites[site]
        rerouter, source = Rerouter(adventure, self.header), site if site in bundled_adventures() else ""
        routes = brief(adventure, source, [Party()], lambda doing: None).routes[Party().hero]
        return rerouter, [rerouter.planner.plan(*it) for it in routes.items()]

    def _seat(self, number: int) -> tuple[str, Campaigner]:
        setting, hero = self.setting, self.heroes[number % len(self.heroes)]
        header = set_up(self.adventure, f"{setting.seed}-{number + 1}", hero, setting.companions)[0]
        run = empty_run(Chronicle(header), self.adventure.rules)
        run.sites.update(self.sites)
        begin(run, header)
        close_turn(run, counts=False)
        return hero, Campaigner(run, header, self._chapter, STYLES[setting.style].difference(setting.without))

    def play(self, number: int) -> CampaignResult:
        hero, bot = self._seat(number)
        run = bot.run
        try:
            bot.play()
            is_won = any(it.win for it in run.base.epilogues if it.id == run.epilogue)
            outcome, epilogue = "won" if is_won else "lost", run.epilogue
        except Stuck as why:
            outcome, epilogue = "stuck", f"stuck in {run.adventure.title}: {why}"
        gold, unbuilt = run.bank + party_wealth(run), sum(it.cost for it in can_be_built(run).values() if not it.repeat)
        figures = (run.day, run.hero.level, len(run.fallen), gold // 100, unbuilt // 100)
        return CampaignResult(number, run.seed, hero, outcome, epilogue, tuple(bot.outings), *figures)

    def retell(self, number: int) -> Game:
        """One campaign, played again through the game so that it has its prose and can be saved."""
        hero, bot = self._seat(number)
        setting = self.setting
        game = Game.new(
            setting.adventure, seed=bot.run.seed, hero=hero, companions=setting.companions, rules=setting.rules
        )
        with suppress(Stuck):
            bot.play()
        for deed in bot.deeds:
            game.act(unstored(game.run, deed))
        return game

    def results(self, runs: int, jobs: int) -> Iterator[CampaignResult]:
        if min(jobs, runs) <= 1:
            return map(self.play, range(runs))
        return on_several_cores(CampaignSimulation, (self.setting,), runs, min(jobs, runs), batch=1)


def _spread(numbers: list[int]) -> dict[str, int]:
    """The middle one, and those that eight in ten lie between."""
    tenths = quantiles(numbers, n=10, method="inclusive") if numbers[1:] else numbers
    return {"median": median_low(numbers), "low": round(tenths[0]), "high": round(tenths[-1])}


def summary(title: str, seed: str, results: list[CampaignResult]) -> dict[str, Any]:
    wins = [it for it in results if it.outcome == "won"]
    at_a_win = {
        "expeditions": [len(it.outings) for it in wins],
        **{name: [getattr(it, name) for it in wins] for name in ("days", "level", "fallen", "gold", "unbuilt")},
    }
    outings: dict[str, Counter[str]] = {}
    for key, outcome in (outing for it in results for outing in it.outings):
        outings.setdefault(key, Counter())[outcome] += 1
    return {
        "title": title,
        "seed": seed,
        "runs": len(results),
        "won": len(wins),
        "interval": wilson_interval(len(wins), len(results)),
        "epilogues": dict(Counter(it.epilogue for it in results).most_common()),
        "at_a_win": {name: _spread(numbers) for name, numbers in at_a_win.items() if numbers},
        "expeditions": {key: dict(outcomes.most_common()) for key, outcomes in outings.items()},
    }


LABELS = {"gold": "gold in hand", "unbuilt": "gold that is still wanted for buildings", "fallen": "dead"}


def report(figures: dict[str, Any]) -> Iterator[str]:
    runs, (low, high) = figures["runs"], figures["interval"]
    yield f"{figures['title']}: {counted(runs, 'campaign')}, seed {figures['seed']}."
    yield f"Won {figures['won'] / runs:.0%} (95% interval {low:.0%} to {high:.0%})."
    yield "\nHow they ended:"
    yield from (f"  {number:>4}  {name}" for name, number in figures["epilogues"].items())
    if figures["at_a_win"]:
        yield "\nAt a win (the middle one, and the range of eight in ten):"
    for name, it in figures["at_a_win"].items():
        yield f"  {it['median']:>5}  {LABELS.get(name, name)} ({it['low']} to {it['high']})"
    yield "\nExpeditions:"
    for key, outcomes in figures["expeditions"].items():
        yield f"  {key}: {listing([f'{number} {outcome}' for outcome, number in outcomes.items()])}"
