"""What is held and worn, and the armor class that comes of it."""

from rushlight.content.things import ItemKind
from rushlight.rules import items, slots
from rushlight.world.creatures import Creature
from rushlight.world.events import Modifiers
from rushlight.world.items import Item

HANDS = 2


def hands_for(spec: ItemKind) -> int:
    return 2 if "two-handed" in spec.properties else 1


def held(member: Creature) -> list[Item]:
    return [item for item in member.contents if item.use == "held"]


def free_hands(member: Creature) -> int:
    return HANDS - sum(hands_for(item.spec) for item in held(member))


def weapon_in_hand(member: Creature) -> Item | None:
    return next((item for item in held(member) if item.spec.damage), None)


def armor_worn(member: Creature) -> Item | None:
    return next((item for item in member.contents if item.use == "worn" and item.spec.ac), None)


def armor_is(member: Creature, quality: str) -> bool:
    armor = armor_worn(member)
    return armor is not None and quality in armor.spec.properties


def is_wearable(spec: ItemKind) -> bool:
    if "shield" in spec.properties or spec.damage:
        return False
    return bool(spec.ac or spec.ac_bonus or spec.grants) or "worn" in spec.properties or "warm" in spec.properties


def _dex_in(member: Creature, armor: ItemKind) -> int:
    dex = member.bonus("dex")
    return 0 if "no dex" in armor.properties else dex if armor.max_dex is None else min(dex, armor.max_dex)


def _armor_parts(creature: Creature, armor: ItemKind | None) -> Modifiers:
    if armor is None:
        return creature.stats.natural_armor
    return ((armor.name, armor.ac), ("Dex", _dex_in(creature, armor)))


def ac_in(member: Creature, armor: ItemKind | None = None) -> int:
    """What a suit of armor would give them, by default the one that they wear."""
    if armor is None and (worn := armor_worn(member)):
        armor = worn.spec
    return sum(amount for _, amount in _armor_parts(member, armor)) + (armor.ac_bonus if armor else 0)


def armor_class(creature: Creature, shield_counts: bool = True) -> Modifiers:
    """The parts of an AC, by name."""
    bonuses = [(name, kind.ac * amount) for name, kind, amount in creature.affected_by if kind.ac]
    armor = None
    for item in creature.in_use:
        spec = item.spec
        if spec.ac:
            armor = spec
        if spec.ac_bonus and (shield_counts or "shield" not in spec.properties):
            bonuses.append((item.name, spec.ac_bonus))
    return (*_armor_parts(creature, armor), *bonuses)


def ac(creature: Creature, shield_counts: bool = True) -> int:
    return sum(amount for _, amount in armor_class(creature, shield_counts))


def stow(item: Item) -> None:
    items.move(item, item.owner)


def hold(item: Item, member: Creature) -> Item:
    """Put one of a stack in a free hand."""
    item = items.split(item)
    if item.holder != member.id:
        item = items.split(items.move(item, member))
    item.use = "held"
    return item


def torchbearer(member: Creature, light: Item) -> Creature | None:
    """Someone else with a hand and a slot to spare for a light."""
    others = items.bearers(member)[1:]
    return next((it for it in others if free_hands(it) and not slots.shortfall(it, light.spec, 1)), None)


def replaces(wanted: Item, held: Item) -> bool:
    """Nobody holds two weapons, or two shields."""
    both_shields = "shield" in wanted.spec.properties and "shield" in held.spec.properties
    return both_shields or bool(wanted.spec.damage and held.spec.damage)


def worn_in_place_of(item: Item, member: Creature) -> Item | None:
    """Everyone wears one suit of armor, one pack, and one of anything else."""
    for worn in member.in_use:
        both_packs = "pack" in worn.spec.properties and "pack" in item.spec.properties
        if worn.use == "worn" and (worn.kind == item.kind or (worn.spec.ac and item.spec.ac) or both_packs):
            return worn
    return None


def wear(item: Item) -> Item:
    """Put on one of a stack."""
    item = items.split(item)
    item.use = "worn"
    return item


def has_place_for(item: Item, member: Creature) -> bool:
    """Whether it is for wearing or fighting with, and nothing is yet in its place."""
    spec = item.spec
    if is_wearable(spec):
        return not worn_in_place_of(item, member)
    has_a_hand = free_hands(member) >= hands_for(spec) and not any(replaces(item, it) for it in held(member))
    return has_a_hand and bool(spec.damage or "shield" in spec.properties)


def dress(member: Creature) -> None:
    """Wear what can be worn, and take up the first weapon and then a shield."""
    for item in sorted(member.contents, key=lambda it: not it.spec.damage):
        put_to_use(item, member)


def put_to_use(item: Item, member: Creature) -> None:
    """If nothing is in its place."""
    if item.use or not has_place_for(item, member):
        return
    if is_wearable(item.spec):
        wear(item)
    else:
        hold(item, member)
