"""Finds the items and creatures that an adventure's names stand for. Nothing here changes anything."""

from collections.abc import Callable, Iterable

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Placement
from rushlight.content.happenings import Moment
from rushlight.content.sorts import sort_called
from rushlight.english.text import COIN_VALUES
from rushlight.world.creatures import Creature
from rushlight.world.items import Item, site_of_item
from rushlight.world.places import Place, Site
from rushlight.world.run import Run
from rushlight.world.things import Holder


def _place_of(item: Item) -> str:
    return "equipped" if item.use else "packed" if isinstance(item.bearer, Creature) else "lying"


def _is_called(run: Run, name: str, site: str) -> Callable[[Item], object]:
    """A name is as `site` means it: another dungeon's iron key is not this one's, unless this one has it `shared`."""
    adventure = run.sites[site]
    if name not in adventure.item_names and (sort := sort_called(name)):
        return lambda item: sort.fits(item.spec, run.rules.lexicon) and sort.place in ("", _place_of(item))
    kind = name if name in adventure.items else adventure.lot(name).kind
    if kind in adventure.file.shared:
        return lambda item: item.kind == kind
    origin = site_of_item(run, kind, site)
    same = (origin, "") if kind in run.rules.items else (origin,)
    return lambda item: item.kind == kind and item.site in same


def is_called(item: Item, name: str, site: str) -> bool:
    return bool(_is_called(item.run, name, site or item.run.site)(item))


def items_in(holders: Iterable[Holder], name: str, site: str) -> list[Item]:
    """Those of a kind or a sort, however deep in containers."""
    found: list[Item] = []
    for holder in holders:
        found += filter(_is_called(holder.run, name, site), holder.all_within)
    return found


def items_anywhere(run: Run, name: str, site: str) -> list[Item]:
    """The party's first, then this room's, then any others that have been placed in this site."""
    near = items_in([*run.members, run.room, *run.room.fixtures.values(), *run.room.monsters], name, site)
    if near:
        return near
    is_meant = _is_called(run, name, site)
    placed = [it for it in list(run.ledger.values()) if type(it) is Item and it.count and it.site_now == run.site]
    return sorted(filter(is_meant, placed), key=lambda item: int(item.key[0]))


def number_meant(adventure: Adventure, name: str) -> int:
    """A sort or an item's bare name means one, even if that is sold by the stack."""
    lot = adventure.amount(name)
    return lot.number.bounds[0] if lot else 1


def coins_of(holder: Holder) -> list[Item]:
    """Those that can be got at."""
    return [item for item in holder.all_within if item.kind in COIN_VALUES and not item.shut_in]


def coins_held(holder: Holder) -> int:
    """Their value in copper."""
    return sum(item.count * COIN_VALUES[item.kind] for item in coins_of(holder))


def party_coins(run: Run) -> int:
    return sum(map(coins_held, run.members))


def party_wealth(run: Run) -> int:
    """With the coins that it has shut away."""
    heaps = (item for member in run.members for item in member.all_within if item.kind in COIN_VALUES)
    return sum(item.count * COIN_VALUES[item.kind] for item in heaps)


def creatures_named(run: Run, name: str, site: str) -> list[Creature]:
    """Those of a name that exist so far; a room's own appear when it is stocked."""
    rooms = dict.fromkeys(room for room, _ in run.sites[site].lairs.get(name, ()))
    ids = [key for room in rooms for key in run.get(Place, site, room).natives]
    ids += run.get(Site, site).spawned + (run.room.creatures + run.party if site == run.site else ())
    monsters: list[Creature] = [run.ledger[key] for key in dict.fromkeys(ids)]
    return [monster for monster in monsters if name in monster.written_as]


def placements_to_come(run: Run, name: str, site: str) -> list[Placement]:
    """Those of a name in the rooms that are not stocked yet."""
    lairs = run.sites[site].lairs.get(name, ())
    return [placement for room, placement in lairs if not run.get(Place, site, room).stocked]


def is_heard(run: Run, *moments: Moment) -> bool:
    """Whether any trigger might answer one: this site's, or that of something brought from another."""
    for adventure in run.sites.values():
        if adventure.moments and not adventure.moments.isdisjoint(moments):
            return not run.supposing
    return False
