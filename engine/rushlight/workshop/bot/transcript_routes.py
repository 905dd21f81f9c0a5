"""Reads the game of a winning transcript as a route, which the bot can follow with other dice and other heroes."""

from collections.abc import Iterator
from contextlib import suppress

from rushlight.content.verbs import Trait
from rushlight.game.game import Game
from rushlight.parser.canonical import command_for
from rushlight.referee.turns import perform
from rushlight.saves.restoring import begin, close_turn, unstored
from rushlight.script.logic import CLOCK, ROOM, nested
from rushlight.workshop.proof.guided.sensing import sense
from rushlight.workshop.proof.model.moves import Values
from rushlight.workshop.proof.model.puzzle import Puzzle
from rushlight.workshop.proof.route import CREATURE_GOALS, GOAL_KINDS, Goal, Route, RouteStep
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import Refusal
from rushlight.world.items import Item
from rushlight.world.places import Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.things import Thing

BLOWS = ("attack", "fight", "shoot")


def _id_of(thing: Thing | None) -> str:
    if isinstance(thing, Item | Creature):
        return thing.kind
    return thing.key[2] if isinstance(thing, Doorway | Fixture) else ""


def _goals(puzzle: Puzzle, changed: Values) -> Iterator[Goal]:
    groups = puzzle.scripts.groups
    for (kind, *names), value in changed.items():
        if kind in GOAL_KINDS and (value or kind not in CREATURE_GOALS):
            yield Goal(kind, groups[names[0]].placement.kind if names[0] in groups else "/".join(names), int(value))


def _walk(puzzle: Puzzle, step: RouteStep) -> RouteStep:
    ways = puzzle.adventure.ways[step.room].values()
    way = min((it for it in ways if step.to in it.destinations), key=lambda it: it.name != step.thing, default=None)
    if way is None:
        return step._replace(command=f"go to {step.to}", verb="go to", thing=step.to, achieves=())
    verb = "sneak" if step.verb == "sneak" else "go"
    return step._replace(command=f"{verb} {way.name}", verb=verb, thing=way.name, achieves=())


def _steps(puzzle: Puzzle, run: Run, act: Action, facts: list[tuple[str, ...]]) -> Iterator[RouteStep]:
    """Play an action. It is a step if it went somewhere or changed the puzzle."""
    before, clock, was_fighting = sense(puzzle, run, facts), run.clock, run.fight.on
    foe = act.thing if is_stranger(act.thing) else next(iter(run.foes), None)
    command = command_for(act._replace(actor=run.hero, manner=()))
    with suppress(Refusal):
        perform(run, act)
    changed = {fact: value for fact, value in sense(puzzle, run, facts).items() if value != before[fact]}
    room, to = before[ROOM], changed.pop(ROOM, before[ROOM])
    step = RouteStep(room, command, act.verb, _id_of(act.thing), _id_of(act.other) or act.text, to)
    step = step._replace(achieves=tuple(_goals(puzzle, changed)), roll=True, rounds=max(1, run.clock - clock))
    if act.has(Trait.TRAVELS) and to != room:
        yield _walk(puzzle, step)
    elif act.verb in BLOWS and foe and (changed or run.outcome):
        yield step._replace(command=f"fight {foe.name.lower()}", verb="attack", thing=foe.kind)
    elif changed or to != room or run.outcome or (act.verb == "wait" and not was_fighting):
        yield step._replace(roll=act.verb != "wait" and bool(step.achieves or run.outcome))


def route_of(puzzle: Puzzle, game: Game) -> Route:
    chronicle = game.chronicle
    run = Run(game.run.seed, game.run.rules, game.run.sites)
    begin(run, chronicle.header)
    close_turn(run, counts=False)
    written = (change.fact for move in puzzle.moves for change, _ in nested(move.ops))
    facts = [fact for fact in dict.fromkeys(written) if fact is not CLOCK and fact[0] not in ("stirred", "beat")]
    route: list[RouteStep] = []
    for index in chronicle.undoable:
        for action in chronicle.entry(index).actions:
            route += _steps(puzzle, run, unstored(run, action), facts)
        close_turn(run, counts=True)
    return tuple(route)
