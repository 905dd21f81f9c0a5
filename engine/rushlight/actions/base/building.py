"""Paying for a base's buildings."""

from rushlight.actions.base.occasions import mark
from rushlight.actions.handler import Cost, action
from rushlight.content.base import Building
from rushlight.english.text import listing, money, the, words
from rushlight.rules import annals, coins
from rushlight.world.action import Action
from rushlight.world.context import holds
from rushlight.world.events import Listing, Refusal
from rushlight.world.places import Flag
from rushlight.world.run import Run
from rushlight.world.wording import wording

IDLE_WORDS = frozenset(words("a an the new another some for"))


def can_be_built(run: Run) -> dict[str, Building]:
    wanted = (
        (key, it) for key, it in run.base.buildings.items() if it.repeat or not run.get(Flag, run.home, key).value
    )
    return {key: it for key, it in wanted if holds(run, it.if_, run.home)}


def buildings_named(run: Run, text: str) -> list[str]:
    said, buildings = {*words(text)} - IDLE_WORDS, run.base.buildings.items()
    return [key for key, it in buildings if said and said <= {*words(" ".join((key, it.name, *it.aliases)))}]


def _list_them(run: Run) -> None:
    rows = tuple((it.name, money(it.cost), wording(run, it.text, run.home)) for it in can_be_built(run).values())
    title = f"To pay for (build NAME). You have {money(coins.means(run))}." if rows else "There is nothing to build."
    run.events.append(Listing(title, rows))
    built = [it.name for key, it in run.base.buildings.items() if run.get(Flag, run.home, key).value and not it.repeat]
    if built:
        run.tell("Built so far: {built}.", built=listing(built))


@action("buildings", cost=Cost.FREE)
def build(run: Run, act: Action) -> None:
    """With no name, it lists them."""
    if not run.at_home:
        raise Refusal("Building is done at a campaign's base.")
    named = buildings_named(run, act.text)
    if len(named) != 1:
        _list_them(run)
        return
    building, built = run.base.buildings[named[0]], run.get(Flag, run.home, named[0])
    if named[0] not in can_be_built(run):
        raise Refusal(
            "{Name} [is] built already." if built.value else "The time is not right for {name}.",
            name=the(building.name),
        )
    coins.pay(run, building.cost)
    built.value += 1
    run.tell("You pay {cost} for {name}.", "good", cost=money(building.cost), name=the(building.name))
    annals.record(run, f"Paid {money(building.cost)} for {the(building.name)}.")
    mark(run, building.do)
