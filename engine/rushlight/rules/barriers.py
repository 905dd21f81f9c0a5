"""What the party leaves in a room or across an exit: a fire, a barricade, oil or a tripline."""

from rushlight.rules import conditions
from rushlight.rules.checks import save
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.places import Doorway, Place
from rushlight.world.run import Run
from rushlight.world.things import Holder
from rushlight.world.timers import FireDies

UNDERFOOT = {"oiled": "the oil", "corded": "the line"}
SPRAWLING, SPRAWLING_ROUNDS = "sprawling", 2


def set_alight(room: Place, rounds: int) -> None:
    """All that burns in one room burns out together."""
    room.aflame = True
    room.run.schedule(max(1, rounds), FireDies(room))


def burn_out(room: Holder) -> None:
    assert isinstance(room, Place)
    if room is room.run.room and room.aflame:
        room.run.tell("The fire burns itself out.")
    room.aflame = False
    room.marks = {key: "burnt" if mark == "burning" else mark for key, mark in room.marks.items()}
    for doorway in room.doorways.values():
        if doorway.barrier == "burning":
            doorway.barrier = ""


def get_past(run: Run, doorway: Doorway) -> None:
    """The party steps over its own oil and lines, and drags its barricades aside."""
    for side in filter(None, (doorway, doorway.beyond.doorways.get(doorway.way.back))):
        if side.barrier == "burning":
            raise Refusal("Your fire bars {way}. Put it out, or wait for it to die.", way=doorway)
        if side.barrier == "barricaded":
            side.barrier = ""
            room = run.place(side.way.room)
            room.marks = {key: "toppled" if mark == "wedged" else mark for key, mark in room.marks.items()}
            run.tell("(first dragging the barricade aside)", "aside")


def trip_newcomers(run: Run, group: list[Creature]) -> None:
    """Those who come in meet whatever has been laid for them, once."""
    doorway = next((it for it in run.room.doorways.values() if it.barrier in UNDERFOOT), None)
    walkers = [it for it in group if it.wary and not it.spec.flies and not it.lurking]
    if doorway is None or not walkers or SPRAWLING not in run.rules.conditions:
        return
    for walker in walkers:
        if not save(walker, "dex"):
            run.tell("{Who} find[s] {hazard}, and go[es] down.", "good", who=walker, hazard=UNDERFOOT[doorway.barrier])
            conditions.grant(walker, SPRAWLING, SPRAWLING_ROUNDS)
    doorway.barrier = ""
