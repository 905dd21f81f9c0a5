"""A structure's plan, and the rooms that are added to it."""

import pytest

from rushlight.dice.stream import Stream
from rushlight.dungeons.layout import lay_out
from rushlight.dungeons.tables import structure_names, structure_table

STRUCTURES = [name for name in structure_names() if name != "delve"]


def layouts(name, sizes=(11, 12, 15, 23, 60, 400)):
    return [(rooms, lay_out(Stream(str(rooms), name), structure_table(name), rooms)) for rooms in sizes]


def parts(layout):
    """The sets of marks that are joined without any special way."""
    part_of = {cell: {cell} for cell in layout.cells.values()}
    for join in layout.joins:
        if not join.digit and part_of[join.near] is not part_of[join.far]:
            joined = part_of[join.near] | part_of[join.far]
            part_of |= dict.fromkeys(joined, joined)
    return frozenset(frozenset(cell.mark for cell in part) for part in part_of.values()) - {frozenset([""])}


@pytest.mark.parametrize("name", STRUCTURES)
def test_a_layout_has_exactly_its_rooms_all_joined_and_at_least_one_loop(name):
    for rooms, layout in layouts(name):
        assert len(layout.cells) == rooms <= len(layout.joins)
        assert next(iter(layout.cells.values())).mark == "E" and any(it.secret for it in layout.cells.values())


@pytest.mark.parametrize("name", STRUCTURES)
def test_added_rooms_lead_round_no_special_way(name):
    def marks(layout):
        return {part - {""} for part in parts(layout)}

    for plan in structure_table(name)["plans"]:
        structure = structure_table(name) | {"plans": [plan]}
        assert marks(lay_out(Stream("1"), structure, 200)) == marks(lay_out(Stream("1"), structure, 11))


@pytest.mark.parametrize("name", STRUCTURES)
def test_a_large_dungeon_has_more_floors_and_more_loops(name):
    [(rooms, layout)] = layouts(name, [100])
    assert len({z for _, _, z in layout.cells}) > 1 and len(layout.joins) - rooms > 5
