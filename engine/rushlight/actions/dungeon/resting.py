"""Waiting and resting."""

import re
from typing import NamedTuple

from rushlight.actions.base.services import go_for
from rushlight.actions.handler import Cost, Part, Spend, Steps, action
from rushlight.actions.implicit import try_implicitly
from rushlight.content.values import ROUNDS, ROUNDS_PER_DAY, ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE, parse_duration
from rushlight.english.text import duration, fold, listing, money, the, words
from rushlight.rules import alarm, coins, focus, hands, items, light, rest, wariness
from rushlight.rules.checks import threatened
from rushlight.rules.rest import wandering_interval
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.cues import Arrival, Company, TheEnd
from rushlight.world.events import Noun, Refusal
from rushlight.world.run import Run
from rushlight.world.sight import clarity
from rushlight.world.timers import WanderingRoll

LONGEST_WAIT = 7 * ROUNDS_PER_DAY
MINUTES_FOR_SOMEONE = 10
SPELLED_OUT = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
SPELLED_OUT |= {"twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30}
A_SPAN = re.compile(rf"(?<!\S)(?:\d+|an?|one) (?:{'|'.join(ROUNDS)})s?\b")
MORE_OF_A_TIME = re.compile(
    rf"{A_SPAN.pattern}|\d|\b(half|quarter|hundred|(twen|thir|for|fif|six|seven|eigh|nine)ty)\b"
)
NAMES_A_TIME = re.compile(rf"\d|\b({'|'.join(ROUNDS)})s?$")


def _span(text: str) -> int:
    """The rounds that were asked for, or 0 if no time was named. A bare number is rounds."""
    text = text.replace("turn", "round").replace("half an hour", "30 minutes")
    text = text.replace("a few", "5").replace("a couple of", "2")
    text = " ".join(str(SPELLED_OUT.get(word, word)) for word in text.split())
    if (span := A_SPAN.search(text)) and not MORE_OF_A_TIME.search(text.replace(span[0], "", 1)):
        text = span[0]  # as in `here for an hour or so`
    if not span and not NAMES_A_TIME.search(text):
        return 0
    try:
        rounds = parse_duration(f"{text} rounds" if text.isdigit() else text)
    except ValueError as fault:
        raise Refusal("{fault}.", fault=str(fault)) from None
    if not 0 < rounds <= LONGEST_WAIT:
        raise Refusal("You can wait from a round up to the limit of {limit}.", limit=duration(LONGEST_WAIT))
    return rounds


def _stay_put(run: Run, rounds: int) -> Part:
    """Whether the time goes by with nothing to break it off."""
    if rounds >= ROUNDS_PER_HOUR and wariness.trailers(run):
        if (yield Spend(ROUNDS_PER_HOUR // 2)):
            wariness.seize_the_chance(run)
        return False
    if rounds >= ROUNDS_PER_HOUR:
        alarm.settle_down(run, rounds)
    return (yield Spend(rounds))


def _kinds_named(run: Run, text: str) -> set[str]:
    """The adventure's own creatures that `wait for the queen` could mean, if none of them is here."""
    said, file = set(words(text)) - {"the", "of", "for", "a", "to"}, run.adventure.file
    kinds = (file.monsters | file.people).items()
    named = {fold(key) for key, it in kinds if said & {"him", "her", *words(" ".join((key, *it.aliases)))}}
    if said & {"him", "her"}:  # whoever it is, they are not here
        return named - {it.kind for it in run.room.monsters}
    return set() if any(it.kind in named for it in run.room.monsters) else named


def _wait_for(run: Run, kinds: set[str]) -> Part:
    """Whether it ends with nobody come and nothing to break it off."""
    for _ in range(MINUTES_FOR_SOMEONE):
        if not (yield Spend(ROUNDS_PER_MINUTE)) or any(it.kind in kinds for it in run.room.monsters):
            return False
    return True


@action("wait", cost=Cost.FREE)
def wait(run: Run, act: Action) -> Steps:
    """In a fight it passes one turn. A hero who is stable and unconscious waits until they wake."""
    actor = act.actor
    if run.fight.on:
        if actor.able:
            act.report("{Actor} hold[s] back.")
        run.fight.use_action(actor)
        return
    asleep = not actor.standing and not actor.dying
    rounds, start = _span(act.text) or (run.rules.numbers.stable_time if asleep else 1), run.clock
    awaited = _kinds_named(run, act.text) if rounds == 1 else set()
    finished = yield from _wait_for(run, awaited) if awaited else _stay_put(run, rounds)
    if run.outcome:
        return
    waited = duration(run.clock - start)
    run.tell("{Time} go[es] by.", time=Noun(waited, plural=waited.endswith("s")))
    if finished and not asleep and rounds >= run.rules.numbers.dazed_rest:
        rest.shake_off_daze(run)


def _set_resting(run: Run, resting: bool) -> None:
    """Behind a spiked door the next roll for wanderers is put off, and afterwards it is brought forward again."""
    run.resting = resting
    due = next((when for when, timer in run.pending if type(timer) is WanderingRoll), None)
    interval = wandering_interval(run)
    if due is not None and (interval != run.rules.numbers.wandering_every or due > run.clock + interval):
        run.schedule(interval, WanderingRoll())


class Doused(NamedTuple):
    """A light that was put out for the night."""

    bearer: Creature
    kind: str
    fuel: int


def _save_the_light(run: Run) -> list[Doused]:
    """Put out the party's flames, if it has the means to light them again."""
    flames = light.carried_flames(run) if items.party_item(run, "flint") else []
    if flames:
        run.tell("(You put out {flames} while you sleep.)", "aside", flames=listing([it.noun.text for it in flames]))
    lights = [Doused(run.ledger[flame.holder], flame.kind, flame.light_left) for flame in flames]
    for flame in flames:
        if flame.burns_until:  # a trigger that answered the last may have put out them all
            try_implicitly(Action("douse", run.hero, flame))
    return lights


def _light_again(doused: list[Doused]) -> None:
    for bearer, kind, fuel in doused:
        item = next((it for it in bearer.contents if (it.kind, it.fuel) == (kind, fuel)), None)
        if item and bearer.standing and hands.free_hands(bearer):
            try_implicitly(Action("light", bearer, item), "({Actor} light[s] {flame} again.)", flame=the(item.name))


def _sleep(run: Run, rounds: int) -> Part:
    """Whether the party sleeps undisturbed. A rest that is broken can be taken up again in the same room."""
    for member in run.members:
        focus.let_go(member)
    noted, doused, start = run.noted_clarity, _save_the_light(run), run.clock
    if run.outcome or any(map(run.is_cued, (Arrival, Company, TheEnd))):  # a trigger has answered the dousing
        _light_again(doused)
        return False
    run.note_clarity(clarity(run))  # nobody minds the dark while they sleep
    _set_resting(run, True)
    finished = yield from _stay_put(run, rounds)
    _set_resting(run, False)
    run.rested = 0 if finished else run.rested + run.clock - start
    if not finished and not run.outcome:
        run.tell("Your rest is broken after {time}.", "bad", time=duration(run.clock - start))
        run.tip("rest")
    _light_again(doused)
    if doused:
        run.note_clarity(noted)
    return finished


@action("rest", cost=Cost.FREE)
def take_rest(run: Run, act: Action) -> Steps:
    numbers, asked = run.rules.numbers, _span(act.text)
    if threatened(run):
        raise Refusal("You can't rest with an enemy so near. Find another room first.")
    if 0 < asked < numbers.rest_time:
        yield act._replace(verb="wait")
        return
    rounds = max(1, (asked or numbers.rest_time) - run.rested)
    if run.at_home:
        if _has_beds(run) and not (yield from go_for(run, act, "beds")):
            return
        _pay_for_beds(run)
        rounds = rounds if run.dawn is None else max(rounds, run.dawn + ROUNDS_PER_DAY - run.clock)
    if not (yield from _sleep(run, rounds)):
        return
    if hungry := rest.finish_rest(run, with_board=run.at_home):
        template = "You rest for {time}, but with no ration there is no healing for {who}."
        run.tell(template, "bad", time=duration(rounds), who=listing([member.noun.text for member in hungry]))
    else:
        run.tell("You rest for {time}, eat, and wake at full HP.", "good", time=duration(rounds))
    if rest.new_day(run):
        if any(member.book for member in run.members):
            run.tell("It is a new day, and spells are prepared afresh.")
    elif any(member.spells != member.book for member in run.members):
        run.tell("Spells come back only once in 24 hours, so those that are spent stay spent.")


def _has_beds(run: Run) -> bool:
    return any("beds" in room.offers for room in run.adventure.rooms.values())


def _pay_for_beds(run: Run) -> None:
    """Nobody is turned away for want of coin."""
    price = run.base.bed * len(run.party)
    if price > coins.means(run):
        run.tell("You can't pay for beds, so it is straw and scraps tonight.")
    elif price:
        run.tell("Beds and supper cost {price}.", price=money(price))
        coins.pay(run, price)
