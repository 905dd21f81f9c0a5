"""Carries out a ruling: what it costs, its roll, and its outcome."""

from rushlight.actions.combat.attacks import start_on
from rushlight.actions.combat.blows import strike
from rushlight.actions.handler import Part, Spend, Steps
from rushlight.actions.rulings.cases import Case, pinned_in
from rushlight.actions.rulings.fates import fates
from rushlight.actions.rulings.on_things import give_makeshift
from rushlight.actions.trigger_gate import Answered, offer_to_triggers
from rushlight.content.rulings import AGAIN, IMPROVISE, Outcome
from rushlight.content.values import CLOSE
from rushlight.content.verbs import verb_called
from rushlight.rules.attack import improvised_blow
from rushlight.rules.checks import check, roll_off, taken_number
from rushlight.rules.descriptions import description
from rushlight.rules.peace import keep_the_peace
from rushlight.rules.pieces import Piece, piece_of
from rushlight.rules.positions import distance
from rushlight.rules.ranks import close_in
from rushlight.rules.stances import Stance, stance
from rushlight.script.running import Scope, run_script
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import AlreadySo, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import known_monsters
from rushlight.world.run import Run
from rushlight.world.things import Thing

RULE = "stunt"
WHY_IT_STAYS = {
    "carried": "{Thing} [is] more than you can spare.",
    "heavy": "{Thing} [is] too heavy and too firmly set for that.",
    "fixed": "{Thing} [is] too firmly fixed for that.",
    "item": "{Thing} [is] worth too much to be spoilt or lost that way.",
    "anything": "{Thing} may yet be wanted here, and [is] left where {it} [is].",
}


class _Stays(Unruled, AlreadySo):
    """What was to be done with it next may still be done where it lies."""


def _would_confirm_a_guess(case: Case, piece: Piece) -> bool:
    """`odds` must not tell which of the common gear some puzzle asks for."""
    is_common_gear = isinstance(piece.thing, Item) and not piece.thing.site and not piece.thing.spec.value
    return piece.thing.run.supposing and case.act.is_a_guess and is_common_gear


def _what_is_lacking(case: Case) -> str:
    if case.tool is None:
        return "there is none to hand"
    is_a_light = isinstance(case.tool.thing, Item) and case.tool.thing.spec.burns
    return "{tool} is not lit" if is_a_light and "flame" in case.row.needs else "{tool} will not do"


def _refuse_what_cannot_be(case: Case) -> None:
    row = case.row
    if row.refuse:
        raise Unruled(row.refuse, **case.nouns)
    if case.is_lacking:
        raise Unruled(
            "That needs {needs}, and " + _what_is_lacking(case) + ".", needs=row.needs, tool=case.nouns["tool"]
        )
    if (piece := pinned_in(case)) and not _would_confirm_a_guess(case, piece):
        why = next(text for trait, text in WHY_IT_STAYS.items() if piece.meets((trait,)))
        seen = description(case.act.actor.run, piece.thing) if why == WHY_IT_STAYS["anything"] else ""
        raise _Stays(why + " {seen}" * bool(seen), thing=piece.noun, seen=seen)


def _trick(case: Case) -> str:
    """Rows whose names begin with the same word are one trick."""
    return case.name.partition(" ")[0]


def _with_edges(case: Case, stand: Stance) -> Stance:
    stand = stand.with_edge("together", "together" in case.act.manner and len(stand.roller.run.standing) > 1)
    if case.target is None or case.victim is None:
        return stand
    traits = case.target.traits
    is_caught_unawares = bool(case.row.hostile) and "unaware" in traits
    stand = stand.with_edge("asleep" if "asleep" in traits else "unaware", is_caught_unawares)
    stand = stand.with_edge("held", "held" in traits)
    return stand.with_edge("seen before", -(_trick(case) in case.victim.tricks_seen))


def _best(creature: Creature, attributes: tuple[str, ...], skill: str = "") -> Stance:
    return stance(creature, max(attributes, key=creature.bonus), skill)


def _succeeds(run: Run, case: Case) -> bool:
    row, actor, victim = case.row, case.act.actor, case.victim
    if row.attack and victim:
        name = case.tool.name if case.tool else "boot"
        roll = strike(improvised_blow(actor, name, row.attack.damage, row.attack.type, row.range, RULE), victim)
        return bool(roll and roll.won)
    if not row.roll:
        return True
    ours = _with_edges(case, _best(actor, row.roll, row.skill))
    if row.against and victim:
        theirs = _best(victim, row.against)
        return roll_off(RULE, _trick(case), ours, theirs.modifiers[0][0], theirs)
    taken = taken_number(actor, case.act.manner, "has its price")
    return bool(check(RULE, _trick(case), ours, run.rules.target(row.dc), taken).won)


def _beside(run: Run, case: Case, victim: Creature) -> list[Creature]:
    """Violence passes by one for whom the author has written what an attack does, or it would get round that."""
    if victim.beaten:
        return [it for it in known_monsters(run) if it.beaten and it is not victim]
    near = [it for it in run.foes if it is not victim and distance(it, victim) <= CLOSE]
    if not case.row.hostile:
        return near
    return [it for it in near if find_answer(run, Action("attack", case.act.actor, it)) is None]


def _caught(run: Run, case: Case) -> tuple[Creature, ...]:
    """Whom the outcome's effects fall on: the target and those beside it, or else whoever acted."""
    if victim := case.victim:
        return (victim, *_beside(run, case, victim)[: case.row.catches - 1])
    if case.target and "creature" in case.target.traits and isinstance(case.target.thing, Creature):
        return (case.target.thing,)
    return (case.act.actor,)


def _note_who_saw(run: Run, case: Case) -> None:
    if case.victim and not case.row.attack:
        for witness in known_monsters(run):
            if (witness.aware or witness is case.victim) and _trick(case) not in witness.tricks_seen:
                witness.tricks_seen += (_trick(case),)


def _meet_their_fates(case: Case, outcome: Outcome) -> dict[Thing | None, Thing]:
    """Returns the item that each piece of scenery has become, if it was picked up."""
    actor = case.act.actor
    roles = (
        (case.target, outcome.target),
        (case.tool, outcome.tool),
        (case.place, outcome.place),
        (piece_of(actor, actor), outcome.actor),
    )
    became: dict[Thing | None, Thing] = {}
    for piece, fate in roles:
        if piece and fate and (item := fates()[fate](case, piece, outcome)):
            became[piece.thing] = item
    return became


def _next_deed(case: Case, verb: str, became: dict[Thing | None, Thing]) -> Action:
    def as_it_now_is(thing: Thing | None) -> Thing | None:
        return became.get(thing, thing)

    act = case.act
    if verb == AGAIN:
        return act._replace(thing=as_it_now_is(act.thing), other=as_it_now_is(act.other), called=())
    target = case.target.thing if case.target else None
    tool = case.tool.thing if case.tool else None
    needs = verb_called(verb).needs
    if ("thing" in needs and target is None) or ("other" in needs and tool is None):
        raise Unruled("You can see no way to do that.")
    return act.as_(verb, as_it_now_is(target), as_it_now_is(tool))


def come_to(run: Run, case: Case, outcome: Outcome, tone: str) -> Action | None:
    """Brings an outcome about. Returns what is to be done next, if anything."""
    actor, means = case.act.actor, case.place or case.tool
    if outcome.tell:
        run.tell(outcome.tell, tone, **case.nouns)
    cause = means.noun.text if means else "misadventure" if actor.is_hero else actor.noun.text
    run_script(Scope(actor, run.site, _caught(run, case), cause), outcome.do)
    became = _meet_their_fates(case, outcome)
    if outcome.gives:
        give_makeshift(actor, outcome.gives)
    return _next_deed(case, outcome.then, became) if outcome.then else None


def _come_to_blows(run: Run, case: Case, victim: Creature) -> Part:
    """Whether the actor gets to try it. What an author has written for an attack answers any violence."""
    actor = case.act.actor
    keep_the_peace(victim)
    if offer_to_triggers(run, Action("attack", actor, victim)) is Answered.INSTEAD:
        yield Spend(1, steady=True)
        return False
    if case.row.hostile == "quietly" and case.target and "unaware" in case.target.traits:
        return True
    if not (yield from start_on(actor, victim)):
        return False
    is_tool_to_hand = not (case.tool and isinstance(case.tool.thing, Item)) or bool(case.tool.thing.count)
    if not victim.is_foe or not victim.is_here or not is_tool_to_hand:
        run.tell("The moment for that has passed.")
        return False
    return close_in(actor, victim, case.row.range)


def rule_on(run: Run, case: Case) -> Steps:
    _refuse_what_cannot_be(case)
    row, actor, victim = case.row, case.act.actor, case.victim
    if case.act.verb == IMPROVISE:
        run.tell("{Who} set[s] out to {plan}.", who=actor, plan=case.act.text)
    if row.hostile and victim and not (yield from _come_to_blows(run, case, victim)):
        return
    if row.time > 1 and not (yield Spend(row.time)):
        run.tell("You are interrupted.")
        return
    has_a_roll, has_won = bool(row.roll or row.attack), _succeeds(run, case)
    _note_who_saw(run, case)
    tone = ("good" if has_won else "bad") if has_a_roll else ""
    outcome = row.success if has_won else row.failure
    if victim and not actor.is_hero and case.act.verb != IMPROVISE and "{actor" not in str(outcome.tell).lower():
        run.tell("{Who} tr[y|ies] to {deed} {thing}.", who=actor, deed=case.act.verb, thing=case.act.thing or victim)
    next_deed = come_to(run, case, outcome, tone)
    if has_a_roll:
        run.tip("rulings")
    if has_a_roll or row.hostile:
        run.fight.use_action(actor)
    if next_deed:
        yield next_deed
    elif row.time == 1 and not run.fight.has_acted(actor):
        yield Spend(1, steady=True)
