"""Works out what `use` means for a thing."""

from collections.abc import Iterator, Sequence

from rushlight.actions.handler import Cost, Steps, Unanswered, action
from rushlight.content.happenings import HAPPENINGS
from rushlight.content.verbs import Trait, verb_called
from rushlight.rules import hands
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import Unruled
from rushlight.world.items import Item
from rushlight.world.perception import known_exits, present_fixtures
from rushlight.world.places import Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.things import Thing

# What a tool does, to the thing that it is used on.
TOOLS = {"crowbar": "force", "spike": "spike", "pole": "prod", "mirror": "look in", "flint": "light", "oil": "fill"}
TOOLS |= {"rope": "climb", "hook": "climb"}


def _is_a_use(verb: str) -> bool:
    """To use a thing is to do something with it, and not only to look at it, pick it up or put it down."""
    if verb in ("show", "throw"):
        return True
    return verb not in (*HAPPENINGS, "take", "drop") and Trait.HANDS_OFF not in verb_called(verb).traits


def _scripted(run: Run, act: Action) -> Iterator[Action]:
    """The same objects under each verb that their triggers answer."""
    others: list[Thing] = [act.other] if act.other else [*present_fixtures(run), *known_exits(run.room)]
    for holder in [act.thing, *others]:
        for word, entries in holder.triggers.items() if holder else ():
            verb = run.adventure.verb(word, holder.triggers if holder else None)
            paired = any(entry.with_ for entry in entries)
            if not verb or not _is_a_use(verb):
                continue
            if paired or (holder is act.thing and not act.other):
                tried = act._replace(verb=verb, other=act.other or (holder if holder is not act.thing else None))
                if (answer := find_answer(run, tried)) and bool(answer.has_a_with) == bool(tried.other):
                    yield tried


def _only_use(run: Run, tool: str) -> Thing | None:
    """The one thing here that a tool could be meant for, if there is just one."""
    exits, gear = known_exits(run.room), [item for member in run.members for item in member.contents]
    latched: list[Doorway | Fixture] = [*exits, *present_fixtures(run)]
    uses: dict[str, Sequence[Thing]] = {
        "force": [it for it in latched if it.latch and it.latch.state in ("stuck", "locked")],
        "spike": [it for it in exits if it.latch and not it.latch.spiked],
        "look in": [it for it in exits if it.way.name != run.came_by],
        "climb": [it for it in exits if it.obstacle == "climb"],
        "light": [it for it in gear if it.spec.burns and not it.burns_until],
        "fill": [it for it in gear if it.spec.refills],
    }
    return uses[tool][0] if len(uses.get(tool, ())) == 1 else None


def _usual(run: Run, act: Action) -> Action | None:
    item, other = act.thing, act.other
    if isinstance(item, Doorway):
        return act.as_("go", item)
    if isinstance(item, Fixture) and item.is_container:
        return act.as_("open", item)
    if not isinstance(item, Item):
        return None
    spec = item.spec
    if spec.vehicle and not other:
        return act.as_("enter", item)
    if item.latch and not other:
        return act.as_("open", item)
    near: list[Doorway | Fixture] = [*known_exits(run.room), *present_fixtures(run)]
    if lock := next((it for it in near if item.kind in it.spec.key and other in (it, None)), None):
        return act.as_("unlock", lock, item)
    if spec.spell:
        return Action("cast", act.actor, item, other, spec.spell)
    if spec.drink or spec.eat or ("food" in spec.properties and not is_stranger(other)):
        return act.as_("drink" if spec.drink else "eat", item, other)
    if spec.damage:
        return act.as_("attack", other, item) if other else act.as_("wield", item)
    if tool := next((TOOLS[word] for word in spec.properties if word in TOOLS), ""):
        target = other or _only_use(run, tool)
        return act.as_(tool, target, item) if target or tool == "prod" else None
    if spec.repairs:
        return act.as_("repair", other or next((it for it in act.actor.contents if it.broken), item))
    if isinstance(other, Creature):
        return act.as_("give", item, other)
    if other and spec.burns:
        return act.as_("burn", other, item)
    if other:
        return act.as_("unlock", other, item) if "key" in item.name and getattr(other, "latch", None) else None
    if spec.burns or "caltrops" in spec.properties:
        return act.as_("light" if spec.burns else "drop", item)
    return act.as_("wear", item) if hands.is_wearable(spec) or "shield" in spec.properties else None


@action("wave", cost=Cost.FREE)
def wave(run: Run, act: Action) -> Steps:
    """To point a wand is to use it."""
    if not (isinstance(act.thing, Item) and act.thing.spec.spell and act.thing.spec.charges):
        raise Unanswered
    yield act._replace(verb="use")


@action("use", cost=Cost.FREE)
def use(run: Run, act: Action) -> Steps:
    if meant := next(_scripted(run, act), None) or _usual(run, act):
        yield meant
    elif act.other:
        raise Unruled("You can see no way to use {thing} on {other}.", thing=act.thing, other=act.other)
    else:
        raise Unruled("Say how you want to use {thing}, or what on.", thing=act.thing)
