"""What `check` proves by playing, where a search of the model alone cannot."""

import pytest

from rushlight.loading import build_adventure, load_ruleset
from rushlight.script.corpses import triggers_of_a_body
from rushlight.workshop.proof import prover
from rushlight.workshop.proof.check import check_adventure, report
from rushlight.workshop.proof.prover import Prover
from tests.workshop.following import commands
from tests.workshop.test_confirming import adventure_of, proven


def dials(number):
    """Each has ten places, and dial N is wanted at N + 1."""
    dial = "      dial %s: {on: {turn: [{if: d%d < 9, add: d%d}, {clear: d%d}]}}\n"
    features = "".join(dial % ("abcdefgh"[n] * 2, n, n, n) for n in range(number))
    wanted = " and ".join(f"d{n} = {n + 1}" for n in range(number))
    return f"\nrooms:\n  hall:\n    lit: yes\n    features:\n{features}endings: {{when: {wanted}, win: Open.}}"


def test_eight_dials_take_the_sum_of_their_turns_and_not_the_product_of_their_places():
    assert len(proven(dials(8)).route) == 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8


def test_timers_and_counters_that_cannot_matter_are_left_out():
    timer = "  t%d: {after: %d rounds, repeat: yes, running: yes, do: {add: noise%d}}\n"
    text = "\ntimers:\n" + "".join(timer % (n, n + 2, n) for n in range(10)) + dials(4)
    assert len(proven(text).route) == 1 + 2 + 3 + 4


def test_a_gift_is_put_down_where_only_an_entry_that_comes_first_asks_for_it():
    text = """
items: {veil: Thick.}
rooms:
  hall:
    lit: yes
    on: {enter: {once: yes, give: veil}}
    features: {slate: {on: {read: [{if: carrying veil, say: A blur.}, {set: done}]}}}
endings: {when: done, win: Read.}
"""
    assert commands(proven(text)) == ["drop veil", "read slate"]


def test_jugs_are_measured_with_by_trial():
    """Four pints from a three and a five take six pourings at the least."""
    text = """
format: 2
rooms:
  well:
    lit: yes
    features:
      pail: {on: {fill: {set: {pail: 5}}, break: {clear: pail}, push: {run: pour}}}
      jug: {on: {break: {clear: jug}}}
scripts:
  pour:
    - set: {room: 3}
    - add: {room: -jug}
    - {if: pail < room, set: {room: pail}}
    - add: {jug: room, pail: -room}
endings: {when: pail = 4, win: Four.}
"""
    assert commands(proven(text)) == ["fill pail", "push pail", "break jug", "push pail", "fill pail", "push pail"]


@pytest.mark.parametrize(
    ("hall", "more", "when", "last"),
    [
        ("features: {dial: {on: {turn: {run: try}}}}", "scripts: {try: {if: number typed = 58, set: a}}", "a", "to 58"),
        ("features: {dial: {on: {turn: {set: {guess: number typed}}}}}", "", "guess = 31", "turn dial to 31"),
        (
            "on: {enter: {set: {code: 1d6}}}, features: {dial: {on: {turn: {if: number typed = code, set: a}}}}",
            "",
            "a",
            "turn dial to 6",
        ),
        ("items: 3 torches, features: {plate: {surface: yes}}", "", "number of torches on plate = 2", "in plate"),
        ("on: {pray: {if: chance 1 in 20, set: a}}", "", "a", "pray"),
        ("on: {pray: {if: time > 30 minutes, set: a}}", "", "a", "pray"),
        ("items: [lantern, flask of oil], on: {pray: {if: burning lantern, set: a}}", "", "a", "pray"),
        (
            "on: {enter: {grant: {condition: damp, for: 1 hour}}}",
            "conditions: {damp: }",
            "not party damp",
            "601 rounds",
        ),
    ],
)
def test_it_proves_what_the_model_does_not_work_out(hall, more, when, last):
    text = f"\nformat: 2\n{more}\nrooms: {{hall: {{lit: yes, {hall}}}}}\nendings: {{when: {when}, win: Done.}}"
    assert commands(proven(text))[-1].endswith(last)


@pytest.mark.parametrize(
    ("harm", "lying", "blow"),
    [
        ("silver", "silver axe", "attack shade with silver axe"),
        ("fire", "[]", "attack shade with torch"),
        ("magic", "rod", "cast bolt on shade"),
    ],
)
def test_a_foe_that_one_thing_hurts_is_fought_with_that(harm, lying, blow):
    text = f"""
format: 2
spells: {{bolt: {{target: foe, range: far, do: {{damage: {{dice: 3d6, type: magic}}}}}}}}
items: {{silver axe: {{damage: 1d8, type: silver}}, rod: {{spell: bolt, charges: 5}}}}
monsters: {{shade: {{hd: 2, hurt_only_by: {harm}, attitude: hostile, tags: fearless}}}}
rooms: {{hut: {{lit: yes, items: {lying}, exits: {{north: wood}}}}, wood: {{lit: yes, monsters: shade}}}}
endings: {{when: dead shade, win: Slain.}}
"""
    assert blow in commands(proven(text))


@pytest.mark.parametrize("barred_unless", ["not here Pip", "Pip in hall"])
def test_a_follower_is_told_to_wait(barred_unless):
    text = f"""
format: 2
people: {{Pip: {{attitude: friendly}}}}
rooms:
  cell: {{lit: yes, people: {{kind: Pip, follows: yes}}, exits: {{north: hall}}}}
  hall: {{lit: yes, exits: {{north: stair}}}}
  stair: {{lit: yes, exits: {{up: {{to: roof, if: {barred_unless}}}}}}}
  roof: {{lit: yes}}
endings: {{when: in roof, win: Up.}}
"""
    assert [it for it in commands(proven(text)) if not it.startswith("go")] == ["pip, wait here"]


def lines_of(tmp_path, text, effort=1, every_route=False):
    (path := tmp_path / "safe.yaml").write_text(text, "utf-8")
    return list(report(check_adventure(path, load_ruleset(), effort), every_route))


def test_at_its_bound_it_says_how_far_it_got_and_what_was_large_and_more_effort_gets_further(tmp_path, monkeypatch):
    monkeypatch.setattr(prover, "WORK", 2000)
    text = "title: Dials" + dials(6)
    warning, _ = lines_of(tmp_path, text)
    assert "not proven: the search reached its bound, after " in warning
    assert 'It got as far as "turn dial ' in warning
    assert 'and still lacked "d' in warning
    assert 'What made it large: the counter "d' in warning
    assert warning.endswith("Try --effort 10, or win it in a transcript.")
    assert lines_of(tmp_path, text, effort=10)[0] == "Dials can be won. A winning route, in 21 steps:"


def test_long_work_is_reported_as_it_goes():
    told = []
    Prover(adventure_of(dials(5)), progress=told.append).prove()
    assert any(it.startswith("Looking for a win (") and it.endswith("% of its bound)") for it in told)


LUCKY = """title: Lucky
rooms:
  hall:
    lit: yes
    on: {pray: {set: prayed}, sing: {check: {attribute: cha, dc: 18, failure: {set: booed}}}}
endings: [{id: pious, when: prayed, win: A.}, {id: flop, when: booed, win: B.}]
"""


def write_transcript(tmp_path, *commands, header="seed: 1"):
    (tmp_path / "safe.tests").mkdir(exist_ok=True)
    (tmp_path / "safe.tests" / "flop.txt").write_text(header + "\n\n" + "".join(f"> {it}\n" for it in commands))


def test_each_winning_ending_is_proven_or_listed(tmp_path):
    warning, *rest = lines_of(tmp_path, LUCKY)
    assert "this ending is not proven: the only win found needs luck or a particular party, in that the roll" in warning
    assert rest[2:5] == ["Winning endings proven: 1 of 2.", '- "pious": by the route above', '- "flop": not proven']


def test_every_route_is_printed_on_request(tmp_path):
    lines = lines_of(tmp_path, LUCKY.replace("failure", "success"), every_route=True)
    assert ["  hall  pray" in lines, "  hall  sing  (roll)" in lines] == [True, True]


def test_a_transcript_that_wins_is_a_proof_of_its_ending(tmp_path):
    write_transcript(tmp_path, *["sing"] * 4)
    assert lines_of(tmp_path, LUCKY)[-2:] == ['- "flop": by the transcript flop.txt', "No problems found."]
    alone = LUCKY.replace("{id: pious, when: prayed, win: A.}, ", "")
    assert lines_of(tmp_path, alone)[0] == "Lucky can be won, by the transcript flop.txt."


@pytest.mark.parametrize(
    ("header", "typed"),
    [("seed: 1", "look"), ("dev: yes", "flags booed on"), ("rules: nights", "sing"), ("sead: 1", "sing")],
)
def test_one_that_does_not_win_or_cheats_or_has_other_rules_or_is_broken_proves_nothing(tmp_path, header, typed):
    write_transcript(tmp_path, *[typed] * 4, header=header)
    assert '- "flop": not proven' in lines_of(tmp_path, LUCKY)


def test_no_route_is_planned_round_a_gift_to_a_corpse_unless_an_entry_asks_about_the_death():
    on = {
        "give": {"with": "torch", "set": "warm"},
        "show": {"if": "mourned", "set": "seen"},
        "pull": {"set": "moved"},
        "death": {"set": "mourned"},
    }
    data = {"title": "Wake", "people": {"Wat": {"on": on}}, "rooms": {"hall": {"people": "Wat"}}}
    adventure = build_adventure(data, load_ruleset(), [])
    assert list(triggers_of_a_body(adventure, adventure.monsters["wat"].on, {"wat"})) == ["show", "pull", "death"]
