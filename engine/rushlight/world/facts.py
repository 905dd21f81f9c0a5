"""Answers an adventure's conditions from the state of a run. Nothing here changes anything."""

from collections.abc import Callable

from rushlight.content.conditions import COMPARISONS, Test, evaluate
from rushlight.content.effects import Text
from rushlight.english.text import COIN_VALUES
from rushlight.world.creatures import Creature
from rushlight.world.places import Flag, Latch, Place, Site
from rushlight.world.run import Run
from rushlight.world.sight import is_lit
from rushlight.world.things import Holder, Item, site_of_item


def items_of_kind(run: Run, holders: list[Holder], kind: str, site: str) -> list[Item]:
    """Items of a kind as `site` means it: another dungeon's iron key is not this one's."""
    origin = site_of_item(run, kind, site)
    same = (origin, "") if kind in run.rules.items else (origin,)
    return [item for holder in holders for item in holder.contents if item.kind == kind and item.site in same]


def coins_held(holder: Holder) -> int:
    """Their value in copper."""
    return sum(item.count * COIN_VALUES[item.kind] for item in holder.contents if item.kind in COIN_VALUES)


def party_coins(run: Run) -> int:
    return sum(map(coins_held, run.members))


def creatures_named(run: Run, name: str, site: str) -> list[Creature]:
    """Those of a name that exist so far; a room's own appear when it is stocked."""
    rooms = dict.fromkeys(room for room, _ in run.sites[site].lairs.get(name, ()))
    ids = [key for room in rooms for key in run.get(Place, site, room).natives]
    ids += run.get(Site, site).spawned + (run.room.creatures if site == run.site else ())
    monsters: list[Creature] = [run.ledger[key] for key in dict.fromkeys(ids)]
    return [monster for monster in monsters if name in monster.written_as]


def _about_creatures(run: Run, test: Test, site: str) -> bool:
    adventure, monsters = run.sites[site], creatures_named(run, test.name, site)
    unmet = [it for room, it in adventure.lairs.get(test.name, ()) if not run.get(Place, site, room).stocked]
    living = [monster for monster in monsters if not monster.dead and (monster.room or monster.in_party)]
    if test.kind == "here":
        return any(monster.is_here for monster in living)
    if test.kind in ("dead", "overcome"):
        monsters = [monster for monster in monsters if not monster.wandering] or monsters
        done = (monster.dead or (test.kind == "overcome" and monster.overcome) for monster in monsters)
        return bool(monsters) and not unmet and all(done)
    if test.kind == "asleep":
        return any(it.alert == "asleep" for it in living) or any(it.alert == "asleep" for it in unmet)
    attitudes = [it.attitude for it in living if not it.beaten]
    return test.kind in attitudes + [it.attitude or adventure.monsters[it.kind].attitude for it in unmet]


def _about_items(run: Run, test: Test, site: str) -> bool:
    lot = run.sites[site].lot(test.name)
    needed = lot.number.bounds[0] if test.name not in run.sites[site].item_names else 1
    if test.kind == "carrying" and lot.kind in COIN_VALUES:
        return party_coins(run) + run.bank * test.with_bank >= needed * COIN_VALUES[lot.kind]
    holders: list[Holder] = [*run.members] if test.kind == "carrying" else [run.room, *run.room.fixtures.values()]
    return sum(item.count for item in items_of_kind(run, holders, lot.kind, site)) >= needed


def _answer(run: Run, test: Test, site: str) -> bool:
    match test.kind:
        case "flag":
            return COMPARISONS[test.compare](run.get(Flag, site, test.name).value, test.number)
        case "in":
            return run.room.key == [site, test.name]
        case "visited":
            return bool(run.get(Place, site, test.name).visited)
        case "carrying" | "lying":
            return _about_items(run, test, site)
        case "open":
            door = run.sites[site].door(test.name, run.room.key[1])
            return run.get(Latch, site, door.key).state == "open"
        case "party":
            return any(test.name in (it.class_name, it.culture_name, it.race, *it.states) for it in run.standing)
        case "dark":
            return not is_lit(run)
        case "fighting":
            return run.fight.on
    return _about_creatures(run, test, site)


def holds(run: Run, condition: str, site: str = "", supposing: Callable[[Test], bool | None] | None = None) -> bool:
    """Whether a condition written in a site's adventure holds. A blank one always does.

    `supposing` may answer some of its tests in place of the run.
    """
    if not condition:
        return True
    site = site or run.site

    def answer(test: Test) -> bool:
        supposed = supposing(test) if supposing else None
        return _answer(run, test, site) if supposed is None else supposed

    return evaluate(run.sites[site].condition(condition), answer)


def passages(run: Run, text: Text, site: str = "") -> list[str]:
    """The parts of a text that apply now."""
    return [words for it in text if (words := it.text if not it.if_ or holds(run, it.if_, site) else it.else_)]


def wording(run: Run, text: Text, site: str = "") -> str:
    """A text as it reads now."""
    return " ".join(passages(run, text, site))
