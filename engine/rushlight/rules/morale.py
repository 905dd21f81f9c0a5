"""Morale: who checks, against what, and how a monster gives up."""

from rushlight.dice.stream import pick
from rushlight.english.text import listing
from rushlight.rules import conditions, monsters
from rushlight.rules.checks import check
from rushlight.rules.experience import count_defeat
from rushlight.rules.sides import is_fighting
from rushlight.rules.stances import Stance, bare
from rushlight.world.creatures import Creature
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.timers import Rallies, Recovers

SMALLEST_GROUP = 3


def _is_lost(creature: Creature) -> bool:
    return not creature.standing or not (creature.is_ours or is_fighting(creature))


def _led(creature: Creature) -> tuple[Creature, list[Creature]] | None:
    """Its leader and group, if it is in a group of three or more whose leader still stands."""
    run = creature.run
    mustered: list[Creature] = [run.ledger[key] for key in run.fight.mustered or run.party]
    group = [other for other in mustered if other.side == creature.side]
    if creature.is_ours:
        leaders: list[Creature] = [it for it in group[:1] if it is not creature]  # only the hero's followers gain
    else:
        leaders = [other for other in group if other.leader]
    leader = next((other for other in leaders if not _is_lost(other)), None)
    return (leader, group) if leader and len(group) >= SMALLEST_GROUP else None


def _best_footing(creature: Creature) -> tuple[Stance, int]:
    numbers = creature.run.rules.numbers
    options = [(bare(creature, "wis"), numbers.morale_target)]
    if led := _led(creature):
        leader, group = led
        broken = 2 * sum(map(_is_lost, group)) >= len(group)
        stand = Stance(creature, (("leader's Wis", leader.bonus("wis")),))
        options.append((stand, numbers.morale_target if broken else numbers.morale_led_target))
    return max(options, key=lambda option: option[0].modifier - option[1])


def _has_nerve_to_lose(creature: Creature) -> bool:
    if not creature.run.applies("morale") or not creature.standing:
        return False
    if not creature.spec.can_lose_heart:
        return False
    return "demoralized" not in creature.conditions if creature.is_ours else not creature.beaten


def after_wound(creature: Creature) -> None:
    """The check for being at half HP, which comes once a fight."""
    if creature.at_half_hp and not creature.tested and _has_nerve_to_lose(creature):
        creature.tested = creature.run.fight.on
        _test(creature, *_best_footing(creature))


def each_round(creature: Creature) -> None:
    """The check for being under a quarter, leader or no."""
    if 4 * creature.hp < creature.max_hp and _has_nerve_to_lose(creature):
        _test(creature, bare(creature, "wis"), creature.run.rules.numbers.morale_target)


def _test(creature: Creature, stand: Stance, target: int) -> None:
    run = creature.run
    if run.fight.on and not creature.is_ours:
        run.tip("morale")
    if check("morale", "morale", stand, target).won:
        return
    if not creature.is_ours:
        rout(creature)
        return
    run.tell("{Who} lose[s] heart, and [is] demoralized.", "bad", who=creature)
    recovery = conditions.FOREVER if run.fight.on else run.rules.numbers.morale_recovery
    conditions.grant(creature, "demoralized", recovery, at_once=True)


def reckon_safety(run: Run) -> None:
    """As a fight starts or ends: only safe minutes count towards recovering."""
    recovery = conditions.FOREVER if run.fight.on else run.rules.numbers.morale_recovery
    for member in run.members:
        if "demoralized" in member.conditions:
            conditions.grant(member, "demoralized", recovery, at_once=True)


def can_pass(doorway: Doorway) -> bool:
    """Whether a monster can use an exit: no secret, lock or obstacle, and no door that it would leave open."""
    is_clear = doorway.is_open and not doorway.is_sealed
    return doorway.apparent and is_clear and not (doorway.obstacle or doorway.spec.if_ or doorway.spec.by)


def ways_out(monster: Creature) -> list[Doorway]:
    room: Place = monster.run.ledger[monster.room or monster.run.room_id]
    return [it for it in room.doorways.values() if can_pass(it) and monsters.may_go(monster, it.destination)]


def whither(doorway: Doorway | None) -> str:
    if doorway is None:
        return "the way it came"
    if doorway.way.name in ("up", "down", "in", "out"):
        return f"{doorway.way.name}ward"
    return doorway.way.name if doorway.way.heading else f"by {doorway.noun.text}"


def can_give_up(monster: Creature) -> bool:
    """Whether wounds or threats could ever make it."""
    return monster.speaks or monster.spec.can_lose_heart


def rout(monster: Creature, is_caught: bool = False) -> None:
    """It drops what it has and runs for the next room; caught or cornered, one that can will surrender."""
    run = monster.run
    ways = ways_out(monster)
    away = [doorway for doorway in ways if doorway.way.name != run.came_by]
    monsters.note_defeat(monster)
    dropped = monsters.drop_all(monster)
    start = "{Who} drop[s] {loot} and " if dropped else "{Who} "
    nouns = {"who": monster, "loot": listing(dropped)}
    cornered = not away if "surrenders" in monster.spec.tags else not ways and not monster.wandering
    if is_caught:
        run.tell(start + "[is] at your mercy.", "good", **nouns)
        monster.overcome = "surrendered"
    elif cornered or monster.is_("immobile") or monster.is_("helpless"):
        run.tell(start + ("surrender[s]." if monster.speaks else "cower[s]."), "good", **nouns)
        monster.overcome = "surrendered"
    else:
        doorway = pick(run.dice, away or ways) if ways else None
        run.tell(start + "flee[s] {way}.", "good", way=whither(doorway), **nouns)
        monster.overcome = "routed"
        refuge = doorway.destination if doorway and not monster.wandering else None
        lair = monsters.lair_of(monster)
        monsters.send(monster, lair if lair and lair is not run.room else refuge)
        if run.applies("alarm") and monster.room and run.happens(run.rules.numbers.rally_chance, "rally", monster.id):
            run.schedule(run.rules.numbers.rally_time, Rallies(monster))
    count_defeat(monster)
    if monster.room:
        run.schedule(run.rules.numbers.rest_time, Recovers(monster))


def recover(monster: Creature) -> None:
    """A night's rest heals one that gave up. It wants no second fight, so what it guarded stays won."""
    if monster.beaten and not monster.dead:
        monster.hp, monster.overcome = monster.max_hp, "cowed"
