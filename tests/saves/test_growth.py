"""A save grows in step with what happened, however long a list in the state becomes."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from rushlight import Game
from rushlight.loading import build_adventure, load_ruleset
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.verifying import first_difference
from rushlight.world.changes import after, changes_between, reversal
from tests.saves.runs import whole_state


def take_a_note(game, number):
    game.do(f"note {number:0200}")


def find_a_clue(game, number):
    game.run.progress.clues += (f"{number:0200}",)
    game.do("wait")


def play_a_turn(game, number):
    game.do("drop iron key" if number % 2 else "take iron key")


@pytest.mark.parametrize("step", [take_a_note, find_a_clue, play_a_turn])
def test_ten_times_as_much_takes_no_more_than_eleven_times_the_room(cellar, save, step):
    sizes = []
    with Game.new(cellar, seed=1, save=save) as game:
        for number in range(3000):
            if number in (0, 300):
                sizes.append(save.stat().st_size)
            step(game, number)
        state = whole_state(game)
    empty, at_300, at_3000 = (*sizes, save.stat().st_size)
    assert at_300 - empty < 600_000
    assert at_3000 - empty < 11 * (at_300 - empty)
    with Game.resume(save) as game:
        assert whole_state(game) == state


def test_a_turn_in_a_crowded_room_stores_only_what_moved_and_undoes_and_verifies(save):
    items = {f"relic {number}": "Old." for number in range(300)}
    data = {"title": "Hoard", "items": items, "rooms": {"hall": {"lit": True, "items": list(items)}}}
    with Game.new(build_adventure(data, load_ruleset()), seed=1, save=save) as game:
        start, size = whole_state(game)[0], save.stat().st_size
        game.do("take relic 3. take relic 200. drop relic 3")
        assert save.stat().st_size - size < 2000
    with Game.resume(save) as game:
        game.do("undo")
        assert whole_state(game)[0] == start
    assert first_difference(read_chronicle(save)[0]) is None


LISTS = st.lists(st.integers(0, 30), max_size=40).map(tuple)


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@example((), (*range(21), 30), (20, *range(1, 20), 0, 31), (), True)  # two keys change places
@given(LISTS, LISTS, LISTS, LISTS, st.booleans())
def test_any_change_to_a_list_or_a_mapping_can_be_made_and_taken_back(start, was, now, end, as_mapping):
    old, new = start + was + end, start + now + end
    if as_mapping:
        old, new = ({str(key): at % 3 for at, key in enumerate(it)} for it in (old, new))
    changes, value = changes_between("record", "field", old, new), old
    for step, expected in ((changes, new), (reversal(changes), old)):
        for change in step:
            value = after(change, value)
        assert (value, list(value)) == (expected, list(expected))
