"""What the passing days do to a base: its threats close in, its stock changes, and its story comes to an end."""

from rushlight.actions.base.occasions import mark
from rushlight.actions.people.companions import part_ways
from rushlight.content.base import Epilogue
from rushlight.english.text import capital, listing
from rushlight.rules import annals, board, loyalty, shelf
from rushlight.rules.threats import days_left, is_pressing
from rushlight.world.context import Context, holds
from rushlight.world.events import Heading, Listing
from rushlight.world.places import Flag
from rushlight.world.run import Run
from rushlight.world.wording import passages


def _pass_stages(run: Run) -> None:
    """Each that a threat has sunk to since it was last looked at, by the days or by a script."""
    for key, threat in run.base.threats.items():
        left, seen = days_left(run, key), run.get(Flag, run.home, "seen", key)
        left.value = max(0, left.value)
        passed = [days for days in threat.stages if left.value <= days < seen.value and is_pressing(run, key)]
        seen.value = left.value
        for days in sorted(passed, reverse=True):
            mark(run, threat.stages[days])


def _the_company(run: Run) -> list[tuple[str, ...]]:
    rows = [(it.name, ", ".join(filter(None, [it.summary, loyalty.word_for(it)]))) for it in run.members]
    return [*rows, *((it.name, f"{it.epitaph}, and {'buried' if it.buried else 'never buried'}") for it in run.bodies)]


def _tell_the_epilogue(run: Run, epilogue: Epilogue) -> None:
    run.epilogue, run.get(Flag, run.home, epilogue.id).value = epilogue.id, 1
    told = passages(Context(run, run.home), epilogue.win or epilogue.lose)
    run.events.append(Heading("Epilogue"))
    for passage in told:
        run.say(passage)
    deeds = [(annals.date(run, it.clock), f"You {it.text}.") for it in annals.annals(run) if it.sort == annals.DEED]
    run.events.append(Listing("What is told of you" if deeds else "Nothing is told of you.", tuple(deeds)))
    run.events.append(Listing("The company", tuple(_the_company(run))))
    annals.record(run, "\n".join(told), annals.EPILOGUE)
    run.events.append(Heading(f"{capital(run.adventure.title)} is {'saved' if epilogue.win else 'lost'}"))
    run.tell("(That is the end of the story. You can play on, and export journal keeps all of it.)", "aside")
    run.alarms.append("the story is over")


def _watch_for_the_end(run: Run) -> None:
    if not run.epilogue and (epilogue := next((it for it in run.base.epilogues if holds(run, it.when)), None)):
        _tell_the_epilogue(run, epilogue)


def _see_to_the_company(run: Run) -> None:
    for companion in run.members:
        if (want := loyalty.want_of(companion)) and not companion.content and holds(run, want.when):
            companion.content = True
            mark(run, want.do, companion)
        if loyalty.will_desert(companion):
            run.tell("{Who} [has] had enough of you, and leave[s] for good.", "bad", who=companion)
            annals.record(run, f"{companion.name} left the company.")
            part_ways(run, companion)


def keep_the_calendar(run: Run) -> None:
    """The days that went by while the party was away are played when it is home again."""
    base, epilogue = run.base, run.epilogue
    _see_to_the_company(run)
    while run.reckoned < run.day:
        run.reckoned += 1
        for key in base.threats:
            days_left(run, key).value -= is_pressing(run, key)
        mark(run, base.each_day)
        _pass_stages(run)
        _watch_for_the_end(run)
    _pass_stages(run)
    _watch_for_the_end(run)
    is_news = shelf.restock(run) and run.day > 1 and run.epilogue == epilogue
    if is_news and (names := [it.label for it in shelf.shelf_of(run).new_stock]):
        run.tell("(New at the shop: {names}.)", "aside", names=listing(names))
    board.post_notices(run)
