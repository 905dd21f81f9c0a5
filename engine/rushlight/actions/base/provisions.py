"""Buying all that a journey lacks."""

from collections import Counter

from rushlight.actions.base.expeditions import expeditions_named
from rushlight.actions.handler import Cost, Steps, action
from rushlight.content.base import Expedition
from rushlight.english.text import listing, money
from rushlight.rules import board, coins, items, journey
from rushlight.rules.trade import on_sale, price_of
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import AlreadySo, Refusal
from rushlight.world.items import some
from rushlight.world.run import Run

TORCHES = 3
SPARE_DAYS = 1  # of food, for a rest underground


def _ammunition(run: Run) -> dict[str, Creature]:
    """Each kind that is lacking, and who would shoot it."""
    lots = {lot.kind for lot in items.party_items(run, "ammo")}
    wanted = {item.spec.ammo: member for member in reversed(run.members) for item in member.contents}
    return {kind: member for kind, member in wanted.items() if kind and kind not in lots and run.applies("ammo")}


def shopping_list(run: Run, expedition: Expedition) -> dict[str, int]:
    """By item. What the road needs comes first, in case the money or the slots run out."""
    lacking = Counter(journey.lacking(run, expedition, SPARE_DAYS))
    if run.applies("light"):
        lights = (item for member in run.members for item in member.contents if item.spec.burns)
        hour = run.rules.items["torch"].burns if "torch" in run.rules.items else 1
        lacking["torch"] = TORCHES - sum(item.count * item.light_left for item in lights) // hour
        lacking["flint and steel"] = not items.party_item(run, "flint")
    lacking.update(list(_ammunition(run)))
    return {kind: int(number) for kind, number in lacking.items() if number > 0}


def _bound_for(run: Run, text: str) -> tuple[Expedition, str]:
    """With no one journey named, it is the food and light for the longest."""
    sites = board.open_sites(run)
    named = [key for key in expeditions_named(run, text) if key in sites]
    if len(named) == 1:
        return run.base.expeditions[named[0]], run.base.expeditions[named[0]].name
    days = (journey.days_away(run, run.base.expeditions[key]) for key in sites)
    return Expedition(days=max(days, default=0) // 2), ""


@action("provision", cost=Cost.FREE)
def provision(run: Run, act: Action) -> Steps:
    prices = on_sale(run)
    if own := next((kind for kind in ("supplies", "provisions") if kind in prices), ""):
        yield Action("buy", act.actor, text=own)
        return
    if not run.at_home:
        raise Refusal("Supplies for a journey are bought at a campaign's base. Here, buy things by name.")
    expedition, name = _bound_for(run, act.text)
    if not (wanted := {kind: it for kind, it in shopping_list(run, expedition).items() if kind in prices}):
        raise AlreadySo("The shop has nothing more that {journey} needs.", journey=name or "an ordinary journey")
    refusals, archers = {}, _ammunition(run)
    for kind, number in wanted.items():
        try:
            yield Action("buy", archers.get(kind, act.actor), text=kind, number=number)
        except Refusal:
            refusals[kind] = number
    if refusals:
        lacking = listing([some(run.adventure.items[kind], number) for kind, number in refusals.items()])
        template = "You still lack {lacking}, for want of {want}."
        cost = sum(price_of(run, kind, number, prices) for kind, number in refusals.items())
        want = "slots" if cost <= coins.means(run) else f"{money(cost - coins.means(run))} more"
        if len(refusals) == len(wanted):
            raise Refusal(template, lacking=lacking, want=want)
        run.tell(template, "bad", lacking=lacking, want=want)
    elif name:
        run.tell("(That sees you to {journey} and back, with a day's food over.)", "aside", journey=name)
    else:
        run.tell("(That is food and light for any journey. For flasks or furs too: buy supplies for NAME.)", "aside")
