"""Finds the roll that an action would come to, by doing it as far as that roll and taking it all back.

It is done in the world as the party knows it. Here, whatever the party has not noticed is taken out of the room. While
`run.supposing`, no time passes, no unfound trap springs, no happening is answered, and no guess is confirmed.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto

from rushlight.content.dungeon import Feature
from rushlight.content.effects import Step
from rushlight.dice.stream import Roller
from rushlight.referee import cues, turns
from rushlight.referee.attempts import ComesToNothing, attempt
from rushlight.rules import monsters
from rushlight.rules.roll_terms import AboutToRoll, CheckTerms, Terms
from rushlight.script.running import Runaway
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import AlreadySo, First, Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.luck import Luck
from rushlight.world.perception import known_monsters, snares_near
from rushlight.world.places import Fixture, Snare
from rushlight.world.records import SEPARATOR
from rushlight.world.run import Run, Unforeseeable
from rushlight.world.things import Thing

MOST_TURNS = 20  # that it may take to come within reach


class _Showing:
    """Dice that show a given share of their sides."""

    def __init__(self, share: float) -> None:
        self.share = share

    def roll(self, sides: int) -> int:
        return max(1, round(sides * self.share))


class _Foreseen(Luck):
    """The dice that are really to come must have no say. The actor is quickest, and other rolls are middling."""

    def __init__(self, actor: Creature) -> None:
        self.actor = actor

    def dice(self, rule: str, roller: Creature, at_foe: bool = False) -> Roller:
        if rule == "initiative":
            return _Showing(1 if roller is self.actor else 0)
        return _Showing(0.5)

    def chance(self, run: Run, chances: int, whole: int, purpose: str) -> bool:
        return chances == whole

    def row_by_dice(self, run: Run, table: str, throw: Callable[[], Step]) -> Step:
        raise Unforeseeable

    def row(self, run: Run, table: str, rows: Sequence[Step]) -> Step:
        if len(rows) > 1:
            raise Unforeseeable
        return rows[0]


@contextmanager
def supposing(actor: Creature) -> Iterator[None]:
    """Whatever is done inside is taken back."""
    run = actor.run
    before, luck = run.checkpoint(), run.luck
    vars(run).update(supposing=True, luck=_Foreseen(actor))
    try:
        known = known_monsters(run)
        for stranger in run.room.monsters:
            if stranger.disguised or stranger not in known:
                monsters.send(stranger, None)
        yield
    finally:
        vars(run).update(supposing=False, luck=luck)
        run.roll_back(before)


def _as_it_seems(thing: Thing | None) -> Thing | None:
    """A creature in disguise is the plain feature that it passes for."""
    if not isinstance(thing, Creature) or not thing.disguised:
        return thing
    run = thing.run
    seeming = Fixture(run.ledger, SEPARATOR.join((Fixture.prefix, *run.room.key, thing.name)))
    vars(seeming).update(spec=Feature.model_construct(name=thing.name), is_scenery=False, latch=None)
    return seeming


def _give_a_turn(actor: Creature) -> None:
    fight = actor.run.fight
    fight.moved, fight.acted = (tuple(key for key in used if key != actor.id) for used in (fight.moved, fight.acted))


def _play_as_far_as_a_roll(run: Run, act: Action) -> None:
    """In a fight, a blow or a spell may first need turns of closing in or of drawing a weapon."""
    actor = act.actor
    if not actor.is_hero:
        _give_a_turn(actor)
    for turn in range(MOST_TURNS):
        position, told = actor.position, len(run.events)
        try:
            attempt(run, act)
        except Refusal:
            if turn == 0:
                raise
            return
        cues.drain(run)
        is_getting_ready = actor.position != position or any(type(it) is First for it in run.events[told:])
        is_used_up = isinstance(act.thing, Item) and not act.thing.count
        if not run.fight.on or not is_getting_ready or is_used_up:
            return
        _give_a_turn(actor)


def _is_foreseeable(terms: Terms, actor: Creature, known_traps: list[Snare]) -> bool:
    """Morale follows from a deed and is no part of it, and the party's own saves come without warning."""
    if not isinstance(terms, CheckTerms):
        return True
    if terms.rule == "save" and terms.stances[0].roller.side == actor.side:
        return any(snare.state == "sprung" for snare in known_traps)
    return terms.rule != "morale"


def first_roll(run: Run, command: Action) -> Terms | None:
    """The terms of the roll that a command would come to, if the party could foresee one. Raises Refusal."""
    known_traps = [snare for snare, _ in snares_near(run) if snare.state == "found"]
    command = command._replace(thing=_as_it_seems(command.thing), other=_as_it_seems(command.other))
    with supposing(command.actor):
        command = turns.as_commanded(run, command)
        turns.refuse_the_unfit(run, command)
        try:
            _play_as_far_as_a_roll(run, turns.opening_action(run, command))
        except AboutToRoll as roll:
            return roll.terms if _is_foreseeable(roll.terms, command.actor, known_traps) else None
        except (Unforeseeable, Runaway, ComesToNothing):
            return None
    return None


class Prospect(Enum):
    UNANSWERED = auto()
    NEEDLESS = auto()  # it is so already
    REFUSED = auto()  # by a rule, as when the door is locked
    TAKEN_UP = auto()


def prospect_of(run: Run, act: Action) -> Prospect:
    with supposing(act.actor):
        _give_a_turn(act.actor)
        try:
            attempt(run, turns.opening_action(run, act))
        except (Unruled, ComesToNothing):
            return Prospect.UNANSWERED
        except AlreadySo:
            return Prospect.NEEDLESS
        except Refusal:
            return Prospect.REFUSED
        except (AboutToRoll, Unforeseeable, Runaway):
            pass
    return Prospect.TAKEN_UP
