"""Coming home from an expedition: the camp on the way, the pay, the news, and who else turns up."""

from rushlight.actions.base.calendar import keep_the_calendar
from rushlight.actions.base.occasions import mark
from rushlight.actions.base.roads import travel
from rushlight.actions.handler import Cost, Steps, action
from rushlight.content.base import Expedition
from rushlight.content.effects import Script
from rushlight.english.text import duration, listing, money, the
from rushlight.rules import ammo, annals, board, coins, dying, experience, items, threats
from rushlight.rules.sites import enter_site, pause_site
from rushlight.rules.travel import relocate
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.places import Flag, Place, Site
from rushlight.world.run import Run


def cut_the_names(run: Run) -> None:
    """An epitaph is cut once, and kept in the base's journal."""
    for member in run.bodies:
        epitaph = f"{member.name}, level {member.level} {member.stats.calling}, {member.epitaph}."
        if epitaph in run.progress.clues:
            continue
        run.progress.clues += (epitaph,)
        run.tell("A name is cut into the wall: {epitaph}", epitaph=epitaph)
        if dying.can_be_raised(member) and not member.lies_in and (price := run.base.raising):
            left = duration(member.died + run.rules.numbers.raise_within - run.clock)
            template = "(For {price}, and for {left} more, you could raise {name}.)"
            run.tell(template, "aside", price=money(price), left=left, name=member.name)
        if not member.buried and not member.lies_in:
            run.tell("(To lay {name} to rest: bury {name})", "aside", name=member.name)


def _unpack(run: Run) -> None:
    ammo.empty_lots(run)
    for member in run.members:
        member.thirst = member.chill = 0
    for flask in items.party_items(run, "water"):
        if flask.empty:
            flask.empty = False
            items.restack(flask)


def _was_spared(creature: Creature) -> bool:
    """An adventure's chief foes have endings of their own."""
    is_ordinary = creature.spec.against.get("persuade", 0) >= 0 and "undead" not in creature.spec.tags
    return creature.met and creature.speaks and creature.beaten and is_ordinary


def _enemy_spared(run: Run, site: str) -> Creature | None:
    rooms = (run.get(Place, site, key) for key in run.sites[site].rooms)
    spared = [it for room in rooms for it in room.monsters if _was_spared(it)]
    return max(spared, key=lambda it: (it.proper, it.leader, it.stats.hit_dice), default=None)


def _turn_up(run: Run, who: tuple[str, str], script: Script) -> None:
    run.newcomer = who
    mark(run, script)


def _greet_newcomers(run: Run, progress: Site) -> None:
    """A settler comes home with the party. A spared enemy takes another expedition's time to find the way."""
    site, base = progress.key[0], run.base
    title = run.sites[site].title
    for name in progress.settlers:
        _turn_up(run, (name, title), base.for_settlers)
    if run.spared and not progress.settlers:
        _turn_up(run, run.spared[0], base.for_the_spared)
        run.spared = run.spared[1:]
    if progress.outcome and base.for_the_spared and (enemy := _enemy_spared(run, site)):
        run.spared += ((enemy.name if enemy.proper else the(enemy.name), title),)


def _settle_up(run: Run, key: str, progress: Site) -> None:
    expedition, site, outcome = run.base.expeditions[key], progress.key[0], progress.outcome or "left"
    for name in dict.fromkeys((outcome, progress.ending if progress.ending in expedition.after else outcome)):
        run.get(Flag, run.home, f"{key} {name}").value += 1
    if outcome == "won" and (pay := board.pay_for(expedition, site)):
        paid = f"{expedition.patron or 'Your patron'} pays the {money(pay)} that was promised."
        run.tell("{paid}", "good", paid=paid)
        annals.record(run, f"{expedition.patron or 'The patron'} paid {money(pay)}.")
        coins.receive(run.hero, pay)
    for name in dict.fromkeys((progress.ending, outcome)):
        mark(run, expedition.after.get(name, ()))


def _note_the_haul(run: Run) -> None:
    treasure = [item.label for member in run.members for item in member.all_within if item.fresh]
    if worth := experience.count_treasure(run):
        annals.record(run, f"Brought home {money(worth)} of treasure{': ' * bool(treasure)}{listing(treasure)}.")


def _make_camp(run: Run, expedition: Expedition) -> None:
    pause_site(run)
    run.site = run.home
    relocate(run, run.place(expedition.camp))
    mark(run, expedition.spoils)


def _break_camp(run: Run) -> None:
    if left := run.room.contents:
        run.tell("(You leave behind {left}.)", "aside", left=listing([it.label for it in left]))
    for item in left:
        items.destroy(item)


@action("go home", cost=Cost.FREE)
def go_home(run: Run, act: Action) -> Steps:
    """Not typed: the referee ends an expedition with it, and `leave` a retreat."""
    key, expedition = run.expedition, run.base.expeditions[run.expedition]
    if run.in_camp:
        _break_camp(run)
    else:
        run.venture = run.site
        if run.progress.outcome == "won" and expedition.camp:
            _make_camp(run, expedition)
            return
    if not (yield from travel(run, expedition)):
        return
    progress, run.expedition = run.get(Site, run.venture), ""
    enter_site(run, run.home)
    for body in run.bodies:
        if body.lies_in and run.ledger[body.lies_in].key[0] in (run.venture, run.home):
            body.lies_in = ""
    annals.record(run, "Came home." if progress.outcome else "Turned back, and came home.")
    cut_the_names(run)
    _unpack(run)
    _note_the_haul(run)
    _settle_up(run, key, progress)
    _greet_newcomers(run, progress)
    mark(run, run.base.at_homecoming)
    keep_the_calendar(run)
    if pressing := threats.in_brief(run):
        run.tell("It is {date}. {pressing}.", date=annals.date(run, run.clock), pressing=pressing)
    if any(map(experience.can_level, run.members)):
        run.tell("There is XP enough to level up.", "good")
