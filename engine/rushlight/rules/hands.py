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
            base = (spec.name, spec.ac)
            dex = 0 if "no dex" in spec.properties else dex if spec.max_dex is None else min(dex, spec.max_dex)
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


def free_a_hand(member: Character, wanted: Item, may_set_down: bool = False) -> None:
    """Make hands free for an item, saying how. A weapon takes another's place; a flame is never packed."""
    run, needed = member.run, hands_for(wanted.spec)

    def readiness(item: Item) -> int:
        same_use = bool(item.spec.damage and wanted.spec.damage) or item.spec.properties == wanted.spec.properties != ()
        return 0 if same_use else 3 if item.spec.damage else 2 if item.burns_until else 1

    for item in sorted(held(member), key=readiness):
        if free_hands(member) >= needed and readiness(item):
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


def wear(item: Item, member: Character) -> Item:
    """Put something on, in place of other armor or another of its kind."""
    for worn in member.in_use:
        both_packs = "pack" in worn.spec.properties and "pack" in item.spec.properties
        if worn.use == "worn" and (worn.kind == item.kind or (worn.spec.ac and item.spec.ac) or both_packs):
            if worn.kind == item.kind:
                raise Refusal("{Actor} [is] already wearing {item}.", actor=member, item=worn)
            member.run.tell("({Actor} take[s] off {item}.)", "aside", actor=member, item=worn)
            stow(worn)
    item = items.split(item)
    item.use = "worn"
    return item


def dress(member: Character) -> None:
    """Wear what can be worn, and take up the first weapon and a shield, where nothing is yet in their place."""
    for item in sorted(member.contents, key=lambda it: not it.spec.damage):
        spec, in_use = item.spec, member.in_use
        if item.use or any(other.kind == item.kind for other in in_use):
            continue
        if is_wearable(spec) and not (spec.ac and armor_worn(member)):
            if "pack" not in spec.properties or not any("pack" in it.spec.properties for it in in_use):
                items.split(item).use = "worn"
        elif free_hands(member) >= hands_for(spec) and (
            (spec.damage and not weapon_in_hand(member)) or "shield" in spec.properties
        ):
            hold(item, member)
