"""Reading a base's notices, setting out from it, and turning back."""

from rushlight.actions.base.occasions import mark
from rushlight.actions.base.roads import TERRAINS, travel
from rushlight.actions.base.services import go_for
from rushlight.actions.handler import Cost, Steps, action
from rushlight.content.base import Expedition
from rushlight.content.ways import exit_name
from rushlight.english.text import counted, listing, money, words
from rushlight.rules import annals, board, coins, journey, threats
from rushlight.rules.sites import enter_site
from rushlight.world.action import Action
from rushlight.world.events import Listing, Refusal
from rushlight.world.facts import party_wealth
from rushlight.world.places import Site
from rushlight.world.run import Run
from rushlight.world.wording import recite, wording

SUPPLIES = {"desert": "bring flasks", "cold": "bring furs"}
AFRESH, ANYWAY, HOMEWARD = {"new", "another"}, {"anyway"}, {"home", "back"}
IDLE_WORDS = {"to", "for", "the", "a", "job", "trip", "journey"} | AFRESH | ANYWAY


def _terms(run: Run, expedition: Expedition, site: str) -> str:
    way = [f"{counted(expedition.days, 'day')} {TERRAINS[expedition.terrain]}" if expedition.days else "close by"]
    if journey.may_get_lost(run, expedition):
        way.append("easy to get lost")
    if expedition.fare and not board.is_guided(run, expedition):
        way.append(f"fare {money(expedition.fare)}")
    if expedition.terrain in SUPPLIES:
        way.append(SUPPLIES[expedition.terrain])
    pay = f" {expedition.patron} pays {money(board.pay_for(expedition, site))}." if expedition.pay else ""
    return f"({', '.join(way)}).{pay}"


def _notice(run: Run, key: str) -> tuple[str, str]:
    expedition, site = run.base.expeditions[key], board.site_for(run, key)
    if (progress := run.get(Site, site)).outcome:
        return expedition.name, f"Finished, and {progress.outcome}."
    parts = [wording(run, expedition.text, run.home), _terms(run, expedition, site)]
    if expedition.generated and expedition.patron:
        parts.insert(0, f"Level {board.level_of(site)}. {run.sites[site].title}: {run.sites[site].file.blurb}")
    if progress.begun:
        parts.append(f"You have begun {run.sites[site].title}.")
    return expedition.name, " ".join(filter(None, parts))


def _pay_the_fare(run: Run, fare: int) -> None:
    if sailor := next((member for member in run.standing if member.has_gift("sailing")), None):
        run.tell("{Sailor} can sail the boat, so there is no fare.", "good", sailor=sailor)
    else:
        coins.pay(run, fare)
        run.tell("The fare, there and back, is {fare}.", fare=money(fare))


def _refuse_if_short(run: Run, key: str) -> None:
    expedition = run.base.expeditions[key]
    if short := journey.shortages(run, expedition):
        raise Refusal(
            "You have too few supplies for {party} there and back{lost} (buy supplies would see to it). "
            "Buy {short}, or type: journey {key} anyway",
            party="the way" if len(run.party) == 1 else f"{len(run.party)} to get",
            lost=", allowing for getting lost" if journey.may_get_lost(run, expedition) else "",
            short=listing(short),
            key=key,
        )


def _refuse_if_awaited(run: Run, key: str) -> None:
    if run.unanswered and run.unanswered == run.conversation.node:
        choices = listing([f"({number}) {it}" for number, it in enumerate(run.conversation.offered, 1)], "or")
        template = "They are still waiting for your answer: {choices}. Give it, or type: journey {key} anyway"
        raise Refusal(template, choices=choices, key=key)


def _hear_the_offer(run: Run, expedition: Expedition, site: str) -> None:
    if site not in run.ventures:
        recite(run, expedition.offer)
    if expedition.pay:
        pay = money(board.pay_for(expedition, site))
        run.tell("({patron} will pay {pay} when it is done.)", "aside", patron=expedition.patron, pay=pay)


def _set_out(run: Run, act: Action, key: str, said: set[str]) -> Steps:
    expedition, site = run.base.expeditions[key], board.site_for(run, key, fresh=bool(said & AFRESH))
    if run.get(Site, site).outcome:
        raise Refusal("That story is over. Type journey to see the others.")
    if not said & ANYWAY:
        _refuse_if_awaited(run, key)
        _refuse_if_short(run, key)
    if not (yield from go_for(run, act, "journeys")):
        return
    run.unanswered = ""
    _hear_the_offer(run, expedition, site)
    if expedition.fare and not board.is_guided(run, expedition):
        _pay_the_fare(run, expedition.fare)
    board.take_up(run, site)
    run.expedition, run.venture = key, site
    annals.record(run, site, annals.OUT)
    patron = f", for {expedition.patron}" if expedition.patron else ""
    annals.record(run, f"{listing([it.name for it in run.members])} set out{patron}.")
    mark(run, run.base.at_departure)
    run.purse = party_wealth(run)
    if (yield from travel(run, expedition)):
        enter_site(run, site)


def retreat(run: Run, act: Action) -> Steps:
    """Walk to the way in, and go home from there."""
    entrance = run.place(run.adventure.start)
    if run.fight.on:
        raise Refusal("You can't go home in the middle of a fight. You could flee.")
    if not run.in_camp:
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


def expeditions_named(run: Run, text: str) -> list[str]:
    """By their own names, or else by the title of a dungeon that has been begun."""
    expeditions, asked = board.on_offer(run), {*words(text)} - IDLE_WORDS
    if named := [key for key, it in expeditions.items() if asked <= {*words(" ".join((key, it.name, *it.aliases)))}]:
        return [key for key in named if {*words(key)} == asked] or named
    sites = {key: board.site_for(run, key) for key in expeditions}
    return [key for key, site in sites.items() if site in run.ventures and asked <= {*words(run.sites[site].title)}]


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
        if not run.in_camp and (not asked or not asked <= HOMEWARD | set(words(run.sites[run.home].title))):
            raise Refusal("You are on an expedition already. To break it off, type: journey home")
        yield from retreat(run, act)
        return
    if not (expeditions := board.on_offer(run)):
        raise Refusal("There is nowhere to set out for just now.")
    if not asked:
        notices = tuple(_notice(run, key) for key in expeditions)
        run.events.append(Listing("Expeditions (journey NAME). Each of you eats a ration a day, both ways.", notices))
        if pressing := threats.in_brief(run):
            run.tell("({pressing}.)", "aside", pressing=pressing)
        return
    chosen = expeditions_named(run, act.text)
    if len(chosen) != 1:
        raise Refusal("You can set out for {names}.", names=listing([it.name for it in expeditions.values()], "or"))
    yield from _set_out(run, act, chosen[0], said)
