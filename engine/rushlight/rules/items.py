"""Making, moving, stacking and using up items. No other code changes who has what."""

from collections.abc import Sequence

from rushlight.content.catalogue import MOST_APART
from rushlight.content.things import CHARGES, ItemKind, MonsterKind
from rushlight.dice.stream import Roller
from rushlight.english.text import COIN_VALUES, the
from rushlight.rules import slots
from rushlight.world.context import context_of
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal
from rushlight.world.items import Item, is_identified, site_of_item, some
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.things import Holder
from rushlight.world.timers import FlameSinks
from rushlight.world.wording import filled

NOBODY = "nobody"  # owns the gear of a dead recruit, which the party may keep but not sell
TELLING = (
    *("site", "fuel", "broken", "unloaded", "empty", "opened", "scattered", "fresh", "issued_to", "conditions"),
    *("about", "holds"),
)


def _alike(one: Item, other: Item) -> bool:
    """Whether two packed items differ in nothing but their number."""
    return (
        one.kind == other.kind
        and not one.never_stacks
        and not (other.use or other.burns_until or one.burns_until or one.conditions)
        and all(getattr(one, it) == getattr(other, it) for it in TELLING)
    )


def _stack_like(item: Item, holder: Holder) -> Item | None:
    """The stack that an item would join, if it were packed there."""
    return next((other for other in holder.contents if other is not item and _alike(item, other)), None)


def _lift(item: Item) -> None:
    if item.holder:
        holder = item.owner
        holder.items = without(holder.items, item.id)


def _set_in(item: Item, holder: Holder) -> Item:
    item.holder = holder.id
    holder.items += (item.id,)
    return item


def set_apart_in(item: Item, holder: Holder) -> None:
    """Put an item somewhere, where it joins no stack."""
    _lift(item)
    item.use = ""
    _set_in(item, holder)


def move(item: Item, holder: Holder) -> Item:
    """Put an item somewhere, packed. Returns the stack that it is now part of."""
    item.let_fall = holder.id == item.run.room_id and (item.let_fall or item.holder in item.run.party)
    _lift(item)
    item.use = ""
    if is_ours(holder):
        for claimed in (item, *item.all_within):
            _claim(claimed)
    if other := _stack_like(item, holder):
        other.count += item.count
        other.let_fall, other.sniffed = other.let_fall or item.let_fall, other.sniffed or item.sniffed
        item.erase()
        vars(item)["joined"] = other
        return other
    return _set_in(item, holder)


def _claim(item: Item) -> None:
    """Found coins mix with the party's own, so the run keeps count of them. Scattered caltrops are swept up."""
    run = item.run
    if item.fresh and item.kind in COIN_VALUES:
        item.fresh = False
        if not run.at_home:
            run.haul += item.count * COIN_VALUES[item.kind]
    item.scattered = False


def restack(item: Item) -> Item:
    """Join a packed item to any others like it where it is."""
    return item if item.use else move(item, item.owner)


def restack_all(holder: Holder) -> None:
    """Put together what was set apart for a deed that came to nothing."""
    for item in reversed(holder.contents):
        if not item.use and _stack_like(item, holder):
            restack(item)


def kept_apart(item: Item) -> Item:
    """One item that has just been moved, taken out again from any stack that it joined."""
    return item if item.count else split(item.joined)


def split(item: Item, count: int = 1) -> Item:
    """That many from a stack, as an item of their own in the same place."""
    if count >= item.count:
        return item
    part = item.run.make(Item, item.site, item.kind)
    for field, value in item.written().items():
        setattr(part, field, value)
    part.count, item.count = count, item.count - count
    item.owner.items += (part.id,)
    return part


def use_up(item: Item, count: int = 1) -> None:
    if count < item.count:
        item.count -= count
        return
    run = item.run
    for inner in item.contents:
        move(inner, item.owner)
    if item.burns_until:
        run.flames = without(run.flames, item.id)
        run.cancel(FlameSinks(item))
    _lift(item)
    item.erase()


def destroy(item: Item) -> None:
    """With all that is in it."""
    for inner in item.contents:
        destroy(inner)
    use_up(item, item.count)


def _new(run: Run, kind: str, count: int, site: str, found: bool, dice: Roller | None = None) -> Item:
    item = run.make(Item, site_of_item(run, kind, site), kind)
    item.count = count
    item.fresh = found and item.spec.value > 0 and not run.in_camp  # a gift is no prize
    if item.never_stacks:
        dice = dice or run.dice
        item.counters = rolled_counters(item.spec, dice)
        for inner, number in roll_lots(run, item.spec.contains, item.site, dice):
            move(_new(run, inner, number, item.site, found, dice), item)
    return item


def rolled_counters(spec: ItemKind | MonsterKind, dice: Roller) -> dict[str, int]:
    return {name: start.roll(dice).total for name, start in spec.own_counters.items()}


def create(holder: Holder, kind: str, count: int, site: str = "", found: bool = False, issued: bool = False) -> Item:
    """New items of a kind as `site` means it. Those that are `found` count as treasure for XP."""
    item = _new(holder.run, kind, count, site, found)
    item.issued_to = holder.id if issued else ""
    return move(item, holder)


def lay_out(run: Run, kind: str, count: int, site: str = "", found: bool = False) -> Item:
    """New items for the party to take, kept apart from any like them that already lie here."""
    return _set_in(_new(run, kind, count, site, found), run.room)


def roll_lots(run: Run, lots: tuple[str, ...], site: str, dice: Roller) -> list[tuple[str, int]]:
    """Kinds and counts for a list such as `[crawling kit, 2d6 gp]`, with kits unpacked."""
    catalogue, result = run.catalogues[site], []
    for lot in map(catalogue.lot, lots):
        if (count := lot.number.roll(dice).total) < 1:
            continue
        contents = roll_lots(run, catalogue.items[lot.kind].kit, site, dice)
        for kind, number in [(kind, each * count) for kind, each in contents] or [(lot.kind, count)]:
            result += stacks_of(catalogue.items[kind], kind, number)
    return result


def stacks_of(spec: ItemKind, kind: str, number: int) -> list[tuple[str, int]]:
    return [(kind, 1)] * min(number, MOST_APART) if spec.never_stacks else [(kind, number)]


def furnish(holder: Holder, lots: tuple[str, ...], site: str, dice: Roller) -> list[Item]:
    """Put an adventure's items somewhere, to be found."""
    run = holder.run
    return [move(_new(run, kind, count, site, True, dice), holder) for kind, count in roll_lots(run, lots, site, dice)]


def spend_a_use(item: Item) -> None:
    """One of its charges, if it has any, or else the item."""
    if item.spec.charges:
        item.counters = {**item.counters, CHARGES: item.counters.get(CHARGES, 0) - 1}
    else:
        use_up(item)


def refuse_if_spent(item: Item) -> None:
    if item.spec.charges and item.counters.get(CHARGES, 0) < 1:
        raise Refusal("{Item} [is] spent.", item=item)


def refuse_if_cursed(item: Item) -> None:
    if item.use and item.is_cursed:
        raise Refusal("{curse}", curse=filled(context_of(item), item.spec.cursed))


def identify(run: Run, site: str, kind: str) -> None:
    """The party knows every one of the kind from now on."""
    spec = run.catalogues[site].items[kind]
    if spec.unidentified and not is_identified(run, site, kind):
        run.identified += (f"{site}/{kind}",)
        run.tell("{Guise} [is] {truth}.", "good", guise=the(spec.unidentified.name), truth=some(spec, 1))


def pack(item: Item, member: Creature) -> Item:
    """Give someone an item that they have room for. A first backpack goes on, unless a trigger must see that."""
    is_scripted = bool(item.site and item.run.sites[item.site].entries(item.triggers, "wear"))
    wears = "pack" in item.spec.properties and not slots.wears_pack(member) and not is_scripted
    item = move(item, member)
    if wears:
        item = split(item)
        item.use = "worn"
    return item


def bearers(first: Creature) -> list[Creature]:
    """Those who may carry something for the party, in the order that they are asked."""
    return [first, *(member for member in first.run.standing if member is not first)]


def share_out(item: Item, first: Creature) -> tuple[list[tuple[Creature, int]], int]:
    """Pack as much of a stack as the party can. Returns who took how many, and how many are left."""
    taken, left = [], item.count
    for member in bearers(first):
        if left and not slots.would_overload(member, item) and (count := slots.room_for(member, item.spec, left)):
            pack(split(item, count), member)
            taken.append((member, count))
            left -= count
    return taken, left


def leave_behind(dead: Creature) -> None:
    """Their things fall where they do. On the road there is no coming back, so the others take what they can."""
    run = dead.run
    for item in dead.contents:
        if item.issued_to == dead.id:
            item.issued_to = NOBODY
        if not run.travelling:
            move(item, run.room)
        elif left := share_out(item, run.members[0])[1]:
            use_up(item, left)


def no_room(member: Creature, item: Item, count: int = 1) -> Refusal:
    short = slots.shortfall(member, item.spec, count, inside=item)
    return Refusal(
        "{Actor} need[s] {short} more {slot} for {item}, with {used} of {limit} in use. Drop something first.",
        actor=member,
        item=item,
        short=short,
        slot="slot" if short == 1 else "slots",
        used=slots.load(member).slots,
        limit=slots.limit(member),
    )


def within_reach(member: Creature) -> Sequence[Item]:
    everything = member.all_within
    return everything if len(everything) == len(member.items) else [it for it in everything if not it.shut_in]


def party_items(run: Run, quality: str, first: Creature | None = None) -> list[Item]:
    """The party's items that have a property, starting with one member's own."""
    members = sorted(run.members, key=lambda member: member is not first)
    return [item for member in members for item in within_reach(member) if quality in item.spec.properties]


def party_item(run: Run, quality: str, first: Creature | None = None) -> Item | None:
    return next(iter(party_items(run, quality, first)), None)


def hand_over(member: Creature, item: Item, takes: str = "take[s]") -> None:
    """Pack something for the party, and say who has it. What nobody has room for is left here."""
    run, spec = member.run, item.looks
    run.handed += (item.kind,)
    taken, left = share_out(item, member)
    for bearer, number in taken:
        run.tell("{Who} " + takes + " {item}.", "good", who=bearer, item=some(spec, number))
    if left:
        run.tell("Nobody has room for {item}, left here for now.", item=some(spec, left))
        run.tip("slots")
        move(item, run.room)
