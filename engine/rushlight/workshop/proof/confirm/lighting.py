"""When a party that follows a route lights a torch, and when it puts one out to make it last."""

from typing import NamedTuple

from rushlight.content.language import Watches
from rushlight.rules import items
from rushlight.rules.light import carried_flames, light_in_hand, spare_lights
from rushlight.workshop.proof.route import Route, RouteStep
from rushlight.world.perception import loose_items
from rushlight.world.run import Run
from rushlight.world.sight import can_see, light_left

STOP_TIME = 6  # rounds of light that a stop takes, with the lighting and the dousing


def _needs_eyes(step: RouteStep) -> bool:
    """The party can feel its way, and fight whoever attacks it."""
    return not step.is_walk and not step.is_fight and step.verb not in ("wait", "light", "douse")


class LightWanted(NamedTuple):
    """The rounds of light that the rest of a route takes."""

    if_left_burning: int = 0
    if_doused_to_walk: int = 0


def light_wanted(route: Route) -> list[LightWanted]:
    """From each step on."""
    wanted, later = [], LightWanted()
    for step in reversed(route):
        if _needs_eyes(step):
            later = LightWanted(later.if_left_burning + step.rounds + 1, later.if_doused_to_walk + STOP_TIME)
        elif later.if_left_burning:
            later = later._replace(if_left_burning=later.if_left_burning + step.rounds + 1)
        wanted.append(later)
    return wanted[::-1]


class Lighting:
    """The search takes a torch, once lit, as burning for ever. This gives the commands that make up for that."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.meant_to_burn = False
        self.darkness_matters = any(test.definition.watches is Watches.LIGHT for test in run.adventure.tests)

    def note(self, step: RouteStep) -> None:
        if step.verb in ("light", "douse") and step.thing == "torch":
            self.meant_to_burn = step.verb == "light"

    def fresh_light(self) -> str:
        """The command to light something that the party carries or can see, or "" if it has nothing."""
        lying = [item for item in loose_items(self.run) if item.spec.burns and item.light_left and not item.burns_until]
        spare = [item for item in (*spare_lights(self.run), *lying) if not item.triggers or item.kind == "torch"]
        return f"light {spare[0].name.lower()}" if spare else ""

    def before(self, step: RouteStep, wanted: LightWanted) -> str:
        """What to do about light before a step, if anything."""
        run = self.run
        if not self.meant_to_burn or step.verb in ("light", "douse") or not run.applies("light"):
            return ""
        if self.darkness_matters:
            is_daylit = all(run.adventure.rooms[room].lit is True for room in (step.room, step.to))
            return self.fresh_light() if light_left(run) <= step.rounds and not is_daylit else ""
        if _needs_eyes(step):
            return "" if can_see(run.hero) else self.fresh_light()
        if step.is_fight or not self._must_save_light(wanted):
            return ""
        return f"douse {carried_flames(run)[0].name.lower()}"

    def _must_save_light(self, wanted: LightWanted) -> bool:
        """A torch is left to burn while there will be enough without it."""
        run = self.run
        if not carried_flames(run) or not items.party_item(run, "flint"):
            return False
        in_hand = light_in_hand(run)
        return in_hand < wanted.if_left_burning and in_hand - light_left(run) < wanted.if_doused_to_walk
