"""Moments that everything present hears of, and answers for itself: an arrival, a round, a wound, a fight."""

from collections.abc import Iterable

from rushlight.content.happenings import Moment
from rushlight.script.running import Runaway
from rushlight.script.triggers import first_fit, run_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.cues import Arrival, Happening
from rushlight.world.events import Prose
from rushlight.world.facts import is_heard
from rushlight.world.items import Item
from rushlight.world.perception import known_exits, present_fixtures
from rushlight.world.run import Run
from rushlight.world.things import Thing

MOST_PUT_OFF = 1000  # cues, as when each round passes more time


def _is_attending(creature: Creature) -> bool:
    return creature.able and creature.alert != "asleep" and not creature.beaten


def _everything_here(run: Run) -> list[Thing | None]:
    """None is the adventure itself."""
    room = run.room
    creatures = [it for it in (*run.members, *room.monsters) if _is_attending(it)]
    items = [item for holder in (*run.members, room, *present_fixtures(run)) for item in holder.all_within]
    return [*items, *present_fixtures(run), *known_exits(room), *creatures, room, None]


def _is_still_there(listener: Thing | None) -> bool:
    """An earlier answer may have done away with it."""
    if isinstance(listener, Creature):
        return not listener.dead and bool(listener.room or listener.in_party)
    return not isinstance(listener, Item) or listener.count > 0


def _tell_each(run: Run, act: Action, listeners: Iterable[Thing | None]) -> None:
    room = run.room_id
    for listener in listeners:
        triggers = listener.triggers if listener else run.adventure.file.on
        if run.outcome or run.room_id != room:
            return
        if not triggers or not _is_still_there(listener):
            continue
        entries = run.sites[(listener and listener.origin) or run.site].entries(triggers, act.verb)
        own = act._replace(actor=_bearer_of(listener) or act.actor)
        if entries and (answer := first_fit(run, own, listener, entries, act.verb, traced=True)):
            run_answer(run, own, answer)


def _bearer_of(listener: Thing | None) -> Creature | None:
    """What a carried item does, it does to whoever has it."""
    return listener.bearer if isinstance(listener, Item) and is_ours(listener.bearer) else None


def announce(run: Run, moment: Moment) -> None:
    if is_heard(run, moment) and not run.travelling:
        _tell_each(run, Action(moment, (run.standing or [run.hero])[0]), _everything_here(run))


def befall(run: Run, happening: Happening) -> None:
    """A creature hears of its own. So do the gear, the room and the adventure of one of the party."""
    name, creature, detail = happening
    if creature.is_ours:
        _tell_each(run, Action(name, creature, text=detail), [creature, *creature.in_use, run.room, None])
    else:
        _tell_each(run, Action(name, (run.standing or [run.hero])[0], text=detail), [creature])


def pass_a_round(run: Run) -> None:
    """In a long task, words that each round brings are shown only once."""
    if len(run.cues) > MOST_PUT_OFF:
        raise Runaway
    told = len(run.events)
    announce(run, Moment.ROUND)
    if not run.fight.on:
        said = {event for event in run.events[:told] if type(event) is Prose}
        run.events[told:] = [it for it in run.events[told:] if type(it) is not Prose or it not in said]


def hears_rounds(run: Run) -> bool:
    """Not on the way between rooms, or on a journey."""
    if not is_heard(run, Moment.ROUND) or run.travelling or run.is_cued(Arrival):
        return False
    holders = ((it.triggers, it.origin) if it else (run.adventure.file.on, "") for it in _everything_here(run))
    return any(triggers and run.sites[site or run.site].entries(triggers, Moment.ROUND) for triggers, site in holders)
