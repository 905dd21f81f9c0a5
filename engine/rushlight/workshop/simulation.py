"""Has the bot play an adventure many times, on several cores, and notes how each run went."""

import gc
import signal
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from rushlight.game.game import Game
from rushlight.game.setup import GENERATED_NAME, read_sites, set_up
from rushlight.loading import DEFAULT_RULES, load_ruleset
from rushlight.rules.light import light_in_hand
from rushlight.saves.chronicle import Header
from rushlight.saves.restoring import begin, close_turn, unstored
from rushlight.workshop.bot.plans import Routes, plans_for
from rushlight.workshop.bot.playing import Bot
from rushlight.workshop.bot.styles import STYLES
from rushlight.workshop.proof.confirm.playthrough import Party
from rushlight.workshop.proof.prover import Prover, Verdict
from rushlight.workshop.proof.route import ending_reached
from rushlight.world.facts import party_coins
from rushlight.world.run import Run, Sites

BATCH = 10  # runs handed to a worker at a time


class Unplayable(Exception):
    """The bot has no way to play this adventure."""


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
    aim: str  # the ending that the bot set out for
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


class Simulation:
    def __init__(self, setting: Setting, routes: dict[str, Routes] | None = None) -> None:
        """`routes` are by hero, and are proven here unless they are given."""
        self.setting, rules = setting, load_ruleset(setting.rules)
        self.adventure = read_sites(setting.adventure, rules, setting.seed)[0]
        if self.adventure.file.base:
            raise Unplayable(f"{self.adventure.title} is a base, with no ending to play to. Simulate an expedition.")
        self.heroes = [setting.hero] if setting.hero else list(rules.classes)
        self._headers = {hero: self._header(hero, setting.seed) for hero in self.heroes}
        self.routes = routes or self._prove()
        self._plans = {hero: plans_for(self.adventure, routes) for hero, routes in self.routes.items()}

    def _header(self, hero: str, seed: str) -> Header:
        return set_up(self.adventure, seed, hero, self.setting.companions)[0]

    def _prove(self) -> dict[str, Routes]:
        """Routes that any party can follow; failing those, the ones that lean on who the hero is."""
        common, routes = _routes_to_try(Prover(self.adventure), hopeful=False), {}
        for hero, header in self._headers.items():
            routes[hero] = common or _routes_to_try(self._prover_for(hero, header), hopeful=True)
            if not routes[hero]:
                raise Unplayable(
                    f"the bot needs a proven route through {self.adventure.title}, and there is none for {hero}. "
                    "Run rushlight check on it to see why."
                )
        return routes

    def _prover_for(self, hero: str, header: Header) -> Prover:
        members = self._start(header).members
        traits = [it for member in members for it in (member.class_name, member.culture_name, member.race)]
        return Prover(self.adventure, traits, [Party(hero, self.setting.companions)])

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
        return hero, Bot(
            self._start(header), self._plans[hero], STYLES[self.setting.style].difference(self.setting.without)
        )

    def play(self, number: int) -> Result:
        hero, bot = self.seat(number)
        run, wealth = bot.run, _wealth(bot.run)
        where, why = bot.play() or (_last_stand(run) if run.outcome == "dead" else ("", ""))
        return Result(
            number=number,
            seed=run.seed,
            hero=hero,
            outcome=run.outcome or ("retreated" if bot.retreated else "stuck"),
            aim=_name_of_ending(run, bot.aim),
            ending=_ending(run),
            where=where,
            why=why,
            fallen=len(run.fallen),
            torches=run.torches_burnt,
            light=light_in_hand(run),
            rounds=run.clock,
            turns=run.turn,
            loot=max(0, _wealth(run) - wealth),
            missed=tuple(_secrets_missed(run)),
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
        jobs = min(jobs, runs // BATCH)
        if jobs <= 1:
            yield from map(self.play, range(runs))
            return
        with get_context("spawn").Pool(jobs, _start_worker, gc.get_threshold()) as pool:
            yield from pool.imap(partial(_play, self.setting, self.routes), range(runs), BATCH)


def _routes_to_try(prover: Prover, hopeful: bool) -> Routes:
    """Those that have been won with; or else those that lost when played; or else, if `hopeful`, those in doubt."""
    proofs = {index: prover.prove(index) for index in prover.wins}
    if won := {index: proof.route for index, proof in proofs.items() if proof.verdict == Verdict.PROVEN}:
        return won
    if lost := {index: proof.proposal for index, proof in proofs.items() if proof.setback}:
        return lost
    in_doubt = {index: prover.doubtful_route(index) for index, proof in proofs.items() if hopeful and proof.doubts}
    return {index: route for index, route in in_doubt.items() if route}


_tables: dict[Setting, Simulation] = {}  # a worker's own


def _start_worker(*gc_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's alone to answer
    gc.set_threshold(*gc_threshold)


def _play(setting: Setting, routes: dict[str, Routes], number: int) -> Result:
    if setting not in _tables:
        _tables[setting] = Simulation(setting, routes)
    return _tables[setting].play(number)


def _wealth(run: Run) -> int:
    treasure = (it for member in run.members for it in member.contents if not it.is_coin)
    return party_coins(run) + sum(it.count * it.spec.value for it in treasure)


def _last_stand(run: Run) -> tuple[str, str]:
    """Where the last of the party died, and of what."""
    epitaph: str = run.ledger[run.fallen[-1]].epitaph
    return run.room.name, epitaph.removeprefix("killed by ").removesuffix(f" in {run.room.name}")


def _name_of_ending(run: Run, index: int) -> str:
    return run.adventure.file.endings[index].id or f"ending {index + 1}"


def _ending(run: Run) -> str:
    index = ending_reached(run)
    return "" if index is None else _name_of_ending(run, index)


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
