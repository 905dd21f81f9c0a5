"""Making one thing with another, where an adventure has written for it."""

from rushlight.actions.base.building import buildings_named
from rushlight.actions.handler import Cost, Steps, Unanswered, action
from rushlight.english.text import fold, without_article
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.perception import in_view
from rushlight.world.run import Run


@action("make", cost=Cost.FREE)
def make(run: Run, act: Action) -> Steps:
    """In `mix ash with water` the first is read as words, since it may not exist yet. If it does, it is asked."""
    meant = act.text or (act.thing.name if act.thing else "")
    if run.at_home and run.base.buildings and (not meant or buildings_named(run, meant)):
        yield Action("buildings", act.actor, text=meant)
        return
    name = fold(without_article(act.text))
    for thing in in_view(run) if name else ():
        with_the_thing = act._replace(thing=thing, text="")
        if name in map(fold, thing.names) and find_answer(run, with_the_thing):
            yield with_the_thing
            return
    raise Unanswered
