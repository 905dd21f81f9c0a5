"""What every verb that handles an item may need done first: picking it up, taking it off, freeing a hand for it."""

from rushlight.actions.handler import Part, first
from rushlight.actions.implicit import Thwarted, implicitly, try_implicitly
from rushlight.english.text import the
from rushlight.rules import hands, items
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.run import Run
from rushlight.world.things import Thing


def as_item(thing: Thing | None, doing: str) -> Item:
    if isinstance(thing, Item):
        return thing
    raise Unruled("{Thing} [is] not something you can {doing}.", thing=thing, doing=doing)


def is_carried(item: Item) -> bool:
    return item.holder in item.run.party


def carried(thing: Thing | None, doing: str) -> Item:
    """It may be in a container that the party carries."""
    if not is_ours((item := as_item(thing, doing)).bearer):
        raise Refusal("You aren't carrying {item}.", item=item)
    return item


def portion(item: Item, number: int) -> Item:
    """As many of a stack as were asked for, or all of it."""
    if number > item.count:
        raise Refusal("There is only {label}." if item.count == 1 else "There are only {label}.", label=item.label)
    return items.split(item, number or item.count)


def pick_up(run: Run, act: Action, item: Item) -> Part:
    """Take one from the floor, if that is where it is. Afterwards `at_hand` finds it."""
    if is_carried(item):
        return True
    kind = item.kind
    going_on = yield from first(run, "taking", act.as_("take", item)._replace(number=1))
    return going_on and any(it.kind == kind for member in run.members for it in member.contents)


def at_hand(actor: Creature, item: Item, kind: str) -> Item:
    """The item as the party now carries it, since taking it may have joined it to a stack."""
    if item.count and is_carried(item):
        return item
    return next(it for member in (actor, *actor.run.members) for it in reversed(member.contents) if it.kind == kind)


def _handler_of(item: Item, actor: Creature) -> Creature:
    """Whoever has it, if they are fit to see to it themselves."""
    return item.owner if is_ours(item.owner) and item.owner.able else actor


def take_off(actor: Creature, item: Item, aloud: bool = False) -> Item:
    """Nothing leaves its wearer without coming off first. Returns it, packed but apart from any like it."""
    items.refuse_if_cursed(item)
    if item.use != "worn":
        return item
    telling = "({Wearer} take[s] off {thing}.)" if aloud else ""
    implicitly(Action("remove", _handler_of(item, actor), item), telling, wearer=item.owner)
    return items.kept_apart(item)


def put_out_of_use(actor: Creature, item: Item, aloud: bool = False) -> Item:
    """As `take_off`, for what is handed over or packed elsewhere. A weapon or a shield is stowed first, too."""
    if item.use != "held" or item.burns_until:
        return take_off(actor, item, aloud)
    implicitly(Action("stow", _handler_of(item, actor), item))
    return items.kept_apart(item)


def make_sure_of(item: Item) -> None:
    """A trigger that answered one step of a deed may have done away with what the deed is about."""
    if not item.count:
        raise Thwarted


def borrow(act: Action, item: Item) -> Item:
    """One of a stack, passed over if a companion has it."""
    item = items.split(item)
    if item.holder == act.actor.id:
        return take_off(act.actor, item)
    item = put_out_of_use(act.actor, item)
    telling = "" if act.is_implicit else "({Owner} pass[es] {thing} to {other}.)"
    implicitly(Action("give", _handler_of(item, act.actor), item, act.actor), telling, owner=item.owner)
    return items.kept_apart(item)


def free_a_hand(member: Creature, wanted: Item, may_set_down: bool = False) -> None:
    """Make hands free for an item, saying how. A weapon takes another's place; a flame is never packed."""
    needed = hands.hands_for(wanted.spec)

    def readiness_to_part(item: Item) -> tuple[bool, bool, int]:
        """What it replaces goes first, then a shield, then a flame, and last a weapon."""
        return not hands.replaces(wanted, item), bool(item.spec.damage), item.burns_until

    for item in sorted(hands.held(member), key=readiness_to_part):
        if hands.free_hands(member) >= needed and not hands.replaces(wanted, item):
            return
        if not item.burns_until:
            implicitly(Action("stow", member, item), "({Actor} put[s] away {thing}.)")
        elif bearer := hands.torchbearer(member, item):
            implicitly(Action("give", member, item, bearer), "({Actor} hand[s] {thing} to {other}.)")
        elif may_set_down:
            implicitly(Action("drop", member, item), "({Actor} set[s] {thing} down, still burning.)")
            member.set_down += (item.id,)
        elif needed == hands.HANDS or not hands.weapon_in_hand(member):
            raise Refusal(
                "{Wanted} need[s] {hands}, and one holds {actor's} {light}. Drop the {light} or put it out first.",
                wanted=wanted,
                hands="both hands" if needed == hands.HANDS else "a hand",
                actor=member,
                light=item.name,
            )
        make_sure_of(wanted)


def _is_better_armor(item: Item, member: Creature) -> bool:
    return bool(item.spec.ac) and hands.ac_in(member, item.spec) > hands.ac_in(member)


def try_on(member: Creature, kind: str) -> None:
    """Arms and armor go straight into use if nothing is in their place, and a companion changes into better armor."""
    run = member.run
    item = next((it for it in member.contents if it.kind == kind and not it.use), None)
    if not item or any(it.kind == kind for it in member.in_use):
        return
    spec, verb = item.spec, "wear" if hands.is_wearable(item.spec) else "wield"
    would_change = not member.is_hero and not run.fight.on and _is_better_armor(item, member)
    if hands.has_place_for(item, member) or would_change:
        telling = "({Actor} put[s] on {item}.)" if verb == "wear" else "({Actor} read[y|ies] {item}.)"
        try_implicitly(Action(verb, member, item), telling, item=the(item.name))
    elif spec.ac or spec.ac_bonus or spec.damage:
        addressee = "" if member.is_hero else f"{member.name.lower()}, "
        run.tell("(To use it, type: {order})", "aside", order=f"{addressee}{verb} {item.name}")
