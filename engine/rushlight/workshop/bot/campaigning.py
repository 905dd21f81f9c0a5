"""Plays a campaign to its epilogue: choosing each expedition, and handing it to the bot that plays adventures."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rushlight.dice.stream import Stream, pick
from rushlight.game.meta.campaign import successor
from rushlight.rules import board, journey, threats
from rushlight.saves.chronicle import Header
from rushlight.workshop.bot import fighting, housekeeping
from rushlight.workshop.bot.plans import Itinerary
from rushlight.workshop.bot.player import Gone, Player, Stuck
from rushlight.workshop.bot.playing import Bot
from rushlight.workshop.bot.rerouting import NoRoute, Rerouter
from rushlight.workshop.bot.styles import Tactic
from rushlight.world.perception import known_monsters
from rushlight.world.places import Site
from rushlight.world.run import Run

MOST_EXPEDITIONS = 40
PATIENCE_AT_HOME, PATIENCE_ON_THE_WAY_OUT = 500, 300  # actions
MARGIN = 2  # days, beyond the journey's, that the nearest threat must leave for a chapter

Chapters = Callable[[str], tuple[Rerouter, list[Itinerary]]]  # for a written adventure, by its site


class Campaigner:
    def __init__(self, run: Run, header: Header, chapters: Chapters, tactics: frozenset[Tactic]) -> None:
        self.run, self.header, self.chapters, self.tactics = run, header, chapters, tactics
        self.whim = Stream(run.seed, "campaigner")
        self.deeds: list[tuple[Any, ...]] = []
        self.outings: list[tuple[str, str]] = []  # each expedition, and how it went

    def _seat(self) -> Player:
        player = Player(self.run, PATIENCE_AT_HOME, self.tactics)
        player.deeds = self.deeds
        return player

    def play(self) -> None:
        """Raises Stuck if it can get no further."""
        run = self.run
        while not run.epilogue:
            if len(self.outings) == MOST_EXPEDITIONS:
                raise Stuck(f"the story had not ended after {MOST_EXPEDITIONS} expeditions")
            player = self._seat()
            housekeeping.keep_house(player)
            if not run.epilogue:
                self._go_out(player, self._choose())

    def _is_ready_for(self, key: str, site: str) -> bool:
        """A written adventure is taken at its level, if there is time, but not straight after a failure there."""
        run, expedition = self.run, self.run.base.expeditions[key]
        if expedition.generated or run.hero.level < run.sites[site].file.level:
            return False
        days = journey.days_away(run, expedition) + MARGIN
        has_just_failed = self.outings[-1:] in ([(key, "left")], [(key, "dead")])
        ends = {name for name, it in run.base.threats.items() if it.if_ == f"not {key} won"}
        return not has_just_failed and all(left > days or name in ends for name, left in threats.pressing(run).items())

    def _choose(self) -> str:
        run, sites = self.run, board.open_sites(self.run)
        if not sites:
            raise Stuck("there was nowhere to set out for")
        if chapter := next((key for key, site in sites.items() if self._is_ready_for(key, site)), ""):
            return chapter
        pressing = threats.pressing(run)

        def urgency(key: str) -> tuple[bool, float]:
            expedition = run.base.expeditions[key]
            eased = housekeeping.threats_eased_by(run, expedition.after.get("won", ()))
            return not expedition.generated, min((pressing[it] for it in eased if it in pressing), default=float("inf"))

        return min(sites, key=urgency)

    def _go_out(self, player: Player, key: str) -> None:
        run, expedition = self.run, self.run.base.expeditions[key]
        if not expedition.days and any(it.at_half_hp for it in run.members):
            player.do("rest")
        player.do("provision", text=key)
        last = next((how for it, how in reversed(self.outings) if it == key), "")
        afresh = "new " if expedition.generated and last in ("left", "dead") else ""
        with suppress(Gone):
            if not player.do("journey", text=f"{afresh}{key} anyway"):
                raise Stuck(f"it could not set out for {key}")
        if run.site != run.home and not run.outcome:
            with suppress(Gone):
                self._crawl()
        if run.in_camp:
            housekeeping.load_up(self._seat())
            self._seat().do("head home")
        self.outings.append((key, run.outcome or run.get(Site, run.venture).outcome or "left"))
        if run.outcome:
            self._seat().do("succeed", text=successor(run).model_dump_json(by_alias=True, exclude_defaults=True))

    def _plans(self) -> tuple[Rerouter, list[Itinerary]]:
        """A place that is new to the bot, or that has been begun, needs a route from how things stand."""
        run = self.run
        if board.is_generated(run.site):
            rerouter, plans = Rerouter(run.adventure, self.header), list[Itinerary]()
        else:
            rerouter, plans = self.chapters(run.site)
        if plans and not any(key == run.expedition for key, _ in self.outings):
            return rerouter, plans
        try:
            return rerouter, [rerouter.plan_from(run, pick(self.whim, rerouter.prover.wins or [None]))]
        except NoRoute:
            return rerouter, []

    def _crawl(self) -> None:
        """Raises Gone once the party is out of the place."""
        run, (rerouter, plans) = self.run, self._plans()
        bot = Bot(run, plans, rerouter, self.tactics)
        bot.player.deeds = self.deeds
        bot.play()
        bot.player.patience = PATIENCE_ON_THE_WAY_OUT
        while not run.outcome:
            _get_out(bot)


def _get_out(bot: Bot) -> None:
    """Take one step towards home, through whoever bars the way."""
    run, player = bot.run, bot.player
    player.shunned.clear()
    entrance = run.place(run.adventure.start)
    if run.fight.on:
        fighting.take_turn(player)
    elif not (run.room is not entrance and bot.errands.head_for(entrance)) and not player.do("head home"):
        guard = next((it for it in known_monsters(run) if it.wary), None)
        if not (guard and player.do("attack", guard)):
            player.do("wait", text="10 minutes")
