"""Goto, spawn, give, setting a flag, and taking up a new edition of the adventure."""

from rushlight.actions.dev.reloading import refit
from rushlight.actions.handler import Cost, action
from rushlight.content.catalogue import suggest
from rushlight.content.effects import Placement
from rushlight.content.language import NameOf
from rushlight.content.walking import names_in
from rushlight.english.text import fold
from rushlight.rules import monsters
from rushlight.rules.travel import relocate
from rushlight.script.definitions import creatures, items
from rushlight.script.running import Scope
from rushlight.world.action import Action
from rushlight.world.context import Context
from rushlight.world.counters import flag, set_counter
from rushlight.world.events import Refusal
from rushlight.world.places import Flag
from rushlight.world.run import Run

MOST_SPAWNED = 50


@action("dev goto", cost=Cost.FREE)
def goto(run: Run, act: Action) -> None:
    rooms = run.adventure.rooms
    names = {fold(name): key for key, room in reversed(rooms.items()) for name in (*room.aliases, room.name)}
    names |= {key: key for key in rooms}
    if not (key := names.get(act.text) or names.get(act.text.removeprefix("the "))):
        raise no_such("room", act.text, list(rooms))
    relocate(run, run.place(key))


@action("dev spawn", cost=Cost.FREE)
def spawn(run: Run, act: Action) -> None:
    if act.text not in run.adventure.monsters:
        raise no_such("monster or person", act.text, list(run.adventure.monsters))
    number = act.number or 1
    if number > MOST_SPAWNED:
        raise Refusal("Spawn from 1 to {most} at a time.", most=MOST_SPAWNED)
    placement = Placement.model_validate({"kind": act.text, "count": str(number)})
    creatures.spawn.play(Scope(run.hero, run.site), (placement,))


@action("dev give", cost=Cost.FREE)
def give(run: Run, act: Action) -> None:
    if not act.text:
        raise no_such("item", "", [])
    try:
        run.adventure.lot(act.text)
    except ValueError as fault:
        raise Refusal("{Why}", why=str(fault)) from None
    items.give.play(Scope(run.hero, run.site), (act.text,))


@action("dev set", cost=Cost.FREE)
def set_flag(run: Run, act: Action) -> None:
    monsters.stock_the_owner(run, act.text)
    set_counter(Context(run, run.site), act.text, act.number)
    run.tell('"{name}" is now {value}.', name=act.text, value=act.number)


def flags_of(run: Run) -> dict[str, int]:
    """Each flag that the adventure sets, or that has been set by hand, with its value."""
    names = {it for it in names_in(run.adventure.steps, NameOf.FLAG) if run.adventure.quantity(it).is_a_flag}
    names |= {*run.base.flags} if run.site == run.home else set()
    names |= {it.key[-1] for it in run.ledger.values() if type(it) is Flag and it.key[:-1] == [run.site] and it.value}
    return {name: flag(run, run.site, name).value for name in sorted(names)}


def no_such(what: str, name: str, known: list[str]) -> Refusal:
    problem = f'There is no {what} "{name}".' if name else f"Follow that with the name of the {what}."
    return Refusal("{problem}{advice}", problem=problem, advice=suggest(name, known))


@action("dev refit", cost=Cost.FREE)
def reload(run: Run, act: Action) -> None:
    refit(run, act.text, act.number)
