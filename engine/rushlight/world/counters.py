"""Flags, the counters that items and creatures have of their own, and the game's values, by an adventure's names."""

from rushlight.content.quantities import ITS, Quantity
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.facts import creatures_named, items_anywhere
from rushlight.world.places import Flag
from rushlight.world.run import Run
from rushlight.world.things import Affected

LIMIT = 10**15  # a counter that doubles each round must still fit in a save


def flag(run: Run, site: str, name: str) -> Flag:
    """One that is `shared` is kept by the campaign's base."""
    is_shared = run.home and name in run.sites[site].file.shared
    return run.get(Flag, run.home if is_shared else site, name)


def owners(context: Context, name: str) -> list[Affected]:
    """Whose counter or value is meant. The one that the command is about comes first."""
    run, site, it = context.run, context.site, context.it
    if name == ITS:
        return [it] if isinstance(it, Affected) else []
    if name in ("hero", "actor"):
        return [context.actor if name == "actor" and context.actor else run.hero]
    named: list[Affected] = [*creatures_named(run, name, site)]
    if name in run.sites[site].item_names:
        named += items_anywhere(run, name, site)
    meant = (it, context.act.thing, context.act.other) if context.act else (it,)
    return sorted(named, key=lambda owner: (owner not in meant, getattr(owner, "dead", False)))


def _before_it_is_placed(context: Context, quantity: Quantity) -> int:
    """The most that its dice can give."""
    kinds = context.run.sites[context.site].kinds_called(quantity.owner)
    return max(
        (it.own_counters[quantity.name].bounds[1] for it in kinds if quantity.name in it.own_counters), default=0
    )


def _about_its_owner(context: Context, quantity: Quantity) -> Context | None:
    """For a value such as `troll's hp`. None if there is no such creature."""
    if not quantity.owner:
        return context
    creature = next((it for it in owners(context, quantity.owner) if isinstance(it, Creature)), None)
    return context._replace(target=creature) if creature else None


def value_of(context: Context, name: str) -> int | str:
    quantity = context.run.sites[context.site].quantity(name)
    if quantity.is_a_flag:
        return flag(context.run, context.site, name).value
    if quantity.value:
        about = _about_its_owner(context, quantity)
        return quantity.value.play(about, quantity.name) if about else 0
    found = owners(context, quantity.owner)
    return found[0].counters.get(quantity.name, 0) if found else _before_it_is_placed(context, quantity)


def number_of(context: Context, name: str) -> int:
    value = value_of(context, name)
    return value if isinstance(value, int) else 0


def set_counter(context: Context, name: str, number: int) -> None:
    number = max(-LIMIT, min(LIMIT, number))
    quantity = context.run.sites[context.site].quantity(name)
    if quantity.is_a_flag:
        flag(context.run, context.site, name).value = number
    elif quantity.value is None:
        for owner in owners(context, quantity.owner)[:1]:
            owner.counters = {**owner.counters, quantity.name: number}
    elif quantity.value.change and (about := _about_its_owner(context, quantity)):
        quantity.value.change(about, number)
