"""What the bot is given before it plays: a route to each winning ending that has one, and why any other has none."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.problems import ContentError
from rushlight.english.text import listing
from rushlight.game.game import Game
from rushlight.workshop.bot.plans import Routes
from rushlight.workshop.bot.transcript_routes import route_of
from rushlight.workshop.proof.confirm.rehearsal import Party
from rushlight.workshop.proof.confirm.transcript_wins import transcript_wins
from rushlight.workshop.proof.explain.shortfalls import still_wanted
from rushlight.workshop.proof.model.moves import OutOfBounds
from rushlight.workshop.proof.prover import SECOND_LOOK, Progress, Proof, Prover, Verdict
from rushlight.workshop.proof.route import Route

# What anyone would think to do on seeing the thing.
PLAIN_VERBS = frozenset(
    ["go", "sneak", "go to", "take", "open", "unlock", "pick", "force", "disarm", "attack", "light", "douse", "talk"]
)


class Briefing(NamedTuple):
    routes: dict[str, Routes]  # by hero
    sources: dict[int, str]  # by ending, where its route came from
    untried: dict[int, str]  # by ending, why it has none


def answers_in(adventure: Adventure, route: Route) -> list[str]:
    """The steps that a player would have had to find out or think of."""
    steps = [it for it in route if not it.chore and it.verb not in PLAIN_VERBS and (it.verb != "search" or it.achieves)]
    return list(dict.fromkeys(f'"{step.command}" in {adventure.rooms[step.room].name}' for step in steps))


def _why_not(prover: Prover, proof: Proof) -> str:
    if proof.verdict == Verdict.IMPOSSIBLE:
        return "it can never come"
    if proof.verdict == Verdict.TOO_SLOW:
        return "time always runs out first"
    if proof.setback:
        return "the route that was found to it does not win when played"
    if proof.doubts:
        return f"it needs luck or a particular party, in that {listing(proof.doubts)}"
    wanted = still_wanted(prover.hopeful, proof.shortfall) if proof.shortfall else ""
    return "no route to it was found, and no transcript wins it" + f"; the search still lacked {wanted}" * bool(wanted)


class _Briefer:
    def __init__(self, adventure: Adventure, source: str, parties: Sequence[Party], progress: Progress) -> None:
        self.adventure, self.source, self.parties = adventure, source, parties
        self.prover = Prover(adventure, progress=progress)
        self.briefing = Briefing({party.hero: {} for party in parties}, {}, {})

    @cached_property
    def _transcripts(self) -> dict[int, tuple[str, Game]]:
        with suppress(ContentError):  # a generated dungeon has no folder
            return {
                index: (it.name, game) for index, (it, game) in transcript_wins(self.source, self.adventure).items()
            }
        return {}

    def _hand_out(self, ending: int, route: Route, source: str, parties: Sequence[Party]) -> None:
        self.briefing.sources.setdefault(ending, source)
        for party in parties:
            self.briefing.routes[party.hero].setdefault(ending, route)

    def add(self, ending: int) -> None:
        """A route that only another class's party won with is sought afresh for each hero."""
        proof = self.prover.prove(ending)
        if proof.verdict == Verdict.PROVEN and proof.party == Party():
            self._hand_out(ending, proof.route, "a proven route", self.parties)
            return
        if proof.verdict == Verdict.PROVEN or proof.doubts:
            for party in self.parties:
                own = Prover(self.adventure, parties=[party]).prove(ending, 1 if proof.route else SECOND_LOOK)
                if own.verdict == Verdict.PROVEN:
                    self._hand_out(ending, own.route, "a proven route", [party])
        if ending not in self.briefing.sources and ending in self._transcripts:
            name, game = self._transcripts[ending]
            with suppress(OutOfBounds):
                self._hand_out(ending, route_of(self.prover.hopeful, game), f"the transcript {name}", self.parties)
        if ending not in self.briefing.sources:
            is_for_others = proof.verdict == Verdict.PROVEN
            self.briefing.untried[ending] = "it takes another party" if is_for_others else _why_not(self.prover, proof)


def brief(adventure: Adventure, source: str, parties: Sequence[Party], progress: Progress) -> Briefing:
    briefer = _Briefer(adventure, source, parties, progress)
    for ending in briefer.prover.wins:
        briefer.add(ending)
    return briefer.briefing
