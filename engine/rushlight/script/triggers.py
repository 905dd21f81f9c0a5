"""Finds the entry under `on:` that answers an action or a happening in play, and runs it."""

from collections.abc import Iterable
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Script, Step, Triggers
from rushlight.content.verbs import Trait
from rushlight.english.text import fold
from rushlight.script.candidates import Candidate, Occasion, candidates, candidates_among, springs_a_trap
from rushlight.script.corpses import is_silenced
from rushlight.script.running import Scope, run_step
from rushlight.script.traps import spring
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.facts import holds
from rushlight.world.perception import keeper_of, present_fixtures
from rushlight.world.places import Backdrop, Doorway, Fixture, Flag, Place
from rushlight.world.run import Run
from rushlight.world.things import Item, Thing


class Answer(NamedTuple):
    entry: Step
    holder: Thing | None  # None for the adventure itself
    site: str
    once: str  # the name under which its having run is remembered, if it runs only once


class _OccasionInPlay(Occasion[Thing | None]):
    """As a holder, None is the adventure itself."""

    def __init__(self, run: Run, act: Action, is_happening: bool = False) -> None:
        super().__init__(act.verb, act.thing, act.other, act.text, is_happening)
        self.run, self.act = run, act

    def can_answer(self, target: Thing | None) -> bool:
        return not isinstance(target, Place) and (self.verb == "examine" or not keeper_of(target))

    def is_inanimate(self, target: Thing | None) -> bool:
        return isinstance(target, Fixture | Doorway | Item)

    def bystanders(self) -> list[Thing | None]:
        room = self.run.room
        return [*present_fixtures(self.run), *room.doorways.values(), *room.monsters]

    def surroundings(self) -> list[Thing | None]:
        return [self.run.room, None]

    def triggers_of(self, holder: Thing | None) -> Triggers:
        return holder.triggers if holder else self.run.adventure.file.on

    def site_of(self, holder: Thing | None) -> str:
        return holder.origin if holder and holder.origin else self.run.site

    def author_of(self, holder: Thing | None) -> Adventure:
        return self.run.sites[self.site_of(holder)]

    def owner_of(self, holder: Thing | None) -> str:
        if isinstance(holder, Item | Creature):
            return holder.kind
        return holder.id if holder else ""

    def names_of(self, target: Thing | None) -> tuple[str, ...]:
        match target:
            case Item():
                return (target.kind, target.spec.like)
            case Creature():
                return target.written_as
            case Fixture():
                return (target.key[2], target.spec.id)
            case Doorway():
                return (target.way.name, target.spec.id, fold(target.spec.door))
            case Backdrop():
                return (target.name,)
        return ()

    def offers(self, amount: str, site: str) -> bool:
        """For a `with` such as `5 gp` or `3 candles`: so much is offered, and the party has it. Any coins will do."""
        adventure = self.run.sites[site]
        kind, number = adventure.lot(amount)
        wanted, needed = adventure.items[kind], number.bounds[0]
        for item in (self.thing, self.other):
            if not isinstance(item, Item):
                continue
            if item.is_coin if "coin" in wanted.properties else kind in self.names_of(item):
                offered = self.act.number or item.count
                is_enough = offered * item.spec.value >= needed * wanted.value if item.is_coin else offered >= needed
                return is_enough and holds(self.run, f'carrying "{amount}"', site)
        return False

    def _is_secret(self, entry: Step) -> bool:
        """Whether `odds` must leave it out, since it would show where to look, or a puzzle's answer."""
        return self.act.has(Trait.SEEKS_SECRETS) or (bool(entry.with_) and self.act.is_a_guess)

    def first_to_fit(self, choices: Iterable[Candidate[Thing | None]]) -> Answer | None:
        for holder, entry, once, amounts in choices:
            site = self.site_of(holder)
            if once and self.run.get(Flag, site, "once", once).value:
                continue
            if amounts and not any(self.offers(amount, site) for amount in amounts):
                continue
            if self.run.supposing and self._is_secret(entry):
                continue
            if holds(self.run, entry.if_, site) and not is_silenced(entry, self.act, site):
                return Answer(entry, holder, site, once)
        return None


def find_answer(run: Run, act: Action) -> Answer | None:
    if not act.actor.is_ours:  # an adventure's entries are written about what the party does
        return None
    occasion = _OccasionInPlay(run, act)
    return occasion.first_to_fit(candidates(occasion))


def first_fit(run: Run, act: Action, holder: Thing, entries: Script, label: str) -> Answer | None:
    """The answer among some entries that are not under `on:`, such as those of a topic."""
    occasion = _OccasionInPlay(run, act)
    return occasion.first_to_fit(candidates_among(occasion, holder, entries, label))


def run_answer(run: Run, act: Action, answer: Answer) -> None:
    holder = answer.holder
    if answer.once:
        run.get(Flag, answer.site, "once", answer.once).value = 1
    if isinstance(holder, Fixture) and springs_a_trap(act.verb):
        spring(holder.snare, act.actor)
    scope = Scope(
        act.actor,
        answer.site,
        cause=holder.noun.text if holder and not isinstance(holder, Place) else "misadventure",
        source=holder,
        objects=(act.thing, act.other),
        manner=act.manner,
        once=answer.entry.once,
    )
    run_step(scope, answer.entry)


def happen(run: Run, happening: str, subject: Place | Creature) -> None:
    """Answer something that has happened to a creature, or to the room that the party is in."""
    if run.supposing or not (subject.triggers or run.room.triggers or run.adventure.file.on):
        return
    act = Action(happening, (run.standing or [run.hero])[0], subject)
    occasion = _OccasionInPlay(run, act, is_happening=True)
    if answer := occasion.first_to_fit(candidates(occasion)):
        run_answer(run, act, answer)
