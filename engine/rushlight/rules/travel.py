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
    monsters.go_back_to_posts(room)
    for monster in room.monsters:
        monster.aware = False
        if monster.wandering and not monster.is_foe:
            monsters.send(monster, None)
    room.guards_seen = tuple((it.id, it.alert) for it in room.monsters if it.met and it.wary)


def _bring_followers(run: Run, room: Place) -> None:
    for follower in [it for it in run.room.monsters if it.follows == "following" and room is not run.room]:
        is_fit = follower.able and follower.alert != "asleep" and not follower.is_("immobile")
        if is_fit and room.key[0] == run.room.key[0] and monsters.may_go(follower, room):
            monsters.send(follower, room)
        elif follower.met:
            run.tell("{Who} can't come with you.", who=follower)


def way_back_to(room: Place, origin: Place) -> str:
    return next((name for name, it in room.doorways.items() if it.destination is origin and it.apparent), "")


def came_by_way_of(doorway: Doorway) -> str:
    """The exit that leads back, from where this one leads just now."""
    there = doorway.destination
    return doorway.way.back if there is doorway.beyond else way_back_to(there, doorway.run.room)


def relocate(run: Run, room: Place, came_by: str = "", manner: tuple[str, ...] = ()) -> None:
    """Put the party in a room. The referee then sees to their arrival."""
    if run.fight.on:
        initiative.end(run)
    monsters.stock(room)
    if run.conversation.node != run.unanswered:
        run.conversation.erase()
    if run.fight.holding or run.fight.mark:
        run.fight.erase()
    if run.room_id and (run.room.creatures or run.room.guards_seen):
        _bring_followers(run, room)
        _leave_behind(run, run.room)
    if run.aboard and run.ledger[run.aboard].holder != room.id:
        run.aboard = ""
    run.room_id, run.came_by, run.hiding, run.rested = room.id, came_by, False, 0
    run.handed = ()
    if came_by:
        room.doorways[came_by].found = True
    if not run.at_home:
        for member in run.members:
            member.may_prepare = False
    run.note_clarity(clarity(run))
    run.cues[:] = [cue for cue in run.cues if type(cue) not in (FreshLook, Arrival)]  # it is shown once, on arriving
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
