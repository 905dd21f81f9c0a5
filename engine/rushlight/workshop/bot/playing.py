"""Plays one run to its end, doing at each turn whatever matters most."""

from contextlib import suppress

from rushlight.dice.stream import shuffled
from rushlight.english.text import duration
from rushlight.rules.items import party_item
from rushlight.rules.light import light_in_hand
from rushlight.rules.reaction import asking_price
from rushlight.rules.wariness import in_the_way
from rushlight.workshop.bot import fighting, foraging, upkeep
from rushlight.workshop.bot.errands import Errands
from rushlight.workshop.bot.exploring import Exploring
from rushlight.workshop.bot.lights import LIGHT_PER_EXIT, has_means_of_light, light_to_spare, strike_a_light
from rushlight.workshop.bot.plans import Itinerary
from rushlight.workshop.bot.player import Player, Stuck
from rushlight.workshop.bot.rerouting import NoRoute, Rerouter
from rushlight.workshop.bot.styles import Tactic
from rushlight.workshop.bot.wayfinding import go_through
from rushlight.workshop.proof.route import time_helpless
from rushlight.world.counters import flag
from rushlight.world.facts import party_coins
from rushlight.world.perception import known_exits, known_monsters
from rushlight.world.places import Doorway
from rushlight.world.run import Run
from rushlight.world.sight import can_see

PATIENCE, PATIENCE_PER_STEP = 1500, 30  # actions
MOST_NEW_ROUTES, MOST_TOURS = 20, 2
MOST_DETOURS, DEEPEST_DETOUR = 8, 2  # rooms
SPARE_LIGHT, SPARE_TIME, LONG_SPELL = 200, 1200, 100  # rounds
MOST_ROUNDS_HELD = 30


class Bot:
    def __init__(self, run: Run, plans: list[Itinerary], rerouter: Rerouter, tactics: frozenset[Tactic]) -> None:
        """With no plans, it explores."""
        self.run, self.rerouter = run, rerouter
        steps = max((len(plan.errands) for plan in plans), default=MOST_TOURS * len(run.adventure.rooms))
        self.player = Player(run, PATIENCE + PATIENCE_PER_STEP * steps, tactics)
        plan = shuffled(self.player.whim, plans)[0] if plans else rerouter.planner.plan(None, ())
        self.errands = Errands(self.player, plan)
        self.player.must_keep_time = bool(plans) and rerouter.planner.has_a_patrol_to_dodge
        self.light = light_in_hand(run)  # before any gear that it was made to leave is given back
        self.aim = plan.ending  # the one that it set out for
        self.tour = None if plans else Exploring(self.player, rerouter.moves_by_room)
        self.new_routes = 0
        self.diced = [0] * len(rerouter.diced)
        self.no_route = ""  # why the last search for one failed, if it did
        self.depth = 0  # rooms off the route
        self.is_straying = False  # the last thing that it chose to do was no part of its route
        self.retreated = False

    def play(self) -> tuple[str, str] | None:
        """Play until the run is over. If it gets stuck or retreats instead, returns where the trouble was, and why."""
        run = self.run
        try:
            while not run.outcome and not self.retreated:
                self.light = light_in_hand(run) if run.adventure.file.party else 0
                self._take_turn()
        except Stuck as stuck:
            where, trouble = self.errands.snag or (run.room.name, "")
            return where, ": ".join(filter(None, (trouble, str(stuck))))
        return None if run.outcome else self.errands.snag

    def _take_turn(self) -> None:
        run, player = self.run, self.player
        if run.fight.on:
            fighting.take_turn(player)
        elif not run.hero.able:
            player.do("wait", text=duration(rounds) if (rounds := time_helpless(run.hero)) > LONG_SPELL else "")
        elif run.hero.conditions and run.hero.is_("immobile") and player.may_try("held", times=MOST_ROUNDS_HELD):
            player.do("wait")
        elif self._see_to_the_party() or run.outcome:
            return
        elif self._dice_have_changed_the_puzzle():
            with suppress(NoRoute):
                self.errands = Errands(player, self.rerouter.plan_from(run, self.errands.plan.ending))
        elif self._follow_fancy():
            self.is_straying = not self.tour
        elif self.errands.advance() or run.outcome:
            self.is_straying = False
        elif self.errands.benighted:
            self._retreat()
        elif not (self.tour and self.tour.advance()):
            self._think_again()

    def _retreat(self) -> None:
        """With no light for what must be done, feel the way back to the first room."""
        way_out = self.run.place(self.run.adventure.start)
        self.retreated = self.run.room is way_out
        if not self.retreated and not self.errands.head_for(way_out):
            raise Stuck("it found no way out")

    def _dice_have_changed_the_puzzle(self) -> bool:
        run, before = self.run, self.diced
        self.diced = [flag(run, run.site, name).value for name in self.rerouter.diced]
        return self.diced != before and not self.tour and self.player.may_try("dice", times=MOST_TOURS + 1)

    def _think_again(self) -> None:
        """Ask for a new route. With none, go on with what is left of the old one, or go round once more."""
        can_go_on = self.errands.is_troubled and self.errands.left
        if self.no_route and can_go_on:
            return
        if self.new_routes == MOST_NEW_ROUTES:
            raise Stuck("each new route went wrong in turn")
        try:
            self.errands = Errands(self.player, self.rerouter.plan_from(self.run, self.errands.plan.ending))
        except NoRoute as why:
            self.no_route = str(why)
            if self.tour and self.player.may_try("tour", times=MOST_TOURS - 1):
                self.tour = Exploring(self.player, self.rerouter.moves_by_room)
            elif not can_go_on:
                raise Stuck(self.no_route) from None
        else:
            self.new_routes, self.no_route, self.tour = self.new_routes + 1, "", None

    def _see_to_the_party(self) -> bool:
        run, player = self.run, self.player
        if upkeep.first_aid(player):
            return True
        if self._answer_a_challenge():
            return True
        threatened = any(monster.wary for monster in known_monsters(run))
        if threatened:
            player.dangers.add(run.room)
        elif can_see(run.hero):
            player.dangers.discard(run.room)
        if not can_see(run.hero) and self._should_look_round() and strike_a_light(player):
            return True
        return foraging.pick_things_up(player) or upkeep.recover(player) or self._go_back_for_gear()

    def _answer_a_challenge(self) -> bool:
        """Pay what is asked, or have a word. Whoever is still in the way after that will start a fight."""
        run, player = self.run, self.player
        guard = in_the_way(run) if run.room.creatures else None
        if guard is None or not guard.speaks or not player.may_try("answer", guard.group):
            return False
        can_pay = party_coins(run) >= asking_price(guard) and "coins" not in player.keeps
        return player.do(
            "bribe" if can_pay and guard.bearing == "demanding" else "persuade", guard, player.best_at("cha")
        )

    def _should_look_round(self) -> bool:
        run = self.run
        new = (not run.room.seen and light_to_spare(self.player) > 0) or run.room in self.player.graves
        return new and not self.errands.wants_dark and self.player.may_try("peer", run.room, run.fallen, run.arrived)

    def _go_back_for_gear(self) -> bool:
        """The fallen may have been carrying what the route needs, or the means of making light."""
        run, player = self.run, self.player
        player.graves = [room for room in player.graves if room is not run.room]
        if not player.graves or not (run.flames or has_means_of_light(run) or player.graves[-1].lit):
            return False
        carried = {item.kind for member in run.members for item in member.contents}
        if player.needs - {"coins"} <= carried and party_item(run, "flint") and light_to_spare(player) > 0:
            return False
        if not self.errands.head_for(player.graves[-1]):
            player.graves.pop()
        return True

    def _follow_fancy(self) -> bool:
        """Rummage and stray from the route, while nothing threatens and there is light and time to spare."""
        run, player = self.run, self.player
        if player.tries["sated", run.room] or run.conversation.offered:
            return False
        if self._at_leisure():
            if foraging.rummage(player):
                return True
            if (doorway := self._side_way()) and go_through(player, doorway):
                self.depth += run.room is doorway.beyond
                return True
        player.tries["sated", run.room] += 1
        self.depth = 0
        return False

    def _at_leisure(self) -> bool:
        run = self.run
        if self.player.must_keep_time:
            return False
        if not can_see(run.hero) or run.room in self.player.dangers or upkeep.time_presses(run, SPARE_TIME):
            return False
        ample = light_to_spare(self.player) >= SPARE_LIGHT + LIGHT_PER_EXIT * self.player.exits_left
        return ample or not run.applies("light")

    def _side_way(self) -> Doorway | None:
        """An easy exit to somewhere that the route does not go, if the party is fit and feels like it."""
        run, player = self.run, self.player
        if self.depth >= DEEPEST_DETOUR or any(3 * it.hp < 2 * it.max_hp for it in run.members):
            return None
        for doorway in known_exits(run.room):
            easy = doorway.way.back and not doorway.obstacle and doorway not in player.shunned
            if not easy or doorway.beyond.visited or doorway.beyond.key[1] in self.errands.plan.rooms:
                continue
            if player.may_try("wonder", doorway) and player.feels_like(player.curiosity):
                player.tries["tempted", doorway] = player.may_try("detour", times=MOST_DETOURS)
            if player.tries["tempted", doorway]:
                return doorway
        return None
