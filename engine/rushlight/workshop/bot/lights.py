"""Keeping a light going, and saving it where it is not needed."""

from rushlight.rules import items
from rushlight.rules.light import carried_flames, light_in_hand, spare_lights
from rushlight.workshop.bot.player import Player
from rushlight.world.run import Run
from rushlight.world.sight import light_left

LIGHT_PER_EXIT, LIGHT_PER_TASK, LAST_RESERVE = 25, 30, 150  # rounds


def has_means_of_light(run: Run) -> bool:
    """Whether a light is burning, or could be struck."""
    return bool(light_left(run) or (items.party_item(run, "flint") and spare_lights(run)))


def light_to_spare(player: Player) -> int:
    """Rounds of it beyond what is kept for the errands that need eyes."""
    return light_in_hand(player.run) - LAST_RESERVE - LIGHT_PER_TASK * player.tasks_left


def strike_a_light(player: Player) -> bool:
    """Light something, unless enough is burning. Returns whether it did."""
    run = player.run
    if not run.applies("light") or light_left(run) > LIGHT_PER_EXIT:
        return False
    for caster in run.standing:
        for name in caster.spells:
            if any(step.value_of("light") for step in caster.spell(name).do) and player.do(
                "cast", by=caster, text=name
            ):
                return True
    return any(player.do("light", item, number=1) for item in spare_lights(run)[:2])


def put_out_lights(player: Player) -> bool:
    """Douse a flame, if it can be lit again and its route has no use for it. Returns whether it did."""
    run = player.run
    flames = (
        [it for it in carried_flames(run) if it.kind == "torch" or it.kind not in player.keeps] if run.flames else []
    )
    return bool(flames and items.party_item(run, "flint")) and player.do("douse", flames[0], number=1)
