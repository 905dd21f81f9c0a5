"""Making, moving, stacking and using up items. No other code changes who has what."""

from rushlight.dice.stream import Roller
from rushlight.english.text import COIN_VALUES
from rushlight.rules import slots
from rushlight.world.creatures import Character
from rushlight.world.events import Refusal
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.things import Holder, Item, site_of_item

NOBODY = "nobody"  # owns the gear of a dead recruit, which the party may keep but not sell
TELLING = ("site", "fuel", "broken", "spent", "fresh", "issued_to", "conditions")


def _alike(one: Item, other: Item) -> bool:
    """Whether two packed items differ in nothing but their number."""
    return (
        one.kind == other.kind
        and not (other.use or other.burns_until or one.burns_until or one.conditions)
        and all(getattr(one, it) == getattr(other, it) for it in TELLING)
    )


def _lift(item: Item) -> None:
    if item.holder:
        holder = item.owner
        holder.items = without(holder.items, item.id)


def _set_in(item: Item, holder: Holder) -> Item:
    item.holder = holder.id
    holder.items += (item.id,)
    return item


def move(item: Item, holder: Holder) -> Item:
    """Put an item somewhere, packed. Returns the stack that it is now part of."""
    item.let_fall = holder.id == item.run.room_id and (item.let_fall or item.holder in item.run.party)
    _lift(item)
    item.use = ""
    if isinstance(holder, Character):
        _claim(item)
    for other in holder.contents:
        if _alike(item, other):
            other.count += item.count
            other.let_fall, other.sniffed = other.let_fall or item.let_fall, other.sniffed or item.sniffed
            item.erase()
            return other
    return _set_in(item, holder)


def _claim(item: Item) -> None:
    """Found coins mix with the party's own, so the run keeps count of them. Scattered caltrops are swept up."""
    run = item.run
    if item.fresh and item.kind in COIN_VALUES:
        item.fresh = False
        if not run.at_home:
            run.haul += item.count * COIN_VALUES[item.kind]
    if "caltrops" in item.spec.properties:
        item.spent = False


def restack(item: Item) -> Item:
    """Join a packed item to any others like it where it is."""
    return item if item.use else move(item, item.owner)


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
    if item.burns_until:
        run.flames = without(run.flames, item.id)
        run.cancel("flame", item.id)
    _lift(item)
    item.erase()


def _new(run: Run, kind: str, count: int, site: str, found: bool) -> Item:
    item = run.make(Item, site_of_item(run, kind, site), kind)
    item.count = count
    item.fresh = found and item.spec.value > 0
    return item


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
        contents = roll_lots(run, catalogue.items[lot.kind].contains, site, dice)
        result += [(kind, each * count) for kind, each in contents] or [(lot.kind, count)]
    return result


def furnish(holder: Holder, lots: tuple[str, ...], site: str, dice: Roller) -> list[Item]:
    """Put an adventure's items somewhere, to be found."""
    return [create(holder, kind, count, site, found=True) for kind, count in roll_lots(holder.run, lots, site, dice)]


def pack(item: Item, member: Character) -> Item:
    """Give a character an item that they have room for. A first backpack goes on their back."""
    wears = "pack" in item.spec.properties and not slots.wears_pack(member)
    item = move(item, member)
    if wears:
        item = split(item)
        item.use = "worn"
    return item


def bearers(first: Character) -> list[Character]:
    """Those who may carry something for the party, in the order that they are asked."""
    return [first, *(member for member in first.run.standing if member is not first)]


def share_out(item: Item, first: Character) -> tuple[list[tuple[Character, int]], int]:
    """Pack as much of a stack as the party can. Returns who took how many, and how many are left."""
    taken, left = [], item.count
    for member in bearers(first):
        if left and (count := slots.room_for(member, item.spec, left)):
            pack(split(item, count), member)
            taken.append((member, count))
            left -= count
    return taken, left


def leave_behind(dead: Character) -> None:
    """Their things fall where they do. On the road there is no coming back, so the others take what they can."""
    run = dead.run
    for item in dead.contents:
        if item.issued_to == dead.id:
            item.issued_to = NOBODY
        if not run.travelling:
            move(item, run.room)
        elif left := share_out(item, run.members[0])[1]:
            use_up(item, left)


def no_room(member: Character, item: Item, count: int = 1) -> Refusal:
    short = slots.shortfall(member, item.spec, count)
    return Refusal(
        "{Actor} need[s] {short} more {slot} for {item}, with {used} of {limit} in use. Drop something first.",
        actor=member,
        item=item,
        short=short,
        slot="slot" if short == 1 else "slots",
        used=slots.load(member).slots,
        limit=slots.limit(member),
    )


def _dearness(item: Item) -> tuple[int, ...]:
    """The newest plain gear is parted with first, then ammunition, treasure and last an adventure's own things."""
    return bool(item.site), item.count * item.spec.value, "ammo" in item.spec.properties


def shed_excess(member: Character) -> None:
    """Taking something out of a full pack can lose its free slot. Pass on or set down what no longer fits."""
    run = member.run
    if slots.excess(member) and not slots.wears_pack(member) and (spare := member.having("pack")):
        run.tell("({Who} put[s] on a spare {pack}.)", "aside", who=member, pack=spare.name)
        pack(spare, member)
    while slots.excess(member):
        packed = [item for item in member.contents if not item.use and item.spec.slots]
        item = min(reversed(packed or member.contents), key=_dearness)
        item = split(item, run.rules.numbers.coins_per_slot if item.is_coin else item.spec.stack)
        helper = next((it for it in bearers(member)[1:] if not slots.shortfall(it, item.spec, item.count)), None)
        if helper:
            run.tell("{Helper} take[s] {item}, which {member} can't fit in.", helper=helper, item=item, member=member)
            pack(item, helper)
        else:
            run.tell("{Actor} [has] no slot left for {item}, and set[s] it down.", actor=member, item=item)
            move(item, run.room)


def party_items(run: Run, quality: str, first: Character | None = None) -> list[Item]:
    """The party's items that have a property, starting with one member's own."""
    members = sorted(run.members, key=lambda member: member is not first)
    return [item for member in members for item in member.contents if quality in item.spec.properties]


def party_item(run: Run, quality: str, first: Character | None = None) -> Item | None:
    return next(iter(party_items(run, quality, first)), None)
