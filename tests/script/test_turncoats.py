"""Effects and tests about a monster that has joined the party, or a companion who has left it."""

import pytest

from rushlight import Game
from rushlight.referee.cues import drain
from rushlight.rules.sides import change_side
from rushlight.script.registry import language
from rushlight.script.running import Scope, run_script
from rushlight.world.context import holds
from rushlight.world.creatures import PARTY
from rushlight.world.events import Refusal
from tests.script.samples import conditions_by_test, steps_by_effect, with_steps
from tests.table import hero_sheet


def after_changing_sides(written):
    """The ogre is of the party, and the companion is a foe."""
    adventure, steps = with_steps(written)
    run = Game.new(adventure, seed=1, hero=hero_sheet(hp=500), companions=1).run
    ogre, traitor = run.room.monsters[0], run.members[1]
    change_side(ogre, PARTY)
    change_side(traitor, "")
    traitor.attitude = "hostile"
    return run, ogre, traitor, steps


@pytest.mark.parametrize("key", language().effects)
def test_no_effect_is_thrown_by_them(key):
    written = [step | {"who": who} for step in steps_by_effect()[key] for who in ("actor", "ogre", "foes", "party")]
    run, ogre, traitor, steps = after_changing_sides(written)
    start = run.checkpoint()
    for step in steps:
        for actor in (ogre, traitor):
            try:
                run_script(Scope(actor, run.site, source=ogre), (step,))
                drain(run)
            except Refusal:
                assert key == "teleport"
            assert key == "side" or (ogre.is_ours and (ogre.in_party or ogre.dead) and not traitor.in_party)
            run.roll_back(start)


def test_harm_and_conditions_reach_one_that_has_joined_by_its_name_and_not_as_a_foe():
    written = [{"who": "ogre", "damage": 2, "grant": "blessed"}, {"who": "foes", "damage": 1}]
    run, ogre, traitor, steps = after_changing_sides(written)
    run_script(Scope(run.hero, run.site), steps)
    assert (ogre.hp, list(ogre.conditions), traitor.max_hp - traitor.hp) == (7, ["blessed"], 1)


def test_close_is_the_party_as_it_now_is():
    run, ogre, traitor, steps = after_changing_sides([{"who": "close", "damage": 1}])
    ogre.position = traitor.position = run.hero.position
    run_script(Scope(run.hero, run.site), steps)
    assert [it.max_hp - it.hp for it in (run.hero, ogre, traitor)] == [1, 1, 0]


def test_one_that_has_joined_is_here_friendly_and_overcome_wherever_the_party_goes():
    run, _, _, steps = after_changing_sides([{"dismiss": "ogre", "kill": "ogre", "move": "yard"}])
    run_script(Scope(run.hero, run.site), steps)
    about_it = [text for texts in conditions_by_test().values() for text in texts if text.endswith(" ogre")]
    assert {text for text in about_it if holds(run, text)} >= {"here ogre", "friendly ogre", "overcome ogre"}
    assert not holds(run, "dead ogre or hostile ogre or asleep ogre")
