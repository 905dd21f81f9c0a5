"""Distracting a beast with food."""

from rushlight.content.values import NEAR
from rushlight.rules import items
from rushlight.rules.checks import roll_off
from rushlight.rules.monsters import group_of
from rushlight.rules.reaction import as_one, notice
from rushlight.rules.stances import stance
from rushlight.world.creatures import Creature
from rushlight.world.cues import Happening
from rushlight.world.items import Item
from rushlight.world.timers import Hungers

FED = "feed"  # among what has been tried on it


def _takes_the_bait(feeder: Creature, beast: Creature) -> bool:
    """The greater the beast, the less a ration means to it."""
    if not beast.wary or not feeder.run.applies("bait"):
        return True
    ours = stance(feeder, "wis").with_edge("it has eaten", -(FED in beast.tried))
    theirs = stance(beast, "wis").plus("its size", beast.stats.hit_dice - 1)
    return roll_off("bait", "bait", ours, "Wis", theirs)


def distract(feeder: Creature, beast: Creature, food: Item) -> None:
    run = feeder.run
    items.use_up(food)
    if _takes_the_bait(feeder, beast):
        win_over_with_food(beast)
        return
    run.tell("{Who} snap[s] up the food, and [is] no friendlier for it.", "bad", who=as_one(group_of(beast)))
    for one in group_of(beast):
        one.tried += (FED,)
    notice(run, group_of(beast))
    run.fight.use_action(feeder)


def win_over_with_food(beast: Creature) -> None:
    """It lasts as long as the meal, unless its author has written what comes of it."""
    run, pack = beast.run, group_of(beast)
    lasts = beast.wary and run.applies("bait") and not run.adventure.entries(beast.triggers, "swayed")
    run.tell("{Who} fall[s] on the food, and forget[s] you" + (" for now." if lasts else "."), "good", who=as_one(pack))
    for one in pack:
        one.alert, one.aware, one.distance, one.tried = "distracted", False, NEAR, (*one.tried, FED)
        one.attitude, one.overcome = "friendly" if one.attitude == "friendly" else "neutral", "swayed"
    if lasts:
        run.schedule(run.rules.numbers.bait_time, Hungers(beast))
    run.cue(Happening("swayed", beast))
