"""Things named by what the party has learnt of them."""

import pytest

from tests.parser.scene import meaning

DARTS = {"name": "dart trap", "found": "One flagstone stands proud.", "find": 5, "disarm": 5, "sign": "holes"}


@pytest.fixture
def trapped(table):
    exits = {"north": {"to": "yard", "trap": DARTS}}
    return table(then=15, hero={"gear": ["iron spikes"]}, features={"holes": "Small."}, exits=exits)


@pytest.fixture
def panelled(table):
    exits = {"north": "yard", "east": {"to": "den", "secret": 30, "sign": "scrape", "door": "panel"}}
    return table(then=1, features={"scrape": "Curved."}, exits=exits, adventure={"rooms": {"den": {"lit": True}}})


def test_a_trap_has_no_parts_until_it_is_found(trapped):
    assert trapped.do("disarm the wire").status == "refused"


@pytest.mark.parametrize("typed", ["I unhook the wire.", "I jam a spike under the flagstone so that it can't move."])
def test_a_found_trap_is_dealt_with_by_its_parts(trapped, typed):
    trapped.do("x holes")
    trapped.do(typed)
    assert trapped.run.room.doorways["north"].snare.state == "disarmed"


def test_a_sentence_about_a_trap_is_not_the_inventory(trapped):
    trapped.do("x holes")
    assert meaning(trapped, "I disarm the wire") == "disarm | dart trap"


@pytest.mark.parametrize("typed", ["I search the east wall for a secret door.", "I push on the scrape."])
def test_naming_the_wall_that_has_the_sign_finds_the_door(panelled, typed):
    assert "There is a panel here: east." in panelled.do(typed).text


def test_another_wall_finds_nothing(panelled):
    assert "panel" not in panelled.do("I search the west wall.").text


@pytest.mark.parametrize("typed", ["I push the east wall.", "I pull at the scrape."])
def test_a_found_door_is_opened_by_its_wall_or_its_sign(panelled, typed):
    panelled.do("search scrape")
    assert "You open the panel." in panelled.do(typed).text


def test_a_long_weapon_sets_a_trap_off_from_a_distance(table):
    chest = {"closed": True, "contains": "dagger", "trap": {"name": "needle", "sign": "chest", "damage": "1d4"}}
    game = table(then=15, hero={"gear": ["spear"]}, features={"chest": chest})
    game.do("I flip the chest open with my spear.")
    assert (game.run.room.fixtures["chest"].snare.state, game.run.hero.hp) == ("sprung", 10)
