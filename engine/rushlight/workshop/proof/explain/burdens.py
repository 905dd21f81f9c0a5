"""Finds a winning route that takes more light or more slots than the party has to spare."""

from collections.abc import Iterator

from rushlight.content.adventure import Adventure
from rushlight.content.effects import Step
from rushlight.content.values import ROUNDS_PER_MINUTE
from rushlight.english.text import duration, listing, the
from rushlight.rules.light import light_in_hand
from rushlight.workshop.proof.confirm.rehearsal import new_game
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.prover import Proof
from rushlight.workshop.proof.route import Route, gear_missed

SLACK = 10 * ROUNDS_PER_MINUTE  # so much can be saved by dousing a torch now and then


def _light_on_the_way(puzzle: Puzzle, route: Route) -> float:
    """Rounds of it, lying where the route goes or given by it. A trader there who sells any has no end of it."""
    adventure, rooms = puzzle.adventure, {step.to for step in route} | {puzzle.adventure.start}
    lights = {kind: item.burns for kind, item in adventure.items.items() if item.burns}
    traders = (group.kind for room in rooms for group in puzzle.scripts.residents.get(room, ()))
    if any(not lights.keys().isdisjoint(adventure.wares(it)) for it in traders if it.sells or it.shop):
        return float("inf")
    piles = [pile for kind in lights for pile in puzzle.scripts.piles.get(kind, ()) if pile.room in rooms]
    lying = sum(lights[lot.kind] * lot.number.bounds[0] for lot in (adventure.lot(pile.lot) for pile in piles))
    gifts = (goal for step in route if step.verb != "take" for goal in step.achieves if goal.kind == "carrying")
    steps = (it for at, it in adventure.definitions if isinstance(it, Step) and (at[0] != "rooms" or at[1] in rooms))
    glows = sum(step.value_of("light") or 0 for step in steps)
    return lying + glows + sum(lights.get(goal.name, 0) for goal in gifts)


def _roughly(rounds: float) -> str:
    return duration(int(rounds) // ROUNDS_PER_MINUTE * ROUNDS_PER_MINUTE) if rounds else "none"


def too_dark(puzzle: Puzzle, proof: Proof) -> Iterator[Finding]:
    adventure = puzzle.adventure
    in_the_dark = [it for it in proof.route if not adventure.rooms[it.to].lit and not it.chore]
    rounds = sum(step.rounds for step in in_the_dark)
    if "light" in adventure.rules.off or rounds <= SLACK:
        return
    light = _light_on_the_way(puzzle, proof.route) + light_in_hand(new_game(adventure, proof.party).run)
    if rounds > light + SLACK:
        problem = f"the route outlasts its light: it spends {_roughly(rounds)} in unlit rooms"
        means = f"the light that the party brings and finds on the way comes to {_roughly(light)}"
        yield Finding(("endings", proof.ending or 0), f"{problem}, and {means}. Add torches, or lit rooms.")


def too_heavy(adventure: Adventure, proof: Proof) -> Iterator[Finding]:
    if drops := gear_missed(adventure, proof.route):
        gear = listing([*dict.fromkeys(the(adventure.items[it.thing].name) for it in drops)])
        problem = f"the route is heavier than the party's slots: to carry what it needs, the party has to drop {gear}"
        yield Finding(("rooms", drops[0].room), f"{problem}. Make your own things lighter, or need fewer at once.")
