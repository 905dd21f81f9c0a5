"""Everything that `check` has to say about an adventure."""

import gc
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.located import locate
from rushlight.content.problems import ContentError, Problem
from rushlight.content.rulebook import Ruleset
from rushlight.english.text import counted, listing
from rushlight.game.setup import own_expeditions
from rushlight.loading import draft_adventure, find_adventure, read_adventure
from rushlight.workshop.proof.confirm.rehearsal import Party
from rushlight.workshop.proof.confirm.transcript_wins import transcript_wins
from rushlight.workshop.proof.explain.bargains import bargains
from rushlight.workshop.proof.explain.dead_entries import dead_entries, never_set_going
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.explain.unlinked_rooms import unlinked_rooms
from rushlight.workshop.proof.explain.verdicts import puzzle_findings, why_no_dead_ends
from rushlight.workshop.proof.prover import SECOND_LOOK, Progress, Proof, Prover, Verdict, name_of_ending

WIDEST_ROOM = 24  # columns, in a printed route


class CheckResult(NamedTuple):
    problems: list[Problem]
    adventure: Adventure | None = None  # if it can be played
    proof: Proof | None = None
    endings: Mapping[int, Proof] = {}  # by index, each winning ending's, if any was proven
    why_no_dead_ends: str = ""  # were looked for
    prover: Prover | None = None

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)


def check_adventure(
    name: str | Path, rules: Ruleset, effort: int = 1, progress: Progress = lambda doing: None
) -> CheckResult:
    was_sweeping = gc.isenabled()
    gc.disable()  # nearly all that a check makes, it keeps; sweeping it would take longer than the search
    try:
        return _check(name, rules, effort, progress)
    finally:
        if was_sweeping:
            gc.enable()


def _check(name: str | Path, rules: Ruleset, effort: int, progress: Progress) -> CheckResult:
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
    prover = Prover(adventure, effort=effort, progress=progress)
    try:
        own_expeditions(adventure, name)
    except ContentError as error:
        return CheckResult(sorted({*with_problems(findings), *error.problems}))
    proof, endings = _proofs(prover, name) if prover.wins else (None, {})
    findings += [*puzzle_findings(prover, proof, endings), *never_set_going(adventure), *bargains(adventure)]
    return CheckResult(with_problems(findings), adventure, proof, endings, why_no_dead_ends(prover, proof), prover)


def _proofs(prover: Prover, name: str | Path) -> tuple[Proof, dict[int, Proof]]:
    """That of any win; and if there is one, that of each. Little is spent on what a transcript has proven."""
    prover.progress("Playing the transcripts")
    written = {
        index: Proof(Verdict.PROVEN, ending=index, transcript=path.name)
        for index, (path, _) in transcript_wins(name, prover.adventure).items()
    }
    proof = prover.prove(share=SECOND_LOOK if written else 1)
    if proof.verdict != Verdict.PROVEN and not written:
        return proof, {}
    endings = {}
    for index in prover.wins:
        is_settled = proof.ending == index or len(prover.wins) == 1
        found = proof if is_settled else prover.prove(index, SECOND_LOOK if index in written else 1)
        endings[index] = found if found.verdict == Verdict.PROVEN else written.get(index, found)
    proven = (it for it in (proof, *endings.values()) if it.verdict == Verdict.PROVEN)
    return min(proven, key=lambda it: bool(it.transcript)), endings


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


def _route_lines(proof: Proof) -> Iterator[str]:
    width = min(WIDEST_ROOM, max(len(step.room) for step in proof.route))
    last_room = ""
    for step in proof.route:
        room = "" if step.room == last_room else step.room
        yield f"  {room:<{width}}  {step.command}{'  (roll)' if step.roll else ''}"
        last_room = step.room


def _how(proof: Proof) -> str:
    if proof.transcript:
        return f"by the transcript {proof.transcript}"
    return f"in {counted(len(proof.route), 'step')}{_options(proof.party)}"


def _proof_lines(adventure: Adventure, result: CheckResult, every_route: bool) -> Iterator[str]:
    if (proof := result.proof) and proof.route:
        yield f"{adventure.title} can be won. A winning route, {_how(proof)}:"
        yield from _route_lines(proof)
    elif proof and proof.transcript:
        yield f"{adventure.title} can be won, {_how(proof)}."
    if len(result.endings) < 2:
        return
    proven = {index: it for index, it in result.endings.items() if it.verdict == Verdict.PROVEN}
    yield f"Winning endings proven: {len(proven)} of {len(result.endings)}."
    for index, it in result.endings.items():
        how = "by the route above" if it is proof and it.route else _how(it) if index in proven else "not proven"
        has_a_route_to_show = every_route and it.route and it is not proof
        name = name_of_ending(adventure, index).removeprefix("the ending ")
        yield f"- {name}: {how}{':' * bool(has_a_route_to_show)}"
        yield from _route_lines(it) if has_a_route_to_show else ()


def report(result: CheckResult, every_route: bool = False) -> Iterator[str]:
    """The lines that `check` prints."""
    yield from map(str, result.problems)
    if result.adventure:
        yield from _proof_lines(result.adventure, result, every_route)
    if result.why_no_dead_ends:
        yield f"Dead ends were not looked for, as {result.why_no_dead_ends}."
    counts = {"error": result.errors, "warning": len(result.problems) - result.errors}
    found = [counted(number, word) for word, number in counts.items() if number]
    yield f"{listing(found)}." if found else "No problems found."
