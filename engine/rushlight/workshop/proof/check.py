"""Everything that `check` has to say about an adventure."""

import gc
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.located import locate
from rushlight.content.problems import ContentError, Problem
from rushlight.content.rulebook import Ruleset
from rushlight.english.text import counted, listing
from rushlight.loading import draft_adventure, find_adventure, read_adventure
from rushlight.script.logic import Is
from rushlight.workshop.proof.confirm.playthrough import Party
from rushlight.workshop.proof.explain.blockers import Blocker
from rushlight.workshop.proof.explain.setbacks import place_of, tell_setback
from rushlight.workshop.proof.explain.unused_content import Finding, UnusedContent, dead_entries, unlinked_rooms
from rushlight.workshop.proof.model.moves import Budget, OutOfBounds
from rushlight.workshop.proof.prover import Proof, Prover
from rushlight.workshop.proof.route import Route
from rushlight.workshop.proof.search.best_first import Search
from rushlight.workshop.proof.search.dead_ends import DeadEnd, dead_ends
from rushlight.workshop.proof.search.harmless_progress import SettledState
from rushlight.workshop.proof.search.reachability import Reachable

MOST_STEPS = 30  # in a warning
MOST_DEAD_ENDS = 20


class CheckResult(NamedTuple):
    problems: list[Problem]
    adventure: Adventure | None = None  # if it can be played
    proof: Proof | None = None

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)


def check_adventure(name: str | Path, rules: Ruleset) -> CheckResult:
    gc.disable()  # nearly all that a check makes, it keeps; sweeping it would take longer than the search
    try:
        return _check(name, rules)
    finally:
        gc.enable()


def _check(name: str | Path, rules: Ruleset) -> CheckResult:
    problems: list[Problem] = []
    try:
        adventure = draft_adventure(read_adventure(find_adventure(name), rules, problems), rules, problems)
    except ContentError as error:
        return CheckResult(sorted({*problems, *error.problems}))

    def tell(notes: Iterator[Finding]) -> None:
        problems.extend(Problem(locate(adventure.data, note.at), *note[1:]) for note in notes)

    file, broken = adventure.file, any(problem.severity == "error" for problem in problems)
    tell(dead_entries(adventure))
    if not file.base and not any(ending.win for ending in file.endings) and not _ending_fault(adventure, problems):
        message = 'there is no winning ending. Add one under "endings", with "when" and "win".'
        tell(iter([Finding(("endings",), message, "error")]))
    if broken:
        tell(unlinked_rooms(adventure))
        return CheckResult(sorted(set(problems)))
    prover = Prover(adventure)
    proof = prover.prove() if prover.wins else None
    tell(_puzzle_notes(prover, proof))
    return CheckResult(sorted(set(problems)), adventure, proof)


def _ending_fault(adventure: Adventure, problems: list[Problem]) -> bool:
    """Whether endings may have been written, and lost to an error that has been reported."""
    keys = "".join(adventure.data).lower()
    return ("end" in keys or not adventure.rooms) and any(problem.severity == "error" for problem in problems)


def _puzzle_notes(prover: Prover, proof: Proof | None) -> Iterator[Finding]:
    if proof and proof.setback:
        yield Finding(place_of(proof.setback), f"not proven: {tell_setback(prover.adventure, proof.setback)}")
    elif proof and proof.verdict == "not proven":
        yield Finding(("endings",), _not_proven(proof))
    elif proof and proof.verdict == "too slow":
        message = "this adventure cannot be won: on every route a timer runs out first. Give the party more time."
        yield Finding(("timers",), message, "error")
    elif proof and proof.verdict == "proven" and not proof.route:
        yield Finding(
            ("endings", proof.ending or 0), 'this ending comes before the first move. Add something to its "when".'
        )
    try:
        in_doubt = proof and proof.doubts and prover.puzzle.scripts.stretches
        puzzle = Prover(prover.adventure, gifted=True).puzzle if in_doubt else prover.puzzle
        advice = UnusedContent(puzzle, prover.budget())
    except OutOfBounds:
        return
    blocker = None
    if proof and prover.last:
        search, first = prover.last
        search.budget = prover.budget()
        if proof.verdict == "impossible":
            blocker = _blocker(advice, search, first.stage)
            told = " ".join(filter(None, (f"{blocker.cause}.", blocker.chain, blocker.fix)))
            yield Finding(blocker.at, f"this adventure cannot be won: {told}", "error")
        elif proof.route and prover.won:
            try:
                for _, dead_end in zip(range(MOST_DEAD_ENDS), dead_ends(search, prover.won), strict=False):
                    yield Finding(dead_end.move.at, _dead_end(advice, search, dead_end))
            except OutOfBounds:
                message = "not proven free of dead ends: it can be won, but the search for them reached its bound."
                yield Finding(("endings",), message + " Playtest it.")
    yield from (notes := list(advice.notes(blocker)))
    if proof and proof.route:
        yield from _lost_endings(prover, {("endings", proof.ending), *(note.at for note in notes)})


def _lost_endings(prover: Prover, settled: Collection[object]) -> Iterator[Finding]:
    """Winning endings whose parts can each be had, but never together and in time."""
    why = "another ending always comes first, or what it needs cannot all be had at once"
    for index in prover.ruled_out([index for index in prover.wins if ("endings", index) not in settled]):
        yield Finding(("endings", index), f"this ending can never come: {why}. Put it earlier, or ask for less.")


def _not_proven(proof: Proof) -> str:
    if proof.doubts:
        return f"not proven: the only win found needs luck or a particular party, in that {listing(proof.doubts)}."
    return "not proven: the search reached its bound before finding a win. Fewer things that can be undone would help."


def _why_not(advice: UnusedContent, search: Search, hope: Reachable) -> Blocker:
    ends = [end for end in advice.puzzle.ends if end.ending in search.goals]
    writers = advice.blockers.writers
    end = min(ends, key=lambda it: isinstance(it.need, Is) and it.need.fact[0] == "end" and it.need.fact not in writers)
    return advice.blockers.find("A win", end.need, hope, ("endings", end.ending))


def _stuck(advice: UnusedContent, search: Search, stage: SettledState) -> Blocker:
    hope = search.hoper.hope(stage.values, stage.rooms, Budget(10**9))
    if search.hopeful(hope):
        hope = Reachable(search.puzzle.start, stage.values, stage.rooms)
    return _why_not(advice, search, hope)


def _blocker(advice: UnusedContent, search: Search, first: SettledState) -> Blocker:
    if not any(advice.hope.allows(end.need) for end in advice.puzzle.ends if end.wins):
        return _why_not(advice, search, advice.hope)
    # Each part of a win can be had, but not all together: tell where the best attempt ends.
    trails: dict[SettledState, list[str]] = {first: []}
    for stage in (queue := [first]):
        for choice, leg in stage.next.items():
            if leg and leg.stage not in trails:
                trails[leg.stage] = [*trails[stage], f'"{choice.move.deed.command}" in "{choice.room}"']
                queue.append(leg.stage)
    best = max(trails, key=lambda stage: (not any(it.gains for it in stage.choices), stage.progress))
    blocker = _stuck(advice, search, best)
    after = f"after {listing(trails[best][-3:])}, " if trails[best] else ""
    return blocker._replace(cause=after + blocker.cause)


def _dead_end(advice: UnusedContent, search: Search, dead_end: DeadEnd) -> str:
    move, last = dead_end.move, dead_end.steps[-1]
    what, steps = f'"{last.command}" in "{last.room}"', _told(dead_end.steps)
    why = "."
    if dead_end.stage:
        blocker = _stuck(advice, search, dead_end.stage)
        why = f": after it, {blocker.cause}. {blocker.chain}".strip()
    if move.failed or move.rows:
        fix = "Let the roll be tried again, or add another way."
        return f"one bad roll for {what} makes the game unwinnable, and cannot be tried again{why} {steps} {fix}"
    return f"{what} can make the game unwinnable{why} {steps} Add a way to recover, or refuse it until it is safe."


def _told(steps: Route) -> str:
    commands = [step.command for step in steps]
    if len(commands) > MOST_STEPS:
        commands[5 : 5 - MOST_STEPS] = [f"({counted(len(commands) - MOST_STEPS, 'more step')})"]
    return f"Steps: {', '.join(commands)}."


def _options(party: Party) -> str:
    """How to play with the party that won, if it is not the usual one."""
    if party.companions is not None:
        return f", with --companions {party.companions}"
    hero = f'"{party.hero}"' if " " in party.hero else party.hero
    return "" if party == Party() else f", with --hero {hero}"


def report(checkup: CheckResult) -> Iterator[str]:
    """The lines that `check` prints."""
    yield from map(str, checkup.problems)
    if checkup.adventure and checkup.proof and (route := checkup.proof.route):
        steps = counted(len(route), "step") + _options(checkup.proof.party)
        yield f"{checkup.adventure.title} can be won. A winning route, in {steps}:"
        width = min(24, max(len(step.room) for step in route))
        for before, step in zip((None, *route), route, strict=False):
            room = "" if before and before.room == step.room else step.room
            yield f"  {room:<{width}}  {step.command}{'  (roll)' * step.roll}"
    counts = {"error": checkup.errors, "warning": len(checkup.problems) - checkup.errors}
    found = [counted(number, word) for word, number in counts.items() if number]
    yield f"{listing(found)}." if found else "No problems found."
