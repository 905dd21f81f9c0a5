"""Types steps into a real game, with kind luck, and does the chores that the model knows nothing of."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from rushlight.actions.dungeon.resting import LONGEST_WAIT
from rushlight.content.adventure import Adventure
from rushlight.content.happenings import Moment
from rushlight.game.game import Game
from rushlight.game.setup import DEFAULT_HERO
from rushlight.parser.canonical import command_for
from rushlight.rules.monsters import PATROL_TIME
from rushlight.saves.autosave import Autosave
from rushlight.saves.chronicle import Chronicle, Header
from rushlight.saves.player_state import PLAYER_RECORDS
from rushlight.workshop.proof.banes import blows_that_tell
from rushlight.workshop.proof.confirm.kind_luck import KindLuck
from rushlight.workshop.proof.confirm.lighting import Lighting, LightWanted
from rushlight.workshop.proof.confirm.making_room import has_room_for, next_to_drop
from rushlight.workshop.proof.model.moves import Budget
from rushlight.workshop.proof.route import (
    PATROL,
    Route,
    RouteStep,
    ending_reached,
    is_met,
    number_carried,
    time_helpless,
    wait_command,
)
from rushlight.world.perception import known_monsters, loose_items
from rushlight.world.records import Ledger
from rushlight.world.run import Run
from rushlight.world.sight import can_see
from rushlight.world.timers import ScriptedTimer

SEED = "1"
MOST_TRIES = 12  # at one step, with a chore before each
MOST_FIGHTS = 30  # `fight` commands in one fight
MOST_WAITS = 200  # commands in one wait, which anything that happens may break off
MOST_DROPS = 40
# Work is counted in moves tried in the model, and these take about as long as so many do.
WORK_OF_A_COMMAND, WORK_OF_A_ROLL, WORK_OF_A_ROUND = 70, 15, 1


class Party(NamedTuple):
    """As `play` takes it."""

    hero: str = DEFAULT_HERO
    companions: int | None = None


class Mishap(Enum):
    REFUSED = auto()
    ASTRAY = auto()  # the party is not in the room that the step should have left it in
    ENDLESS_FIGHT = auto()
    UNMET = auto()  # the step was done, and did not bring about what it should have
    OTHER_ENDING = auto()
    DEATH = auto()
    NO_ENDING = auto()
    TOO_LONG = auto()  # to play within the bound


class GaveUp(Exception):
    def __init__(self, mishap: Mishap) -> None:
        self.mishap = mishap


class GameOver(Exception):
    pass


def ready_made_parties(adventure: Adventure) -> list[Party]:
    """The party that `play` gives by default, then that of each other class, and last its hero alone."""
    usual = Party()
    others = [Party(name) for name in adventure.rules.classes if name != usual.hero]
    return [usual, *others, Party(companions=0)]


class _Scratch(Game):
    """A game that is thrown away, and may be wound back behind its chronicle's back."""

    def _forget_the_turn(self) -> None:
        """There is nothing to keep whole when it is cut short."""


def new_game(adventure: Adventure, party: Party) -> Game:
    return _Scratch.new(adventure, seed=SEED, hero=party.hero, companions=party.companions, luck=KindLuck())


def copy_of(run: Run, header: Header) -> Game:
    """A game that goes on from where a run stands, and leaves that as it is."""
    twin = Run(run.seed, run.rules, run.sites, KindLuck())
    twin.ledger.restore(run.ledger.snapshot())
    if twin.expedition:  # an ending is then the end, as it is outside a campaign
        twin.home = twin.expedition = ""
        twin.ledger.close()
    return _Scratch(Chronicle(header), twin, Ledger(PLAYER_RECORDS), Autosave.new(False, header))


def ending_as_printed(game: Game, route: Route) -> int | None:
    """The ending that comes of typing a route's commands and nothing else."""
    luck = game.run.luck
    assert isinstance(luck, KindLuck)
    for step in route:
        luck.rows = dict(step.rows)
        game.do(step.command)
    return ending_reached(game.run)


class Rehearsal:
    """`played` is every command that the game took, in order. A refused one changes nothing, and is left out."""

    def __init__(self, game: Game, is_needed: Callable[[str], bool], budget: Budget) -> None:
        """The party drops no kind of item that `is_needed`."""
        assert isinstance(game.run.luck, KindLuck)
        self.game, self.run, self.luck, self.adventure = game, game.run, game.run.luck, game.run.adventure
        self.is_needed, self.budget = is_needed, budget
        self.lighting = Lighting(self.run)
        self.played: list[RouteStep] = []
        self.reply = game.opening
        every_round = (it.each_round for it in self.adventure.file.conditions.values())
        self._work_of_a_round = WORK_OF_A_ROUND if Moment.ROUND in self.adventure.moments or any(every_round) else 0

    @property
    def room(self) -> str:
        return self.run.room.key[1]

    def _type(self, step: RouteStep) -> bool:
        """Give the game a command. False if it was not carried out."""
        room, turn, clock = self.room, self.run.turn, self.run.clock
        self.luck.rows = dict(step.rows)
        self.reply = self.game.do(step.command)
        rolls, rounds = len(self.reply.all_rolls), self.run.clock - clock
        if not self.run.outcome:
            self.budget.spend(WORK_OF_A_COMMAND + WORK_OF_A_ROLL * rolls + self._work_of_a_round * rounds)
        if self.reply.status == "question" and self.game.memory.choices:
            self.played.append(step._replace(room=room, to=room))
            return self._type(RouteStep(room, "1", "1", "", "", room, rows=step.rows, chore=True))
        self.game.memory.forget_question()
        is_done = self.reply.status == "done"
        if is_done or self.run.turn != turn:
            self.played.append(step._replace(room=room, to=self.room))
        if self.run.outcome:
            raise GameOver
        return is_done

    def chore(self, command: str, roll: bool = False, thing: str = "") -> bool:
        """Type a command that the route did not have. False if there is none, or it is refused."""
        if not command:
            return False
        rows, reply = tuple(self.luck.rows.items()), self.reply
        verb = command.rpartition(", ")[2].split()[0]
        if self._type(RouteStep(self.room, command, verb, thing, "", self.room, roll=roll, rows=rows, chore=True)):
            return True
        self.reply = reply
        return False

    def take(self, step: RouteStep, light: LightWanted) -> bool:
        """Carry out a step, with `light` in mind for the rest of the way. False if it was refused."""
        self.luck.rows, is_done = dict(step.rows), True
        if step.verb == "wait" and step.command == wait_command(step.rounds):
            self._wait(step, light)
        elif not self._is_needless(step):
            self.chore(self.lighting.before(step, light))
            is_done = self._insist(step)
        self.lighting.note(step)
        if step.is_fight:
            self.finish_any_fight()
        return is_done

    def _is_needless(self, step: RouteStep) -> bool:
        """One fight may have seen off the next step's foes too."""
        here = (self.run.ledger[key] for key in self.run.room.creatures)
        foes = [creature for creature in here if creature.kind == step.thing]
        return step.is_fight and bool(foes) and all(foe.dead for foe in foes)

    def _insist(self, step: RouteStep) -> bool:
        """Type a step until it is done, seeing to whatever is in its way."""
        attempt = step
        for _ in range(MOST_TRIES):
            room = self.room
            if not self._type(attempt):
                if attempt.command != step.for_what_is_left:
                    attempt = attempt._replace(command=step.for_what_is_left)
                elif not self._clear_the_way(step):
                    break
            elif step.is_walk and self.room != step.to and (step.verb == "go to" or self.room == room):
                attempt = step._replace(achieves=(), chore=True)
                self.finish_any_fight()
            else:
                return True
        if step.to != self.room:
            raise GaveUp(Mishap.ASTRAY if self.reply.status == "done" else Mishap.REFUSED)
        return False

    def _clear_the_way(self, step: RouteStep) -> bool:
        """Do one thing about a refusal. False if there is nothing to be done."""
        run = self.run
        if run.fight.on:
            self.finish_any_fight()
            return True
        if not run.hero.able:
            return self.chore(wait_command(time_helpless(run.hero)))
        if not can_see(run.hero) and self.chore(self.lighting.fresh_light()):
            return True
        if self._awaits_a_patrol(step):
            return self.chore(wait_command(PATROL_TIME))
        return step.verb in ("take", "buy") and self._make_room(step.thing)

    def _awaits_a_patrol(self, step: RouteStep) -> bool:
        here = {monster.kind for monster in known_monsters(self.run)}
        lairs = (lair for kind in {step.thing, step.other} - here for lair in self.adventure.lairs.get(kind, ()))
        return any(self.room in placement.patrol for _, placement in lairs)

    def finish_any_fight(self) -> None:
        for _ in range(MOST_FIGHTS):
            if not self.run.fight.on:
                return
            wounds = self._wounds()
            blows = [command_for(blow) for foe in self.run.foes for blow in blows_that_tell(foe)]
            if any(self.chore(blow, roll=True) for blow in blows):
                continue
            if not self.chore("fight", roll=True) or (self.run.fight.on and self._wounds() == wounds):
                break
        if self.run.fight.on:
            raise GaveUp(Mishap.ENDLESS_FIGHT)

    def _wounds(self) -> list[tuple[str, int]]:
        return [(creature.id, creature.hp) for creature in (*self.run.foes, *self.run.members)]

    def _wait(self, step: RouteStep, light: LightWanted) -> None:
        """Wait by the real clock, and again after anything that breaks the wait off."""
        run = self.run
        self.finish_any_fight()
        until = run.clock + step.rounds
        if step.thing in self.adventure.file.timers:
            until = next((due for due, timer in run.pending if timer == ScriptedTimer(step.thing)), run.clock)
        was_broken_off = False
        for _ in range(MOST_WAITS):
            if run.clock >= until or self.room != step.room:
                return
            self.chore(self.lighting.before(step, light))
            rounds = max(1, min(LONGEST_WAIT, until - run.clock))
            began = run.clock
            if not self._type(step._replace(command=wait_command(rounds), rounds=rounds, chore=was_broken_off)):
                raise GaveUp(Mishap.REFUSED)
            if step.thing == PATROL:  # its coming is meant to end the wait
                return
            was_broken_off = run.clock < began + rounds
            if run.clock < until:
                self.finish_any_fight()

    def _make_room(self, kind: str) -> bool:
        """Drop things until there is room for one of a kind. False if there was already, or never can be."""
        wanted = self.adventure.items.get(kind)
        if wanted is None or has_room_for(self.run, wanted):
            return False
        for _ in range(MOST_DROPS):
            command, dropped = next_to_drop(self.run, wanted, lambda it: it == kind or self.is_needed(it))
            if not self.chore(command, thing=dropped):
                return False
            if has_room_for(self.run, wanted):
                return True
        return False

    def gather(self, step: RouteStep) -> None:
        """Pick up what a step should have given, where it was left on the floor for want of slots."""
        for goal in step.achieves:
            if goal.kind != "carrying":
                continue
            while not is_met(self.run, goal) and self._pick_up(goal.name):
                pass

    def _pick_up(self, kind: str) -> bool:
        """Whether the party now has more of a kind than it had."""
        lying = (it for it in loose_items(self.run) if it.kind == kind or (kind == "coins" and it.is_coin))
        item, had = next(lying, None), number_carried(self.run, kind)
        if item is None or not self._make_room(item.kind):
            return False
        self.chore(f"take {(item.spec.many if item.count > 1 else item.name).lower()}")
        return number_carried(self.run, kind) > had
