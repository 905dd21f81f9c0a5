"""Maps in the terminal, as lists and as SVG, and the layout beneath them."""

import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from rushlight.cli.mapping import map_
from rushlight.dice.stream import Stream, pick
from rushlight.loading import build_adventure, load_adventure, load_ruleset
from rushlight.narration.layout import COMPASS, Chart, Known, all_sheets, whole_chart
from rushlight.narration.map import columns_of, draw_map, list_map
from rushlight.narration.map_svg import map_svg


def dungeon(title="Test", names=None, **exits):
    """An adventure from each room's exits. A room that is only led to need not be given."""
    led_to = [it if isinstance(it, str) else it["to"] for ways in exits.values() for it in ways.values()]
    rooms = {
        room: {"name": (names or {}).get(room, room.title()), "exits": exits.get(room)} for room in [*exits, *led_to]
    }
    return build_adventure({"title": title, "rooms": rooms}, load_ruleset())


def seen(adventure, *rooms):
    """What a party knows after walking through these rooms and finding no secrets."""
    known = {
        room: {
            name: Known(way, "shut" if way.door else "")
            for name, way in adventure.ways[room].items()
            if not way.concealed
        }
        for room in rooms
    }
    return Chart(adventure, known, rooms[-1])


def drawn(chart, width=80, height=None):
    return ["".join(text for _, text in line) for line in draw_map(chart, width, height)]


def grid(side):
    steps = {"east": (1, 0), "south": (0, 1)}
    return {
        f"r{x}_{y}": {way: f"r{x + dx}_{y + dy}" for way, (dx, dy) in steps.items() if max(x + dx, y + dy) < side}
        for x in range(side)
        for y in range(side)
    }


def tangle(seed):
    """Twelve rooms joined with no regard for geometry."""
    dice, exits, used = Stream(seed), {f"r{number}": {} for number in range(12)}, set()
    names = [*COMPASS, "north left", "north right", "east left", "up", "down", "in", "ladder"]
    for _ in range(30):
        ends = [(pick(dice, list(exits)), pick(dice, names)) for _ in range(2)]
        (room, name), (to, back) = ends
        if used.isdisjoint(ends) and room != to:
            used.update(ends)
            exits[room][name] = {"to": to, **({"back": back} if dice.roll(5) > 1 else {"one_way": True})}
    return dungeon(**exits)


CELLAR = dungeon(
    stair={"north": "vats"},
    vats={
        "east": {"to": "store", "door": "oak door", "pick": "hard"},
        "down": {"to": "sump", "secret": "normal"},
        "northwest": "nook",
    },
)


def test_the_author_sees_every_level_with_doors_stairs_and_secrets():
    assert drawn(whole_chart(CELLAR)) == [
        "Entrance level",
        "[5 Nook]",
        "        ╲",
        "         ╲",
        "          [2 Vats▼]#─[3 Store]",
        "              │",
        "              │",
        "          [@ Stair]",
        "",
        "2 Vats: down to Sump [4] (secret).",
        "",
        "1 level down",
        "[4 Sump▲]",
        "",
        "4 Sump: up to Vats [2].",
        "",
        "@ you start here   # locked door   ▲ up   ▼ down",
    ]


def test_the_panel_is_centred_on_the_party_and_marks_what_is_unexplored():
    chart = seen(CELLAR, "stair", "vats")
    assert drawn(chart, 11, 7) == ["", " ?", "  ╲", "   [ @ ]■?", "     │", "     │", "   [Sta]"]
    assert draw_map(chart, 11, 7)[3][1:] == [("map.here", "[ @ ]"), ("map.door", "■"), ("map.unexplored", "?")]


def test_the_panel_puts_stairs_and_named_exits_into_words():
    chart = seen(dungeon(hall={"up": "loft", "ladder": "pit"}), "loft", "hall")
    assert drawn(chart, 13, 8)[3:] == ["    [ @▲]", "", "", "up: Loft", "ladder: ?"]


def test_a_long_corridor_is_stretched_to_close_its_loop():
    loop = dungeon(a={"east": "b", "south": "d"}, b={"east": "c"}, d={"east": "e"}, e={"north": "c"})
    assert drawn(whole_chart(loop))[:4] == [
        "[@ A]──[2 B]──[5 C]",
        "  │             │",
        "  │             │",
        "[3 D]─────────[4 E]",
    ]


def test_a_bent_passage_leaves_and_arrives_by_the_walls_it_names():
    bent = dungeon(a={"north": {"to": "b", "back": "west"}})
    assert drawn(whole_chart(bent))[:4] == ["  ╭────[2 B]", "  │", "  │", "[@ A]"]


def test_a_one_way_exit_has_an_arrow_and_a_named_one_is_dotted():
    lines = drawn(whole_chart(dungeon(a={"west": {"to": "b", "one_way": True}, "in": "c"})))
    assert lines[0] == "[2 B]←─[@ A]┄┄[3 C]"
    assert "@ A: in to C [3]." in lines


def test_rooms_that_would_overlap_are_moved_apart_and_not_joined():
    lines = drawn(whole_chart(dungeon(a={"east": "b", "south": "c"}, b={"south": "d"}, c={"east": "e"})))
    assert (lines[0], lines[3]) == ("[@ A]─────────[2 B]", "[3 C]──[5 E]  [4 D]")


def test_a_passage_that_cannot_be_drawn_is_listed():
    lines = drawn(whole_chart(dungeon(a={"east": {"to": "a", "one_way": True}})))
    assert lines[:3] == ["[@ A]*", "", "@ A: east to A [@] (one way)."]


def test_an_exit_not_yet_followed_does_not_say_where_it_leads():
    adventure = dungeon(a={"east": "b"})
    rooms = {room: {way.name: Known(way, explored=False) for way in adventure.ways[room].values()} for room in "ab"}
    assert list_map(Chart(adventure, rooms, "a")) == ["A (you are here): east unexplored.", "B: west unexplored."]


def test_nothing_outside_the_chart_changes_any_map():
    plain = dungeon(a={"north": "b", "east": "x"}, b={"west": {"to": "y", "door": "door"}})
    sly = dungeon(
        a={"north": "b", "east": {"to": "y", "back": "up"}, "west": {"to": "z", "secret": "hard"}},
        b={"west": {"to": "z", "door": "door", "pick": 9, "one_way": True}, "down": {"to": "x", "hidden": True}},
    )
    for view in (drawn, lambda chart: drawn(chart, 30, 12), list_map, map_svg):
        assert view(seen(plain, "a", "b")) == view(seen(sly, "a", "b"))


@pytest.mark.parametrize("seed", range(25))
def test_in_any_tangle_nothing_overlaps_and_each_exit_is_drawn_or_listed(seed):
    chart = whole_chart(tangle(str(seed)))
    sheets, shown = all_sheets(chart, 5), []
    assert sorted(room for sheet in sheets for room in sheet.rooms) == sorted(chart.rooms)
    for sheet in sheets:
        lines = [it.squares for it in sheet.passages + sheet.stubs]
        assert max(Counter([*sheet.rooms.values(), *(square for line in lines for square in line)]).values()) == 1
        for near, far, squares in sheet.passages:
            path = [sheet.rooms[near.way.room], *squares, sheet.rooms[near.way.to]]
            steps = [(x - last_x, y - last_y) for (last_x, last_y), (x, y) in pairwise(path)]
            assert set(steps) <= set(COMPASS.values())
            assert steps[0] == COMPASS.get(near.way.name, steps[0])
            shown += [near, far]
        shown += [known for exits in sheet.untold.values() for known in exits]
    assert all(known in shown for exits in chart.rooms.values() for known in exits.values())
    for width, height in ((16, None), (41, None), (30, 12), (1, 1)):
        lines = drawn(chart, width, height)
        assert max(map(columns_of, lines)) <= width
        assert len(lines) == (height or len(lines))
    assert ElementTree.fromstring(map_svg(chart)).tag.endswith("svg")


def test_wide_and_combining_letters_keep_the_columns_in_line():
    chart = whole_chart(
        dungeon(names={"a": "灯の間", "c": "Cafe\u0301"}, a={"east": "b", "south": "c"}, c={"east": "d"})
    )
    lines = drawn(chart)
    assert (lines[0], lines[3]) == ("[@ 灯の間]──[3 B]", "[ 2 Cafe\u0301 ]──[4 D]")
    from_b = Chart(chart.adventure, chart.rooms, "b")
    assert drawn(from_b, 19, 1) == ["[灯 ]──[ @ ]"]
    assert drawn(from_b, 10, 1) == ["  ]──[ @ ]"]


def test_the_panel_slides_to_use_the_space_beyond_a_dead_end():
    chart = seen(dungeon(a={"east": "b"}, b={"east": "c"}), "a", "b", "c")
    assert drawn(chart, 19, 1) == ["[A  ]──[B  ]──[ @ ]"]


def test_the_panel_looks_at_the_same_rooms_however_large_the_dungeon():
    class Watched(dict):
        def __getitem__(self, room):
            looked_at.add(room)
            return super().__getitem__(room)

        def __iter__(self):
            raise AssertionError("the panel went through every room")

    counts = []
    for side in (12, 24):
        adventure, looked_at = dungeon(**grid(side)), set()
        draw_map(Chart(adventure, Watched(whole_chart(adventure).rooms), "r5_5"), 30, 12)
        counts.append(len(looked_at))
    assert counts[0] == counts[1]


def test_the_list_starts_where_the_party_is_and_tells_namesakes_apart():
    adventure = dungeon(names={"a": "Cave", "b": "Cave"}, a={"east": {"to": "b", "door": "gate"}}, b={"down": "c"})
    assert list_map(seen(adventure, "a", "b")) == [
        "Cave 2 (you are here): west to Cave 1 (gate, shut); down unexplored.",
        "Cave 1: east to Cave 2 (gate, shut).",
    ]


def test_markup_and_control_characters_in_names_stay_text():
    chart = whole_chart(dungeon("</svg> & co", {"a": "<b>\x1b[2J\n&"}, a={"<i>": "b"}))
    picture = ElementTree.fromstring(map_svg(chart))
    assert {"</svg> & co", "<b>\\x1b[2J &"} <= set(picture.itertext())
    assert {it.tag.partition("}")[2] for it in picture.iter()} <= {"svg", "title", "rect", "path", "g", "text"}
    assert all(line.isprintable() for line in drawn(chart) + drawn(chart, 30, 12) + list_map(chart))


@pytest.mark.parametrize("name", ["lamplighter", "eelmoot", "orrery"])
def test_the_command_names_every_room_of_a_bundled_adventure(name):
    output = " ".join(CliRunner().invoke(map_, [name]).output.split())
    assert all(room.name in output for room in load_adventure(name).rooms.values())


def test_the_command_writes_svg_and_overwrites_only_when_forced(tmp_path):
    (path := tmp_path / "map.svg").write_text("mine", encoding="utf-8")
    refused = CliRunner().invoke(map_, ["lamplighter", "-o", str(path)])
    assert (refused.exit_code, path.read_text("utf-8")) == (1, "mine")
    assert "--force" in refused.output
    assert CliRunner().invoke(map_, ["lamplighter", "-o", str(path), "--force"]).exit_code == 0
    assert path.read_text("utf-8").startswith("<svg")
    assert CliRunner().invoke(map_, ["lamplighter", "-o", str(tmp_path / "map.png")]).exit_code == 2


@pytest.mark.parametrize("width", [24, 30, 40])
@pytest.mark.parametrize("names", [("Keeper's Cell", "Keeper's Hall"), ("Keep", "Keep"), ("Keel", "Keeper")])
def test_no_two_rooms_have_one_label(width, names):
    adventure = dungeon(names=dict(zip("ab", names, strict=True)), hub={"west": "a", "east": "b"})
    labels = re.findall(r"\[([^]@]+)\]", str(drawn(seen(adventure, "a", "b", "hub"), width, 9)))
    assert len({label.strip() for label in labels}) == 2
