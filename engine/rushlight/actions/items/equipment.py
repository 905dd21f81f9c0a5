"""Wearing and wielding, taking off and putting away."""

from rushlight.actions.handler import Cost, Spend, Steps, Unanswered, action, first
from rushlight.actions.implicit import implicitly
from rushlight.actions.items.first_steps import as_item, at_hand, borrow, free_a_hand, is_carried, make_sure_of, pick_up
from rushlight.actions.rulings.cases import is_ruled_on
from rushlight.english.text import counted
from rushlight.rules import hands, items, slots
from rushlight.world.action import Action
from rushlight.world.creatures import is_ours
from rushlight.world.events import AlreadySo, Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.run import Run

URGENTLY = "urgently"  # in a fight, when a light may be set down to free a hand


def _refuse_armor_in_a_fight(act: Action, item: Item) -> None:
    """Armor that is only being parted with can be shrugged off."""
    if item.spec.ac and item.run.fight.on and not (act.is_implicit and act.verb == "remove"):
        raise Refusal("There is no time to change armor in a fight.")


@action("wear", "wield", cost=Cost.FREE)
def equip(run: Run, act: Action) -> Steps:
    actor, item = act.actor, as_item(act.thing, act.verb)
    kind, spec = item.kind, item.spec
    if act.other and is_ruled_on(act):
        raise Unanswered
    is_worn, is_shield = hands.is_wearable(spec), "shield" in spec.properties
    if act.verb == "wear" and not (is_worn or is_shield):
        raise Unruled("{Item} [is] not something you can wear.", item=item)
    if not (is_worn or is_shield or spec.damage or spec.burns):
        if is_carried(item):
            raise AlreadySo("{Item} [is] to hand whenever you need it.", item=item)
        yield act.as_("take", item)
        return
    if item.use and item.holder == actor.id:
        using = "wearing" if is_worn else "holding"
        raise AlreadySo("{Actor} [is] already {using} {item}.", actor=actor, using=using, item=item)
    _refuse_armor_in_a_fight(act, item)
    if not (yield from pick_up(run, act, item)):
        return
    item = at_hand(actor, item, kind)
    item = _put_on(act, item) if is_worn else _take_up(act, item)
    template = "{Actor} put[s] on {item}" if is_worn else "{Actor} read[y|ies] {item}"
    act.report(template + (" (AC {ac})." if spec.ac or spec.ac_bonus else "."), item=item, ac=hands.ac(actor))
    yield Spend(1, steady=True)


def _put_on(act: Action, item: Item) -> Item:
    """In place of other armor, or another pack."""
    actor = act.actor
    worn = hands.worn_in_place_of(item, actor)
    if worn and worn.kind == item.kind:
        raise Refusal("{Actor} [is] already wearing {item}.", actor=actor, item=worn)
    item = borrow(act, item)
    if worn:
        implicitly(Action("remove", actor, worn), "({Actor} take[s] off {thing}.)")
        make_sure_of(item)
    return item if item.use else hands.wear(item)


def _take_up(act: Action, item: Item) -> Item:
    if not (item.use and item.holder == act.actor.id):
        free_a_hand(act.actor, item, may_set_down=URGENTLY in act.manner)
    return hands.hold(borrow(act, item), act.actor)


@action("remove", "stow", cost=Cost.FREE)
def unequip(run: Run, act: Action) -> Steps:
    """What is worn is removed, and what is held is stowed. Triggers see the true deed, whichever word was typed."""
    item = as_item(act.thing, "move")
    if not is_carried(item):
        yield act.as_("take", item)
        return
    if not item.use:
        raise Refusal("{Item} [is] already packed.", item=item)
    if act.verb != (deed := "remove" if item.use == "worn" else "stow"):
        yield act.as_(deed, item)
        return
    items.refuse_if_cursed(item)
    if item.burns_until:
        yield from first(run, "putting out", act.as_("douse", item))
        return
    _refuse_armor_in_a_fight(act, item)
    owner, noun = item.owner, item.noun
    act.report("{Who} take[s] off {item}." if deed == "remove" else "{Who} put[s] away {item}.", who=owner, item=noun)
    hands.stow(item)
    if is_ours(owner) and not act.is_implicit and (short := slots.excess(owner)):
        template = "Without {item} on, {who} would need {short}. Drop something first."
        raise Refusal(template, item=noun, who=owner, short=counted(short, "more slot"))
    yield Spend(1, steady=True)
