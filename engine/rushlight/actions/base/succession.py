"""Burying the party's dead, and a new hero taking the lead."""

from rushlight.actions.base.homecoming import cut_the_names
from rushlight.actions.base.occasions import mark
from rushlight.actions.handler import Cost, Spend, Steps, action
from rushlight.content.ruleset import HeroSheet
from rushlight.content.values import ROUNDS_PER_DAY, ROUNDS_PER_HOUR
from rushlight.english.text import money
from rushlight.rules import annals, characters, coins, hands, items, light
from rushlight.rules.checks import threatened
from rushlight.rules.sites import enter_site, pause_site
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.events import Refusal
from rushlight.world.places import Flag
from rushlight.world.records import without
from rushlight.world.run import Run

DAYS_TO_GIVE_UP = 2  # on a party that has not come back, beyond its journey home


@action("bury", cost=Cost.FREE)
def bury(run: Run, act: Action) -> Steps:
    """With no name, all who are to hand. What is not one of the party is only dug in."""
    to_hand = [it for it in run.bodies if not it.buried and (run.at_home or it.lies_in == run.room_id)]
    if act.thing is None and to_hand:
        for body in to_hand:
            yield from _lay_to_rest(run, body)
    elif is_ours(act.thing):
        yield from _lay_to_rest(run, act.thing)
    else:
        yield act._replace(verb="dig")


def _lay_to_rest(run: Run, body: Creature) -> Steps:
    """At home it costs money, and out in the dungeon time."""
    if not body.dead or body.buried:
        raise Refusal("{Who} [is] {state}.", who=body, state="at rest already" if body.buried else "not dead")
    if threatened(run):
        raise Refusal("You can't see to the dead with an enemy so near.")
    if run.at_home:
        price = min(run.base.burial, coins.means(run))
        coins.pay(run, price)
        template = "You raise a stone to {who}, over an empty grave" if body.lies_in else "You bury {who}"
        run.tell(template + (", for {price}." if price else "."), who=body, price=money(price))
    elif body.lies_in not in ("", run.room_id):
        raise Refusal("{Who} lie[s] in {room}.", who=body, room=run.ledger[body.lies_in].name)
    elif (yield Spend(ROUNDS_PER_HOUR // 2)):
        run.tell("You spend half an hour building a cairn over {who}.", who=body)
    else:
        return
    body.buried = True
    annals.record(run, f"Buried {body.name}.")
    mark(run, run.base.at_burial, body)


def _is_own_hero(member: Creature) -> bool:
    return bool(member.class_name) and member.voice < 0


def who_would_retire(run: Run) -> Creature | None:
    """The player's own hero, if they live. One who was hired only steps back into the ranks."""
    return next((it for it in run.members if _is_own_hero(it)), None)


def refuse_a_successor(run: Run) -> None:
    if not run.home:
        raise Refusal("A new hero can take over only in a campaign. To start one: rushlight play colony")
    if run.outcome != "dead" and (run.outcome or not run.at_home):
        raise Refusal("A new hero can take over when you are home.")
    if len(run.members) > run.rules.numbers.most_companions and not who_would_retire(run):
        raise Refusal("The party is full. Dismiss someone first.")


def _fills_a_dead_hero_s_place(run: Run) -> bool:
    """Each such place is filled once."""
    places = (run.get(Flag, run.home, "succeeded", it.id) for it in run.bodies if _is_own_hero(it))
    if place := next((it for it in places if not it.value), None):
        place.value = 1
    return place is not None


def _retire(run: Run, old: Creature, heir: Creature) -> None:
    for item in old.contents:
        items.move(light.douse(item) if item.burns_until else item, heir)
    hands.dress(heir)
    run.party = without(run.party, old.id)
    run.tell("{name} retires, and hands on everything but the stories.", name=old.name)
    annals.record(run, f"{old.name} retired, as a {old.summary}.")


def _begin_again(run: Run, heir: Creature) -> Steps:
    """What the lost party carried lies where it fell."""
    days = run.base.expeditions[run.expedition].days if run.expedition else 0
    for item in run.hero.contents:
        items.destroy(item) if run.travelling else items.move(item, run.room)
    pause_site(run)
    run.party, run.outcome, run.ending, run.expedition, run.travelling = (heir.id,), "", "", "", False
    run.haul, run.resting, run.passing = 0, False, False
    annals.record(run, "Nobody came back.")
    enter_site(run, run.home)
    yield Spend((days + DAYS_TO_GIVE_UP) * ROUNDS_PER_DAY, steady=True)
    cut_the_names(run)


@action("succeed", cost=Cost.FREE)
def succeed(run: Run, act: Action) -> Steps:
    """Not typed: `new hero` rolls the sheet that is its text. They come a level behind, as a recruit does."""
    refuse_a_successor(run)
    old = who_would_retire(run)
    heir = characters.embody(run, HeroSheet.model_validate_json(act.text), max(1, run.hero.level - 1))
    # Only a death brings fresh gear and coin into the party, or they could be had for the asking.
    if old or not (_fills_a_dead_hero_s_place(run) or run.outcome):
        for item in heir.contents:
            items.destroy(item)
    if run.outcome:
        yield from _begin_again(run, heir)
    else:
        run.party = (heir.id, *run.party)
    if old:
        _retire(run, old, heir)
    run.tell("You are {name}, a {summary}.", "good", name=heir.name, summary=heir.summary)
    annals.record(run, f"{heir.name}, a {heir.summary}, took the lead.")
    mark(run, run.base.at_succession)
