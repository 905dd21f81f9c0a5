"""What each effect and test means to the solver is what it does in play, or else the solver says that it is unsure."""

from itertools import product

import pytest

from rushlight import Game
from rushlight.dice.stream import Stream, pick
from rushlight.referee.cues import drain
from rushlight.referee.encounters import is_threatened
from rushlight.script.logic import ROOM, Branch, Chance, nested
from rushlight.script.logic import tests as parts_of
from rushlight.script.registry import language
from rushlight.script.running import Scope, run_script
from rushlight.workshop.proof.confirm.kind_luck import KindLuck
from rushlight.workshop.proof.model.moves import Budget, Trial
from rushlight.workshop.proof.model.puzzle import build_puzzle
from rushlight.world.context import holds
from rushlight.world.events import Refusal
from rushlight.world.places import Latch
from rushlight.world.timers import ScriptedTimer
from tests.script.samples import WHO, conditions_by_test, steps_by_effect, with_steps
from tests.table import hero_sheet

STEPS_BEFORE = 3
DOOR_WORDS = {"open": "open", "shut": "shut", "locked": "locked", "stuck": "locked", "barred": "barred"}


def copy_of(trial):
    twin = Trial(trial.move, trial.room, trial.values, trial.start, trial.changes)
    twin.reads = list(trial.reads)
    return twin


def outcomes(trial, ops):
    """Each way that the rolls can fall."""
    trials = [trial]
    for op in ops:
        if isinstance(op, Chance):
            trials = [after for it in trials for arm in op.outcomes for after in outcomes(copy_of(it), arm)]
        elif isinstance(op, Branch):
            trials = [after for it in trials for after in outcomes(it, op.then if it.holds(op.need) else op.otherwise)]
        else:
            for it in trials:
                it.run((op,))
    return trials


class SideBySide:
    """One adventure, in play and in the model."""

    def __init__(self, adventure, steps):
        self.adventure = adventure
        self.puzzle = build_puzzle(adventure, Budget(10**9), traits=["thief", "sea", "human"])
        self.scripts = self.puzzle.scripts
        for room in ("", *adventure.rooms):  # so that it knows of every pile and group, as after a puzzle's first draft
            for step in steps:
                self.scripts.script((step,), room)
        self.scripts.begin()
        hero = hero_sheet(hp=500, gear=["torch", "flint and steel"], coins=["1 gp"])
        self.game = Game.new(adventure, seed=1, hero=hero, companions=0, luck=KindLuck())
        self.game.do("light torch")
        self.run, self.at_the_start = self.game.run, self.game.run.checkpoint()
        self.conditions = [text for texts in conditions_by_test().values() for text in texts]
        self.needs = {}
        self.guessed = {
            text for text in self.conditions if self.is_guessed(lambda text=text: self.scripts.need(text, ""))
        }

    def is_guessed(self, model):
        """Whether the solver owns up to following it only roughly."""
        self.scripts.guesses.clear()
        model()
        return bool(self.scripts.guesses)

    def begin(self):
        self.run.roll_back(self.at_the_start)
        self.trial = Trial(self.puzzle.opening, "hall", {("light",): 1, ("carrying", "coins"): 100}, self.puzzle.start)
        self.trial.run(self.puzzle.opening.ops)

    def need(self, text, room):
        if (text, room) not in self.needs:
            self.needs[text, room] = self.scripts.need(text, room)
        return self.needs[text, room]

    def door_in_the_model(self, trial, key):
        if not trial.get(("unbarred", key)):
            return "barred"
        return "open" if trial.get(("open", key)) else "shut" if trial.get(("unlocked", key)) else "locked"

    def differences(self, trial, knows_the_room):
        """Those that the model has not owned up to."""
        run, unsure = self.run, set()
        for fact, possibilities in list(self.scripts.possibilities.items()):
            if trial.get(fact):
                unsure |= {change.fact for it in possibilities() for change, _ in nested(it.ops)}
        found = [] if trial.room == run.room.key[1] or ROOM in unsure else ["room"]
        for text in self.conditions:
            need = self.need(text, trial.room if knows_the_room else "")
            is_excused = text in self.guessed or any(
                it.fact in unsure or it.fact[0] == "maybe" for it in parts_of(need)
            )
            if trial.holds(need) != holds(run, text) and not is_excused:
                found.append(text)
        for key in self.adventure.doors:
            is_the_same = self.door_in_the_model(trial, key) == DOOR_WORDS[run.get(Latch, run.site, key).state]
            found += [] if is_the_same or {("open", key), ("unlocked", key)} & unsure else [key]
        hall = run.place("hall")
        in_play = {
            ("timer", "tide"): any(timer == ScriptedTimer("tide") for _, timer in run.pending),
            ("revealed", "hall", "niche"): hall.fixtures["niche"].revealed,
            ("end", "doom"): run.ending == "doom",
        }
        return found + [
            fact for fact, value in in_play.items() if bool(trial.get(fact)) != value and fact not in unsure
        ]

    def take(self, step, knows_the_room):
        """Run a step in both. Returns whether they can go on from there, and how the nearest outcome differs."""
        ops = self.scripts.script((step,), self.trial.room if knows_the_room else "")
        try:
            run_script(Scope(self.run.hero, self.run.site), (step,))
        except Refusal:
            return False, []
        if self.is_guessed(lambda: self.scripts.script((step,), "")):
            return False, []
        self.run.hiding = True  # who notices the party is for the rules of stealth, and no effect's doing
        drain(self.run)
        doubts = [it.fact for _, needs in nested(ops) for need in needs for it in parts_of(need) if it.fact[0] == "if"]
        trials = []
        for granted in product((0, 1), repeat=len(doubts := list(dict.fromkeys(doubts)))):
            trial = copy_of(self.trial)
            trial.changes |= dict(zip(doubts, granted, strict=True))
            trials += outcomes(trial, ops)
        compared = [(self.differences(trial, knows_the_room), trial) for trial in trials]
        differences, self.trial = min(compared, key=lambda it: len(it[0]))
        is_unsure = any(fact[0] == "may" for fact in self.trial.changes)
        is_over = self.run.outcome or is_threatened(self.run)
        return len(trials) == 1 and not is_unsure and not is_over, differences


def test_every_definition_has_samples():
    assert [key for key in language().effects if not steps_by_effect()[key]] == []
    assert [key for key in language().tests if not conditions_by_test()[key]] == []


@pytest.mark.parametrize("key", language().effects)
def test_an_effect_changes_the_answer_to_every_test_alike_in_play_and_in_the_model(key):
    dice, samples = Stream("meanings", key), steps_by_effect()
    written = [step | who for step in samples[key] for who in ({}, *({"who": it} for it in WHO))]
    others = [it for it in samples if it not in ("end", "teleport")]
    stories = [[step] for step in written]
    for step in samples[key]:
        stories.append([*(pick(dice, samples[pick(dice, others)]) for _ in range(STEPS_BEFORE)), step])
    adventure, steps = with_steps([step for story in stories for step in story])
    both, steps = SideBySide(adventure, steps), iter(steps)
    for story in stories:
        both.begin()
        knows_the_room = dice.roll(2) == 1
        for step in [next(steps) for _ in story]:
            goes_on, differences = both.take(step, knows_the_room)
            assert differences == [], (story, knows_the_room)
            if not goes_on:
                break
