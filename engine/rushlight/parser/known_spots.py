"""Names that a thing has only by what the party knows: the parts of a trap, the wall with a door in it, a climb."""

from rushlight.content.ways import DIRECTIONS
from rushlight.english.plurals import singular_forms
from rushlight.english.text import words
from rushlight.rules.knowledge import signs_of
from rushlight.script.candidates import mentions
from rushlight.world.perception import known_exits, snares_near
from rushlight.world.run import Run
from rushlight.world.sight import can_see
from rushlight.world.things import Thing
from rushlight.world.vocabulary import ARTICLES, Phrase
from rushlight.world.wording import wording

WORKINGS = frozenset(words("mechanism trigger workings plate wire tripwire spring needle dart catch"))


def _by_its_wall(run: Run, heading: str) -> list[Thing]:
    """A secret door is its wall once it is found. Until then, the wall is whatever shows on it."""
    for doorway in run.room.doorways.values():
        if doorway.way.heading == heading and doorway.spec.secret:
            return [doorway] if doorway.found else [*signs_of(run, doorway.spec)[:1]]
    return []


def _by_its_parts(run: Run, phrase: Phrase) -> list[Thing]:
    """`the raised stone`, of a trap whose finding spoke of one."""
    noun, name = phrase[-1], f" {' '.join(phrase)} "
    is_a_working = not WORKINGS.isdisjoint((noun, *singular_forms(noun)))
    is_a_noun = bool(run.rules.lexicon.entry(noun).noun)
    for snare in (it for it, _ in snares_near(run) if it.state):
        if (is_a_working and snare.armed and not phrase[1:]) or (
            (is_a_noun or is_a_working) and name in f" {' '.join(words(snare.spec.found))} "
        ):
            return [snare]
    return []


def _by_what_opens_it(run: Run, phrase: Phrase) -> list[Thing]:
    """`the stone`, of a secret door whose finding spoke of one."""
    found = (it for it in known_exits(run.room) if it.spec.secret and not it.is_open)
    doors: list[Thing] = [it for it in found if mentions(wording(run, it.text), " ".join(phrase))]
    return doors if run.rules.lexicon.entry(phrase[-1]).noun else []


def known_as(run: Run, phrase: Phrase) -> list[Thing]:
    """For words that name nothing else here."""
    if not ARTICLES.isdisjoint(phrase) or not can_see(run.hero):
        return []
    if len(phrase) == 2 and phrase[1] == "wall" and phrase[0] in DIRECTIONS:
        return _by_its_wall(run, phrase[0])
    if phrase in (("climb",), ("leap",), ("swim",)):
        return [it for it in known_exits(run.room) if it.obstacle == phrase[0]]
    return _by_its_parts(run, phrase) or _by_what_opens_it(run, phrase)
