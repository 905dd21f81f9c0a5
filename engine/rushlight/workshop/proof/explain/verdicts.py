"""All that there is to tell an author about an adventure's puzzle, once it has been searched."""

from collections.abc import Iterator
from itertools import islice

from rushlight.english.text import listing
from rushlight.workshop.proof.explain.blockers import Blocker
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.explain.no_win import NoWin
from rushlight.workshop.proof.explain.out_of_reach import OutOfReach
from rushlight.workshop.proof.explain.setbacks import place_of, tell_setback
from rushlight.workshop.proof.explain.unlinked_rooms import unlinked_rooms
from rushlight.workshop.proof.model.moves import OutOfBounds
from rushlight.workshop.proof.prover import Proof, Prover, Verdict
from rushlight.workshop.proof.search.dead_ends import dead_ends

MOST_DEAD_ENDS = 20
ENDINGS = ("endings",)


def puzzle_findings(prover: Prover, proof: Proof | None) -> list[Finding]:
    """A base with no winning ending has no proof."""
    if proof and proof.verdict == Verdict.IMPOSSIBLE:
        return list(_cannot_be_won(prover))
    findings = list(_about_the_verdict(prover, proof)) if proof else []
    try:
        if prover.puzzle.scripts.guesses:  # what seems a dead end or out of reach may not be
            return [*findings, *unlinked_rooms(prover.adventure)]
        out_of_reach = OutOfReach(prover.puzzle)
        if proof and proof.route:
            findings += _dead_ends(prover, out_of_reach)
        if any(out_of_reach.findings()):  # seldom, so the long shots are not worked out until then
            generous = prover.with_a_gifted_party if proof and proof.doubts else prover.with_long_shots
            findings += [] if prover.guesses else OutOfReach(generous).findings()
    except OutOfBounds:
        return findings
    if proof and proof.route:
        findings += _lost_endings(prover, proof, findings)
    return findings


def _about_the_verdict(prover: Prover, proof: Proof) -> Iterator[Finding]:
    if proof.setback:
        yield Finding(place_of(proof.setback), f"not proven: {tell_setback(prover.adventure, proof.setback)}")
    elif proof.guesses:
        is_blocked = prover.first_state and prover.first_state.winnable is False
        blocker = _blocker(prover, OutOfReach(prover.puzzle)) if is_blocked else None
        why = f"no route was found: {blocker._replace(fix='').in_full}" if blocker else "no route was found in time."
        excuse = f"That may be wrong, as check only roughly follows {listing(proof.guesses)}."
        yield Finding(blocker.at if blocker else ENDINGS, f"not proven: {why} {excuse} Win it in a transcript.")
    elif proof.doubts:
        why = f"the only win found needs luck or a particular party, in that {listing(proof.doubts)}"
        yield Finding(ENDINGS, f"not proven: {why}.")
    elif proof.verdict == Verdict.NOT_PROVEN and prover.first_state and prover.first_state.winnable is False:
        blocker = _blocker(prover, OutOfReach(prover.puzzle))
        bound = "The search for a win by luck or by stranger means reached its bound."
        yield Finding(blocker.at, f"not proven: no ordinary route wins: {blocker.in_full} {bound}")
    elif proof.verdict == Verdict.NOT_PROVEN:
        why = "the search reached its bound before finding a win"
        yield Finding(ENDINGS, f"not proven: {why}. Fewer things that can be undone would help.")
    elif proof.verdict == Verdict.TOO_SLOW:
        why = "on every route a timer runs out first"
        yield Finding(("timers",), f"this adventure cannot be won: {why}. Give the party more time.", "error")
    elif not proof.route:
        at = ("endings", proof.ending or 0)
        yield Finding(at, 'this ending comes before the first move. Add something to its "when".')


def _blocker(prover: Prover, out_of_reach: OutOfReach) -> Blocker:
    assert prover.search and prover.first_state
    return NoWin(out_of_reach, prover.search).from_the_start(prover.first_state)


def _cannot_be_won(prover: Prover) -> Iterator[Finding]:
    out_of_reach = OutOfReach(prover.with_long_shots)
    blocker = _blocker(prover, out_of_reach)
    yield Finding(blocker.at, f"this adventure cannot be won: {blocker.in_full}", "error")
    yield from out_of_reach.findings(blocker)


def _dead_ends(prover: Prover, out_of_reach: OutOfReach) -> Iterator[Finding]:
    assert prover.search and prover.winning_walk
    prover.search.budget = prover.budget()
    no_win = NoWin(out_of_reach, prover.search)
    try:
        for dead_end in islice(dead_ends(prover.search, prover.winning_walk), MOST_DEAD_ENDS):
            yield Finding(dead_end.move.at, no_win.after(dead_end))
    except OutOfBounds:
        why = "it can be won, but the search for them reached its bound"
        yield Finding(ENDINGS, f"not proven free of dead ends: {why}. Playtest it.")


def _lost_endings(prover: Prover, proof: Proof, told: list[Finding]) -> list[Finding]:
    """Winning endings whose parts can each be had, but never together and in time."""
    places_told = {finding.at for finding in told}
    others = [index for index in prover.wins if index != proof.ending and ("endings", index) not in places_told]
    why = "another ending always comes first, or what it needs cannot all be had at once"
    message = f"this ending can never come: {why}. Put it earlier, or ask for less."
    return [Finding(("endings", index), message) for index in prover.ruled_out(others)]
