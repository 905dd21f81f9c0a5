"""Which thing is meant when several answer to the words, or none is named."""

import pytest

from rushlight import Game
from rushlight.parser.canonical import command_for
from rushlight.parser.dialogue import next_command
from tests.fights import fight
from tests.parser.scene import crypt, meaning


@pytest.fixture
def cellar(table):
    exits = {
        "north": {"to": "yard", "door": "portcullis", "barred": True},
        "east": {"to": "store", "door": "oak door", "key": "iron key", "pick": "hard", "force": "hard"},
        "up": {"to": "loft", "aliases": "stair"},
        "down": {"to": "sump", "aliases": "steps"},
    }
    rooms = {name: {"lit": True} for name in ("store", "loft", "sump")}
    return table(exits=exits, adventure={"rooms": rooms, "items": {"iron key": "Black."}}, items="iron key")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("open door", "open | oak door"),
        ("use key on door", "use | iron key | oak door"),
        ("open north door", "open | portcullis"),
        ("pick lock", "pick | oak door"),
        ("pick the lock take 20", "pick | oak door | take 20"),
        ("unlock", "unlock | oak door"),
        ("unlock with key", "unlock | oak door | iron key"),
        ("force", "force | oak door"),
        ("x steps", "examine | way down"),
        ("x stair", "examine | way up"),
    ],
)
def test_an_authors_name_and_the_kind_of_fastening_choose_an_exit(cellar, typed, meant):
    assert meaning(cellar, typed) == meant


def test_examining_a_way_that_is_secret_reads_as_one_that_is_not_there(table):
    game = table(exits={"down": {"to": "yard", "secret": "hard"}})
    assert [game.do(f"x {way}").text for way in ("down", "up")] == ["You see no way down.", "You see no way up."]


@pytest.mark.parametrize("verb", ["attack", "shoot", "fight"])
def test_a_weapon_named_alone_is_not_the_target(verb):
    assert meaning(fight("dummy"), f"{verb} with sword") == f"{verb} | dummy | long sword"


def test_steal_finds_whoever_has_the_thing():
    game = crypt("take keys", "north", "drop keys", "south")
    assert meaning(game, "steal key") == "steal | brass key"  # the guard's
    assert game.do("steal").text == "Steal from whom?"


def test_taking_a_thing_twice_is_refused_unless_a_search_just_picked_it_up(table):
    game = table(items="rope", hides={"dc": "easy", "items": "gem"})
    assert [game.do("take rope").status for _ in range(2)] == ["done", "refused"]
    game.do("search carefully. take gem. north")
    assert game.state["room"] == "yard"
    assert game.do("take gem").status == "refused"


def test_another_torch_has_a_command_of_its_own():
    game = crypt()
    assert command_for(next_command(game.run, game.memory, "light a fresh torch").actions[0]) == "light another torch"


@pytest.mark.parametrize("command", ["drop scroll of light", "burn the wand of rope"])
def test_magic_that_is_not_here_is_not_taken_for_what_it_is_named_after(command):
    game = Game.new("lamplighter", seed=1)
    game.do("light torch")
    assert game.do(command).text.startswith("You see no")
