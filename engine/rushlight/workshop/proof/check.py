"""Everything that `check` has to say about an adventure."""

import gc
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.located import locate
from rushlight.content.problems import ContentError, Problem
from rushlight.content.rulebook import Ruleset
from rushlight.english.text import counted, listing
from rushlight.game.setup import own_expeditions
from rushlight.loading import draft_adventure, find_adventure, read_adventure
from rushlight.workshop.proof.confirm.playthrough import Party
from rushlight.workshop.proof.explain.dead_entries import dead_entries, never_set_going
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.explain.unlinked_rooms import unlinked_rooms
from rushlight.workshop.proof.explain.verdicts import puzzle_findings
from rushlight.workshop.proof.prover import Proof, Prover

WIDEST_ROOM = 24  # columns, in a printed route


class CheckResult(NamedTuple):
    problems: list[Problem]
    adventure: Adventure | None = None  # if it can be played
    proof: Proof | None = None
    guesses: tuple[str, ...] = ()  # what the model follows only roughly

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

    def with_problems(findings: list[Finding]) -> list[Problem]:
        located = (Problem(locate(adventure.data, it.at), it.message, it.severity) for it in findings)
        return sorted({*problems, *located})

    is_broken = any(problem.severity == "error" for problem in problems)
    findings = [*dead_entries(adventure), *_lack_of_a_win(adventure, is_broken)]
    if is_broken:
        return CheckResult(with_problems([*findings, *unlinked_rooms(adventure)]))
    prover = Prover(adventure)
    try:
        own_expeditions(adventure, name)
    except ContentError as error:
        return CheckResult(sorted({*with_problems(findings), *error.problems}))
    proof = prover.prove() if prover.wins else None
    findings += [*puzzle_findings(prover, proof), *never_set_going(adventure)]
    guesses = tuple(prover.puzzle.scripts.guesses) if proof and proof.route else ()
    return CheckResult(with_problems(findings), adventure, proof, guesses)


def _lack_of_a_win(adventure: Adventure, is_broken: bool) -> Iterator[Finding]:
    if adventure.file.base or any(ending.win for ending in adventure.file.endings):
        return
    may_have_been_written = "end" in "".join(adventure.data).lower() or not adventure.rooms
    if not (is_broken and may_have_been_written):  # or it was lost to an error that has been reported
        message = 'there is no winning ending. Add one under "endings", with "when" and "win".'
        yield Finding(("endings",), message, "error")


def _options(party: Party) -> str:
    """How to play with the party that won, if it is not the usual one."""
    if party == Party():
        return ""
    if party.companions is not None:
        return f", with --companions {party.companions}"
    return f', with --hero "{party.hero}"' if " " in party.hero else f", with --hero {party.hero}"


def _route_lines(title: str, proof: Proof) -> Iterator[str]:
    yield f"{title} can be won. A winning route, in {counted(len(proof.route), 'step')}{_options(proof.party)}:"
    width = min(WIDEST_ROOM, max(len(step.room) for step in proof.route))
    last_room = ""
    for step in proof.route:
        room = "" if step.room == last_room else step.room
        yield f"  {room:<{width}}  {step.command}{'  (roll)' if step.roll else ''}"
        last_room = step.room


def report(result: CheckResult) -> Iterator[str]:
    """The lines that `check` prints."""
    yield from map(str, result.problems)
    if result.adventure and result.proof and result.proof.route:
        yield from _route_lines(result.adventure.title, result.proof)
    if result.guesses:
        yield f"Dead ends were not looked for, as check only roughly follows {listing(result.guesses)}."
    counts = {"error": result.errors, "warning": len(result.problems) - result.errors}
    found = [counted(number, word) for word, number in counts.items() if number]
    yield f"{listing(found)}." if found else "No problems found."
