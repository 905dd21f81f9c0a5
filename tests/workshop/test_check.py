"""What `check` says of a puzzle that cannot be won, or can be spoilt."""

import pytest
from click.testing import CliRunner

from rushlight.cli.checking import check
from rushlight.loading import bundled_adventures, load_ruleset
from rushlight.workshop.proof import prover
from rushlight.workshop.proof.check import check_adventure
from tests.content.marks import assert_reported, hall
from tests.workshop.puzzles import CROWNED, WINNABLE, puzzle

LOCKED = "‸north: {to: vault, door: gate, key: iron key}"
UNWINNABLE = [
    (
        puzzle("rooms:\n  ‸hall: {lit: yes, items: crown, on: {take: {say: No.}}}\n", CROWNED),
        'a trigger always answers "take crown" in place of the usual action',
    ),
    (
        "title: T\nitems: {idol: {slots: ‸50}}\nrooms: {hall: {items: idol}}\nendings: {when: carrying idol, win: O.}",
        "the idol takes 50 slots",
    ),
    (
        puzzle(f"rooms:\n  hall: {{exits: {{{LOCKED}}}}}\n  vault: {{items: iron key}}\n"),
        "the iron key is behind its own door, the gate.",
    ),
    (puzzle(f"rooms:\n  hall: {{exits: {{{LOCKED}}}}}\n  vault:\n"), "nobody can get the iron key."),
    (
        puzzle("rooms:\n  hall: {exits: {‸north: {to: vault, door: gate, barred: yes}}}\n  vault:\n"),
        "nothing can open the gate.",
    ),
    (
        puzzle("rooms:\n  hall: {exits: {‸north: {to: vault, door: gate, pick: 40}}}\n  vault:\n"),
        "nothing can open the gate.",
    ),
    (
        puzzle("rooms:\n  hall: {exits: {‸north: {to: vault, hidden: yes}}}\n  vault:\n"),
        'the hidden north exit of "hall"',
    ),
    (puzzle("rooms:\n  hall:\n  vault:\n", "‸endings: {when: in vault, win: In.}"), 'no exit leads to "vault".'),
    (
        puzzle("rooms:\n  hall: {items: 2 gems, exits: {‸north: {to: vault, if: carrying 3 gems}}}\n  vault:\n"),
        "3 gems",
    ),
    (
        puzzle("rooms:\n  hall: {exits: {down: {to: pit, one_way: yes}}}\n  pit: {items: crown}\n", "‸" + CROWNED),
        'no exit leads back to "hall"',
    ),
    (
        puzzle("""
rooms:
  hall:
    items: ruby
    exits: {‸north: {to: vault, if: left and right}}
    features:
      bowl: {on: {put: {with: ruby, remove: ruby, set: left}}}
      dish: {on: {put: {with: ruby, remove: ruby, set: right}}}
  vault:
"""),
        'after "put ruby in',
    ),
    (
        puzzle(
            "rooms:\n  hall: {exits: {north: pit}}\n  pit: {exits: {north: vault}}\n  vault:\n",
            "endings:\n  - ‸{when: in pit, lose: Down.}\n  - {when: in vault, win: In.}",
        ),
        '"go north" in "hall" brings a losing ending first',
    ),
    (
        puzzle(
            "‸timers: {flood: {after: 3 minutes, running: yes, do: {end: wet}}}\n"
            "rooms:\n  hall: {exits: {north: pit}}\n  pit: {exits: {north: vault}}\n  vault:\n",
            "endings: [{id: wet, lose: Wet.}, {when: in vault, win: In.}]",
        ),
        "a timer runs out first",
    ),
    (
        puzzle(
            "‸conditions: {sinking: {each_round: {add: depth}}}\nrooms:\n  hall: {exits: {north: bog}}\n"
            "  bog: {on: {enter: {grant: {condition: sinking, for: 1 hour}}}, exits: {north: vault}}\n  vault:\n",
            "endings: [{when: depth > 5, lose: Sunk.}, {when: in vault, win: In.}]",
        ),
        'a condition\'s "each_round" brings a losing ending first',
    ),
]
SPOILT = [
    (
        WINNABLE["a captain among his men"].replace("[{kind: goblin, attitude: hostile}, {", "[‸{"),
        '"fight captain" in "camp" can make the game unwinnable',
    ),
    (
        puzzle("""
rooms:
  hall: {lit: yes, items: iron key, exits: {‸down: {to: pit, one_way: yes}}}
  pit: {lit: yes, exits: {north: {to: vault, door: gate, key: iron key}}}
  vault: {lit: yes}
"""),
        '"go down" in "hall" can make the game unwinnable: after it, no exit leads back to "hall". A win needs a '
        'way into "vault", which needs the gate unlocked, which needs the iron key, which needs a way into "hall". '
        "Steps: go down.",
    ),
    (
        puzzle("""
rooms:
  hall:
    lit: yes
    items: iron key
    exits: {north: {to: vault, door: gate, key: iron key}}
    features: {‸well: {on: {throw: {with: iron key, remove: iron key}}}}
  vault: {lit: yes}
"""),
        "Steps: take iron key, throw iron key at well.",
    ),
    (
        puzzle("""
people: {Hob: {sells: {iron key: 1 gp, ration: 2 sp}}}
rooms:
  hall: {lit: yes, people: ‸Hob, exits: {north: {to: vault, door: gate, key: iron key}}}
  vault: {lit: yes}
"""),
        '"buy ration" in "hall" can make the game unwinnable',
    ),
    (
        puzzle("""
‸timers: {slide: {after: 1 hour, running: yes, do: {lock: gate}}}
rooms:
  hall: {lit: yes, exits: {north: {to: vault, door: gate}}}
  vault: {lit: yes}
""").replace("‸timers: {", "timers: {‸"),
        "Steps: wait 1 hour.",
    ),
    (
        puzzle("""
rooms:
  hall:
    lit: yes
    exits: {north: {to: vault, door: gate, barred: yes}}
    features: {‸lever: {on: {pull: {once: yes, check: {attribute: str, success: {open: gate}}}}}}
  vault: {lit: yes}
"""),
        'one bad roll for "pull lever" in "hall" makes the game unwinnable, and cannot be tried again',
    ),
    (
        puzzle(
            """
rooms:
  hall:
    lit: yes
    features: {‸chasm: {on: {jump: {check: {attribute: dex, success: {move: vault}, failure: {end: fall}}}}}}
  vault: {lit: yes}
""",
            "endings: [{id: fall, lose: Down.}, {when: in vault, win: In.}]",
        ),
        'one bad roll for "jump chasm"',
    ),
]
UNSEEN = [
    (hall("features: {urn: {on: {‸xyzzy: {say: Oh.}}}}"), "is never done to a thing like this"),
    (hall("on: {‸xyzzy: {with: rope, say: Oh.}}"), "has no object or words"),
    (hall("lit: yes", "  ‸attic:"), 'the room "attic" is unreachable: no exit leads to "attic".'),
    (hall("exits: {up: {to: attic, door: hatch, barred: yes}}", "  ‸attic:"), "nothing can open the hatch"),
    (
        hall("exits: {up: {to: attic, door: hatch, pick: easy, key: ‸peg}}", "  attic:\nitems: {peg: Oak.}"),
        "the key to the hatch is out of reach: nobody can get the peg.",
    ),
    (hall("on: {pull: [{say: Clunk.}, ‸{say: Clank.}]}"), "an earlier one always fits first"),
    (hall("on: {pull: {say: Clunk.}, ‸tug: {say: Clank.}}"), "an earlier one always fits first"),
    (hall("features: {urn: {on: {‸death: {say: Oh.}}}}"), "happens only to creatures"),
    (hall("on: {‸hint: {say: No.}}"), "about the game and not the world"),
    (hall("on: {pull: {if: ‸carrying peg, say: Clunk.}}", "items: {peg: Oak.}"), "this never runs: nobody can get"),
    (hall("lit: yes", "timers: {‸tide: {after: 1 hour}}"), "never started"),
    (hall("lit: yes", "tables: {‸omens: [Crows.]}"), "never rolled"),
    (hall("on: {pray: {end: up}}", "endings: [{id: up, win: Up.}, ‸{id: down, lose: Down.}]"), "can never come"),
    (
        hall("items: mirror", "endings: [{when: done, win: Poor.}, ‸{when: done and carrying mirror, win: Rich.}]")
        + "on: {pray: {set: done}}",
        "another ending always comes first",
    ),
    (
        hall(
            "on: {pull: {if: not b, set: a}, push: {if: not a, set: b}, pray: {set: done}}",
            "endings: [‸{when: a and b, win: Both.}, {when: done, win: One.}]",
        ),
        "cannot all be had at once",
    ),
    (hall("lit: yes", "‸endings: {when: in hall, win: Done.}"), "before the first move"),
]
IN_DOUBT = [
    (
        "{on: {pray: {check: {attribute: wis, dc: 25, success: {move: vault}}}}}",
        "someone can meet a target of 25 or more",
    ),
    ("{exits: {north: vault}, on: {leave: {damage: 100, who: party}}}", "the party lives through 100 damage"),
    ("{features: {mural: {on: {touch: {if: dark, move: vault}}}}}", "the hero sees in the dark"),
    (
        "{on: {enter: {remove: flint and steel}}, features: {bell: {on: {ring: {move: vault}}}}}",
        "the party has some other light",
    ),
    (
        "{exits: {north: {to: vault, if: party thief and party barbarian}}}",
        '"party thief" holds and "party barbarian" holds',
    ),
    ("{exits: {north: {to: vault, door: gate, key: crowbar}}}", "the party brings its own crowbar"),
    ("{items: d6 gems, exits: {north: {to: vault, if: carrying 3 gems}}}", 'the dice of "d6 gems" fall well'),
    ("{on: {jump: {check: {attribute: dex, failure: {move: vault}}}}}", 'the roll for "jump" is lost'),
]


@pytest.mark.parametrize(("text", "words"), UNWINNABLE, ids=lambda it: it[-40:])
def test_an_adventure_that_cannot_be_won_is_an_error_that_names_the_blocker(tmp_path, text, words):
    assert_reported(tmp_path, text, "error", words)


@pytest.mark.parametrize(("text", "words"), SPOILT + UNSEEN, ids=lambda it: it[-40:])
def test_a_dead_end_or_something_never_seen_is_a_warning(tmp_path, text, words):
    assert_reported(tmp_path, text, "warning", words)


@pytest.mark.parametrize(("room", "words"), IN_DOUBT)
def test_a_win_that_no_party_can_count_on_is_not_proven(tmp_path, room, words):
    text = puzzle(f"rooms:\n  hall: {room}\n  vault:\n", "‸endings: {when: in vault, win: In.}")
    assert_reported(
        tmp_path, text, "warning", f"not proven: the only win found needs luck or a particular party, in that {words}."
    )


def run_check(tmp_path, text, *options):
    (path := tmp_path / "crypt.yaml").write_text(text.replace("‸", ""), "utf-8")
    return CliRunner().invoke(check, [str(path), *options])


@pytest.mark.parametrize("name", [name for name in WINNABLE if name != "a captain among his men"])
def test_a_sound_puzzle_passes_clean(tmp_path, name):
    result = run_check(tmp_path, WINNABLE[name])
    assert result.output.endswith("No problems found.\n"), result.output


@pytest.mark.parametrize("name", bundled_adventures())
def test_a_bundled_adventure_passes_clean(name):
    checkup = check_adventure(name, load_ruleset())
    assert checkup.problems == []
    assert checkup.adventure.file.base or checkup.proof.verdict == "proven"


def test_check_prints_the_route(tmp_path):
    assert run_check(tmp_path, WINNABLE["a guard with the key"], "--rules", "nights").output.splitlines() == [
        "Test can be won. A winning route, in 7 steps:",
        "  hall  light torch",
        "        go east",
        "  den   fight goblin  (roll)",
        "        take iron key",
        "        go west",
        "  hall  unlock gate",
        "        go north",
        "No problems found.",
    ]


def test_errors_fail_the_check_and_warnings_do_not(tmp_path):
    assert [run_check(tmp_path, it[0][0]).exit_code for it in (UNWINNABLE, SPOILT)] == [1, 0]


def test_at_its_bound_the_search_claims_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(prover, "WORK", 2000)
    dials = "".join(
        f"      dial {n}: {{on: {{turn: [{{if: d{n}, clear: d{n}}}, {{set: d{n}}}]}}}}\n" for n in range(12)
    )
    riddle = " and ".join(f"(d{n} or d{n + 1}) and not (d{n} and d{n + 1})" for n in range(11)) + " and d0 and d11"
    text = puzzle(
        f"rooms:\n  hall:\n    exits: {{north: {{to: vault, if: {riddle}}}}}\n    features:\n{dials}  vault:\n"
    )
    result = run_check(tmp_path, text)
    assert (result.exit_code, "warning: not proven" in result.output, "can be won" in result.output) == (0, True, False)


def test_triggers_that_set_each_other_off_for_ever_do_not_hang_the_check(tmp_path):
    text = hall(
        "exits: {up: loft}", "  loft: {on: {enter: {roll: echo}}}\ntables: {echo: [{roll: echo}, {move: loft}]}"
    )
    assert "can be won" in run_check(tmp_path, text).output


def test_a_misspelt_test_in_an_ending_is_named_as_the_blocker(tmp_path):
    (path := tmp_path / "well.yaml").write_text("title: T\nrooms: {hall: }\nendings: {when: carying rope, win: Up.}")
    error, warning = check_adventure(path, load_ruleset()).problems
    assert 'nothing sets the flag "carying rope"' in error.message
    assert 'Did you mean "carrying rope"?' in warning.message
