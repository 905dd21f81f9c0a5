"""At the table: each way past a generated dungeon's last foe, in a dungeon of two rooms."""

from rushlight.dungeons.generate import generate
from rushlight.game.game import Game
from rushlight.loading import build_adventure, load_ruleset


def abbey(story):
    """A game with the torch lit and a party too strong to die in it, and the command that leads to the sanctum."""
    adventure = build_adventure(generate(str(story), rooms=2, theme="abbey") | {"level": 10}, load_ruleset())
    game = Game.new(adventure, seed="1")
    game.do("light torch")
    return game, next(iter(adventure.ways[adventure.start]))


def test_the_abbot_leaves_when_given_the_letter():
    game, onward = abbey(0)
    game.do("take letter")
    assert "stops short" in game.do(onward).text
    assert "We may go" in game.do("give letter to abbot").text
    assert not game.state["in_combat"]


def test_the_wakeman_is_found_asleep_once_the_candle_is_out():
    game, onward = abbey(2)
    assert "beating on a plank" in game.do("look").text
    game.do("blow out candle")
    assert "beating on a plank" not in game.do("look").text
    assert "the Wakeman (asleep)" in game.do(onward).text


def test_the_prioress_answers_to_her_name_only_once_it_has_been_read():
    reader, onward = abbey(3)
    name = reader.do("read sampler").text.split('"')[1]
    reader.do(onward)
    guesser, _ = abbey(3)
    guesser.do(onward)
    assert "Coming, Mother" in reader.do(f"say {name}").text
    assert "see the sampler" in guesser.do(f"say {name}").text
