"""Each kind of mistake in what format 2 adds gets one message, at the right place."""

import pytest

from tests.content.marks import assert_reported, hall

NEW = "format: 2\n"
WAND = NEW + "items: {wand: {charges: 3}}\n"

ERRORS = [
    (hall("lit: ‸not dark"), 'cannot depend on "dark"'),
    (hall("‸name: {if: done, text: Ash}"), "and then a plain name"),
    (hall("name: [{if: ‸in hal, text: Ash}, Hall]"), 'Did you mean "hall"?'),
    (hall("exits: {‸north: {say: Rain.}}"), '"to" is missing'),
    (hall("exits: {‸ladder: {blocked: Rain.}}"), "only a direction can refuse"),
    (hall("exits: {north: {to: hall, elsewhere: {if: done, to: ‸hal}}}"), 'there is no room "hal"'),
    (hall("exits: {north: {to: hall, while: ‸open gat}}"), "there is no door"),
    (hall("exits: {north: {to: hall, by: ‸rope}}"), "is not a vehicle"),
    (hall("features: {urn: {accepts: ‸any tresure}}"), 'Did you mean "treasure"?'),
    (hall("features: {urn: {closed: yes, surface: ‸yes}}"), "a surface has no lid"),
    (hall("monsters: {kind: goblin, if: ‸done}"), 'only a wanderer has an "if"'),
    (hall("monsters: {kind: goblin, side: ‸party}"), 'write "allies"'),
    (hall("on: {pull: {say: A, else: ‸B}}"), 'Give its step an "if"'),
    (hall("on: {pull: {if: done, else: {with: ‸rope}}}"), 'has the "with" of its entry'),
    (hall("on: {pull: {if: done, else: {give: ‸rop}}}"), 'Did you mean "rope"?'),
    (hall("on: {half hpp: ‸Ow.}"), 'Did you mean "half hp"?'),
    (hall("on: {pull: {talk: ‸riddle}}"), 'there is no node "riddle"'),
    (hall("on: {pull: {run: ‸blast}}"), "Add it under scripts"),
    (hall("on: {pull: {put: {rope: ‸torch}}}"), '"torch" holds nothing'),
    (hall("on: {pull: {set: {n: ‸2d}}}"), "is not a dice expression"),
    (hall("on: {pull: {result: ‸3, say: A}}"), "belongs on a row"),
    (hall("on: {pull: {‸roll: {table: t, dice: d4}}}", "tables: {t: [a, b, c]}"), "has no row for 4 on d4"),
    (hall("on: {pull: {‸roll: {table: t, dice: d2}}}", "tables: {t: [a, b, c]}"), "can never give"),
    (hall("on: {pull: {roll: ‸t}}", "tables: {t: {result: 1-2, say: a}}"), "have results"),
    (hall("on: {pull: {if: ‸chance 7 in 6}}", NEW), "is not a chance"),
    (hall("on: {any: {if: ‸doing examin}}", NEW), 'Did you mean "examine"?'),
    (hall("on: {pull: {if: ‸rope in hal}}", NEW), 'Did you mean "hall"?'),
    (hall("on: {pull: {if: ‸hero > 2}}", NEW), "is words, and not a number"),
    (hall("on: {pull: {add: {level: ‸1}}}", NEW), "cannot be set"),
    (hall("on: {turn: {with: ‸<done>}}", NEW), "number typed"),
    (hall("text: ‸It is <doen>.", NEW), 'Did you mean "done"?'),
    (hall("‸text: {text: A, cycle: [B, C]}"), "a passage has one of"),
    (hall("on: {pull: {if: ‸its charges}}", WAND), "means nothing outside"),
    (hall("on: {pull: {if: ‸wnad's charges}}", WAND), 'Did you mean "wand"?'),
    (hall("on: {pull: {add: ‸rope's charges}}", WAND), '"rope" has no counter "charges"'),
    (hall("items: ‸500 wands", WAND), "over the limit of 100"),
    (hall("lit: true", "items: {box: {capacity: 1, contains: ‸box}}"), "contains itself"),
    (hall("lit: true", "people: {Nan: {lair: ‸hal}}"), 'there is no room "hal"'),
    (hall("lit: true", "people: {Nan: {tether: ‸ten feet}}"), 'there is no room "ten feet"'),
    (hall("lit: true", "party: {companions: ‸Nan}"), 'there is no monster "nan"'),
]
WARNINGS = [
    (hall("on: {pull: {if: ‸wearing rope, say: A}}"), 'put "format: 2" at the top'),
    (hall("on: {pull: {if: ‸hp < 3, say: A}}"), 'put "format: 2" at the top'),
    (hall("text: ‸It is <done>."), 'put "format: 2" at the top'),
    (hall("on: {pull: {if: ‸waering rope, say: A}}", NEW), 'Did you mean "wearing rope"?'),
]


@pytest.mark.parametrize(("text", "words"), ERRORS, ids=lambda it: it[-40:])
def test_an_error_says_where_and_what(tmp_path, text, words):
    assert_reported(tmp_path, text, "error", words)


@pytest.mark.parametrize(("text", "words"), WARNINGS, ids=lambda it: it[-40:])
def test_a_warning_says_where_and_what(tmp_path, text, words):
    assert_reported(tmp_path, text, "warning", words)
