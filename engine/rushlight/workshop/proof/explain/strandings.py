"""Tries, part of the way along a winning route, the bad luck that strands real players, and sees if a win is left."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple

from rushlight.content.effects import Script, all_steps
from rushlight.content.located import Location
from rushlight.content.things import MonsterKind
from rushlight.content.values import ROUNDS_PER_DAY
from rushlight.content.whereabouts import kinds_of
from rushlight.english.text import duration, the
from rushlight.game.game import Game
from rushlight.referee import turns
from rushlight.rules import items, monsters, morale
from rushlight.saves.restoring import close_turn
from rushlight.workshop.proof.confirm.rehearsal import copy_of, ending_as_printed, new_game
from rushlight.workshop.proof.explain.finding import Finding
from rushlight.workshop.proof.guided.goal_graph import GoalGraph
from rushlight.workshop.proof.guided.guided_search import GuidedSearch
from rushlight.workshop.proof.model.moves import OutOfBounds
from rushlight.workshop.proof.prover import SECOND_LOOK, Proof, Prover
from rushlight.workshop.proof.route import number_carried
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.cues import TimeTaken
from rushlight.world.facts import items_in
from rushlight.world.run import Run

MOST_TRIALS = 12
TAKING = ("remove", "steal", "put")  # the effects of a blow that can


class _Mishap(NamedTuple):
    befall: Callable[[Run], None]
    finding: Finding  # if it leaves no win
    by: str = ""  # the kind of foe that it takes


def _called(kind: MonsterKind) -> str:
    return kind.name if kind.proper else the(kind.name)


def _rout(key: str, refuge: str, run: Run) -> None:
    quarry: Creature = run.ledger[key]
    monsters.drop_all(quarry)
    quarry.overcome = "routed"
    monsters.send(quarry, monsters.stock(run.place(refuge)))


def _lose(kind: str, to: str, run: Run) -> None:
    for item in items_in(run.members, kind, run.site)[:1]:
        items.move(items.split(item), monsters.stock(run.place(to))) if to else items.use_up(item, 1)


def _travel(rounds: int, run: Run) -> None:
    run.cue(TimeTaken(rounds))


class _Strandings:
    def __init__(self, prover: Prover, proof: Proof) -> None:
        self.prover, self.proof, self.adventure = prover, proof, prover.adventure
        errands = [step for step in proof.route if not step.chore]
        self.needed = {goal.name for step in errands for goal in step.achieves if goal.kind == "carrying"}
        self.needed |= {name for step in errands for name in (step.thing, step.other) if step.verb != "light"}
        self.needed = {kind for kind in self.needed if kind in self.adventure.items and kind != "torch"}
        self.quarry = self._those_wanted_dead()
        self.losses = self._losses()

    def _place_of(self, kind: str) -> Location:
        return ("people" if kind in self.adventure.file.people else "monsters", kind)

    def _those_wanted_dead(self) -> set[str]:
        adventure, fought = self.adventure, {step.room for step in self.proof.route if step.verb in ("attack", "fight")}
        groups = [it for room in (*fought, "") for it in self.prover.puzzle.scripts.residents.get(room, ())]
        groups = [it for it in groups if {"fearless", "undead"}.isdisjoint(it.kind.tags)]
        asked = {test.name for test in adventure.tests if test.kind == "dead"} if groups else set()
        holders = ((it, (it.kind, adventure.rooms.get(it.room), adventure.file)) for it in groups)
        mourned = [it for it, others in holders if any(one and adventure.entries(one.on, "death") for one in others)]
        named = [it for it in groups if not asked.isdisjoint((it.placement.kind, it.placement.id))]
        return {it.placement.kind for it in (*named, *mourned)} if "morale" not in adventure.rules.off else set()

    def _taken_by(self, script: Script) -> Iterator[tuple[str, str]]:
        """Each needed kind that it may take, and the effect that does."""
        for effect in (it for step in all_steps(script) for it in step.effects if it.key in TAKING):
            kinds = (kind for mention in effect.mentions for kind in kinds_of(self.adventure, mention.name))
            yield from ((kind, effect.key) for kind in kinds if kind in self.needed)

    def _losses(self) -> dict[str, list[_Mishap]]:
        """By the kind of item."""
        losses: dict[str, list[_Mishap]] = {}
        for key, foe in {**self.adventure.file.monsters, **self.adventure.file.people}.items():
            foe = self.adventure.monsters[key]
            blows = tuple(step for attack in (*foe.attacks, foe.shoots) if attack for step in attack.hit)
            for kind, effect in dict(self._taken_by(blows)).items():
                problem = f"one hit from {_called(foe)} can take {the(self.adventure.items[kind].name)}"
                told = f"{problem}, which a win needs. Give a way to get it back, or another way to win."
                if effect != "steal" or foe.lair:  # or else the thief has it, and can be beaten
                    befall = partial(_lose, kind, foe.lair if effect == "steal" else "")
                    losses.setdefault(kind, []).append(_Mishap(befall, Finding(self._place_of(key), told), key))
        for kind in sorted(it for it in self.needed if "food" in self.adventure.items[it].properties):
            losses.setdefault(kind, []).extend(self._journeys(kind))
        return {kind: mishaps for kind, mishaps in losses.items() if mishaps}

    def _journeys(self, food: str) -> Iterator[_Mishap]:
        """Those that the route does not make, there and back."""
        walked = {(step.room, step.to) for step in self.proof.route if step.is_walk}
        for way in (way for ways in self.adventure.ways.values() for way in ways.values()):
            rounds, is_off_the_route = (
                2 * (way.spec.time or 0),
                walked.isdisjoint([(way.room, way.to), (way.to, way.room)]),
            )
            if rounds >= ROUNDS_PER_DAY and is_off_the_route and way.name in self.adventure.rooms[way.room].exits:
                problem = f'the journey {way.name} from "{way.room}" and back takes {duration(rounds)}'
                eaten = f"the party eats {the(self.adventure.items[food].many)} that a win needs"
                told = f"{problem}, in which {eaten}. Put more food where it can be found, or ask for something else."
                yield _Mishap(partial(_travel, rounds), Finding(("rooms", way.room, "exits", way.name), told))

    def _flights(self, run: Run) -> Iterator[_Mishap]:
        for quarry in [it for it in run.room.monsters if it.kind in self.quarry]:
            self.quarry.discard(quarry.kind)
            ways, lair = morale.ways_out(quarry), monsters.lair_of(quarry)
            away = [it for it in ways if it.way.name != run.came_by]
            ways = away or ([] if "surrenders" in quarry.spec.tags else ways)
            for refuge in dict.fromkeys(lair if lair and lair is not run.room else it.destination for it in ways):
                problem = f'{_called(quarry.spec)} can lose heart and flee to "{refuge.key[1]}"'
                why = "where the party cannot follow and still win, and a win needs it dead"
                told = f'{problem}, {why}. Tag it "fearless", give it a "tether", or ask for "overcome".'
                yield _Mishap(partial(_rout, quarry.id, refuge.key[1]), Finding(self._place_of(quarry.kind), told))

    def _is_about(self, run: Run, foe: str) -> bool:
        """Whether any of a kind may yet be met."""
        groups = self.prover.puzzle.scripts.named.get(foe, ())
        may_appear = any(it.spawned for it in groups) or any(it.kind == foe for it in self.adventure.wanderers)
        return may_appear or (bool(groups) and not holds(run, f'overcome "{foe}"'))

    @cached_property
    def _graph(self) -> GoalGraph:
        return GoalGraph(self.prover.hopeful, self.prover.wins, self.prover.budget("Trying bad luck"))

    def _leaves_no_win(self, game: Game, mishap: _Mishap) -> bool:
        """Only where there is nothing left to try."""
        twin = copy_of(game.run, game.chronicle.header)
        turns.play_out(twin.run, partial(mishap.befall, twin.run))
        close_turn(twin.run, counts=True)
        with suppress(OutOfBounds):
            search = GuidedSearch(self._graph, twin, self.prover.budget("Trying bad luck", SECOND_LOOK))
            return not twin.run.outcome and (search.is_hopeless or not any(search.wins()))
        return False

    def findings(self) -> Iterator[Finding]:
        if not self.quarry and not self.losses:
            return
        game, trials = new_game(self.adventure, self.proof.party), 0
        for step in self.proof.route:
            held = [kind for kind in self.losses if number_carried(game.run, kind)]
            mishaps = [mishap for kind in held for mishap in self.losses.pop(kind)]
            mishaps = [it for it in mishaps if not it.by or self._is_about(game.run, it.by)]
            mishaps += self._flights(game.run) if step.verb in ("attack", "fight") else ()
            yield from (it.finding for it in mishaps[: MOST_TRIALS - trials] if self._leaves_no_win(game, it))
            trials = min(MOST_TRIALS, trials + len(mishaps))
            ending_as_printed(game, (step,))


def strandings(prover: Prover, proof: Proof) -> Iterator[Finding]:
    return _Strandings(prover, proof).findings()
