"""All that there is to tell an author about an adventure's puzzle, once it has been searched."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from rushlight.content.located import Location
from rushlight.english.text import listing
from rushlight.workshop.proof.explain.blockers import Blocker
from rushlight.workshop.proof.explain.burdens import too_dark, too_heavy
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.explain.no_win import NoWin
from rushlight.workshop.proof.explain.out_of_reach import OutOfReach
from rushlight.workshop.proof.explain.passwords import passwords
from rushlight.workshop.proof.explain.setbacks import place_of, tell_setback
from rushlight.workshop.proof.explain.shortfalls import tell_shortfall
from rushlight.workshop.proof.explain.strandings import strandings
from rushlight.workshop.proof.explain.unlinked_rooms import unlinked_rooms
from rushlight.workshop.proof.model.moves import OutOfBounds
from rushlight.workshop.proof.prover import Proof, Prover, Verdict
from rushlight.workshop.proof.search.dead_ends import dead_ends

MOST_DEAD_ENDS = 20
ENDINGS = ("endings",)
BLOW = "one hit"  # how a finding about one begins


def puzzle_findings(prover: Prover, proof: Proof | None, endings: dict[int, Proof]) -> list[Finding]:
    """`proof` is of any win, which a base may lack. `endings` has that of each, if any was proven."""
    if proof and proof.verdict == Verdict.IMPOSSIBLE:
        return list(_cannot_be_won(prover))
    findings = list(_about_the_verdict(prover, proof)) if proof else []
    with suppress(OutOfBounds):
        if prover.puzzle.scripts.guesses:  # what seems a dead end or out of reach may not be
            findings += unlinked_rooms(prover.adventure)
        else:
            findings += _dead_ends_and_lost_things(prover, proof)
        if proof and proof.route:
            findings += _hardships(prover, proof, endings, findings)
    places_told = {finding.at for finding in findings if "can never come" in finding.message}
    others = (_about_an_ending(prover, index, it) for index, it in endings.items() if it.verdict != Verdict.PROVEN)
    return findings + [it for it in others if it.at not in places_told]


def why_no_dead_ends(prover: Prover, proof: Proof | None) -> str:
    """Why they were not looked for, if they were not."""
    if not proof or proof.verdict != Verdict.PROVEN or not (proof.route or proof.transcript):
        return ""
    with suppress(OutOfBounds):
        if guesses := prover.puzzle.scripts.guesses:
            return f"check only roughly follows {listing(tuple(guesses))}"
    return "" if prover.in_the_model and prover.in_the_model.walk else "the win was found only by playing"


def _dead_ends_and_lost_things(prover: Prover, proof: Proof | None) -> Iterator[Finding]:
    out_of_reach = OutOfReach(prover.puzzle)
    if proof and proof.verdict == Verdict.PROVEN:
        yield from _dead_ends(prover, out_of_reach)
    if any(out_of_reach.findings()):  # seldom, so the long shots are not worked out until then
        generous = prover.with_a_gifted_party if proof and proof.doubts else prover.with_long_shots
        yield from () if prover.guesses else OutOfReach(generous).findings()


def _hardships(prover: Prover, proof: Proof, endings: dict[int, Proof], told: list[Finding]) -> Iterator[Finding]:
    proofs = [it for it in endings.values() if it.route]
    has_told_of_a_blow = any(it.message.startswith(BLOW) for it in told)
    yield from (it for it in strandings(prover, proof) if not (has_told_of_a_blow and it.message.startswith(BLOW)))
    yield from passwords(prover.adventure, (it.route for it in proofs))
    for it in proofs:
        yield from too_dark(prover.puzzle, it)
        yield from too_heavy(prover.adventure, it)


def _why_not_proven(prover: Prover, proof: Proof, at: Location) -> Finding:
    """The plainest of the reasons."""
    shortfall = proof.shortfall
    is_bounded = shortfall is not None and shortfall.is_bounded
    how_far = tell_shortfall(prover.hopeful, shortfall, prover.effort) if shortfall else ""
    besides = f" As for other routes, {how_far}" if is_bounded else ""
    if proof.setback:
        place = place_of(proof.setback) if at == ENDINGS else at
        return Finding(place, tell_setback(prover.adventure, proof.setback) + besides)
    if proof.doubts:
        why = f"the only win found needs luck or a particular party, in that {listing(proof.doubts)}."
        return Finding(at, why + besides)
    model = prover.in_the_model if at == ENDINGS else None
    if model and not model.has_a_win and not (is_bounded and proof.guesses):
        blocker = _blocker(prover, OutOfReach(prover.puzzle))
        if not proof.guesses:
            bound = "The search for a win by luck or by stranger means reached its bound. Try --effort 10."
            return Finding(blocker.at, f"no ordinary route wins: {blocker.in_full} {bound}")
        excuse = f"That may be wrong, as check only roughly follows {listing(proof.guesses)}."
        why = f"no route was found: {blocker._replace(fix='').in_full}"
        return Finding(blocker.at, f"{why} {excuse} Win it in a transcript.")
    too_long = "its scripts are too many to read through within the bound. Try --effort 10, or win it in a transcript."
    return Finding(at, how_far or too_long)


def _about_the_verdict(prover: Prover, proof: Proof) -> Iterator[Finding]:
    if proof.verdict == Verdict.NOT_PROVEN:
        at, why, _ = _why_not_proven(prover, proof, ENDINGS)
        yield Finding(at, f"not proven: {why}")
    elif proof.verdict == Verdict.TOO_SLOW:
        clock = "timers" if prover.adventure.file.timers else "conditions"
        what = "a timer runs out" if clock == "timers" else 'a condition\'s "each_round" brings a losing ending'
        why = f"on every route {what} first"
        yield Finding((clock,), f"this adventure cannot be won: {why}. Give the party more time.", "error")
    elif not proof.route and not proof.transcript:
        at = ("endings", proof.ending or 0)
        yield Finding(at, 'this ending comes before the first move. Add something to its "when".')


def _about_an_ending(prover: Prover, index: int, proof: Proof) -> Finding:
    at = ("endings", index)
    if proof.verdict == Verdict.NOT_PROVEN:
        return Finding(at, f"this ending is not proven: {_why_not_proven(prover, proof, at).message}")
    if proof.verdict == Verdict.TOO_SLOW:
        return Finding(at, "this ending can never come: on every route a timer runs out first. Allow more time.")
    why = "another ending always comes first, or what it needs cannot all be had at once"
    return Finding(at, f"this ending can never come: {why}. Put it earlier, or ask for less.")


def _blocker(prover: Prover, out_of_reach: OutOfReach) -> Blocker:
    assert prover.in_the_model
    return NoWin(out_of_reach, prover.in_the_model.search).from_the_start(prover.in_the_model.first_state)


def _cannot_be_won(prover: Prover) -> Iterator[Finding]:
    out_of_reach = OutOfReach(prover.with_long_shots)
    blocker = _blocker(prover, out_of_reach)
    yield Finding(blocker.at, f"this adventure cannot be won: {blocker.in_full}", "error")
    yield from out_of_reach.findings(blocker)


def _dead_ends(prover: Prover, out_of_reach: OutOfReach) -> Iterator[Finding]:
    if not (model := prover.in_the_model) or not model.walk:
        return
    model.search.budget = prover.budget("Looking for dead ends")
    no_win = NoWin(out_of_reach, model.search)
    try:
        for dead_end in islice(dead_ends(model.search, model.walk), MOST_DEAD_ENDS):
            yield Finding(dead_end.move.at, no_win.after(dead_end))
    except OutOfBounds:
        why = "it can be won, but the search for them reached its bound"
        yield Finding(ENDINGS, f"not proven free of dead ends: {why}. Try --effort 10, or playtest it.")
