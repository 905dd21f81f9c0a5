"""Lighting torches and lanterns, and putting them out."""

from rushlight.actions.handler import Cost, Part, Spend, Steps, action, first
from rushlight.actions.implicit import implicitly
from rushlight.actions.items.first_steps import at_hand, free_a_hand, make_sure_of, pick_up
from rushlight.english.text import duration
from rushlight.rules import hands, items, light
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import loose_items
from rushlight.world.run import Run
from rushlight.world.sight import flames_here

ANOTHER = "another"


def _retire(flame: Item, bearer: Creature) -> None:
    """Clear a hand of the old light. A torch that is nearly spent is not worth a slot."""
    if light.is_low(flame) and not flame.spec.refills:
        implicitly(Action("drop", bearer, flame), "({Actor} drop[s] the old {flame}.)", flame=flame.name)
    else:
        implicitly(Action("douse", bearer, flame), "({Actor} put[s] out the other {flame}.)", flame=flame.name)


def _find_a_hand(actor: Creature, item: Item) -> Creature:
    """Who will hold a new light: whoever has a hand free, or holds a dying flame, or else the one who lights it."""
    if hands.free_hands(actor):
        return actor
    if bearer := hands.torchbearer(actor, item):
        return bearer
    for member in items.bearers(actor):
        for flame in hands.held(member):
            if flame.burns_until and (member is actor or light.is_low(flame)):
                _retire(flame, member)
                make_sure_of(item)
                return member
    free_a_hand(actor, item)
    return actor


def _refuse_a_second(run: Run, act: Action, item: Item) -> None:
    """A repeated `light torch` is more often a slip than a wish for two."""
    if ANOTHER in act.manner or act.is_implicit or not act.actor.is_hero or act.other in flames_here(run):
        return
    for flame in light.carried_flames(run):
        if flame.kind == item.kind and 2 * flame.light_left > flame.spec.burns:
            template = "{Flame} [is] burning well, with {left} left. For a second, type: light another {name}"
            raise Refusal(template, flame=flame, left=duration(flame.light_left), name=item.name)


def _find_fire(run: Run, act: Action, item: Item) -> Part:
    if flames_here(run) or items.party_item(run, "flint"):
        return True
    if flint := next((it for it in loose_items(run) if "flint" in it.spec.properties), None):
        return (yield from pick_up(run, act, flint))
    raise Refusal("You need flint and steel, or another flame, to light {item}.", item=item)


@action("light", cost=Cost.FREE)
def kindle(run: Run, act: Action) -> Steps:
    actor, item = act.actor, act.thing
    if not isinstance(item, Item) or not item.spec.burns:
        yield act._replace(verb="burn")
        return
    kind = item.kind
    if item.burns_until:
        raise Refusal("{Item} [is] already burning, with {left} left.", item=item, left=duration(item.light_left))
    _refuse_a_second(run, act, item)
    if not (yield from _find_fire(run, act, item)) or not (yield from pick_up(run, act, item)):
        return
    readied = [it for it in hands.held(actor) if it.kind == kind and not it.burns_until]
    readied = [it for it in readied if ANOTHER not in act.manner or it.light_left == item.light_left]
    item = readied[0] if readied else at_hand(actor, item, kind)
    if not item.light_left:
        if not (yield from first(run, "filling", act.as_("fill", item))):
            return
        item = next(it for member in run.members for it in member.contents if it.kind == kind and it.fuel)
    left = duration(item.light_left)
    bearer = item.owner if item.use else _find_a_hand(actor, item)
    assert is_ours(bearer)
    item = hands.hold(item, bearer)
    light.kindle(item, at_once=act.is_implicit)
    if act.is_implicit:
        return
    template = "{Actor} light[s] {item}" + ("" if bearer is actor else ", and {bearer} will carry it")
    run.tell(template + ". It has {left} in it.", actor=actor, item=item, bearer=bearer, left=left)
    if others := [it for it in light.carried_flames(run) if it is not item and not light.is_low(it)]:
        template = "(Another {flame} is still burning, with {left} left. Douse one to save it.)"
        run.tell(template, "aside", flame=others[0].name, left=duration(others[0].light_left))
    run.tip("light")
    yield Spend(1, steady=True)


@action("douse")
def douse(run: Run, act: Action) -> None:
    item = act.thing
    if not isinstance(item, Item) or not item.spec.burns:
        raise Unruled("{Thing} [is] not a flame that you can put out.", thing=item)
    if not item.burns_until:
        raise Refusal("{Item} [is] not lit.", item=item)
    left = duration(item.light_left)
    act.report("{Actor} put[s] out {item}, with {left} left in it.", item=item, left=left)
    light.douse(item)
