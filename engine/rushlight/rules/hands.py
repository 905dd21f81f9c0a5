"""What is held and worn, and the armor class that comes of it."""

from rushlight.content.things import ItemKind
from rushlight.rules import items, slots
from rushlight.world.creatures import Character, Creature, Monster
from rushlight.world.events import Modifiers, Refusal
from rushlight.world.things import Item

HANDS = 2
UNARMORED = 10


def hands_for(spec: ItemKind) -> int:
    return 2 if "two-handed" in spec.properties else 1


def held(member: Character) -> list[Item]:
    return [item for item in member.contents if item.use == "held"]


def free_hands(member: Character) -> int:
    return HANDS - sum(hands_for(item.spec) for item in held(member))


def weapon_in_hand(member: Character) -> Item | None:
    return next((item for item in held(member) if item.spec.damage), None)


def armor_worn(member: Character) -> Item | None:
    return next((item for item in member.contents if item.use == "worn" and item.spec.ac), None)


def armor_is(member: Character, quality: str) -> bool:
    armor = armor_worn(member)
    return armor is not None and quality in armor.spec.properties


def is_wearable(spec: ItemKind) -> bool:
    if "shield" in spec.properties or spec.damage:
        return False
    return bool(spec.ac or spec.ac_bonus or spec.grants) or "worn" in spec.properties


def _dex_in(member: Character, armor: ItemKind) -> int:
    dex = member.bonus("dex")
    return 0 if "no dex" in armor.properties else dex if armor.max_dex is None else min(dex, armor.max_dex)


def ac_in(member: Character, armor: ItemKind | None = None) -> int:
    """What a suit of armor would give them, by default the one that they wear."""
    armor = armor or getattr(armor_worn(member), "spec", None)
    return armor.ac + _dex_in(member, armor) + armor.ac_bonus if armor else UNARMORED + member.bonus("dex")


def armor_class(creature: Creature, shield_counts: bool = True) -> Modifiers:
    """The parts of an AC, by name."""
    parts = [(name, kind.ac * amount) for name, kind, amount in creature.affected_by if kind.ac]
    if isinstance(creature, Monster):
        return (("armor", creature.spec.ac), *parts)
    assert isinstance(creature, Character)
    base, dex = ("unarmored", UNARMORED), creature.bonus("dex")
    for item in creature.in_use:
        spec = item.spec
        if spec.ac:
            base, dex = (spec.name, spec.ac), _dex_in(creature, spec)
        if spec.ac_bonus and (shield_counts or "shield" not in spec.properties):
            parts.append((spec.name, spec.ac_bonus))
    return (base, ("Dex", dex), *parts)


def ac(creature: Creature, shield_counts: bool = True) -> int:
    return sum(amount for _, amount in armor_class(creature, shield_counts))


def stow(item: Item) -> None:
    items.move(item, item.owner)


def hold(item: Item, member: Character) -> Item:
    """Put one of a stack in a free hand."""
    item = items.split(item)
    if item.holder != member.id:
        item = items.split(items.move(item, member))
    item.use = "held"
    return item


def torchbearer(member: Character, light: Item) -> Character | None:
    """Someone else with a hand and a slot to spare for a light."""
    others = items.bearers(member)[1:]
    return next((it for it in others if free_hands(it) and not slots.shortfall(it, light.spec, 1)), None)


def _replaces(wanted: Item, held: Item) -> bool:
    """Nobody holds two weapons, or two shields."""
    both_shields = "shield" in wanted.spec.properties and "shield" in held.spec.properties
    return both_shields or bool(wanted.spec.damage and held.spec.damage)


def free_a_hand(member: Character, wanted: Item, may_set_down: bool = False) -> None:
    """Make hands free for an item, saying how. A weapon takes another's place; a flame is never packed."""
    run, needed = member.run, hands_for(wanted.spec)
    # What it replaces goes first, then a shield, then a flame, and last a weapon.
    in_order = sorted(held(member), key=lambda it: (not _replaces(wanted, it), bool(it.spec.damage), it.burns_until))
    for item in in_order:
        if free_hands(member) >= needed and not _replaces(wanted, item):
            break
        if not item.burns_until:
            run.tell("({Actor} put[s] away {item}.)", "aside", actor=member, item=item)
            stow(item)
        elif bearer := torchbearer(member, item):
            run.tell("({Actor} hand[s] {item} to {bearer}.)", "aside", actor=member, item=item, bearer=bearer)
            hold(item, bearer)
        elif may_set_down:
            run.tell("({Actor} set[s] {item} down, still burning.)", "aside", actor=member, item=item)
            member.set_down += (items.move(item, run.room).id,)
        elif needed == HANDS or not weapon_in_hand(member):
            raise Refusal(
                "{Wanted} need[s] {hands}, and one holds {actor's} {light}. Drop the {light} or put it out first.",
                wanted=wanted,
                hands="both hands" if needed == HANDS else "a hand",
                actor=member,
                light=item.name,
            )


def _worn_in_place_of(item: Item, member: Character) -> Item | None:
    """Everyone wears one suit of armor, one pack, and one of anything else."""
    for worn in member.in_use:
        both_packs = "pack" in worn.spec.properties and "pack" in item.spec.properties
        if worn.use == "worn" and (worn.kind == item.kind or (worn.spec.ac and item.spec.ac) or both_packs):
            return worn
    return None


def wear(item: Item, member: Character) -> Item:
    """Put something on, in place of other armor or another pack."""
    if worn := _worn_in_place_of(item, member):
        if worn.kind == item.kind:
            raise Refusal("{Actor} [is] already wearing {item}.", actor=member, item=worn)
        member.run.tell("({Actor} take[s] off {item}.)", "aside", actor=member, item=worn)
        stow(worn)
    item = items.split(item)
    item.use = "worn"
    return item


def put_to_use(item: Item, member: Character) -> bool:
    """Wear or take up something of theirs if nothing is yet in its place, and say whether they did."""
    spec = item.spec
    if item.use:
        return False
    if is_wearable(spec) and not _worn_in_place_of(item, member):
        wear(item, member)
        return True
    has_a_hand = free_hands(member) >= hands_for(spec) and not any(_replaces(item, it) for it in held(member))
    if has_a_hand and (spec.damage or "shield" in spec.properties):
        hold(item, member)
        return True
    return False


def dress(member: Character) -> None:
    """Wear what can be worn, and take up the first weapon and then a shield."""
    for item in sorted(member.contents, key=lambda it: not it.spec.damage):
        put_to_use(item, member)
