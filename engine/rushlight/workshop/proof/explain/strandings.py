"""Tries, part of the way along a winning route, the bad luck that strands real players, and sees if a win is left."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from rushlight.content.adventure import IT, creature_names
from rushlight.content.effects import Script, all_steps, effect_keys
from rushlight.content.located import Location
from rushlight.content.things import MonsterKind
from rushlight.content.values import ROUNDS_PER_DAY
from rushlight.content.whereabouts import kinds_of
from rushlight.english.text import duration, the
from rushlight.game.game import Game
from rushlight.referee import turns
from rushlight.rules import items, monsters, morale
from rushlight.saves.restoring import close_turn
from rushlight.script.model_facts import Group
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
FARTHEST_FOE = 50  # rooms are looked through for one
TAKING = ("remove", "steal", "put")  # the effects of a blow that can


class _Mishap(NamedTuple):
    befall: Callable[[Run], None]
    finding: Finding  # if it leaves no win
    by: str = ""  # the kind of foe that it takes
    eats: str = ""  # the food that has to be gone for the finding to be true


def _refuges(quarry: Creature) -> list[str]:
    run, ways, lair = quarry.run, morale.ways_out(quarry), monsters.lair_of(quarry)
    if lair and lair is not run.room and monsters.may_go(quarry, lair):
        return [lair.key[1]]
    away = [it for it in ways if it.way.name != run.came_by]
    return [it.destination.key[1] for it in away or ([] if "surrenders" in quarry.spec.tags else ways)]


def _run_off(key: str, refuge: str, is_routed: bool, run: Run) -> None:
    quarry: Creature = run.ledger[key]
    if is_routed:
        monsters.drop_all(quarry)
        quarry.overcome = "routed"
    monsters.send(quarry, monsters.stock(run.place(refuge)))


def _lose(kind: str, to: str, run: Run) -> None:
    for item in items_in(run.members, kind, run.site)[:1]:
        if to:
            items.move(items.split(item), monsters.stock(run.place(to)))
        else:
            items.use_up(item, 1)


def _travel(rounds: int, run: Run) -> None:
    run.cue(TimeTaken(rounds))


class _Strandings:
    def __init__(self, prover: Prover, proof: Proof) -> None:
        self.prover, self.proof, self.adventure = prover, proof, prover.adventure
        errands = [step for step in proof.route if not step.chore]
        self.needed = {goal.name for step in errands for goal in step.achieves if goal.kind == "carrying"}
        self.needed |= {name for step in errands for name in (step.thing, step.other) if step.verb != "light"}
        self.needed = {kind for kind in self.needed if kind in self.adventure.items and kind != "torch"}
        self.quarry = self._those_that_may_run()
        self.losses = self._losses()

    def _place_of(self, kind: str) -> Location:
        return ("people" if kind in self.adventure.file.people else "monsters", kind)

    def _those_that_may_run(self) -> set[str]:
        """Of the kinds that the route fights, those that it may need dead or that may run off with what it needs."""
        adventure, fought = self.adventure, {it.room for it in self.proof.route if it.verb in ("attack", "fight")}
        groups = [it for room in (*fought, "") for it in self.prover.puzzle.scripts.residents.get(room, ())]
        asked = {test.name for test in adventure.tests if test.kind == "dead"}

        def is_wanted(group: Group) -> bool:
            triggers = (group.kind.on, adventure.rooms[group.room].on if group.room else {}, adventure.file.on)
            is_mourned = any(adventure.entries(it, "death") for it in triggers)
            return is_mourned or not asked.isdisjoint(creature_names(group.placement))

        routed = (it for it in groups if it.kind.can_lose_heart and is_wanted(it))
        bolting = (it for it in groups if self._bolts(it.kind, creature_names(it.placement)))
        return {it.placement.kind for it in (*routed, *bolting)}

    def _bolts(self, kind: MonsterKind, names: Collection[str]) -> list[str]:
        """The rooms that a `flee` of its own triggers sends it to, with "" where that names none."""
        flights = (step.value_of("flee") or {} for entries in kind.on.values() for step in all_steps(entries))
        return [room for flight in flights for name, room in flight.items() if name in (IT, *names)]

    def _taken_by(self, script: Script) -> Iterator[tuple[str, str]]:
        """Each needed kind that it may take, and the effect that does."""
        for effect in (it for step in all_steps(script) for it in step.effects if it.key in TAKING):
            kinds = (kind for mention in effect.mentions for kind in kinds_of(self.adventure, mention.name))
            yield from ((kind, effect.key) for kind in kinds if kind in self.needed)

    def _losses(self) -> dict[str, list[_Mishap]]:
        """By the kind of item."""
        losses: dict[str, list[_Mishap]] = {}
        for key in (*self.adventure.file.monsters, *self.adventure.file.people):
            foe = self.adventure.monsters[key]
            blows = tuple(step for attack in (*foe.attacks, foe.shoots) if attack for step in attack.hit)
            for kind, effect in dict(self._taken_by(blows)).items():
                problem = f"one hit from {foe.called} can take {the(self.adventure.items[kind].name)}"
                told = f"{problem}, which a win needs. Give a way to get it back, or another way to win."
                is_kept = effect == "steal" and "dismiss" not in effect_keys(blows)
                if not is_kept or foe.lair:  # or else the thief has it, and can be beaten
                    befall = partial(_lose, kind, foe.lair if is_kept else "")
                    losses.setdefault(kind, []).append(_Mishap(befall, Finding(self._place_of(key), told), key))
        for kind in sorted(it for it in self.needed if "food" in self.adventure.items[it].properties):
            losses.setdefault(kind, []).extend(self._journeys(kind))
        return {kind: mishaps for kind, mishaps in losses.items() if mishaps}

    def _journeys(self, food: str) -> Iterator[_Mishap]:
        """Those that the route does not make, there and back."""
        walked = {(step.room, step.to) for step in self.proof.route if step.is_walk}
        for way in (way for ways in self.adventure.ways.values() for way in ways.values()):
            rounds = 2 * (way.spec.time or 0)
            is_off_the_route = walked.isdisjoint([(way.room, way.to), (way.to, way.room)])
            if rounds >= ROUNDS_PER_DAY and is_off_the_route and way.name in self.adventure.rooms[way.room].exits:
                problem = f'the journey {way.name} from "{way.room}" and back takes {duration(rounds)}'
                eaten = f"the party eats {the(self.adventure.items[food].many)} that a win needs"
                told = f"{problem}, in which {eaten}. Put more food where it can be found, or ask for something else."
                finding = Finding(("rooms", way.room, "exits", way.name), told)
                yield _Mishap(partial(_travel, rounds), finding, eats=food)

    def _flights(self, run: Run) -> Iterator[_Mishap]:
        for quarry in [it for it in run.room.monsters if it.kind in self.quarry]:
            self.quarry.discard(quarry.kind)
            bolts, refuges = self._bolts(quarry.spec, quarry.written_as), _refuges(quarry)
            can_rout = run.applies("morale") and quarry.spec.can_lose_heart
            flights = {room: True for room in refuges if can_rout}
            flights |= {room: False for to in bolts for room in ([to] if to else refuges)}
            for room, is_routed in flights.items():
                problem = f'{quarry.spec.called} can {"lose heart and " * is_routed}flee to "{room}"'
                fix = (
                    'Tag it "fearless", give it a "tether", or ask for "overcome".'
                    if is_routed
                    else "Give a way after it."
                )
                told = f"{problem}, where the party cannot follow and still win. {fix}"
                yield _Mishap(partial(_run_off, quarry.id, room, is_routed), Finding(self._place_of(quarry.kind), told))

    def _can_be_met(self, run: Run, foe: str) -> bool:
        """Whether the party can walk to one as things stand, or one may wander in."""
        if any(it.kind == foe for it in self.adventure.wanderers):
            return True
        rooms, lairs = [run.room], {room for room, _ in self.adventure.lairs.get(foe, ())}
        for room in islice(rooms, FARTHEST_FOE):
            is_here = room.stocked and any(it.kind == foe and not it.overcome for it in room.monsters)
            if is_here or (not room.stocked and room.key[1] in lairs):
                return True
            ways = (it for it in room.doorways.values() if it.apparent and holds(run, it.spec.if_))
            ways = (it for it in ways if not it.latch or it.latch.state in ("open", "shut"))
            rooms += [it for it in dict.fromkeys(way.destination for way in ways) if it not in rooms]
        return False

    def _losses_that_can_come(self, run: Run) -> Iterator[_Mishap]:
        """Each is given once, at the first chance."""
        for kind, mishaps in self.losses.items():
            for mishap in list(mishaps) if mishaps and number_carried(run, kind) else ():
                if not mishap.by or self._can_be_met(run, mishap.by):
                    mishaps.remove(mishap)
                    yield mishap

    @cached_property
    def _graph(self) -> GoalGraph:
        return GoalGraph(self.prover.hopeful, self.prover.wins, self.prover.budget("Trying bad luck"))

    def _leaves_no_win(self, game: Game, mishap: _Mishap) -> bool:
        """Only where there is nothing left to try."""
        twin = copy_of(game.run, game.chronicle.header)
        turns.play_out(twin.run, partial(mishap.befall, twin.run))
        close_turn(twin.run, counts=True)
        if mishap.eats and number_carried(twin.run, mishap.eats) >= number_carried(game.run, mishap.eats):
            return False
        with suppress(OutOfBounds):
            search = GuidedSearch(self._graph, twin, self.prover.budget("Trying bad luck", SECOND_LOOK))
            return not twin.run.outcome and (search.is_hopeless or not any(search.wins()))
        return False

    def findings(self) -> Iterator[Finding]:
        if not self.quarry and not self.losses:
            return
        game, trials = new_game(self.adventure, self.proof.party), 0
        for step in self.proof.route:
            mishaps = list(self._losses_that_can_come(game.run))
            mishaps += self._flights(game.run) if step.verb in ("attack", "fight") else ()
            yield from (it.finding for it in mishaps[: MOST_TRIALS - trials] if self._leaves_no_win(game, it))
            trials = min(MOST_TRIALS, trials + len(mishaps))
            if trials == MOST_TRIALS or not (self.quarry or any(self.losses.values())):
                return
            ending_as_printed(game, (step,))


def strandings(prover: Prover, proof: Proof) -> Iterator[Finding]:
    return _Strandings(prover, proof).findings()
