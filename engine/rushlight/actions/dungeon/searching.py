"""The search action, alone or together."""

from rushlight.actions.handler import Cost, Spend, Steps, action, first
from rushlight.content.verbs import Trait
from rushlight.dice.stream import Stream
from rushlight.english.text import duration, with_article
from rushlight.rules import items
from rushlight.rules.checks import roll_together, take_20_tries, taken_number
from rushlight.rules.descriptions import contents_of, description
from rushlight.rules.items import hand_over
from rushlight.rules.knowledge import DEALS_WITH_A_TRAP, found_by, has_telltales, trap_at
from rushlight.rules.light import need_light
from rushlight.rules.reaction import seen_taking
from rushlight.rules.roll_terms import CheckTerms
from rushlight.rules.search import Cache, Secret, search_rounds, search_stance, secrets_of
from rushlight.script.running import Scope, run_script
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import Noun, Refusal, Roll
from rushlight.world.items import Item
from rushlight.world.perception import present_fixtures
from rushlight.world.places import Doorway, Fixture, Snare
from rushlight.world.run import Run
from rushlight.world.sight import can_see
from rushlight.world.things import Receptacle, Thing
from rushlight.world.wording import wording


def _rounds_for(run: Run, roll: Roll, secrets: list[Secret], taken: int) -> int:
    minute = run.rules.numbers.search_time
    if taken != 20:
        return search_rounds(roll.natural, minute)
    hardest = max((secret.target for secret in secrets if secret.target <= roll.total), default=None)
    return minute * take_20_tries(hardest, roll.total - roll.natural)


def _roll(run: Run, act: Action, secrets: list[Secret], one_thing: bool) -> tuple[list[Roll], int, int]:
    """The searchers' rolls, the total that counts, and the rounds that it takes."""
    searchers = [member for member in run.standing if can_see(member)] if "together" in act.manner else [act.actor]
    taken = max(taken_number(searcher, act.manner) for searcher in searchers)
    stances = tuple(search_stance(searcher, act.manner) for searcher in searchers)
    easiest = min((secret.target for secret in secrets), default=None)
    # There is no room for several at one feature, so they take turns: the times add up, and the best total counts.
    terms = CheckTerms("search", "search", stances, easiest, taken, is_secret=True, needs_all=not one_thing)
    rolls, total = roll_together(terms)
    times = [_rounds_for(run, roll, secrets, taken) for roll in rolls]
    return rolls, total, sum(times) if one_thing else max(times)


def _covered(run: Run, thing: Thing | None, together: bool) -> list[Thing]:
    """One exit or feature; or else the room with its walls and floor, and for a whole party its features too."""
    if isinstance(thing, Doorway) or (isinstance(thing, Fixture) and not thing.is_scenery):
        return [thing]
    return [run.room, *(fixture for fixture in present_fixtures(run) if together or fixture.is_scenery)]


@action("search", cost=Cost.FREE)
def search(run: Run, act: Action) -> Steps:
    """A failed search and an empty one read the same."""
    thing = act.thing
    if isinstance(thing, Doorway) and isinstance(act.other, Item) and "mirror" in act.other.spec.properties:
        yield act.as_("look in", thing)
        return
    need_light(act.actor, "search")
    if isinstance(thing, Creature | Item):
        yield from _search_person(run, act, thing)
        return
    if run.fight.on:
        raise Refusal("There is no time to search in a fight.")
    together = "together" in act.manner
    places = _covered(run, thing, together)
    where, one_thing = places[0], places[0] is not run.room
    secrets = [secret for place in places for secret in secrets_of(run, place)]
    rolls, total, rounds = _roll(run, act, secrets, one_thing)
    if not (yield Spend(rounds)):
        run.tell("The search is cut short.")
        return
    run.events.extend(rolls)
    found = [secret for secret in secrets if secret.target <= total]
    known = snare if one_thing and (snare := trap_at(run, where)) and snare.armed else None
    ending = "." if found else ", and find[s] only {trap}, still set." if known else ", and turn[s] up nothing."
    template = "{Who} search[es] {where} for {time}" + ending
    who = Noun("you all", plural=True) if together else act.actor
    run.tell(template, who=who, where=where if one_thing else "the room", time=duration(rounds), trap=known or "")
    for secret in found:
        yield from _discover(run, act, secret)
    if isinstance(where, Receptacle) and where.items and where.is_open:
        run.say(contents_of(where))
    if not found:
        run.tip("search")


def plainly_found(run: Run, act: Action) -> list[Secret]:
    """What naming the spot finds. `odds` leaves it out, since it would show which things are signs."""
    if not has_telltales(run) or run.supposing or not act.actor.is_ours or not can_see(act.actor):
        return []
    return [it for it in found_by(run, act) if isinstance(it.what, Snare) or not run.fight.on]


def find_plainly(run: Run, act: Action, secrets: list[Secret]) -> Steps:
    """With no roll. Whoever set out to deal with a trap goes on to do so."""
    if act.verb == "examine" and act.thing:
        run.say(description(run, act.thing))
    for secret in secrets:
        yield from _discover(run, act, secret)
    if act.verb in DEALS_WITH_A_TRAP and any(isinstance(secret.what, Snare) for secret in secrets):
        try:
            yield act
        except Refusal as refusal:
            run.events.append(refusal.told)
    elif not act.has(Trait.GLANCE):
        yield Spend(1, steady=True)


def _search_person(run: Run, act: Action, thing: Creature | Item) -> Steps:
    if is_stranger(thing) and thing.dead:
        fallen = " What they carry falls to the floor." if run.room.contents else ""
        run.tell("There is nothing on {who}, or on any of the dead." + fallen, who=thing)
    elif is_stranger(thing) and not thing.disguised and not thing.beaten:
        raise Refusal("{Who} would not stand for it. You could try to steal something.", who=thing)
    elif is_stranger(thing) and thing.beaten:
        if thing.contents:
            yield act.as_("steal", thing)
        else:
            run.tell("{Who} [has] nothing worth taking.", who=thing)
    else:
        yield act.as_("look in" if isinstance(thing, Item) else "examine", thing)


def _discover(run: Run, act: Action, secret: Secret) -> Steps:
    what = secret.what
    if isinstance(what, Doorway):
        what.found = True
        name = with_article(what.way.door.name) if what.way.door else "a hidden way"
        run.tell("There is {name} here: {way}.", "good", name=name, way=what.way.name)
        run.say(wording(run, what.text))
    elif isinstance(what, Snare):
        if not what.state:
            what.state = "found"
            if isinstance(secret.where, Doorway):
                secret.where.balked = False
            side = "at" if what.host is secret.where or isinstance(what.host, Doorway) else "just beyond"
            where = "here" if secret.where is run.room else f"{side} {secret.where.noun.text}"
            run.tell("There is a trap {where}: {trap}.", "good", where=where, trap=with_article(what.name))
            run.say(what.spec.found)
            run.tip("disarm")
    else:
        yield from _open_cache(run, act, what)


def _open_cache(run: Run, act: Action, cache: Cache) -> Steps:
    holder, hidden = cache.holder, cache.spec
    holder.found += (cache.number,)
    lots = items.roll_lots(run, hidden.items, run.site, Stream(run.seed, "hidden", *holder.key, str(cache.number)))
    run.say(hidden.text)
    scripted = []
    for kind, number in lots:
        item = items.lay_out(run, kind, number, run.site, found=True)
        if run.adventure.entries(item.triggers, "take"):
            scripted.append(item)
        else:
            hand_over(act.actor, item, "take[s]" if hidden.text else "find[s] and take[s]")
            seen_taking(run)
    run_script(Scope(act.actor, run.site, source=holder), hidden.do)
    for item in scripted:
        try:
            if item.holder == run.room_id:
                yield from first(run, "taking", act.as_("take", item))
        except Refusal as refusal:
            run.events.append(refusal.told)
