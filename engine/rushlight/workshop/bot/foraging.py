"""What the bot does in a room for its own sake: picking things up, opening chests and searching."""

from rushlight.dice.stream import Stream
from rushlight.rules import items, slots
from rushlight.workshop.bot.player import Player
from rushlight.workshop.bot.wayfinding import QUICK_TRIES, work_open
from rushlight.world.items import Item
from rushlight.world.perception import known_monsters, loose_items, present_fixtures
from rushlight.world.places import Fixture

# What a slot's worth of something is to the party, in copper.
VITAL, USEFUL, WORTH_A_SLOT = 10**9, 10**5, 200
SUPPLIES = ("food", "flint", "oil")


def worth(player: Player, item: Item) -> int:
    spec = item.spec
    if item.kind in player.needs:
        return VITAL
    if spec.burns:
        return USEFUL if not spec.refills and item.light_left > spec.burns // 4 else 0
    if spec.spell or any(step.value_of("heal") for step in spec.drink) or "key" in spec.name.split():
        return USEFUL
    if spec.price is not None and any(quality in spec.properties for quality in SUPPLIES):
        return USEFUL
    if item.site and spec.price and not spec.value:  # magic, which it can only sell
        return spec.price // (2 * max(1, spec.slots)) * bool(player.run.home)
    stack = player.run.rules.numbers.coins_per_slot if item.is_coin else spec.stack
    return spec.value * stack // max(1, spec.slots)


def make_room(player: Player, more_than: int = VITAL) -> bool:
    """Drop the least valued thing that takes a slot, if it is worth less than what is wanted."""
    run = player.run
    packed = [it for member in run.members for it in member.contents if not it.use and it.spec.slots]
    spare = [it for it in packed if it.kind not in player.keeps and not it.is_coin]
    if more_than < VITAL:  # treasure never takes the place of supplies, or of a door spike
        spare = [it for it in spare if worth(player, it) < min(more_than, USEFUL) and "spike" not in it.spec.properties]
    if not spare:
        return False
    least = min(spare, key=lambda it: worth(player, it))
    player.tries["spurned", least.kind, run.room] += 1
    return player.do("drop", least, number=min(least.count, least.spec.stack))


def _fell_from_the_slain(item: Item) -> bool:
    run = item.run
    laid_out = {run.adventure.lot(lot).kind for lot in run.room.spec.items}
    is_extra = item.holder == run.room_id and not item.let_fall and item.kind not in laid_out
    return is_extra and any(run.ledger[key].dead for key in run.room.creatures)


def _pick_up(player: Player, item: Item, watched: bool) -> bool:
    run, value = player.run, worth(player, item)
    if (item.kind, run.room) in player.laid_down:
        return False
    if value < VITAL:
        # What the route has a use for is left until its time comes, unless whoever was to hand it over is dead.
        untimely = item.kind in player.keeps and item.site and not _fell_from_the_slain(item)
        if (
            watched
            or untimely
            or player.tries["spurned", item.kind, run.room]
            or (value < WORTH_A_SLOT and not item.is_coin)
        ):
            return False
        if "flint" in item.spec.properties and items.party_item(run, "flint"):
            return False
    if not player.may_try("take", item, times=2 * QUICK_TRIES if value == VITAL else 2):
        return False
    if all(slots.shortfall(member, item.spec, 1) for member in run.members):
        return make_room(player, value)
    return player.do("take", item, number=0 if item.is_coin else item.count)


def pick_things_up(player: Player) -> bool:
    """Nothing is taken under a suspicious eye, unless the route needs it."""
    run = player.run
    if not (lying := loose_items(run)):
        return False
    watched = any(monster.wary and monster.aware for monster in known_monsters(run))
    return any(_pick_up(player, item, watched) for item in sorted(lying, key=lambda it: -worth(player, it)))


def _dares_open(player: Player, lid: Fixture) -> bool:
    """Each lid tempts some parties and not others. A trap that has been found, and cannot be disarmed, puts off all."""
    if lid.snare and lid.snare.state == "found" and not lid.snare.spec.disarm:
        return False
    return Stream(player.run.seed, "lid", *lid.key).roll(100) <= player.curiosity


def rummage(player: Player) -> bool:
    """Search the room and what catches the eye, and perhaps open what has a lid, having looked it over."""
    run = player.run
    if player.tries["rummaged", run.room]:
        return False
    if player.may_try("look round", run.room) and player.feels_like(player.curiosity + 20):
        return player.do("search", by=player.best_at("wis", "int"))
    for fixture in present_fixtures(run):
        if fixture.is_scenery or fixture.key[2] in player.keeps:
            continue
        if fixture.is_open and player.may_try("look over", fixture) and player.feels_like(player.curiosity):
            return player.do("search", fixture, player.best_at("wis", "int"))
        if not fixture.is_open and _dares_open(player, fixture) and work_open(player, fixture, most=QUICK_TRIES):
            return True
    player.tries["rummaged", run.room] += 1
    return False
