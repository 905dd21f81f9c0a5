"""Offers an action to the adventure's triggers, before its own rules have it."""

from enum import Enum

from rushlight.actions.registry import handlers
from rushlight.content.verbs import Trait
from rushlight.script.triggers import Answer, find_a_catch_all, find_answer, run_answer
from rushlight.world.action import Action
from rushlight.world.creatures import is_stranger
from rushlight.world.items import Item
from rushlight.world.run import Run


class Answered(Enum):
    NOT = "no trigger fits"
    AND_GOES_ON = "one has run, and the usual action follows"
    INSTEAD = "one has run, and that is all"


def offer_to_triggers(run: Run, act: Action) -> Answered:
    handler = handlers().get(act.verb)
    if handler and handler.asks_triggers:
        return Answered.NOT
    return _carry_out(run, act, find_answer(run, act, traced=True))


def offer_to_catch_alls(run: Run, act: Action) -> Answered:
    """To the entries for `any` action. What the game does for itself, or for an author, is none."""
    is_unasked = act.has(Trait.DEV) or (act.has(Trait.UNTYPED) and not act.has(Trait.RULED))
    return Answered.NOT if is_unasked else _carry_out(run, act, find_a_catch_all(run, act))


def _carry_out(run: Run, act: Action, answer: Answer | None) -> Answered:
    if answer is None:
        return Answered.NOT
    room = run.room_id
    strangers = [it for it in (act.thing, act.other) if is_stranger(it) and it.room == room]
    run_answer(run, act, answer)
    is_used_up = isinstance(act.thing, Item) and not act.thing.count
    has_left = any(it.overcome == "dismissed" or not it.is_here for it in strangers)
    is_overtaken = run.outcome or run.room_id != room or is_used_up or has_left or not act.actor.able
    return Answered.AND_GOES_ON if answer.entry.continue_ and not is_overtaken else Answered.INSTEAD
