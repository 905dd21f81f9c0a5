"""Coming to a site and going from it. It stays as it was left, and its timers stand still meanwhile."""

from rushlight.dice.stream import Stream
from rushlight.rules import cast, characters, monsters
from rushlight.rules.knowledge import learn_of, spot_called
from rushlight.rules.travel import relocate
from rushlight.world.context import holds
from rushlight.world.events import Heading
from rushlight.world.run import Run, Unforeseeable
from rushlight.world.timers import TIMERS, PatrolMoves, ScriptedTimer, WanderingRoll, restored
from rushlight.world.wording import recite

SITE_TIMERS = (ScriptedTimer, PatrolMoves, WanderingRoll)


def _gather_recruits(run: Run) -> None:
    """Those looking for work are a level below the hero, or level 1. A former companion stays as they left."""
    level = max(1, run.hero.level - 1)
    for recruit in map(run.ledger.__getitem__, run.recruits):
        if not recruit.has_served:
            characters.bring_to_level(recruit, level, Stream(run.seed, "recruit", recruit.name, str(level)))
    while run.rules.file.recruits and len(run.recruits) < run.base.waiting:
        run.recruits += (characters.recruit(run, run.recruited, level).id,)
        run.recruited += 1


def pause_site(run: Run) -> None:
    cast.give_gear_back(run)
    run.progress.paused += tuple(
        (due - run.clock, what, it) for due, what, it in run.timers if TIMERS[what] in SITE_TIMERS
    )
    run.timers = tuple(timer for timer in run.timers if TIMERS[timer[1]] not in SITE_TIMERS)


def _begin(run: Run) -> None:
    adventure = run.adventure
    run.progress.begun, run.progress.began = True, run.clock
    if adventure.file.author:
        run.say(f"By {adventure.file.author}")
    cast.fit_out(run)
    recite(run, adventure.file.intro)
    for name, timer in adventure.file.timers.items():
        if timer.running:
            run.schedule(timer.after, ScriptedTimer(name))
    for lairs in adventure.lairs.values():
        for room, placement in lairs:
            if placement.patrol:
                monsters.stock(run.place(room))
    if adventure.wanderers and run.applies("wandering"):
        run.schedule(run.rules.numbers.wandering_every, WanderingRoll())


def _act_on_rumours(run: Run) -> None:
    adventure = run.adventure
    for name in (name for index in run.progress.heard for name in adventure.file.rumours[index].know):
        learn_of(run, spot_called(run, name))


def enter_site(run: Run, site: str) -> None:
    """Arrive in a site's first room."""
    if run.supposing:
        raise Unforeseeable
    run.site = site
    run.events.append(Heading(run.adventure.title))
    for rounds, what, about in run.progress.paused:
        run.schedule(max(1, rounds), restored(run.ledger, what, about))
    run.progress.paused = ()
    cast.set_gear_aside(run)
    if not (is_a_return := run.progress.begun):
        _begin(run)
    _act_on_rumours(run)
    if run.at_home:
        _gather_recruits(run)
        for key in [key for key, room in run.adventure.rooms.items() if room.people]:
            monsters.stock(run.place(key))  # so that they can be asked for from anywhere
    relocate(run, run.place(run.adventure.start))
    if is_a_return and not run.at_home:  # to arrive at the way in is not to have come out by it
        run.progress.unearned = tuple(it.when for it in run.adventure.file.endings if it.when and holds(run, it.when))
