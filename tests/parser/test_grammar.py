"""What grammar/commands.lark makes of a line, before anything is looked for in the world."""

import json

import pytest

from rushlight.content.verbs import Verb, every_verb, implied_verbs, verb_table
from rushlight.parser import grammar, scope, syntax
from rushlight.parser.commands import resolve
from rushlight.parser.lexer import CommandLexer
from rushlight.parser.noun_lexer import NounLexer
from rushlight.parser.shapes import Verbs, verbs_in_play
from rushlight.parser.tree import Form
from rushlight.parser.view import View
from rushlight.parser.words import phrase_of, scan
from tests.parser.scene import crypt, meaning


@pytest.fixture(scope="module")
def nave():
    """Parsing changes nothing, so one game serves."""
    return crypt()


def view_of(game):
    return View(game.run, game.memory, {})


def parsed(game, line, dev=False):
    return syntax.parse_command(view_of(game), verbs_in_play(game.run, dev), line)


def said(words):
    return " ".join(phrase_of(words))


@pytest.mark.parametrize(
    ("line", "first", "rest"),
    [
        ("n. e", "n", "e"),
        ("  ... n!? then e", "n", "e"),
        ("take lamp and go north", "take lamp", "go north"),
        ("take lamp, and then frob", "take lamp", "frob"),
        ("take lamp and bram, open door", "take lamp", "bram, open door"),
        ("drop rope and spike", "drop rope and spike", ""),
        ("drop flint and steel and sing", "drop flint and steel", "sing"),
        ("prepare heal, light", "prepare heal, light", ""),
        ('say "wait. then go" then n', 'say "wait. then go"', "n"),
        ("roll 2d6! and more; n", "roll 2d6! and more", "n"),
        ("save my.game then n", "save my.game", "n"),
        ("note wait. then go", "note wait. then go", ""),
    ],
)
def test_a_line_is_its_first_command_and_the_rest(nave, line, first, rest):
    sentence = parsed(nave, line)
    assert (sentence.typed, sentence.rest) == (first, rest)


@pytest.mark.parametrize(
    ("line", "form", "hearers", "words", "manners"),
    [
        ("pick the lock with wis", Form.DEED, [], "pick the lock", ("wis",)),
        ("bram, carefully search altar, please", Form.DEED, ["bram"], "search altar", ("take 10",)),
        ("bram take rope, lamp", Form.DEED, ["bram"], "take rope , lamp", ()),
        ("tell the cleric to take 20 and listen", Form.DEED, ["the cleric"], "listen", ("take 20",)),
        ("bram and ilse, hang back", Form.STANDING_ORDER, ["bram", "ilse"], "hang back", ()),
        ("please, open door", Form.DEED, [], "open door", ()),
        ("ask for the way to go north", Form.DEED, [], "ask for the way to go north", ()),
        ('"friend", go north', Form.QUOTATION, [], "friend", ()),
        ("take 10 on north wall", Form.CARE, [], "north wall", ("take 10",)),
        ("say friend carefully", Form.DEED, [], "say friend carefully", ("take 10",)),
        ("monk, bell", Form.QUESTION, ["monk"], "bell", ()),
        ("monk, hello", Form.GREETING, ["monk"], "", ()),
        ("who rang the bell?", Form.QUESTION, [], "who rang the bell", ()),
        ("how do i fight?", Form.FREE_TEXT, [], "how", ()),
        ('"friend"', Form.QUOTATION, [], "friend", ()),
        ("north", Form.DIRECTION, [], "north", ()),
        ("the grey pillar", Form.MENTION, [], "the gray pillar", ()),
    ],
)
def test_a_sentence_has_a_form_hearers_and_manners(nave, line, form, hearers, words, manners):
    sentence = parsed(nave, line)
    clause = sentence.clause
    assert (clause.form, [*map(said, sentence.hearers)], said(clause.words)) == (form, hearers, words)
    assert clause.manners == manners


def test_an_exception_may_trail_the_second_object(nave):
    clause = parsed(nave, "give all to ilse except the dagger").clause
    assert (said(clause.words), said(clause.trailing)) == ("give all to ilse", "except the dagger")


def test_a_list_has_counts_places_owners_and_exceptions(nave):
    words = scan("3 torches, the second key, goblin 2 and bram's spear, all keys except for that")
    (torches, key, goblin, spear, keys), (spared,) = syntax.parse_objects(view_of(nave), words)
    assert (torches.number, torches.name) == (3, ("torches",))
    assert [(it.place, it.name) for it in (key, goblin)] == [(2, ("key",)), (2, ("goblin",))]
    assert (spear.owner, spear.owned.name) == (("brams",), ("spear",))
    assert (keys.is_every, keys.name, spared.pronoun) == (True, ("keys",), "that")


@pytest.mark.parametrize(
    ("line", "word"),
    [("frob altar", "frob"), ("bram, frob altar", "frob"), ("carefully frob", "frob")],
)
def test_the_grammar_rejects_what_is_no_command_and_names_the_word(nave, line, word):
    with pytest.raises(syntax.Rejected) as rejection:
        parsed(nave, f"{line} and go north")
    assert (rejection.value.word, rejection.value.rest) == (word, "go north")


@pytest.mark.parametrize("line", ["drop all but", "drop but rope", "drop all but but rope"])
def test_half_an_exception_drops_nothing(line):
    game = crypt()
    assert game.do(line).text == '"but" needs a thing on each side of it.'
    assert game.state["turn"] == 0


def test_an_exception_with_for_spares_all_that_it_lists():
    game = crypt("drop all except for rope and dagger")
    assert {"rope", "dagger"} < game.state["party"][0]["items"].keys()
    assert game.do("drop rope and dagger. take all. drop all except for rope and unicorn").status == "refused"


def test_the_commands_before_a_rejected_one_still_run():
    game = crypt()
    reply = game.do("n. frob altar. e")
    assert (reply.status, game.state["room"]) == ("unknown", "chapel")
    assert reply.text.endswith('"frob" is not a verb that Rushlight knows. Did you mean "rob"?\n(Not done: "e".)')


def test_a_kept_tree_is_not_used_where_the_names_are_different(table):
    with_the_name = table(adventure={"items": {"rock and roll": "Loud."}}, items="rock and roll")
    assert parsed(with_the_name, "kick rock and roll").rest == ""
    assert parsed(table(), "kick rock and roll").rest == "roll"


def test_an_order_to_two_is_given_to_each_before_the_rest_of_the_line():
    game = crypt("bram and ilse, remove armor then n")
    assert game.state["room"] == "chapel"
    assert not any(it.spec.ac for member in game.run.members[1:] for it in member.in_use)


def test_only_the_start_of_a_long_line_is_scanned():
    assert len(scan("n. " * 600)) == len(scan("n. " * 100))
    game = crypt()
    assert "limit of 60 words" in game.do("take " + "lamp " * 300).text
    assert game.do("note " + "la " * 600).status == "done"
    assert game.player.notes == ("la " * 599 + "la",)


def test_the_lexers_give_every_terminal_that_the_grammar_has():
    rules = grammar.built_afresh().rules
    terminals = {symbol.name for rule in rules for symbol in rule.expansion if symbol.is_term}
    assert terminals == {*CommandLexer.TERMINALS, *NounLexer.TERMINALS}


def test_the_kept_tables_are_of_this_grammar():
    assert json.loads(grammar.tables_path().read_bytes())["edition"] == grammar.edition(), "run tests.parser.tables"
    assert set(grammar.command_parser().rules) == set(grammar.built_afresh().rules)


def test_the_tables_of_another_lark_are_not_used(monkeypatch):
    monkeypatch.setattr("lark.__version__", "0")
    assert grammar.command_parser.__wrapped__().source_grammar.startswith("// The commands that can be typed.")


def test_the_verb_table_names_only_forms_and_tests_that_the_parser_has():
    assert set(implied_verbs()) == set(Form) - {Form.DEED, Form.FREE_TEXT, Form.AUTHORS}
    assert {verb.unless for verb in every_verb().values()} == {"", *scope.UNLESS}


def test_a_new_verb_gets_its_nature_from_the_table_alone(nave):
    snaffle = Verb("snaffle", ("snaffle",), ("THINGS",), needs="thing", covers="loose")
    verbs, view = Verbs(verb_table() | {"snaffle": snaffle}), view_of(nave)
    command = resolve(view, verbs, syntax.parse_command(view, verbs, "bram, snaffle all but keys and gold"))
    assert {(act.verb, act.actor.name) for act in command.actions} == {("snaffle", "Bram")}
    assert {act.thing.name for act in command.actions} == {
        *("scrap of paper", "ledger", "lamp", "idol", "torch", "ship in a bottle", "bottle", "gem")
    }


@pytest.mark.parametrize(
    ("line", "form"),
    [
        ("spawn 3 goblins", Form.AUTHORS),
        ("give me flint and steel", Form.AUTHORS),
        ("give rope to bram", Form.DEED),
        ("reload adventure", Form.AUTHORS),
        ("reload crossbow", Form.DEED),
    ],
)
def test_an_authors_commands_are_in_the_grammar_under_dev(nave, line, form):
    assert parsed(nave, line, dev=True).clause.form is form


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("flags lamp lit on", "lamp lit", 1),
        ("flag set gate_2 -3", "gate_2", -3),
        ("flags rung=12. n", "rung", 12),
        ("Flags Rung = off", "rung", 0),
        ("flags set rung", "rung", 1),
        ("flags clear lamp lit", "lamp lit", 0),
    ],
)
def test_a_flag_is_set_in_any_of_its_shapes(nave, line, name, value):
    (act,) = resolve(view_of(nave), verbs_in_play(nave.run, dev=True), parsed(nave, line, dev=True)).actions
    assert (act.verb, act.text, act.number) == ("dev set flag", name, value)


def test_an_authors_commands_are_unknown_to_help_and_to_adventures():
    game = crypt()
    assert game.do("help spawn").text.startswith('There is no help on "spawn"')
    assert [game.run.adventure.verb(word) for word in ("spawn", "dev goto", "flags")] == ["", "", ""]
    assert meaning(game, "goto nave") == "go to | Nave"
