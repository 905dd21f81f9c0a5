"""Setting out from the base, entering a site, and coming home."""

from rushlight.actions.action import Action, Cost, Part, Spend, Steps, action
from rushlight.actions.services import base_of, gather_recruits, go_for
from rushlight.content.dungeon import Expedition
from rushlight.content.text import counted, listing, money, words
from rushlight.content.values import ROUNDS_PER_DAY, ROUNDS_PER_HOUR
from rushlight.rules import ammo, coins, experience, focus, items, light, monsters, rest
from rushlight.rules.checks import lucky
from rushlight.rules.travel import relocate
from rushlight.world.events import Heading, Listing, Refusal
from rushlight.world.facts import party_coins
from rushlight.world.perception import known_exits
from rushlight.world.places import Site
from rushlight.world.run import Run
from rushlight.world.things import Item

SITE_TIMERS = ("timer", "patrol", "wander")
GENERATED = "generated"
TERRAINS = {
    "road": "by road",
    "forest": "through forest",
    "water": "by boat",
    "desert": "over desert: bring flasks",
    "cold": "over ice: bring furs",
}


def enter_site(run: Run, site: str) -> None:
    """Arrive in a site's first room. Its timers stand still while the party is away."""
    if run.site:
        run.progress.paused += tuple((due - run.clock, what, it) for due, what, it in run.timers if what in SITE_TIMERS)
        run.timers = tuple(timer for timer in run.timers if timer[1] not in SITE_TIMERS)
    run.site = site
    adventure, progress = run.adventure, run.progress
    run.events.append(Heading(adventure.title))
    for rounds, what, about in progress.paused:
        run.schedule(max(1, rounds), what, about)
    progress.paused = ()
    if not progress.begun:
        progress.begun = True
        run.say(adventure.file.intro)
        for name, timer in adventure.file.timers.items():
            if timer.running:
                run.schedule(timer.after, "timer", name)
        for room in dict.fromkeys(room for lairs in adventure.lairs.values() for room, it in lairs if it.patrol):
            monsters.stock(run.place(room))
        if adventure.file.wandering and run.applies("wandering"):
            run.schedule(run.rules.numbers.wandering_every, "wander")
    if run.at_home:
        gather_recruits(run)
    relocate(run, run.place(adventure.start))


def _site_for(run: Run, expedition: Expedition, fresh: bool) -> str:
    """A generated dungeon is returned to until it is finished, or a new one is asked for."""
    if not expedition.generated:
        return expedition.adventure
    made = [site for site in run.ventures if site.startswith(f"{GENERATED} ")]
    if made and not fresh and not run.get(Site, made[-1]).outcome:
        return made[-1]
    return f"{GENERATED} {min(10, run.hero.level)} {len(made) + 1}"


def _row(run: Run, expedition: Expedition) -> tuple[str, ...]:
    site = run.get(Site, _site_for(run, expedition, fresh=False))
    way = f"{counted(expedition.days, 'day')} {TERRAINS[expedition.terrain]}"
    fare = f", fare {money(expedition.fare)}" if expedition.fare else ""
    state = " Finished." if site.outcome else " You have begun it." if site.begun else ""
    return (expedition.name, f"{expedition.text} ({way}{fare}).{state}")


def _finds_the_way(run: Run, terrain: str) -> bool:
    """In forest or over water a day is lost, unless someone's culture knows the way."""
    for guide in run.standing:
        if (odds := guide.culture.chances.get(terrain)) and lucky("journey", "finding the way", guide, odds):
            run.tell("{Guide} find[s] the way.", "good", guide=guide)
            return True
    run.tell("You lose your way, and a day with it.", "bad")
    return False


def _travel(run: Run, expedition: Expedition) -> Part:
    """The days on the way, each with its ration and its night's rest. Returns whether anyone arrives."""
    days, terrain = expedition.days, expedition.terrain
    light.douse_all(run)
    for member in run.members:
        focus.let_go(member)
    run.tell("You travel {way}.", way=TERRAINS[terrain].partition(":")[0])
    days += days > 0 and terrain in ("forest", "water") and not _finds_the_way(run, terrain)
    run.travelling = True
    for _ in range(days):
        hungry = rest.finish_rest(run, fed=False)
        for member in hungry:
            rest.suffer(member, "hunger")
        for member in run.members if terrain == "desert" else ():
            rest.go_a_dry_day(member)
        if terrain == "cold":
            rest.feel_the_cold(run, ROUNDS_PER_HOUR)  # the one hour of each day that is spent on the heights
        coins.lose_loose_coins(run)
        yield Spend(ROUNDS_PER_DAY, steady=True)
        if run.outcome:
            return False
        rest.new_day(run)
    run.travelling = False
    food = sum(item.count for it in run.members for item in it.contents if "food" in item.spec.properties)
    run.tell("After {days} you arrive, with {food} left.", days=counted(days, "day"), food=counted(food, "ration"))
    return True


@action("journey", cost=Cost.FREE)
def journey(run: Run, act: Action) -> Steps:
    if not run.at_home:
        yield act.as_("leave")
        return
    expeditions, asked = base_of(run).expeditions, {*words(act.text)} - {"to", "for", "the", "a", "new", "another"}
    chosen = [key for key, it in expeditions.items() if asked <= {*words(" ".join((key, it.name, *it.aliases)))}]
    if not asked or len(chosen) != 1:
        rows = tuple(_row(run, expedition) for expedition in expeditions.values())
        if asked:
            raise Refusal("You can set out for {names}.", names=listing([it.name for it in expeditions.values()], "or"))
        run.events.append(Listing("Expeditions (journey NAME). Each of you eats a ration a day, both ways.", rows))
        return
    expedition = expeditions[chosen[0]]
    site = _site_for(run, expedition, fresh=bool({"new", "another"} & {*words(act.text)}))
    if run.get(Site, site).outcome:
        raise Refusal("That story is over. Type journey to see the others.")
    if not (yield from go_for(run, act, "journeys")):
        return
    if sailor := expedition.fare and next((it for it in run.standing if it.has_gift("sailing")), None):
        run.tell("{Sailor} can sail the boat, so there is no fare.", "good", sailor=sailor)
    elif expedition.fare:
        coins.pay(run, expedition.fare)
        run.tell("The fare, there and back, is {fare}.", fare=money(expedition.fare))
    run.purse, run.expedition = party_coins(run), chosen[0]
    run.ventures += (site,) * (site not in run.ventures)
    if (yield from _travel(run, expedition)):
        enter_site(run, site)


@action("go home", cost=Cost.FREE)
def go_home(run: Run, act: Action) -> Steps:
    """Not typed: the referee ends an expedition with it, and `leave` a retreat."""
    if not (yield from _travel(run, base_of(run).expeditions[run.expedition])):
        return
    set_out, run.expedition = run.arrived_home, ""
    enter_site(run, run.home)
    run.arrived_home = run.clock
    for member in [run.ledger[key] for key in run.fallen]:
        if member.died >= set_out:
            template = "A name is cut into the wall: {name}, level {level} {kind}, {epitaph}."
            run.tell(template, name=member.name, level=member.level, kind=member.class_name, epitaph=member.epitaph)
    ammo.empty_lots(run)
    for member in run.members:
        member.thirst = member.chill = 0
        for flask in [item for item in member.contents if item.spent and "water" in item.spec.properties]:
            flask.spent = False
            items.move(flask, member)
    experience.count_treasure(run)
    if any(map(experience.can_level, run.members)):
        run.tell("There is XP enough to level up.", "good")


@action("leave", cost=Cost.FREE)
def leave(run: Run, act: Action) -> Steps:
    exits = known_exits(run.room)
    if isinstance(act.thing, Item):
        yield act._replace(verb="drop")
    elif outward := next((doorway for doorway in exits if doorway.way.name == "out"), None):
        yield act.as_("go", outward)
    elif run.room.key[1] != run.adventure.start or run.fight.on:
        yield act.as_("go", exits[0]) if len(exits) == 1 else act.as_("back")
    elif run.at_home:
        yield act.as_("journey")
    elif run.home:
        run.tell("You turn for home. The place will be as you left it.")
        yield act.as_("go home")
    else:
        raise Refusal("This is the way out, but your errand is not done. Type journal for your goal, or quit to stop.")
