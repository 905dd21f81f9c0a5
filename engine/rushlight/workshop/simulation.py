"""Has the bot play an adventure many times, on several cores, and notes how each run went."""

import gc
import signal
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.game.game import Game
from rushlight.game.setup import GENERATED_NAME, read_sites, set_up
from rushlight.loading import DEFAULT_RULES, load_ruleset
from rushlight.rules.light import light_in_hand
from rushlight.saves.chronicle import Header
from rushlight.saves.restoring import begin, close_turn, unstored
from rushlight.workshop.bot.briefing import Briefing, answers_in, brief
from rushlight.workshop.bot.playing import Bot
from rushlight.workshop.bot.rerouting import Rerouter
from rushlight.workshop.bot.styles import STYLES
from rushlight.workshop.proof.confirm.rehearsal import Party
from rushlight.workshop.proof.prover import Progress
from rushlight.workshop.proof.route import ending_reached
from rushlight.world.facts import party_coins
from rushlight.world.run import Run, Sites

BATCH = 10  # runs handed to a worker at a time


class Unplayable(Exception):
    """This is no adventure that a run could end in."""


class IsACampaign(Exception):
    """It is for `CampaignSimulation` to play."""


class Setting(NamedTuple):
    """What is to be played. `seed` gives each run its own, and makes a generated or imported dungeon."""

    adventure: str
    seed: str = "1"
    hero: str | None = None
    companions: int | None = None
    rules: str = DEFAULT_RULES
    style: str = "careful"
    without: tuple[str, ...] = ()  # tactics


class Result(NamedTuple):
    number: int
    seed: str
    hero: str
    outcome: str  # won, lost, dead, retreated or stuck
    aim: str  # the ending that the bot set out for, if it had a route
    ending: str
    where: str  # the room where the party died or the bot could get no further
    why: str
    fallen: int
    torches: int
    light: int  # rounds of it left, burning or not
    rounds: int
    turns: int
    loot: int  # in copper
    missed: tuple[str, ...]  # secrets
    new_routes: int  # that it was given on the way
    was_straying: bool  # it ended in something that its route did not call for


class Simulation:
    def __init__(
        self, setting: Setting, briefing: Briefing | None = None, progress: Progress = lambda doing: None
    ) -> None:
        """The bot's `briefing` is worked out here, unless it is given."""
        self.setting, rules = setting, load_ruleset(setting.rules)
        self.adventure = read_sites(setting.adventure, rules, setting.seed)[0]
        if base := self.adventure.file.base:
            if base.epilogues:
                raise IsACampaign
            raise Unplayable(f"{self.adventure.title} is a base, with no epilogue to play to. Simulate an expedition.")
        self.heroes = [setting.hero] if setting.hero else list(rules.classes)
        self._headers = {hero: self._header(hero, setting.seed) for hero in self.heroes}
        parties = [Party(hero, setting.companions) for hero in self.heroes]
        self.briefing = briefing or brief(self.adventure, setting.adventure, parties, progress)
        self._rerouter = Rerouter(self.adventure, self._headers[self.heroes[0]])
        plan = self._rerouter.planner.plan
        self._plans = {hero: [plan(*it) for it in routes.items()] for hero, routes in self.briefing.routes.items()}

    def _header(self, hero: str, seed: str) -> Header:
        return set_up(self.adventure, seed, hero, self.setting.companions)[0]

    @property
    def given(self) -> dict[str, Any]:
        """What the bot was handed, and what it was not, by the names of the endings."""
        adventure, briefing, handed = self.adventure, self.briefing, {}
        for ending, source in briefing.sources.items():
            routes = [it[ending] for it in briefing.routes.values() if ending in it]
            answers = dict.fromkeys(answer for route in routes for answer in answers_in(adventure, route))
            heroes = [hero for hero, it in briefing.routes.items() if ending in it]
            handed[_name_of_ending(adventure, ending)] = {"from": source, "heroes": heroes, "answers": list(answers)}
        untried = {_name_of_ending(adventure, ending): why for ending, why in briefing.untried.items()}
        losing = [_name_of_ending(adventure, index) for index, it in enumerate(adventure.file.endings) if it.lose]
        return {"handed": handed, "untried": untried, "losing": losing}

    def _start(self, header: Header) -> Run:
        run = Run(header.seed, self.adventure.rules, Sites(lambda _: self.adventure))
        begin(run, header)
        close_turn(run, counts=False)
        return run

    def seat(self, number: int) -> tuple[str, Bot]:
        """Runs go round the heroes in turn. A hero who is not ready-made is rolled afresh from each seed."""
        hero, seed = self.heroes[number % len(self.heroes)], f"{self.setting.seed}-{number + 1}"
        rules = self.adventure.rules
        rolled = hero == "random" or (hero in rules.classes and hero not in rules.file.heroes)
        header = self._header(hero, seed) if rolled else self._headers[hero]._replace(seed=seed)
        tactics = STYLES[self.setting.style].difference(self.setting.without)
        return hero, Bot(self._start(header), self._plans[hero], self._rerouter, tactics)

    def play(self, number: int) -> Result:
        hero, bot = self.seat(number)
        run, wealth = bot.run, _wealth(bot.run)
        where, why = bot.play() or (_last_stand(run) if run.outcome == "dead" else ("", ""))
        return Result(
            number=number,
            seed=run.seed,
            hero=hero,
            outcome=run.outcome or ("retreated" if bot.retreated else "stuck"),
            aim=_name_of_ending(self.adventure, bot.aim),
            ending=_name_of_ending(self.adventure, ending_reached(run)),
            where=where,
            why=why,
            fallen=len(run.fallen),
            torches=run.torches_burnt,
            light=bot.light if self.adventure.file.party else light_in_hand(run),
            rounds=run.clock,
            turns=run.turn,
            loot=max(0, _wealth(run) - wealth),
            missed=tuple(_secrets_missed(run)),
            new_routes=bot.new_routes,
            was_straying=bot.is_straying,
        )

    def retell(self, number: int) -> Game:
        """One run, played again through the game so that it has its prose and can be saved."""
        hero, bot = self.seat(number)
        bot.play()
        name, companions, rules = self.setting.adventure, self.setting.companions, self.setting.rules
        seeded = GENERATED_NAME.fullmatch(name) or Path(name).suffix.lower() == ".json"
        game = Game.new(
            self.adventure if seeded else name, seed=bot.run.seed, hero=hero, companions=companions, rules=rules
        )
        for deed in bot.player.deeds:
            game.act(unstored(game.run, deed))
        return game

    def results(self, runs: int, jobs: int) -> Iterator[Result]:
        """Each run's result, in order."""
        if min(jobs, runs // BATCH) <= 1:
            return map(self.play, range(runs))
        return on_several_cores(Simulation, (self.setting, self.briefing), runs, min(jobs, runs // BATCH), BATCH)


_tables: dict[Setting, Any] = {}  # a worker's own


def on_several_cores(kind: type, given: tuple[Any, ...], runs: int, jobs: int, batch: int) -> Iterator[Any]:
    """Each worker makes a simulation of that kind from what is `given`, whose first is its setting."""
    with get_context("spawn").Pool(jobs, _start_worker, gc.get_threshold()) as pool:
        yield from pool.imap(partial(_play, kind, given), range(runs), batch)


def _start_worker(*gc_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's alone to answer
    gc.set_threshold(*gc_threshold)


def _play(kind: type, given: tuple[Any, ...], number: int) -> Any:
    if given[0] not in _tables:
        _tables[given[0]] = kind(*given)
    return _tables[given[0]].play(number)


def _wealth(run: Run) -> int:
    treasure = (it for member in run.members for it in member.contents if not it.is_coin)
    return party_coins(run) + sum(it.count * it.spec.value for it in treasure)


def _last_stand(run: Run) -> tuple[str, str]:
    """Where the last of the party died, and of what."""
    epitaph: str = run.ledger[run.fallen[-1]].epitaph
    return run.room.name, epitaph.removeprefix("killed by ").removesuffix(f" in {run.room.name}")


def _name_of_ending(adventure: Adventure, index: int | None) -> str:
    return "" if index is None else adventure.file.endings[index].id or f"ending {index + 1}"


def _secrets_missed(run: Run) -> Iterator[str]:
    """Secret exits not found, and hiding places not emptied, in the whole adventure."""
    for key, spec in run.adventure.rooms.items():
        room = run.place(key)
        yield from (
            f"{spec.name}: the way {name}"
            for name, way in run.adventure.ways[key].items()
            if way.spec.secret and not room.doorways[name].found
        )
        if len(room.found) < len(spec.hides):
            yield f"{spec.name}: the room"
        for name, feature in spec.features.items():
            if feature.hides and len(room.fixtures[name].found) < len(feature.hides):
                yield f"{spec.name}: {feature.name}"
