"""Finding a way through the rooms that the bot knows, and getting through each exit."""

from collections import deque
from collections.abc import Callable, Collection

from rushlight.rules.locks import will_open
from rushlight.workshop.bot.lights import LIGHT_PER_EXIT, light_to_spare, put_out_lights, strike_a_light
from rushlight.workshop.bot.player import Player
from rushlight.world.action import THOROUGHLY
from rushlight.world.events import Heard
from rushlight.world.perception import known_exits
from rushlight.world.places import Doorway, Fixture, Place
from rushlight.world.sight import can_see
from rushlight.world.things import Thing

Ways = Collection[tuple[str, str]]
KNACKS = {"search": ("wis", "int"), "pick": ("dex",), "disarm": ("dex",), "force": ("str",)}
QUICK_TRIES, TRIES_IN_HASTE, MOST_TRIES = 3, 20, 30


def path_to(player: Player, goal: Callable[[Place], bool], route: Ways = (), bold: bool = True) -> list[Doorway] | None:
    """The shortest walk by known exits and those of the route. Only the `bold` pass where enemies were left."""
    start = player.run.room
    came: dict[Place, tuple[Place, Doorway] | None] = {start: None}
    queue = deque([start])
    while queue:
        if goal(room := queue.popleft()):
            path = []
            while link := came[room]:
                room = link[0]
                path.append(link[1])
            return path[::-1]
        for doorway in room.doorways.values():
            beyond = doorway.beyond
            if (
                beyond in came
                or doorway in player.shunned
                or not (bold or beyond not in player.dangers or goal(beyond))
            ):
                continue
            back = beyond.doorways.get(doorway.way.back)
            if (
                doorway.walked
                or (back and back.walked and doorway.apparent)
                or (room.key[1], doorway.way.name) in route
            ):
                came[beyond] = (room, doorway)
                queue.append(beyond)
    return None


def is_weary(verb: str, tries: int) -> bool:
    """Whether it is time to be thorough. That is slow, but each try at forcing makes a noise."""
    return tries > (QUICK_TRIES if verb == "force" else TRIES_IN_HASTE)


def keep_at(player: Player, verb: str, thing: Thing | None, most: int = MOST_TRIES) -> bool:
    """Have the best one for it try once more."""
    what = (verb, thing or player.run.room)
    if not player.may_try(*what, times=most):
        return False
    worker, weary = player.best_at(*KNACKS[verb]), is_weary(verb, player.tries[what])
    return (weary and player.do(verb, thing, worker, manner=(THOROUGHLY,))) or player.do(verb, thing, worker)


def checks_for_traps(player: Player, thing: Doorway | Fixture) -> bool:
    """Search a door or a lid before touching it: now and then, and always once the party has met a trap."""
    if thing.is_open or not can_see(player.run.hero) or not player.may_try("look over", thing):
        return False
    wary = player.trap_shy or isinstance(thing, Fixture) or player.feels_like(player.caution // 2)
    return wary and player.do("search", thing, player.best_at("wis", "int"))


def work_open(player: Player, thing: Doorway | Fixture, most: int = MOST_TRIES) -> bool:
    """Take one step towards opening a door or a lid. False if there is none to take."""
    run, latch, snare = player.run, thing.latch, thing.snare
    if checks_for_traps(player, thing):
        return True
    if snare and snare.state == "found" and snare.spec.disarm:
        return keep_at(player, "disarm", thing, most)
    if latch is None or latch.state == "open":
        return False
    if will_open(run, latch, run.room.key[1]):
        return player.may_try("open", thing, times=most) and player.do("open", thing)
    spec = latch.door.spec  # a player learns which ways are open to them from the refusal
    picking = latch.state == "locked" and spec.pick is not None
    if picking and player.tries["pick", thing] < (QUICK_TRIES if spec.force else most):
        return keep_at(player, "pick", thing, most)
    return latch.state != "barred" and spec.force is not None and keep_at(player, "force", thing, most)


def _listens(player: Player, doorway: Doorway) -> bool:
    """Listen before going somewhere new, now and then. What is heard is remembered as a danger."""
    if doorway.beyond.visited or not player.may_try("listen", doorway) or not player.feels_like(player.caution):
        return False
    player.do("listen", doorway, player.best_at("wis"))
    if any(type(it) is Heard and it.way == doorway.way.name for it in player.run.events):
        player.dangers.add(doorway.beyond)
    return True


def _wants_light(player: Player, doorway: Doorway) -> bool:
    """When light runs short, known rooms are crossed in the dark, and then new ones too."""
    beyond, spare = doorway.beyond, light_to_spare(player)
    if beyond.seen:
        return not beyond.lit and spare > (0 if beyond in player.dangers else LIGHT_PER_EXIT * player.exits_left)
    return spare > 0 and (not player.run.room.lit or doorway.latch is not None or doorway.way.heading == "down")


def _get_ready(player: Player, doorway: Doorway, unlit: bool) -> bool:
    """Listen, open the door, and see to the light. Returns whether there was any of that to do."""
    if _listens(player, doorway) or (not doorway.is_open and work_open(player, doorway)):
        return True
    return strike_a_light(player) if not unlit and _wants_light(player, doorway) else put_out_lights(player)


def _step_through(player: Player, doorway: Doorway, quietly: bool) -> bool:
    room, beyond = player.run.room, doorway.beyond
    quietly = quietly or beyond in player.dangers or (not beyond.visited and player.feels_like(player.caution))
    if not player.do("sneak" if quietly else "go", doorway):
        return False
    return player.run.room is not room or player.may_try("go", doorway, times=MOST_TRIES)


def go_through(player: Player, doorway: Doorway, quietly: bool = False, unlit: bool = False) -> bool:
    """Take one step towards getting through an exit. If there is none to take, it is shunned."""
    if doorway in known_exits(player.run.room):
        acted = _get_ready(player, doorway, unlit) or _step_through(player, doorway, quietly)
    else:
        acted = strike_a_light(player) or keep_at(player, "search", None)
    if not acted:
        player.shunned.add(doorway)
    return acted
