"""The end of an adventure, and the end of the party."""

from rushlight.content.dungeon import Ending
from rushlight.rules import annals, cast, experience, initiative
from rushlight.world.context import Context, holds
from rushlight.world.events import Heading
from rushlight.world.facts import creatures_named
from rushlight.world.run import Run
from rushlight.world.wording import passages


def watch_for_ending(run: Run) -> bool:
    progress = run.progress
    if progress.unearned and run.room is not run.place(run.adventure.start):
        progress.unearned = ()
    for ending in () if run.in_camp else run.adventure.file.endings:
        if ending.when and ending.when not in progress.unearned and holds(run, ending.when):
            conclude(run, ending)
            return True
    return False


def _remember(run: Run, ending: Ending) -> None:
    """For the campaign."""
    usual = f"{'came through' if ending.win else 'came to grief in'} {run.adventure.title}"
    annals.record(run, ending.deed or usual, annals.DEED)
    settlers = (it for name in ending.settles for it in creatures_named(run, name, run.site))
    run.progress.settlers = tuple(it.name for it in settlers if not it.dead and not it.is_ours)
    run.progress.ending = ending.id


def conclude(run: Run, ending: Ending) -> None:
    """In a campaign an ending concludes the expedition, and the party goes home."""
    if run.fight.on:
        initiative.end(run)
    for passage in passages(Context(run, run.site), ending.win or ending.lose):
        run.say(passage)
    experience.award(run, ending.xp)
    cast.give_gear_back(run)
    run.progress.outcome = "won" if ending.win else "lost"
    run.ending = ending.id or run.progress.outcome
    run.alarms.append("the adventure is over")
    if run.expedition:
        _remember(run, ending)
    if not run.home or run.at_home:
        if ending.win:
            experience.count_treasure(run)
        run.outcome = run.progress.outcome
    run.events.append(Heading("You have won" if ending.win else "You have lost"))


def mourn(run: Run) -> None:
    run.fight.erase()
    run.ending = "death"
    run.events.append(Heading("You have died"))
    for member in run.bodies:
        template = "Here lies {name}, level {level} {kind}, {epitaph}."
        run.tell(template, name=member.name, level=member.level, kind=member.stats.calling, epitaph=member.epitaph)
    if run.home:
        run.tell("(The campaign need not end here. Type new hero, or as in: new hero cleric called Mab)", "aside")
