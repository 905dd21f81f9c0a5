"""What to use on a foe that ordinary blows do not hurt."""

from collections.abc import Iterator

from rushlight.content.adventure import Adventure
from rushlight.content.effects import all_steps
from rushlight.content.things import ItemKind, MonsterKind, Spell
from rushlight.rules import spells
from rushlight.rules.light import carried_flames, spare_lights
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.perception import loose_items

BLOWS = ("edge", "point", "blunt")


def needs_a_bane(foe: MonsterKind) -> bool:
    return all(map(foe.is_immune_to, BLOWS))


def _hurts(spell: Spell, foe: MonsterKind) -> bool:
    harms = filter(None, (step.value_of("damage") for step in all_steps(spell.do)))
    return spell.target == "foe" and any(not foe.is_immune_to(harm.type) for harm in harms)


def _is_its_weapon(item: ItemKind, foe: MonsterKind) -> bool:
    return bool(item.damage) and not foe.is_immune_to(item.type)


def banes_of(adventure: Adventure, foe: MonsterKind) -> Iterator[str]:
    """The kinds of item that can hurt it."""
    for kind, item in adventure.items.items():
        is_a_brand = kind == "torch" and not foe.is_immune_to("fire")
        if is_a_brand or _is_its_weapon(item, foe) or (item.spell and _hurts(adventure.spells[item.spell], foe)):
            yield kind


def blows_that_tell(foe: Creature) -> Iterator[Action]:
    """For the hero, the best first. There are none where the usual blow will do."""
    run, hero = foe.run, foe.run.hero
    if not needs_a_bane(foe.spec):
        return
    carried = [item for member in run.members for item in member.contents]
    yield from (Action("attack", hero, foe, item) for item in carried if _is_its_weapon(item.spec, foe.spec))
    written = {it.spec.spell: run.catalogues[it.site].spells[it.spec.spell] for it in carried if it.spec.spell}
    known = written | dict(spells.prepared(hero))
    yield from (Action("cast", hero, other=foe, text=name) for name, it in known.items() if _hurts(it, foe.spec))
    yield from (Action("take", hero, it) for it in loose_items(run) if _is_its_weapon(it.spec, foe.spec))
    if not foe.spec.is_immune_to("fire"):
        torches = [it for it in carried_flames(run) if it.kind == "torch"]
        yield from (Action("attack", hero, foe, torch) for torch in torches)
        yield from (Action("light", hero, it, number=1) for it in spare_lights(run)[:1] if not torches)
