"""A definition is all that an effect or a test needs, and the manual is written from them."""

import json

import pytest

from rushlight.content.language import Language, NameOf
from rushlight.content.rulebook import Ruleset
from rushlight.content.values import Names
from rushlight.loading import load_ruleset
from rushlight.script.defining import each, effect, if_test, primitive_effect
from rushlight.script.logic import Change
from rushlight.script.modelling import changes_nothing, unanswerable
from rushlight.script.registry import language
from rushlight.script.unmodelled import Unmodelled
from rushlight.workshop.proof.check import check_adventure
from rushlight.workshop.schema import adventure_schema
from rushlight.world.places import Flag
from tests.script.format_page import PAGE, format_page


@effect("double", Names, manual="Doubles flags.", refers_to=each(NameOf.FLAG), is_local=False, solver=Unmodelled())
def double(scope, names):
    for name in names:
        scope.run.get(Flag, scope.site, name).value *= 2


@primitive_effect("unbar", Names, manual="Lifts bars.", refers_to=each(NameOf.DOOR), is_local=True)
def unbar(adventure, room, names):
    return tuple(Change(("unbarred", adventure.door(name, room).key)) for name in names)


@if_test("late", manual="an hour has gone", solver=unanswerable, since=1)
def is_late(context, test):
    return context.run.clock >= 600


@pytest.fixture
def check(tmp_path):
    """Checks a hall, with a barred slab before a vault, in a language that has the three definitions above."""
    usual = load_ruleset()
    more = Language([*language().effects.values(), double, unbar], [*language().tests.values(), is_late])
    rules = Ruleset(usual.file, usual.data, more, pytest.fail)

    def check_it(on, *endings):
        hall = f"{{lit: yes, exits: {{north: {{to: vault, door: slab, barred: yes}}}}, on: {on}}}"
        path = tmp_path / "new.yaml"
        rooms = f"rooms:\n  vault: {{lit: yes}}\n  hall: {hall}\nstart: hall\n"
        path.write_text(f"title: T\nendings: [{', '.join(endings)}]\n{rooms}", "utf-8")
        return check_adventure(path, rules)

    return check_it


def test_the_tables_of_the_manual_are_those_of_the_definitions():
    assert PAGE.read_text("utf-8") == format_page(), "run: uv run python -m tests.script.format_page"


def test_the_schema_describes_each_effect_as_its_definition_does():
    keys = json.loads(adventure_schema())["$defs"]["Step"]["properties"]
    assert keys["kill"]["description"].startswith("kill: Slays creatures.")
    assert "visited crypt: the party has been there" in keys["if"]["description"]


def test_a_definition_must_say_what_it_means_to_the_solver():
    with pytest.raises(TypeError, match="solver"):
        effect("hum", bool, manual="Hums.", is_local=False)
    with pytest.raises(TypeError, match="solver"):
        if_test("humming", manual="it hums")


def test_no_two_definitions_share_a_key():
    twin = effect("say", bool, manual="Again.", is_local=False, solver=changes_nothing)(print)
    with pytest.raises(TypeError, match='"say" is defined twice'):
        Language([*language().effects.values(), twin], language().tests.values())


@pytest.mark.parametrize(
    ("on", "column", "message"),
    [
        ("{pray: {unbra: slab}}", 86, 'unknown key "unbra". Did you mean "unbar"?'),
        ("{pray: {unbar: slba}}", 93, 'there is no door or closed container "slba". Did you mean "slab"?'),
        ("{pray: {unbar: {a: b}}}", 86, "unbar: a plain value is needed here"),
        ("{pray: {if: laet, unbar: slab}}", 90, 'the flag "laet" is never set. Did you mean "late"?'),
    ],
)
def test_a_slip_in_a_new_one_is_placed_and_put_right(check, on, column, message):
    problems = check(on, "{when: in vault, win: In.}").problems
    assert [it.place[1:] for it in problems if message in it.message] == [(5, column)]


def test_one_that_is_written_in_primitives_is_played_and_proven(check):
    route = check("{pray: {unbar: slab}}", "{when: in vault, win: In.}").proof.route
    assert [step.command for step in route] == ["pray", "go north"]


@pytest.mark.parametrize(
    ("on", "endings"),
    [
        ("{pray: {once: yes, set: n, double: n}}", ["{when: n = 2, win: Two.}"]),
        ("{pray: {once: yes, do: [{set: n, double: n}, {if: n = 2, end: two}]}}", ["{id: two, win: Two.}"]),
        ("{pray: {once: yes, set: n, double: n}}", ["{when: n = 1, lose: One.}", "{when: n = 2, win: Two.}"]),
    ],
)
def test_a_win_that_hangs_on_an_unmodelled_effect_is_not_proven_and_never_impossible(check, on, endings):
    result = check(on, *endings)
    assert (result.proof.verdict, result.errors) == ("not proven", 0)


def test_the_reason_names_the_effect_or_the_test(check):
    assert 'the effect "double"' in check("{pray: {set: n, double: n}}", "{when: n = 2, win: Two.}").proof.doubts[0]
    assert check("{pray: {if: late, unbar: slab}}", "{when: in vault, win: In.}").proof.doubts == ('"late" holds',)


def test_an_unmodelled_effect_casts_no_doubt_on_what_it_cannot_write(check):
    assert check("{pray: {set: n, double: n}}", "{when: in vault, win: In.}").proof.verdict == "impossible"
    assert check("{pray: {set: n, double: n, unbar: slab}}", "{when: in vault, win: In.}").proof.verdict == "proven"
