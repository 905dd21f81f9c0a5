"""Each kind of mistake in an adventure gets one message, at the right place."""

import pytest

from rushlight.content.problems import ContentError
from rushlight.loading import load_adventure, load_ruleset
from rushlight.workshop.proof.check import check_adventure
from tests.content.marks import assert_reported, hall

CRYPT = "  crypt:"

SYNTAX = [
    (hall("text: It says‸: beware"), "has a colon in it"),
    (hall("text: “It says‸: beware”"), "Curly quotes do not count"),
    (hall('text: ‸"Halt," he says.'), "starts with a quotation mark, but does not end with it"),
    (hall("text: ‸'Tis dark."), "never closed"),
    (hall("text: ‸*Drip* goes the roof."), 'cannot start with "*"'),
    (hall("text: ‸[Locked] says the sign."), 'cannot start with "["'),
    (hall("text: ‸!Boom it goes."), 'drops a first word that starts with "!"'),
    (hall("text: ‸&c and so on."), 'drops a first word that starts with "&"'),
    (hall('text: "C:‸\\qux"'), "backslash"),
    (hall("text: Café, cell‸ #3 is cold."), 'cut short after "Café, cell"'),
    (hall("text:\n  - This is the door of cell‸ #3."), "cut short"),
    (hall("features: {urn: {text: Cold, ‸dark and wet}}"), 'cuts the text short before "dark and wet"'),
    (hall("text:\n  - ‸The sign on it says: beware"), "text with a colon in it"),
    (hall("text: Cold.\n ‸lit: true"), "indentation is wrong"),
    (hall("lit: true", "endings:\n  when: in hall\n    ‸win: Done."), 'start the one above with "- "'),
    (hall("lit: true", "endings:\n  ‸-when: in hall\n    win: Done."), "dash needs a space"),
    (hall("text: Cold.\n‸lit true"), "needs a colon and a space"),
    (hall("text‸:Cold.\nlit: true"), "needs a space after it"),
    (hall("‸text:Cold."), "needs a space after it"),
    (hall("‸\ttext: Cold."), "Use spaces, not tabs"),
    (hall("items: ‸[torch, rope\nlit: true"), '"[" is not closed'),
    ("title: Test\nrooms:\n‸\u00a0\u00a0hall:\n", "no-break spaces"),
    ("title: Tést‸\x07\n", "control character"),
    ("title: Test\n---\n‸rooms: {}\n", "one document"),
    ("‸```yaml\ntitle: Test\n```\n", "Markdown fence"),
    ("title: Test\nstart:‸\u00a0hall\nrooms: {hall: }\n", "no-break space"),
    ("‸", "empty"),
    ("‸- torch\n", '"key: value" lines'),
    (hall("text: Cold.\n‸TEXT: Dark."), 'duplicate key "TEXT": it is also on line 4'),
    (hall("lit: true", "  ‸Hall:"), 'duplicate key "Hall"'),
]
VALUES = [
    (hall("‸txet: Cold."), 'unknown key "txet". Did you mean "text"?'),
    (hall("‸description: Cold."), 'Did you mean "text"?'),
    (hall("‸north: hall"), 'Indent it under "exits:"'),
    (hall("on: {pull: {‸written: say}}"), 'unknown key "written"'),
    (hall("‸vault: {lit: true}"), "how far it is indented. Choose from"),
    (hall("monsters: {kind: goblin, ‸on: {death: {say: Oh.}}}"), "belongs to a kind of creature"),
    (hall("items: ‸2d gp"), "does not say which dice"),
    (hall("lit: ‸maybe"), 'lit needs yes or no, not "maybe"'),
    (hall("exits: ‸north"), 'exits needs "key: value" lines'),
    (hall("‸items: {torch: 2}"), "a plain value is needed"),
    (hall("exits: {‸north: {door: gate}}"), '"to" is missing'),
    (hall("exits: {north: {to: crypt, pick: ‸hrad}}", CRYPT), 'Did you mean "hard"?'),
    (hall("distance: ‸yonder"), "not a distance"),
    (hall("monsters: {kind: goblin, count: ‸2d}"), "not a dice expression"),
    (hall("monsters: {kind: goblin, count: ‸0}"), "at least 1"),
    (hall("monsters: {kind: goblin, hp: ‸lots}"), "needs a whole number"),
    (hall("monsters: {kind: goblin, hp: ‸-1}"), "at least 1"),
    (hall("monsters: {kind: goblin, alert: ‸sleepy}"), 'Did you mean "asleep"?'),
    (hall("on: {pull: {time: ‸3}}"), "not a length of time"),
    (hall("lit: true", "items: {ruby: {value: ‸12}}"), "does not say which coin"),
    (hall("lit: true", "items: {ruby: {value: ‸1.234 gp}}"), "is ambiguous"),
    (hall("lit: true", "format: ‸3"), "Upgrade Rushlight"),
    ("‸rooms: {hall: }\nendings: {when: in hall, win: Done.}", 'needs "title"'),
    ("‸title: Test\n", 'needs "rooms"'),
]
REFERENCES = [
    (hall("exits: {north: ‸cript}", CRYPT), 'leads to "cript", but there is no such room. Did you mean "crypt"?'),
    (hall("lit: true", "start: ‸hal"), 'there is no room "hal". Did you mean "hall"?'),
    (hall("items: [torch, ‸rop]"), 'Did you mean "rope"?'),
    (hall("items: ‸'torch, rope'"), "square brackets: [torch, rope]"),
    (hall("items: ‸12"), "Write 12 gp"),
    (hall("items: ‸0 torches"), "comes to nothing"),
    (hall("monsters: ‸gobiln"), 'Did you mean "goblin"?'),
    (hall("monsters: ‸2 goblins"), "{kind: goblin, count: 2}"),
    (hall("exits: {north: {to: crypt, key: ‸zinc key}}", CRYPT), 'there is no item "zinc key"'),
    (hall("exits: {north: {to: crypt, opens_from: ‸attic}}", CRYPT), 'only open from "hall" or "crypt"'),
    (hall("exits: {north: crypt, n: ‸crypt}", CRYPT), "two north exits"),
    (hall("exits: {north: ‸crypt}", "  crypt: {exits: {south: well}}\n  well:"), 'whose south exit leads to "well"'),
    (hall("exits: {north: ‸crypt}", "  crypt: {exits: {south: {to: hall, one_way: yes}}}"), "is one-way"),
    (hall("exits: {up: {to: crypt, pick: ‸9}}", "  crypt: {exits: {down: {to: hall, pick: 12}}}"), 'its own "pick"'),
    (hall("on: {‸pul: {say: Clunk.}}"), 'there is no verb "pul". Did you mean "pull"?'),
    (hall("on: {pull: {with: ‸zzz, say: Clunk.}}"), 'nothing here called "zzz"'),
    (hall("on: {pull: {if: ‸done and, say: Clunk.}}"), "cannot read the condition"),
    (hall("on: {pull: {if: ‸done > lots, say: Clunk.}}"), "compared with a whole number"),
    (hall("on: {pull: {if: ‸carrying tourch, say: Clunk.}}"), 'Did you mean "torch"?'),
    (hall("on: {pull: {if: ‸party theif, say: Clunk.}}"), 'Did you mean "thief"?'),
    (hall("on: {pull: {open: ‸gate}}"), 'no door or closed container "gate"'),
    (hall("on: {pull: {reveal: ‸north}}"), "no secret exit or hidden feature"),
    (hall("on: {pull: {roll: ‸omens}}"), 'no table "omens". Add it under tables.'),
    (hall("on: {pull: {start: ‸tide}}"), 'no timer "tide"'),
    (hall("on: {pull: {end: ‸doom}}"), 'no ending "doom"'),
    (hall("on: {pull: {grant: ‸dazd}}"), 'Did you mean "dazed"?'),
    (hall("on: {pull: {‸do: {once: yes, say: Clunk.}}}"), "belong on an entry directly under"),
    (hall("lit: true", "items: {pin: {like: ‸dager}}"), 'Did you mean "dagger"?'),
    (hall("lit: true", "items: {pin: {like: peg}, peg: {like: ‸pin}}"), "like itself"),
    (hall("lit: true", "items: {box: {contains: ‸crawling kit}}"), "a kit cannot contain a kit"),
    (hall("lit: true", "items: {note: {spell: ‸firebal}}"), 'Did you mean "fireball"?'),
    (hall("lit: true", "monsters: {Hob: {hp: 3}}\npeople: {‸Hob: {hp: 3}}"), "also under monsters"),
    (hall("lit: true", "‸endings: {when: in hall}"), 'either "win" or "lose"'),
    (hall("lit: true", "‸endings: {win: Done.}"), "can never come"),
    ("‸title: Test\nrooms: {hall: }", "there is no winning ending"),
]
LIMITS = [
    (hall("items: ‸1001d6 gp"), "limit of 1,000 dice"),
    (hall("items: ‸2000000 torches"), "limit of a million"),
    (hall("monsters: {kind: goblin, count: ‸101}"), "limit of 100 creatures"),
    (hall("features: {urn: &same {text: Cold.}, jar: ‸*same}"), "aliases are not allowed"),
    ("title: " + "[" * 39 + "‸" + "[" * 50, "limit of 40 deep"),
    (hall("on: {pull: {if: ‸" + "not " * 101 + "done}}"), "limit of 100 joining words"),
]
WARNINGS = [
    (hall("text: Cold and dark‸ # or is it"), "cut short"),
    (hall("on: {pull: {if: ‸at hall, say: Clunk.}}"), 'Did you mean "in hall"?'),
    (hall("on: {pull: {if: ‸doen, say: Clunk.}}"), 'the flag "doen" is never set. Did you mean "done"?'),
    (hall("on: {pull: {if: ‸has torch, say: Clunk.}}"), 'Did you mean "carrying torch"?'),
    (hall("on: {pull: {kill: ‸goblin}}"), 'no "goblin" is ever placed'),
    (hall("exits: {nroth: ‸crypt}", CRYPT), 'Did you mean "north"?'),
    (hall("exits: {north: crypt}", "  crypt: {exits: {east: ‸hall}}"), 'add "back: north"'),
    (hall("lit: true", "monsters: {wisp: {tags: ‸undaed}}"), 'Did you mean "undead"?'),
]


@pytest.mark.parametrize(("text", "words"), SYNTAX + VALUES + REFERENCES + LIMITS, ids=lambda it: it[-40:])
def test_an_error_says_where_and_what(tmp_path, text, words):
    assert_reported(tmp_path, text, "error", words)


@pytest.mark.parametrize(("text", "words"), WARNINGS, ids=lambda it: it[-40:])
def test_a_warning_says_where_and_what(tmp_path, text, words):
    assert_reported(tmp_path, text, "warning", words)


def test_every_problem_is_reported_at_once(tmp_path):
    body = "text: It says: beware\nlit: maybe\nitems: rop\nexits: {north: cript}\nmonsters: {kind: orc, count: 2d}"
    (path := tmp_path / "crypt.yaml").write_text(hall(body, "  crypt: {txet: Cold.}\n  attic:"))
    problems = check_adventure(path, load_ruleset()).problems
    assert [(it.place.line, it.severity) for it in problems] == [*((n, "error") for n in range(4, 10)), (10, "warning")]
    assert str(problems[-1]).startswith(f'{path}:10:3: warning: the room "attic" is unreachable')


def refusal(path):
    with pytest.raises(ContentError) as caught:
        load_adventure(path)
    return str(caught.value)


def test_a_file_over_20_mb_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(20_000_001)
    assert refusal(path) == f"{path}:1:1: error: the file is over the limit of 20 MB."
    assert "the folder is over the limit of 20 MB" in refusal(tmp_path)


def test_more_than_50000_rooms_are_refused_before_any_is_read(tmp_path):
    (path := tmp_path / "maze.yaml").write_text("title: Maze\nrooms:\n" + "".join(f" {n}: x\n" for n in range(50_001)))
    assert refusal(path) == f"{path}:2:1: error: that is over the limit of 50,000 rooms."


def test_another_encoding_is_named_as_the_cause(tmp_path):
    (path := tmp_path / "crypt.yaml").write_text("title: Test\nintro: Café", "cp1252")
    assert refusal(path).startswith(f"{path}:2:11: error: this is not UTF-8 text")


def test_a_missing_file_suggests_a_bundled_name():
    assert 'Did you mean "lamplighter"?' in refusal("lamplihgter")


def test_a_folder_reports_the_file_that_a_problem_is_in(tmp_path):
    assert "no .yaml files" in refusal(tmp_path)
    (tmp_path / "a.yaml").write_text(hall("lit: true"))
    (tmp_path / "b.yaml").write_text("rooms:\n  hall: {lit: no}\n")
    first, second = tmp_path / "a.yaml", tmp_path / "b.yaml"
    assert refusal(tmp_path).startswith(f'{second}:2:3: error: duplicate key "hall": it is also in {first}, line 3.')


def test_a_message_cannot_act_on_the_terminal(tmp_path):
    (path := tmp_path / "crypt.yaml").write_text(hall('items: "\\e[2Jrope"'))
    assert "\\x1b" in refusal(path)
    assert "\x1b" not in refusal(path)


@pytest.mark.parametrize(("typed", "saved"), [("inn", "inn.yaml"), ("wel.yaml", "well.yaml"), ("a.yaml", "a.yaml.txt")])
def test_a_mistyped_file_name_is_answered_with_the_file_beside_it(tmp_path, monkeypatch, typed, saved):
    monkeypatch.chdir(tmp_path)
    (tmp_path / saved).touch()
    with pytest.raises(ContentError, match=f'Did you mean "{saved}"'):
        load_adventure(typed)


def test_a_map_export_is_sent_to_import(tmp_path):
    (path := tmp_path / "crypt.json").write_text('{"version": "1.2", "rects": []}')
    with pytest.raises(ContentError, match=":1:1: error: this looks like a map export"):
        load_adventure(path)
