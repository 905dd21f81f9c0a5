"""The days on the way between a base and a site."""

from rushlight.actions.handler import Part, Spend
from rushlight.actions.implicit import try_implicitly
from rushlight.content.base import Expedition
from rushlight.content.values import ROUNDS_PER_DAY, ROUNDS_PER_HOUR
from rushlight.english.text import counted
from rushlight.rules import coins, focus, journey, light, rest
from rushlight.rules.sites import pause_site
from rushlight.world.action import Action
from rushlight.world.run import Run

TERRAINS = {
    "road": "by road",
    "forest": "through forest",
    "water": "by boat",
    "desert": "over desert",
    "cold": "over ice",
}


def _days_on_the_way(run: Run, expedition: Expedition) -> int:
    """In forest or over water a day is lost, unless someone's culture knows the way."""
    if not journey.may_get_lost(run, expedition):
        return expedition.days
    if guide := journey.find_a_guide(run, expedition.terrain):
        run.tell("{Guide} find[s] the way.", "good", guide=guide)
        return expedition.days
    run.tell("You lose your way, and a day with it.", "bad")
    return expedition.days + 1


def _wrap_up(run: Run) -> None:
    """Hand round the spare furs to those who need them."""
    for member in run.members:
        if not rest.is_warm(member) and (spare := rest.spare_furs(run)):
            try_implicitly(Action("wear", member, spare[0]), "({Actor} put[s] on {furs}.)", furs=spare[0].name)


def _face_the_day(run: Run, terrain: str) -> None:
    """A day's ration and a night's rest, or else hunger, and whatever the country adds."""
    for member in rest.finish_rest(run):
        rest.suffer(member, "hunger")
    if terrain == "desert":
        for member in run.members:
            rest.go_a_dry_day(member)
    if terrain == "cold":
        _wrap_up(run)
        rest.feel_the_cold(run, ROUNDS_PER_HOUR)  # the one hour of each day that is spent on the heights
    coins.lose_loose_coins(run)


def travel(run: Run, expedition: Expedition) -> Part:
    """The way there, or back. Returns whether anyone arrives."""
    pause_site(run)
    for flame in light.carried_flames(run):
        light.douse(flame)  # on the road, where no room's triggers reach
    for member in run.members:
        focus.let_go(member)
    if not (days := _days_on_the_way(run, expedition)):
        return True
    run.travelling = True
    for _ in range(days):
        _face_the_day(run, expedition.terrain)
        yield Spend(ROUNDS_PER_DAY, steady=True)
        if run.outcome:
            return False
        rest.new_day(run)
    run.travelling = False
    for member in run.members:
        member.fed = run.clock
    way, food = TERRAINS[expedition.terrain], counted(journey.rations_left(run), "ration")
    run.tell("You travel {days} {way}, and arrive with {food} left.", days=counted(days, "day"), way=way, food=food)
    return True
