"""Learning a spell or a prayer from a scroll."""

from rushlight.actions.handler import Spend, Steps
from rushlight.content.things import Spell
from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.english.text import words
from rushlight.rules import items
from rushlight.rules.light import need_light
from rushlight.world.action import Action
from rushlight.world.events import Refusal
from rushlight.world.items import Item
from rushlight.world.run import Run

STUDY_TIME = 10 * ROUNDS_PER_MINUTE
IDLE_WORDS = frozenset(words("the a my this that from spell prayer scroll page how to cast it"))


def _spell_on(scroll: Item) -> Spell:
    return scroll.run.catalogues[scroll.site].spells[scroll.spec.spell]


def scroll_to_learn(run: Run, act: Action) -> Item | None:
    """The one that a command names, by its own name or its spell's, unless the actor knows that already."""
    carried = (item for member in run.members for item in items.within_reach(member))
    scrolls = [it for it in carried if it.spec.spell and not it.spec.charges and not it.is_unidentified]
    said = {*words(act.text)} - IDLE_WORDS
    named = (it for it in scrolls if act.text and said <= {*words(" ".join((it.spec.spell, *it.names)))})
    return next((it for it in named if _spell_on(it).learnable and it.spec.spell not in act.actor.known_spells), None)


def learn(run: Run, act: Action, scroll: Item) -> Steps:
    """It is for whoever was told to, or else for the first of the party who can."""
    name, spell = scroll.spec.spell, _spell_on(scroll)
    students = [act.actor, *(run.standing if act.actor.is_hero else ())]
    student = next((it for it in students if it.hero_class.casts == spell.kind and name not in it.known_spells), None)
    if student is None:
        template = "It takes a caster of {kind}s to learn {spell}, and one who lacks it. Anyone can read {scroll} once."
        raise Refusal(template, spell=name, kind=spell.kind, scroll=scroll)
    need_light(student, "study")
    if not (yield Spend(STUDY_TIME)) or not scroll.count:
        return
    student.learnt = {**student.learnt, name: scroll.site}
    run.tell(
        "{Who} learn[s] {spell} by heart, and {scroll} goes blank.", "good", who=student, spell=name, scroll=scroll
    )
    items.use_up(scroll)
    if spell.level > student.level:
        run.tell("(It can be prepared from level {level}.)", "aside", level=spell.level)
    else:
        order = "" if student.is_hero else f"{student.name.lower()}, "
        run.tell("(To have it ready each day: {order}prepare {spell})", "aside", order=order, spell=name)
