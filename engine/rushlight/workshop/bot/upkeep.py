"""Looking after the party between fights: first aid, healing and rest."""

from rushlight.english.text import duration
from rushlight.rules import items, rest
from rushlight.workshop.bot.lights import put_out_lights
from rushlight.workshop.bot.player import Player
from rushlight.workshop.bot.wayfinding import go_through, path_to
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.perception import known_exits, known_monsters
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.timers import ScriptedTimer

FARTHEST_CAMP = 6  # exits
MOST_RESTS = 12  # begun, broken or not


def potions(run: Run) -> list[Item]:
    """Those that heal, and do nothing else."""
    drinks = (it for member in run.members for it in member.contents if it.spec.drink and not it.triggers)
    return [it for it in drinks if all(step.value_of("heal") for step in it.spec.drink)]


def _pray_over(player: Player, patient: Creature) -> bool:
    run = player.run
    return any(
        player.do("cast", by=caster, other=patient, text=name)
        for caster in run.standing
        for name in dict.fromkeys(caster.spells)
        if any(step.value_of("heal") for step in caster.spell(name).do)
    )


def _dose(player: Player, patient: Creature) -> bool:
    doses = [it for it in potions(player.run) if it.kind not in player.keeps]
    if doses and not patient.standing:
        return player.do("give", doses[0], other=patient, number=1)
    return bool(doses) and player.do("drink", doses[0], patient, number=1)


def first_aid(player: Player) -> bool:
    for patient in player.run.members:
        if patient.dying:
            aided = _pray_over(player, patient) or _dose(player, patient)
            return aided or player.do("stabilize", patient, player.best_at("int"))
    return False


def time_presses(run: Run, rounds: int) -> bool:
    """Whether one of the adventure's deadlines comes within some rounds."""
    timers = run.adventure.file.timers
    return any(
        type(it) is ScriptedTimer and not timers[it.name].repeat and due <= run.clock + rounds
        for due, it in run.pending
    )


def _comfort(player: Player, room: Place) -> int:
    """2 where nothing will wander in, 1 behind a door that can be spiked, and below 0 where nobody could sleep."""
    run = player.run
    if not room.visited or room in player.dangers or (room.spec.cold and not all(map(rest.is_warm, run.members))):
        return -1
    if any(it.beyond in player.dangers and it.is_open for it in known_exits(room)):
        return -1
    if room.spec.safe or not (room.spec.wandering or run.adventure.file.wandering):
        return 2
    return int(any(it.latch for it in known_exits(room)) and bool(items.party_item(run, "spike")))


def _way_to_camp(player: Player, comfort: int) -> list[Doorway] | None:
    path = path_to(player, lambda room: _comfort(player, room) >= comfort, bold=False)
    return None if path is None or len(path) > FARTHEST_CAMP or any(it.obstacle for it in path) else path


def _make_camp(player: Player) -> bool:
    """Take one step towards a night's sleep in the best room that is near."""
    run = player.run
    for least in (2, 1, 0):
        if (path := _way_to_camp(player, least)) is not None:
            break
    else:
        return False
    if path:
        return player.may_try("camp", times=MOST_RESTS * FARTHEST_CAMP) and go_through(player, path[0])
    doors = [it for it in known_exits(run.room) if it.latch]
    if least == 1 and not any(it.latch and it.latch.spiked for it in doors):
        by_hand = (it for it in doors if it.latch and not it.latch.door.spec.barred and it.latch.state != "locked")
        if any(player.do("spike", door) for door in by_hand):
            return True
    return player.may_try("rest", times=MOST_RESTS) and player.do("rest")


def recover(player: Player) -> bool:
    """Mend what is worth mending: by prayer, by sleep if there is food and time, or else by potion."""
    run, party = player.run, player.run.members
    worst = min(party, key=lambda it: 100 * it.hp // it.max_hp)
    if 2 * worst.hp > worst.max_hp:
        return False
    if _pray_over(player, worst):
        return True
    spent = 5 * sum(max(0, it.hp) for it in party) <= 3 * sum(it.max_hp for it in party) or 4 * worst.hp <= worst.max_hp
    fed = sum(it.count for it in rest.rations(run)) >= len(party) and "ration" not in player.needs
    numbers = run.rules.numbers
    if spent and fed and not time_presses(run, 2 * numbers.rest_time) and _make_camp(player):
        return True
    if _dose(player, worst):
        return True
    if worst.standing or any(it.wary for it in known_monsters(run)) or time_presses(run, 2 * numbers.stable_time):
        return False
    return put_out_lights(player) or (
        player.may_try("vigil", times=MOST_RESTS) and player.do("wait", text=duration(numbers.stable_time))
    )
