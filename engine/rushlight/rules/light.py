"""Torches and lanterns: lighting them, putting them out, and their burning down."""

from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.english.text import duration
from rushlight.rules import items
from rushlight.world.creatures import Creature
from rushlight.world.cues import FreshLook, Remark
from rushlight.world.events import Noun, Refusal
from rushlight.world.items import Item
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.sight import can_see, clarity, flames_here, light_left
from rushlight.world.timers import FlameSinks

WARNINGS = (10 * ROUNDS_PER_MINUTE, ROUNDS_PER_MINUTE, 0)


def _watch(flame: Item) -> None:
    left = flame.light_left
    flame.run.schedule(left - next(warning for warning in WARNINGS if warning < left), FlameSinks(flame))


def kindle(item: Item, at_once: bool = False) -> None:
    """It starts to burn at the end of the round spent lighting it, unless that took no time."""
    run = item.run
    delay = 0 if at_once or run.fight.on else 1
    item.burns_until, item.fuel = run.clock + item.light_left + delay, None
    run.flames += (item.id,)
    _watch(item)


def douse(item: Item) -> Item:
    """It keeps the time that it has left, and is packed away. Returns the stack that it is now part of."""
    run = item.run
    item.fuel, item.burns_until = item.light_left, 0
    run.flames = without(run.flames, item.id)
    run.cancel(FlameSinks(item))
    return items.move(item, item.owner)


def carried_flames(run: Run) -> list[Item]:
    return [flame for flame in flames_here(run) if flame.holder in run.party]


def spare_lights(run: Run) -> list[Item]:
    """Those that could be lit, part-burnt ones first."""
    lights = [it for member in run.members for it in member.contents if it.spec.burns and not it.burns_until]
    usable = [it for it in lights if it.light_left or items.party_item(run, "oil")]
    return sorted(usable, key=lambda it: (bool(it.site), it.light_left))


def light_in_hand(run: Run) -> int:
    """Rounds of light that the party has, burning or not."""
    return light_left(run) + sum(it.count * (it.light_left or it.spec.burns) for it in spare_lights(run))


def is_low(flame: Item) -> bool:
    return flame.light_left <= WARNINGS[0]


def burn_down(flame: Item) -> None:
    """A flame's timer has come: warn that it is low, or let it die."""
    run, left = flame.run, flame.light_left
    in_sight = flame in flames_here(run)
    outlasted = any(other.name == flame.name and other.light_left > left for other in flames_here(run))
    called = Noun(f"the old {flame.name}") if outlasted else flame.noun
    if left:
        _watch(flame)
        if in_sight:
            template = "{Flame} gutter[s]" if left <= ROUNDS_PER_MINUTE else "{Flame} [is] burning low"
            run.tell(template + ": {left} left.", "bad", flame=called, left=duration(left))
            if left > ROUNDS_PER_MINUTE and not outlasted and not spare_lights(run):
                run.cue(Remark("gutter"))
        return
    if in_sight:
        run.tell("{Flame} go[es] out.", "bad", flame=called)
    run.torches_burnt += 1
    if flame.spec.refills:
        douse(flame)
    else:
        items.use_up(flame)


def fade(member: Creature) -> None:
    member.glow_from = member.glow_until = 0
    if member.in_party:
        member.run.tell("The light around {member} fades.", "bad", member=member)


def notice_change(run: Run, alarming: bool = False) -> None:
    """Tell of light or sight that has come or gone, by any means. It is `alarming` unless the party chose it."""
    if (now := clarity(run)) == (was := run.noted_clarity) or run.travelling or run.outcome:
        return
    run.note_clarity(now)
    if run.resting and 2 not in (now, was):  # sleepers do not notice darkvision come or go
        return
    if now > was:
        run.cue(FreshLook())
        return
    run.tell("The dark closes in.", "bad" if alarming else "")
    if alarming:
        run.alarms.append("the light has gone out")
        if not can_see(run.hero):
            run.tip("darkness")
        run.cue(Remark("dark"))


def refuel(lantern: Item) -> None:
    if lantern.burns_until:
        lantern.burns_until = lantern.run.clock + lantern.spec.burns
        _watch(lantern)
    else:
        lantern.fuel = lantern.spec.burns


def need_light(actor: Creature, doing: str) -> None:
    if not can_see(actor):
        actor.run.tip("darkness")
        raise Refusal("It is too dark to {doing}. Light a torch first.", doing=doing)
