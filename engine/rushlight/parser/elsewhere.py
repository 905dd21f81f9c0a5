"""Where the party last saw something that is not here."""

from rushlight.english.text import words
from rushlight.parser.view import View, once
from rushlight.rules.routes import known_rooms
from rushlight.world.places import Place
from rushlight.world.scenery import prose_of
from rushlight.world.things import Thing
from rushlight.world.vocabulary import BY_NOUN, Phrase


def _sights(view: View, room: Place, noun: str) -> list[Thing]:
    """Only what nobody could have missed: those who were met there, and the features that its prose names."""
    sights: list[Thing] = [it for key in room.natives if (it := view.run.ledger[key]).met and it.proper]
    sights += [it for it in room.monsters if it.met and it.proper and not (it.wary or it.patrol)]
    if room.seen and noun not in view.prose_words and noun in words(prose_of(room)):
        sights += [it for it in room.fixtures.values() if not (it.spec.hidden or it.spec.if_ or it.is_scenery)]
    return sights


@once
def seen_in(view: View, name: Phrase) -> Place | None:
    rooms = sorted((it for it in known_rooms(view.run) if it is not view.run.room), key=lambda it: -it.visited)
    for room in rooms if name else ():
        if any(fit.closeness >= BY_NOUN for fit in view.matching(name, _sights(view, room, name[-1]))):
            return room
    return None
