"""Waiting and resting."""

from rushlight.actions.action import Action, Cost, Spend, Steps, action
from rushlight.actions.services import go_for
from rushlight.content.text import duration, listing, money
from rushlight.content.values import ROUNDS_PER_DAY, parse_duration
from rushlight.rules import coins, focus, light, rest
from rushlight.rules.checks import threatened
from rushlight.world.events import Noun, Refusal
from rushlight.world.facts import party_coins
from rushlight.world.run import Run

LONGEST_WAIT = 7 * ROUNDS_PER_DAY


def _span(text: str) -> int:
    """The rounds that were asked for, or 0 if no time was named. A bare number is rounds."""
    if not any(map(str.isdigit, text)) and not text.endswith(("round", "minute", "hour", "day")):
        return 0
    try:
        rounds = parse_duration(f"{text} rounds" if text.isdigit() else text.replace("turn", "round"))
    except ValueError as fault:
        raise Refusal("{fault}.", fault=str(fault)) from None
    if not 0 < rounds <= LONGEST_WAIT:
        raise Refusal("You can wait from a round up to the limit of {limit}.", limit=duration(LONGEST_WAIT))
    return rounds


@action("wait", cost=Cost.FREE)
def wait(run: Run, act: Action) -> Steps:
    """In a fight it passes one turn. A hero who is stable and unconscious waits until they wake."""
    actor = act.actor
    if run.fight.on:
        if actor.able:
            run.tell("{Actor} hold[s] back.", actor=actor)
        run.fight.acted = True
        return
    asleep = not actor.standing and not actor.dying
    rounds, start = _span(act.text) or (run.rules.numbers.stable_time if asleep else 1), run.clock
    finished = yield Spend(rounds)
    run.tell("{Time} go[es] by.", time=Noun(duration(run.clock - start), duration(run.clock - start).endswith("s")))
    if finished and not asleep and rounds >= run.rules.numbers.dazed_rest:
        rest.shake_off_daze(run)


def is_barricaded(run: Run) -> bool:
    return any(doorway.latch and doorway.latch.spiked for doorway in run.room.doorways.values())


@action("rest", cost=Cost.FREE)
def take_rest(run: Run, act: Action) -> Steps:
    """A rest that is broken can be taken up again in the same room."""
    numbers, asked = run.rules.numbers, _span(act.text)
    if threatened(run):
        raise Refusal("You can't rest with an enemy so near.")
    if 0 < asked < numbers.rest_time:
        yield act._replace(verb="wait")
        return
    if run.at_home and not (yield from go_for(run, act, "beds")):
        return
    rounds = max(1, (asked or numbers.rest_time) - run.rested)
    if run.at_home:
        rounds = _take_beds(run, rounds)
    for member in run.members:
        focus.let_go(member)
    if flames := light.douse_all(run):
        run.tell("(You put out {flames} to save it.)", "aside", flames=listing(flames))
    start, run.resting = run.clock, True
    finished = yield Spend(rounds)
    run.resting, run.rested = False, 0 if finished else run.rested + run.clock - start
    if not finished:
        run.tell("Your rest is broken after {time}.", "bad", time=duration(run.clock - start))
        run.tip("rest")
        return
    hungry = rest.finish_rest(run, fed=run.at_home)
    run.tell("You rest for {time}" + ("." if hungry else ", eat, and wake at full HP."), "good", time=duration(rounds))
    if hungry:
        run.tell(
            "With no ration for {who}, that HP is not restored.", "bad", who=listing([it.noun.text for it in hungry])
        )
    if rest.new_day(run) and any(member.book for member in run.members):
        run.tell("It is a new day, and spells are prepared afresh.")


def _take_beds(run: Run, rounds: int) -> int:
    """Pay for the night, and sleep on until a new day can begin. Nobody is turned away for want of coin."""
    base = run.adventure.file.base
    price = (base.bed if base else 0) * len(run.party)
    if price <= party_coins(run):
        coins.pay(run, price)
        run.tell("Beds and supper cost {price}.", price=money(price))
    else:
        run.tell("You can't pay for beds, so it is straw and scraps tonight.")
    return rounds if run.dawn is None else max(rounds, run.dawn + ROUNDS_PER_DAY - run.clock)
