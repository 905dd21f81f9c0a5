"""Moving the party from room to room, and the checks that climbs, swims and leaps ask."""

from rushlight.rules import hands, initiative, items, monsters
from rushlight.rules.experience import count_overcome
from rushlight.rules.stances import Stance, stance
from rushlight.world.creatures import Creature
from rushlight.world.cues import Arrival, FreshLook
from rushlight.world.events import Refusal
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.sight import can_see, clarity


def _leave_behind(run: Run, room: Place) -> None:
    for monster in room.monsters:
        monster.aware = False
        if monster.wandering and not monster.is_foe:
            monsters.send(monster, None)
    room.guards_seen = tuple((it.id, it.alert) for it in room.monsters if it.met and it.wary)


def relocate(run: Run, room: Place, came_by: str = "", manner: tuple[str, ...] = ()) -> None:
    """Put the party in a room. The referee then sees to their arrival."""
    if run.fight.on:
        initiative.end(run)
    if run.room_id and (run.room.creatures or run.room.guards_seen):
        _leave_behind(run, run.room)
    run.room_id, run.came_by, run.hiding, run.rested = room.id, came_by, False, 0
    run.handed = ()
    monsters.stock(room)
    if came_by:
        room.doorways[came_by].found = True
    if not run.at_home:
        for member in run.members:
            member.may_prepare = False
    run.note_clarity(clarity(run))
    run.cues[:] = [cue for cue in run.cues if type(cue) is not FreshLook]  # the room is shown on arriving
    run.cue(Arrival(manner))


def slip_past(run: Run, doorway: Doorway) -> None:
    """Leaving unnoticed by a new way, or from what seems a dead end, overcomes those who guard the room."""
    dead_end = sum(it.apparent for it in run.room.doorways.values()) == 1
    if doorway.way.name != run.came_by or dead_end:
        guards = [it for it in run.room.monsters if it.wary and not it.aware and not it.disguised]
        count_overcome(run, guards, "stealth")


def crossing_stance(leader: Creature, obstacle: str) -> Stance:
    """Climbs and swims are Str, and leaps Dex. The leader goes first, and the rest follow on the line."""
    run, stand = leader.run, stance(leader, "dex" if obstacle == "leap" else "str", obstacle)
    if obstacle == "climb":
        return stand.with_edge("rope and hook", bool(items.party_item(run, "rope") and items.party_item(run, "hook")))
    if obstacle == "leap":
        return stand.with_edge("darkness", -(not can_see(leader)))
    if sinker := next((member for member in run.members if hands.armor_is(member, "cannot swim")), None):
        raise Refusal("{Who} can't swim in {armor}. Take it off first.", who=sinker, armor=hands.armor_worn(sinker))
    return stand.with_edge("armor", -hands.armor_is(leader, "hampers swimming"))
