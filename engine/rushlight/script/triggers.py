"""Finds the entry under `on:` that answers an action or a happening in play, and runs it."""

from collections.abc import Iterable
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Script, Step, Triggers
from rushlight.content.happenings import Moment
from rushlight.content.things import ItemKind
from rushlight.content.verbs import Trait
from rushlight.english.text import fold, listing
from rushlight.script.candidates import Candidate, Occasion, candidates, candidates_among, catch_alls, springs_a_trap
from rushlight.script.corpses import is_silenced
from rushlight.script.running import Scope, run_step
from rushlight.script.tracing import trace_a_miss, trace_an_entry
from rushlight.script.traps import spring
from rushlight.world.action import Action
from rushlight.world.context import Context, holds
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.facts import is_heard
from rushlight.world.items import Item
from rushlight.world.perception import keeper_of, present_fixtures
from rushlight.world.places import Backdrop, Doorway, Fixture, Flag, Place
from rushlight.world.run import Run
from rushlight.world.things import Thing

TAKING_IT_OVER = ("take", "wear", "wield", "drink", "eat")


class Answer(NamedTuple):
    entry: Step
    holder: Thing | None  # None for the adventure itself
    site: str
    once: str  # the name under which its having run is remembered, if it runs only once
    has_a_with: bool = False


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

    def item_kind_of(self, target: Thing | None) -> ItemKind | None:
        return target.spec if isinstance(target, Item) else None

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

    def _is_secret(self, has_a_with: bool) -> bool:
        """Whether `odds` must leave it out, since it would show where to look, or a puzzle's answer."""
        return self.act.has(Trait.SEEKS_SECRETS) or (has_a_with and self.act.is_a_guess)

    def _hindrance(self, candidate: Candidate[Thing | None], context: Context) -> str:
        """Why an entry does not fit, apart from its `if`."""
        _, entry, once, amounts, has_a_with = candidate
        if once and self.run.get(Flag, context.site, "once", once).value:
            return "has had its once"
        if amounts and not any(self.offers(amount, context.site) for amount in amounts):
            return f"needs {listing(amounts, 'or')} to be offered"
        if self.run.supposing and self._is_secret(has_a_with):
            return "is a secret"
        return "is not for the dead" if is_silenced(entry, self.act, context) else ""

    def first_to_fit(self, choices: Iterable[Candidate[Thing | None]], traced: bool = False) -> Answer | None:
        traced = traced and self.run.tracing
        for index, candidate in enumerate(choices):
            holder, entry, site = candidate.holder, candidate.entry, self.site_of(candidate.holder)
            salt = f"{self.verb} {holder and holder.id} {index}"
            context = Context(self.run, site, holder, self.act.actor, self.act, salt)
            if hindrance := self._hindrance(candidate, context):
                if traced:
                    trace_an_entry(context, entry, hindrance)
            elif context.holds(entry.if_):
                return Answer(entry, holder, site, candidate.once, candidate.has_a_with)
            elif traced:
                trace_a_miss(context, entry)
        return None


def find_answer(run: Run, act: Action, traced: bool = False) -> Answer | None:
    if not act.actor.is_ours:  # an adventure's entries are written about what the party does
        return None
    occasion = _OccasionInPlay(run, act)
    return occasion.first_to_fit(candidates(occasion), traced)


def find_a_catch_all(run: Run, act: Action) -> Answer | None:
    if not act.actor.is_ours or not is_heard(run, Moment.ANY):
        return None
    occasion = _OccasionInPlay(run, act)
    return occasion.first_to_fit(catch_alls(occasion), traced=True)


def first_fit(
    run: Run,
    act: Action,
    holder: Thing | None,
    entries: Script,
    label: str,
    owner: str | None = None,
    traced: bool = False,
) -> Answer | None:
    """The answer among some of a holder's entries, such as those of a topic."""
    occasion = _OccasionInPlay(run, act)
    return occasion.first_to_fit(candidates_among(occasion, holder, entries, label, owner), traced)


def _user_of(holder: Thing | None, act: Action) -> Creature:
    """What a companion wears or wields does its work for them, whoever gave the word."""
    if not isinstance(holder, Item) or holder is not act.thing or not holder.use or act.verb in TAKING_IT_OVER:
        return act.actor
    wearer, is_format_1 = holder.owner, holder.run.sites[holder.site or holder.run.site].file.format == 1
    return wearer if is_ours(wearer) and not is_format_1 else act.actor


def run_answer(run: Run, act: Action, answer: Answer) -> None:
    holder = answer.holder
    if answer.once:
        run.get(Flag, answer.site, "once", answer.once).value = 1
    if isinstance(holder, Fixture) and springs_a_trap(act.verb):
        spring(holder.snare, act.actor)
    scope = Scope(
        _user_of(holder, act),
        answer.site,
        cause=holder.noun.text if holder and not isinstance(holder, Place) else "misadventure",
        source=holder,
        act=act,
        once=answer.entry.once,
    )
    if run.tracing:
        trace_an_entry(scope.context, answer.entry, "runs")
    run_step(scope, answer.entry)


def happen(run: Run, happening: str, subject: Place | Creature) -> None:
    """Answer something that has happened to a creature, or to the room that the party is in."""
    if run.supposing or not (subject.triggers or run.room.triggers or run.adventure.file.on):
        return
    act = Action(happening, (run.standing or [run.hero])[0], subject)
    occasion = _OccasionInPlay(run, act, is_happening=True)
    if answer := occasion.first_to_fit(candidates(occasion), traced=True):
        run_answer(run, act, answer)
