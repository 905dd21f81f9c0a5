"""Answers an adventure's conditions from the state of a run. Nothing here changes anything."""

from collections.abc import Callable

from rushlight.content.conditions import Test, evaluate
from rushlight.content.effects import Placement, Text
from rushlight.english.text import COIN_VALUES
from rushlight.world.creatures import Creature
from rushlight.world.places import Place, Site
from rushlight.world.run import Run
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


def placements_to_come(run: Run, name: str, site: str) -> list[Placement]:
    """Those of a name in the rooms that are not stocked yet."""
    lairs = run.sites[site].lairs.get(name, ())
    return [placement for room, placement in lairs if not run.get(Place, site, room).stocked]


def holds(run: Run, condition: str, site: str = "", assuming: Callable[[Test], bool | None] | None = None) -> bool:
    """Whether a condition written in a site's adventure holds. A blank one always does.

    `assuming` may answer some of its tests in place of the run.
    """
    if not condition:
        return True
    site = site or run.site

    def answer(test: Test) -> bool:
        assumed = assuming(test) if assuming else None
        return test.definition.play(run, test, site) if assumed is None else assumed

    return evaluate(run.sites[site].condition(condition), answer)


def passages(run: Run, text: Text, site: str = "") -> list[str]:
    """The parts of a text that apply now."""
    return [words for it in text if (words := it.text if not it.if_ or holds(run, it.if_, site) else it.else_)]


def wording(run: Run, text: Text, site: str = "") -> str:
    """A text as it reads now."""
    return " ".join(passages(run, text, site))
