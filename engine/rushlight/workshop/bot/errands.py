"""Running the errands of a plan, one action at a time, and getting back to them from wherever the party is."""

from rushlight.actions.dungeon.resting import LONGEST_WAIT
from rushlight.english.text import duration
from rushlight.rules import slots
from rushlight.rules.monsters import PATROL_TIME
from rushlight.workshop.bot.foraging import make_room
from rushlight.workshop.bot.lights import has_means_of_light, put_out_lights, strike_a_light
from rushlight.workshop.bot.plans import WAYS_TO_SWAY, Errand, Itinerary
from rushlight.workshop.bot.player import Player
from rushlight.workshop.bot.reading import read
from rushlight.workshop.bot.wayfinding import (
    KNACKS,
    MOST_TRIES,
    QUICK_TRIES,
    checks_for_traps,
    go_through,
    is_weary,
    path_to,
    work_open,
)
from rushlight.workshop.proof.route import WALKS, RouteStep, is_met, wait_command
from rushlight.world.action import THOROUGHLY, Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.items import Item
from rushlight.world.perception import known_monsters
from rushlight.world.places import Doorway, Fixture, Place
from rushlight.world.sight import can_see
from rushlight.world.timers import ScriptedTimer


class Errands:
    def __init__(self, player: Player, plan: Itinerary) -> None:
        self.player, self.run, self.plan = player, player.run, plan
        self.index = self.tries = 0
        self.done = False  # the present errand's command has been carried out
        self.benighted = False  # an errand needs a light, and the party has no way to make one
        self.is_troubled = False  # the last errand could not be done, though the rest may still be tried
        self.snag: tuple[str, str] | None = None  # the first thing that went wrong: where, and what
        player.keeps = plan.keeps
        player.quarry = frozenset(it.step.thing for it in plan.errands if it.step.verb == "attack")
        player.courted = frozenset(it.step.thing for it in plan.errands if it.step.verb in WAYS_TO_SWAY)
        player.shunned.clear()
        player.exits_left = sum(it.step.verb in WALKS for it in plan.errands)
        player.tasks_left = len(plan.errands) - player.exits_left

    @property
    def left(self) -> int:
        return len(self.plan.errands) - self.index

    @property
    def wants_dark(self) -> bool:
        """Whether the errand here is to be done unlit. If that fails, it is tried both ways."""
        errand = self.plan.errands[self.index] if self.left else None
        return bool(errand and errand.unlit and errand.step.room == self.run.room.key[1] and not self.tries % 2)

    def _move_on(self, trouble: str = "") -> None:
        step = self.plan.errands[self.index].step
        if trouble:
            self.is_troubled = True
            blind = not can_see(self.run.hero) and not self.plan.errands[self.index].unlit
            self.benighted = blind and not has_means_of_light(self.run)
            self.snag = self.snag or (self.run.place(step.room).name, "it had no light" if blind else trouble)
        self.player.exits_left -= step.verb in WALKS
        self.player.tasks_left -= step.verb not in WALKS
        self._note_needs(step)
        self.index, self.tries, self.done = self.index + 1, 0, False

    def _note_needs(self, step: RouteStep) -> None:
        held = {goal.name: goal.value for goal in step.achieves if goal.kind == "carrying"}
        self.player.needs = {kind for kind in (*self.player.needs, *held) if held.get(kind, 1)}

    def head_for(self, room: Place) -> bool:
        """Take a step towards a room, round enemies if that is not far. False if it knows of no way."""
        player, ways = self.player, self.plan.ways
        while path := path_to(player, lambda it: it is room, ways):
            if any(doorway.beyond in player.dangers for doorway in path[:-1]):
                safer = path_to(player, lambda it: it is room, ways, bold=False)
                path = safer if safer and len(safer) <= 2 * len(path) else path
            if go_through(player, path[0], quietly=not path[0].beyond.visited):
                return True
        return False

    def advance(self) -> bool:
        """Do the next thing that the plan calls for. False when it has nothing more, or has come to some trouble."""
        self.is_troubled = False
        while self.left and not self.run.outcome and not self.benighted and not self.is_troubled:
            errand = self.plan.errands[self.index]
            step, here = errand.step, self.run.room.key[1]
            if self._is_done(errand):
                self._move_on()
            elif step.verb == "go to" or here != step.room:
                room = self.run.place(step.to if step.verb == "go to" else step.room)
                if self.head_for(room):
                    return True
                self.snag = self.snag or (self.run.room.name, f"it found no way to {room.name}")
                break
            elif self._walk(errand) if step.verb in WALKS else self._work(errand):
                return True
            else:
                self._move_on(
                    f'"{step.command}" did not work' if errand.signs or step.verb in WALKS or not self.done else ""
                )
        return False

    def _is_done(self, errand: Errand) -> bool:
        step, signs = errand.step, errand.signs
        if step.verb in WALKS:
            return self.run.room.key[1] == step.to and (self.done or step.to != step.room)
        if step.verb == "attack" and self.run.room.key[1] == step.room and self._foe(step.thing):
            return False
        if step.is_fight and self._are_seen_off(step):
            return True
        if not signs and (step.verb in WAYS_TO_SWAY or (step.roll and self.left == 1 and not step.is_fight)):
            return False  # the last roll of a route has gone well only when the game is over
        return all(is_met(self.run, goal) for goal in signs) if signs else self.done

    def _are_seen_off(self, step: RouteStep) -> bool:
        """A fight may be over before its errand comes up. If they had to die and have fled, the route will run out."""
        room = self.run.place(step.room)
        foes = [it for key in (*room.natives, *room.creatures) if (it := self.run.ledger[key]).kind == step.thing]
        return bool(foes) and all(foe.dead or (foe.overcome and foe.room != room.id) for foe in foes)

    def _foe(self, kind: str) -> Creature | None:
        return next((it for it in known_monsters(self.run) if it.kind == kind), None)

    def _walk(self, errand: Errand) -> bool:
        player, step = self.player, errand.step
        if (doorway := self.run.room.doorways.get(step.thing)) is None:
            return self._work(errand)
        for _ in range(2):
            player.shunned.discard(doorway)
            if go_through(player, doorway, step.verb == "sneak", self.wants_dark):
                self.done = doorway.walked
                return True
            self.tries += 1
        return self._clear_the_way() if doorway.spec.if_ else False

    def _clear_the_way(self) -> bool:
        """Whoever bars an exit, and has not been talked round, must be fought."""
        guard = next((it for it in known_monsters(self.run) if it.wary), None)
        return guard is not None and self.player.do("attack", guard)

    def _work(self, errand: Errand) -> bool:
        """One try at an errand's command, or at what must come first."""
        player, run, step = self.player, self.run, errand.step
        for _ in range(min(2, (MOST_TRIES if step.roll or step.rows else QUICK_TRIES) - self.tries)):
            if put_out_lights(player) if self.wants_dark else not can_see(run.hero) and strike_a_light(player):
                return True
            if self._awaits_a_patrol(step):
                return player.do("wait", text=duration(PATROL_TIME))
            act = read(run, self._as_of_now(step), mend=self.tries > 0)
            if step.verb == "attack" and (foe := self._foe(step.thing)):
                act = Action("attack", run.hero, foe)
            if act and self._prepare(act):
                return True
            self.tries += 1
            if act and any(map(player.act, self._ways_to(act))):
                self.done = True
                self._note_needs(step)
                if step.verb in ("drop", "put", "throw"):
                    player.laid_down.add((step.thing, run.place(step.room)))
                return True
        return False

    def _as_of_now(self, step: RouteStep) -> str:
        """A wait for a timer is for as long as that has left."""
        command = step.for_what_is_left if self.tries else step.command
        due = (
            [due for due, timer in self.run.pending if timer == ScriptedTimer(step.thing)]
            if step.verb == "wait"
            else []
        )
        return wait_command(max(1, min(LONGEST_WAIT, due[0] - self.run.clock))) if due else command

    def _awaits_a_patrol(self, step: RouteStep) -> bool:
        lairs = self.run.adventure.lairs
        for kind in (step.thing, step.other):
            if (beats := [len(it.patrol) for _, it in lairs.get(kind, ()) if it.patrol]) and not self._foe(kind):
                return self.player.may_try(f"await {kind}", times=2 * max(beats))
        return False

    def _prepare(self, act: Action) -> bool:
        player, thing = self.player, act.thing
        if isinstance(thing, Item) and act.verb == "take":
            return all(slots.shortfall(it, thing.spec, 1) for it in self.run.members) and make_room(player)
        if isinstance(thing, Doorway | Fixture) and act.verb in ("open", "pick", "force"):
            if checks_for_traps(player, thing):
                return True
            trapped = thing.snare and thing.snare.state == "found" and thing.snare.spec.disarm
            return bool(trapped or (is_weary(act.verb, self.tries - 1) and thing.latch)) and work_open(player, thing)
        return False

    def _ways_to(self, act: Action) -> list[Action]:
        """The command as the best one for it would do it, and then as it was written."""
        if act.verb in WAYS_TO_SWAY and is_stranger(act.thing):
            speaker = self.player.best_at("cha")
            return (
                [] if act.thing.overcome else [act._replace(verb=it, actor=speaker) for it in (act.verb, *WAYS_TO_SWAY)]
            )
        if act.verb not in KNACKS:
            return [act]
        act = act._replace(actor=self.player.best_at(*KNACKS[act.verb]))
        return [act._replace(manner=(THOROUGHLY,)), act] if is_weary(act.verb, self.tries) else [act]
