"""Finds the row of the ruleset's rulings that fits an action, and what fills each of its roles."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from rushlight.content.effects import all_steps, effect_keys
from rushlight.content.pins import pins_of
from rushlight.content.rulings import ALTERING, ANY_PLAN, ANY_PURPOSE, IMPROVISE, Ruling
from rushlight.content.verbs import Trait
from rushlight.english.stems import stems
from rushlight.english.text import words
from rushlight.rules.pieces import Piece, is_pinned, piece_of, scenery_here
from rushlight.rules.targets import likeliest_foe
from rushlight.script.candidates import mentions
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.items import Item
from rushlight.world.perception import known_exits, known_monsters, loose_items
from rushlight.world.places import Place
from rushlight.world.things import Thing, seems_plural

PURPOSE = re.compile(r"\b(so|in case|to (?!(the|an?|your|its?|his|her|him|them|you)\b)\w+ \w+)\b")
OWN_PARTS = ("eyes", "face", "legs", "ankle", "shin")  # `your eyes` in a plan blinds nobody
TAKES_A_PART = ("taken", "spent", "dropped", "thrown")


class Case(NamedTuple):
    """A ruling, as it applies to one action."""

    act: Action
    name: str
    row: Ruling
    target: Piece | None
    tool: Piece | None = None
    place: Piece | None = None
    is_lacking: bool = False  # the row needs a tool, and `tool` is none or will not do

    @property
    def victim(self) -> Creature | None:
        thing = self.target.thing if self.target else None
        return thing if is_stranger(thing) and not thing.dead and not thing.disguised else None

    def has_a_part_for(self, thing: Thing | None) -> bool:
        return thing in [it.thing for it in (self.target, self.tool if self.row.tool else None, self.place) if it]

    @property
    def is_a_no(self) -> bool:
        return bool(self.row.refuse) or self.is_lacking

    @property
    def is_slight(self) -> bool:
        """Whether it is only a word, or a closer look."""
        success = self.row.success
        has_a_fate = success.target or success.place or success.actor or success.gives or self.row.attack
        has_effects = effect_keys(success.do) - {"noise"} or (success.do and not self.tool)
        leads_on = success.then not in ("", "search", "examine", "approach", "avoid") or (
            self.row.roll and success.then
        )
        return not (has_a_fate or has_effects or leads_on)

    @property
    def is_only_told(self) -> bool:
        """Whether it is a plan that fits nothing in particular, and is taken as done to no effect."""
        return ANY_PLAN in self.row.plans and not self.row.roll and self.is_slight

    @property
    def nouns(self) -> dict[str, Any]:
        """For the row's templates."""
        pieces = {"target": self.target, "tool": self.tool, "place": self.place}
        return {"actor": self.act.actor} | {role: it.noun if it else "nothing" for role, it in pieces.items()}


def alters(row: Ruling, role: str) -> bool:
    """Whether it may move, spoil or use up what is in a role."""
    return getattr(row.success, role) in ALTERING or getattr(row.failure, role) in ALTERING


def is_many(piece: Piece) -> bool:
    """As casks are, but not tongs."""
    noun = piece.thing.run.rules.lexicon.entry(piece.name).noun
    return piece.meets(("scenery", "not wearable")) and bool(noun) and piece.noun.plural and not seems_plural(noun)


def is_lasting(piece: Piece) -> bool:
    """One taken from a heap leaves the heap, as a bucketful leaves the pool."""
    is_a_source = "liquid" in piece.traits and "loose" not in piece.traits
    return "scenery" in piece.traits and ("heap" in piece.traits or is_a_source or is_many(piece))


def pinned_in(case: Case) -> Piece | None:
    """What it would move, spoil or use up, that a puzzle may depend on."""
    for role in ("target", "tool", "place"):
        piece: Piece | None = getattr(case, role)
        if piece is None or not alters(case.row, role) or "creature" in piece.traits:
            continue
        fates = {getattr(outcome, role) for outcome in (case.row.success, case.row.failure)} - {""}
        takes_only_some = is_lasting(piece) and fates.issubset(TAKES_A_PART)
        if not (takes_only_some or (is_many(piece) and fates == {"toppled"})) and is_pinned(piece):
            return piece
    return None


def _strangers(actor: Creature) -> list[Thing]:
    """Enemies first. The peaceable are meant only when they are named."""
    foe, known = likeliest_foe(actor), [it for it in known_monsters(actor.run) if it.wary and not it.disguised]
    return [foe, *known] if foe else [*known]


def _likely_targets(act: Action) -> Iterator[Piece]:
    run = act.actor.run
    exits = sorted(known_exits(run.room), key=lambda it: (it.latch is None, it.way.name == run.came_by))
    yield from (piece_of(it, act.actor) for it in (*_strangers(act.actor), act.actor))
    if act.has(Trait.RULED) or act.has(Trait.SEEKS_A_PLACE):
        yield from (piece_of(it, act.actor) for it in exits)
        yield from scenery_here(act.actor)


def _tools_to_hand(actor: Creature) -> Iterator[Piece]:
    """What costs the party least comes first."""
    run = actor.run
    gear = [item for member in sorted(run.members, key=lambda it: it is not actor) for item in member.contents]
    items = sorted([*gear, *loose_items(run)], key=lambda it: (not it.is_makeshift, not it.burns_until, not it.use))
    yield from (piece_of(it, actor) for it in items if it.is_makeshift or it.burns_until)
    yield from scenery_here(actor)
    yield from (piece_of(it, actor) for it in items if not it.is_coin)


def _can_spare(piece: Piece) -> bool:
    is_in_use = (
        isinstance(piece.thing, Item)
        and not piece.thing.is_makeshift
        and bool(piece.thing.use or piece.thing.spec.damage)
    )
    return is_lasting(piece) or not (is_in_use or is_pinned(piece))


def _first(pieces: Iterable[Piece], needs: tuple[str, ...], but: Piece | None = None) -> Iterator[Piece]:
    return (it for it in pieces if it.meets(needs) and (but is None or (it.thing, it.key) != (but.thing, but.key)))


def _with_a_target(case: Case, is_by_its_tool: bool = False) -> Case | None:
    """A blow is guessed at only in a fight, or for a verb that can mean little else."""
    act, row = case.act, case.row
    if case.target:
        return case if row.target and case.target.meets(row.target) else None
    if not row.target:
        return case
    is_a_plan = act.verb == IMPROVISE
    is_heard_by_all = row.against == ("wis",) and ANY_PLAN not in row.plans  # so it needs no aim
    if is_a_plan and not row.tool and not is_heard_by_all:
        return None
    if not act.actor.run.fight.on and (is_a_plan or (row.hostile and not act.has(Trait.RULED))):
        return None
    strangers = (piece_of(it, act.actor) for it in _strangers(act.actor))
    likely = strangers if is_by_its_tool or is_a_plan else _likely_targets(act)
    target = next(_first(likely, row.target, but=case.tool), None)
    return case._replace(target=target) if target else None


def _with_a_tool(case: Case) -> Case | None:
    """A plan uses what it names, and otherwise nothing that would be the worse for it."""
    row = case.row
    is_a_plan = case.act.verb == IMPROVISE
    may_look_for_one = row.needs and not alters(row, "tool") if is_a_plan else row.needs or case.act.has(Trait.RULED)
    if row.tool and case.tool is None and may_look_for_one:
        fitting = _first(_tools_to_hand(case.act.actor), row.tool, but=case.target)
        case = case._replace(tool=next(filter(_can_spare, fitting) if alters(row, "tool") else fitting, None))
    if not row.tool or (case.tool and case.tool.meets(row.tool)):
        return case
    return case._replace(is_lacking=True) if row.needs and case.act.verb in row.verbs else None


def _cast(case: Case, thing: Piece | None, other: Piece | None) -> Case | None:
    """Gives the command's objects their roles."""
    row, verb = case.row, case.act.verb
    is_a_place = bool(other and row.place and other.meets(row.place))
    if row.place and not is_a_place:
        return None
    place, other = (other, None) if is_a_place else (None, other)
    is_a_tool = verb in (*row.using, IMPROVISE) and row.tool and thing and "creature" not in thing.traits
    if is_a_tool and thing and thing.meets(row.tool):
        as_a_tool = _with_a_target(case._replace(target=other, tool=thing, place=place), is_by_its_tool=True)
        if as_a_tool:
            return as_a_tool
    if verb not in (*row.verbs, IMPROVISE):
        return None
    # As in `tie the goblin to the pillar`, where the rope goes without saying.
    is_only_nearby = other is not None and other.traits.isdisjoint(("loose", "liquid")) and not other.meets(row.tool)
    is_only_nearby = is_only_nearby and not case.act.has(Trait.STRIKES)
    return _with_a_target(case._replace(target=thing, tool=None if is_only_nearby else other, place=place))


def _would_answer_a_test(act: Action, row: Ruling) -> bool:
    """A condition that the adventure asks about is for the adventure to give."""
    steps = all_steps(row.success.do + row.failure.do)
    names = {mention.name for step in steps for effect in step.effects for mention in effect.mentions}
    return bool(names) and not names.isdisjoint(pins_of(act.actor.run.adventure).conditions)


def _mistakes_a_friend(case: Case) -> bool:
    """To put or pour something on someone peaceable is no attack."""
    is_plainly_violent = case.act.verb in case.row.verbs or case.act.has(Trait.RISKY)
    return bool(case.row.hostile and case.victim and not case.victim.wary and not is_plainly_violent)


@lru_cache(maxsize=8)
def _words_and_pairs(plan: str, names: frozenset[str]) -> frozenset[str]:
    """Not those that are only part of a name, as in `the bolted door` or `the sheet ghost`."""
    said = words(plan.partition(" let the ")[0])  # what others are left to do is no part of it
    pairs = (f"{stem} {after}" for word, after in pairwise(said) for stem in stems(word))
    singles = (
        word
        for before, word in pairwise(("", *said))
        if not (before == "your" and word in OWN_PARTS) and not (word in names and (before == "the" or before in names))
    )
    aims = [ANY_PURPOSE] if PURPOSE.search(plan) else []
    return frozenset([ANY_PLAN, *aims, *(stem for word in singles for stem in stems(word)), *pairs])


def _names_in(room: Place) -> frozenset[str]:
    names = (name for it in (*room.fixtures.values(), *room.doorways.values()) for name in it.names)
    return frozenset(word for name in names for word in words(name))


def _has_its_words(act: Action, row: Ruling, plan: frozenset[str]) -> bool:
    if act.verb == IMPROVISE:
        return not plan.isdisjoint(row.plans)
    return not row.about or any(mentions(act.text, word) for word in row.about)


def case_for(act: Action) -> Case | None:
    """Later rows are tried first, so the particular comes after the general, and house rules after both."""
    actor, run = act.actor, act.actor.run
    if not (actor.is_ours and run.applies("stunt") and run.rules.rulings_for(act.verb)):
        return None
    thing_as, other_as = act.called or ("", "")
    thing = piece_of(act.thing, actor, thing_as) if act.thing else None
    other = piece_of(act.other, actor, other_as) if act.other else None
    return case_with(act, thing, other)


def case_with(act: Action, thing: Piece | None, other: Piece | None) -> Case | None:
    run = act.actor.run
    plan = _words_and_pairs(act.text, _names_in(run.room)) if act.verb == IMPROVISE else frozenset[str]()
    second_best = None  # one that has no use for the second object
    for name, row in run.rules.rulings_for(act.verb):
        if row.when not in ("", "fighting" if run.fight.on else "calm"):
            continue
        if not _has_its_words(act, row, plan):
            continue
        case = _cast(Case(act, name, row, None), thing, other)
        if (
            case
            and not _mistakes_a_friend(case)
            and (case := _with_a_tool(case))
            and not _would_answer_a_test(act, row)
        ):
            if case.is_lacking and case.tool:  # some earlier row may have a use for it
                second_best = second_best or case
            elif other is None or case.has_a_part_for(other.thing):
                return case
            elif "creature" not in other.traits or case.is_a_no:
                second_best = second_best or case
    return second_best


def is_ruled_on(act: Action) -> bool:
    """For a rule that has some answer of its own, and gives way only to a ruling that can be carried out."""
    case = case_for(act)
    return case is not None and not case.is_a_no and pinned_in(case) is None
