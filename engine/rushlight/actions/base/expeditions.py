"""Setting out from the base, travelling, and coming home."""

from rushlight.actions.base.services import go_for
from rushlight.actions.handler import Cost, Part, Spend, Steps, action
from rushlight.actions.implicit import try_implicitly
from rushlight.content.dungeon import Expedition
from rushlight.content.values import ROUNDS_PER_DAY, ROUNDS_PER_HOUR
from rushlight.content.ways import exit_name
from rushlight.english.text import counted, duration, listing, money, words
from rushlight.rules import ammo, coins, dying, experience, focus, items, journey, light, rest
from rushlight.rules.sites import base_of, enter_site, pause_site
from rushlight.world.action import Action
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.events import Listing, Refusal
from rushlight.world.facts import party_wealth
from rushlight.world.places import Flag, Site
from rushlight.world.run import Run

GENERATED, HARDEST_GENERATED = "generated", 10
TERRAINS = {
    "road": "by road",
    "forest": "through forest",
    "water": "by boat",
    "desert": "over desert",
    "cold": "over ice",
}
SUPPLIES = {"desert": "bring flasks", "cold": "bring furs"}
AFRESH, ANYWAY, HOMEWARD = {"new", "another"}, {"anyway"}, {"home", "back"}
IDLE_WORDS = {"to", "for", "the", "a"} | AFRESH | ANYWAY


def _site_for(run: Run, key: str, fresh: bool = False) -> str:
    """A generated dungeon is returned to until it is finished, or a new one is asked for."""
    expedition = base_of(run).expeditions[key]
    if not expedition.generated:
        return expedition.adventure
    made = [site for site in run.ventures if site.startswith(f"{GENERATED} ")]
    own = [site for site in made if site.split(maxsplit=3)[3:] == [key]]
    if own and not fresh and not run.get(Site, own[-1]).outcome:
        return own[-1]
    return f"{GENERATED} {min(HARDEST_GENERATED, run.hero.level)} {len(made) + 1} {key}"


def _notice(run: Run, key: str) -> tuple[str, str]:
    expedition, site = base_of(run).expeditions[key], run.get(Site, _site_for(run, key))
    if site.outcome:
        return expedition.name, f"Finished, and {site.outcome}."
    way = [f"{counted(expedition.days, 'day')} {TERRAINS[expedition.terrain]}" if expedition.days else "close by"]
    if expedition.fare:
        way.append(f"fare {money(expedition.fare)}")
    if expedition.terrain in SUPPLIES:
        way.append(SUPPLIES[expedition.terrain])
    begun = f" You have begun {run.sites[site.key[0]].title}." if site.begun else ""
    return expedition.name, f"{expedition.text} ({', '.join(way)}).{begun}".strip()


def _days_on_the_way(run: Run, expedition: Expedition) -> int:
    """In forest or over water a day is lost, unless someone's culture knows the way."""
    if not journey.may_get_lost(expedition):
        return expedition.days
    if guide := journey.find_a_guide(run, expedition.terrain):
        run.tell("{Guide} find[s] the way.", "good", guide=guide)
        return expedition.days
    run.tell("You lose your way, and a day with it.", "bad")
    return expedition.days + 1


def _wrap_up(run: Run) -> None:
    """Hand round the spare furs to those who need them."""
    for member in run.members:
        if not rest.is_warm(member) and (spare := rest.spare_furs(run)):
            try_implicitly(Action("wear", member, spare[0]), "({Actor} put[s] on {furs}.)", furs=spare[0].name)


def _face_the_day(run: Run, terrain: str) -> None:
    """A day's ration and a night's rest, or else hunger, and whatever the country adds."""
    for member in rest.finish_rest(run):
        rest.suffer(member, "hunger")
    if terrain == "desert":
        for member in run.members:
            rest.go_a_dry_day(member)
    if terrain == "cold":
        _wrap_up(run)
        rest.feel_the_cold(run, ROUNDS_PER_HOUR)  # the one hour of each day that is spent on the heights
    coins.lose_loose_coins(run)


def _travel(run: Run, expedition: Expedition) -> Part:
    """The way there, or back. Returns whether anyone arrives."""
    pause_site(run)
    for flame in light.carried_flames(run):
        light.douse(flame)  # on the road, where no room's triggers reach
    for member in run.members:
        focus.let_go(member)
    if not (days := _days_on_the_way(run, expedition)):
        return True
    run.travelling = True
    for _ in range(days):
        _face_the_day(run, expedition.terrain)
        yield Spend(ROUNDS_PER_DAY, steady=True)
        if run.outcome:
            return False
        rest.new_day(run)
    run.travelling = False
    for member in run.members:
        member.fed = run.clock
    way, food = TERRAINS[expedition.terrain], counted(journey.rations_left(run), "ration")
    run.tell("You travel {days} {way}, and arrive with {food} left.", days=counted(days, "day"), way=way, food=food)
    return True


def _pay_the_fare(run: Run, fare: int) -> None:
    if sailor := next((member for member in run.standing if member.has_gift("sailing")), None):
        run.tell("{Sailor} can sail the boat, so there is no fare.", "good", sailor=sailor)
    else:
        coins.pay(run, fare)
        run.tell("The fare, there and back, is {fare}.", fare=money(fare))


def _set_out(run: Run, act: Action, key: str, said: set[str]) -> Steps:
    expedition, site = base_of(run).expeditions[key], _site_for(run, key, fresh=bool(said & AFRESH))
    if run.get(Site, site).outcome:
        raise Refusal("That story is over. Type journey to see the others.")
    if not said & ANYWAY and (short := journey.shortages(run, expedition)):
        lost = ", allowing for getting lost" if journey.may_get_lost(expedition) else ""
        template = (
            "You have too few supplies for {party} there and back{lost}. Buy {short}, or type: journey {key} anyway"
        )
        party = "the way" if len(run.party) == 1 else f"{len(run.party)} to get"
        raise Refusal(template, party=party, lost=lost, short=listing(short), key=key)
    if not (yield from go_for(run, act, "journeys")):
        return
    if expedition.fare:
        _pay_the_fare(run, expedition.fare)
    run.purse, run.expedition = party_wealth(run), key
    if site not in run.ventures:
        run.ventures += (site,)
    if (yield from _travel(run, expedition)):
        enter_site(run, site)


def retreat(run: Run, act: Action) -> Steps:
    """Walk to the way in, and go home from there."""
    entrance = run.place(run.adventure.start)
    if run.fight.on:
        raise Refusal("You can't go home in the middle of a fight. You could flee.")
    if run.room is not entrance and not ((yield act.as_("go to", entrance)) and run.room is entrance):
        return
    run.tell("You turn for home. The place will be as you left it.")
    yield act.as_("go home")


@action("head home", cost=Cost.FREE)
def head_home(run: Run, act: Action) -> Steps:
    if run.at_home:
        raise Refusal("You are home already.")
    if run.home:
        yield from retreat(run, act)
    else:
        entrance = run.place(run.adventure.start)
        yield act.as_("leave") if run.room is entrance else act.as_("go to", entrance)


def _on_offer(run: Run) -> dict[str, Expedition]:
    return {key: it for key, it in base_of(run).expeditions.items() if holds(run, it.if_, run.home)}


def _expeditions_named(run: Run, asked: set[str]) -> list[str]:
    """By their own names, or else by the title of a dungeon that has been begun."""
    expeditions = _on_offer(run)
    if named := [key for key, it in expeditions.items() if asked <= set(words(" ".join((key, it.name, *it.aliases))))]:
        return named
    sites = {key: _site_for(run, key) for key in expeditions}
    return [key for key, site in sites.items() if site in run.ventures and asked <= set(words(run.sites[site].title))]


@action("journey", cost=Cost.FREE)
def journey_(run: Run, act: Action) -> Steps:
    said = set(words(act.text))
    asked = said - IDLE_WORDS
    if run.vehicle and (doorway := run.room.doorways.get(exit_name(" ".join(asked)))) and doorway.apparent:
        yield act.as_("go", doorway)  # `sail north`
        return
    if not run.home:
        raise Refusal("Journeys start from a campaign's base. For one, start with: rushlight play colony")
    if not run.at_home:
        if not asked or not asked <= HOMEWARD | set(words(run.sites[run.home].title)):
            raise Refusal("You are on an expedition already. To break it off, type: journey home")
        yield from retreat(run, act)
        return
    if not (expeditions := _on_offer(run)):
        raise Refusal("There is nowhere to set out for just now.")
    if not asked:
        notices = tuple(_notice(run, key) for key in expeditions)
        run.events.append(Listing("Expeditions (journey NAME). Each of you eats a ration a day, both ways.", notices))
        return
    chosen = _expeditions_named(run, asked)
    if len(chosen) != 1:
        raise Refusal("You can set out for {names}.", names=listing([it.name for it in expeditions.values()], "or"))
    yield from _set_out(run, act, chosen[0], said)


def _remember(run: Run, member: Creature) -> None:
    """An epitaph is cut once, and kept in the base's journal."""
    epitaph = f"{member.name}, level {member.level} {member.stats.calling}, {member.epitaph}."
    if epitaph in run.progress.clues:
        return
    run.progress.clues += (epitaph,)
    run.tell("A name is cut into the wall: {epitaph}", epitaph=epitaph)
    if dying.can_be_raised(member) and (price := base_of(run).raising):
        left = duration(member.died + run.rules.numbers.raise_within - run.clock)
        template = "(For {price}, and for {left} more, you could raise {name}.)"
        run.tell(template, "aside", price=money(price), left=left, name=member.name)


def _unpack(run: Run) -> None:
    ammo.empty_lots(run)
    for member in run.members:
        member.thirst = member.chill = 0
    for flask in items.party_items(run, "water"):
        if flask.empty:
            flask.empty = False
            items.restack(flask)


@action("go home", cost=Cost.FREE)
def go_home(run: Run, act: Action) -> Steps:
    """Not typed: the referee ends an expedition with it, and `leave` a retreat."""
    if not (yield from _travel(run, base_of(run).expeditions[run.expedition])):
        return
    if run.progress.outcome:
        run.get(Flag, run.home, f"{run.expedition} {run.progress.outcome}").value += 1
    run.expedition = ""
    enter_site(run, run.home)
    for key in run.fallen:
        run.ledger[key].lies_in = ""
        _remember(run, run.ledger[key])
    _unpack(run)
    experience.count_treasure(run)
    if any(map(experience.can_level, run.members)):
        run.tell("There is XP enough to level up.", "good")
