"""Coming to a site and going from it. It stays as it was left, and its timers stand still meanwhile."""

from rushlight.actions.services import gather_recruits
from rushlight.rules import monsters
from rushlight.rules.travel import relocate
from rushlight.world.events import Heading
from rushlight.world.run import Run

SITE_TIMERS = ("timer", "patrol", "wander")


def pause_site(run: Run) -> None:
    run.progress.paused += tuple((due - run.clock, what, it) for due, what, it in run.timers if what in SITE_TIMERS)
    run.timers = tuple(timer for timer in run.timers if timer[1] not in SITE_TIMERS)


def _begin(run: Run) -> None:
    adventure = run.adventure
    run.progress.begun = True
    if adventure.file.author:
        run.say(f"By {adventure.file.author}")
    run.say(adventure.file.intro)
    for name, timer in adventure.file.timers.items():
        if timer.running:
            run.schedule(timer.after, "timer", name)
    for lairs in adventure.lairs.values():
        for room, placement in lairs:
            if placement.patrol:
                monsters.stock(run.place(room))
    if adventure.file.wandering and run.applies("wandering"):
        run.schedule(run.rules.numbers.wandering_every, "wander")


def enter_site(run: Run, site: str) -> None:
    """Arrive in a site's first room."""
    run.site = site
    run.events.append(Heading(run.adventure.title))
    for rounds, what, about in run.progress.paused:
        run.schedule(max(1, rounds), what, about)
    run.progress.paused = ()
    if not run.progress.begun:
        _begin(run)
    if run.at_home:
        gather_recruits(run)
    relocate(run, run.place(run.adventure.start))
