"""`check` never says "cannot be won" of what can be won by means that its model leaves out."""

import pytest

from rushlight import Game
from rushlight.workshop.proof.prover import Prover, prove
from tests.workshop.following import assert_wins_as_printed
from tests.workshop.test_confirming import adventure_of, checked

YARD = "rooms:\n  hall: {lit: yes, exits: {north: yard}}\n  yard: {lit: yes, monsters: %s}\n"
CHASM = "rooms:\n  hall: {lit: yes, items: %s, exits: {north: {to: yard, leap: 40}}}\n  yard: {lit: yes}\n"
BOLTED = """rooms:
  hall: {lit: yes, exits: {north: {to: yard, door: gate}}}
  yard: {lit: yes, on: {enter: {lock: gate}}}
"""

# Each with the ending's condition, and what the only win hangs on.
IN_DOUBT = [
    (YARD % "wolf", "in hall and here wolf", "the wolf gives chase or flees"),
    (YARD % "goblin", "in yard and not here goblin and not dead goblin", "the goblin gives chase or flees"),
    ("monsters: {rat: {tags: mindless}}\n" + YARD % "rat", "overcome rat and not dead rat", "the rat loses heart"),
    ("monsters: {cat: {tags: beast}}\n" + YARD % "cat", "friendly cat", "the cat takes to the party"),
    ("monsters: {ox: {attitude: neutral}}\n" + YARD % "ox", "hostile ox", "the ox is provoked"),
    ("monsters: {ox: {on: {attack: {say: No.}}}}\n" + YARD % "ox", "dead ox", "the ox is killed some other way"),
    (
        "monsters: {ox: {on: {death: {add: dead_oxen}}}}\n" + YARD % "{kind: ox, count: 3}",
        "dead_oxen = 2",
        "just so many of the ox die",
    ),
    (
        "monsters: {ox: {carries: gem}}\n" + YARD % "{kind: ox, count: 1d4}",
        "carrying 4 gems",
        "the dice give more of the ox",
    ),
    (
        "scenery: {wall: {contains: rope, trap: {name: dart, do: {add: darts}}}}\n" + YARD % "[]",
        "darts = 2",
        "is lost",
    ),
    (
        "monsters: {ox: {on: {death: {add: dead_oxen}}}}\ntables: {herd: [{spawn: ox}]}\n"
        "rooms: {hall: {lit: yes, on: {pray: {once: yes, do: [{roll: herd}, {roll: herd}]}}}}\n",
        "dead_oxen = 2",
        "there is more than one of the ox",
    ),
    (
        "items: {vat: {slots: 40, drink: {set: merry}}}\nrooms: {hall: {lit: yes, items: vat}}\n",
        "merry",
        "the vat is used where it lies",
    ),
    (
        "items: {pin: {on: {take: No.}}}\nrooms: {hall: {lit: yes, items: 1d4-2 pins}}\n",
        "not lying pin",
        "the dice leave out the pin",
    ),
    (
        "items: {pin: {on: {take: No.}}}\non: {sing: {if: sung < 2, add: sung, place: pin}}\n"
        "rooms:\n  hall: {lit: yes, exits: {north: yard}}\n"
        "  yard: {lit: yes, on: {dance: {if: lying pin and sung = 2, set: danced}}}\n",
        "danced and in hall and lying pin",
        "the pin lies in several rooms",
    ),
    ("wandering: orc\n" + YARD % "[]", "here orc", "the right monster wanders by"),
    ("level: 5\n" + CHASM % "[]", "in yard", "a blow or a spell takes effect"),
    (CHASM % "scroll of teleport", "in yard", "teleport"),
    ("level: 3\n" + BOLTED, "in hall and visited yard", "teleport"),
    (
        "conditions: {damp: {text: Damp.}}\n"
        "rooms: {hall: {lit: yes, on: {enter: {grant: {condition: damp, for: 1 hour}}}}}\n",
        "not party damp",
        "being damp wears off",
    ),
    (
        "rooms: {hall: {lit: yes, hides: [{dc: easy, do: {set: saved}}, {dc: hard, do: {set: cursed}}]}}\n",
        "saved and not cursed",
        "a search turns up one thing and not another",
    ),
    (
        "items: {hat: Felt.}\nrooms:\n"
        "  hall: {lit: yes, on: {enter: {give: hat}, pray: [{if: carrying hat, say: Rude.}, {set: blessed}]}}\n",
        "blessed and carrying hat",
        "the hat is left behind",
    ),
    (
        "tables: {fate: [{say: No.}, {set: chosen}]}\nrooms: {hall: {lit: yes, on: {enter: {roll: fate}}}}\n",
        "chosen",
        "the dice fall just so",
    ),
    (
        "monsters: {bat: {tags: beast, on: {meet: {set: scared}}}}\nrooms: {hall: {monsters: bat}}\n",
        "not scared",
        "the dice fall just so",
    ),
    (
        "items: {boots: {properties: worn, grants: deft}}\nconditions: {deft: {checks: 20}}\n" + CHASM % "boots",
        "in yard",
        "someone can meet a target of 40",
    ),
]


@pytest.mark.parametrize(("text", "when", "doubt"), IN_DOUBT, ids=lambda it: it[-30:])
def test_a_win_by_what_the_model_leaves_out_is_in_doubt_to_the_model(text, when, doubt, monkeypatch):
    monkeypatch.setattr(Prover, "_find_by_playing", lambda prover, goals, doing, share, failure: failure)
    proof = prove(adventure_of(f"\n{text}endings: {{when: {when}, win: Done.}}"))
    assert proof.verdict == "not proven"
    assert any(doubt in words for words in proof.doubts), proof.doubts


# The same, with the means taken away.
IMPOSSIBLE = [
    ("monsters: {post: {tags: [fearless, mindless], move: 0}}\n" + YARD % "post", "in hall and here post"),
    ("monsters: {ox: {on: {death: {add: dead_oxen}}}}\n" + YARD % "{kind: ox, count: 3}", "dead_oxen = 4"),
    (CHASM % "[]", "in yard"),
    (BOLTED, "in hall and visited yard"),
    ("items: {horn: A horn.}\nmonsters: {ox: {carries: horn}}\n" + YARD % "{kind: ox, count: 1d4}", "carrying 5 horns"),
    ("scenery: {wall: {hides: {do: {add: finds}}}}\n" + YARD % "[]", "finds = 3"),
    ("items: {anvil: {slots: 24}}\nrooms: {hall: {on: {pray: {give: anvil}}}}\n", "carrying anvil"),
]


@pytest.mark.parametrize(("text", "when"), IMPOSSIBLE, ids=lambda it: it[-30:])
def test_what_no_means_can_win_is_still_impossible(text, when):
    assert prove(adventure_of(f"\n{text}endings: {{when: {when}, win: Done.}}")).verdict == "impossible"


@pytest.mark.parametrize(
    ("saving", "spending"),
    [
        ("{give: token}", "{if: carrying token, remove: token, add: turns}"),
        ("{add: wound}", "{if: wound > 0, add: {wound: -1, turns: 1}}"),
        ("{add: {depth: -1}}", "{if: depth < 0, add: {depth: 1, turns: 1}}"),
    ],
)
def test_a_store_that_is_laid_in_and_spent_many_times_is_proven(saving, spending):
    text = f"""
items: {{token: {{slots: 0}}}}
rooms:
  hall: {{lit: yes, on: {{pray: {saving}}}, exits: {{down: {{to: pit, one_way: yes}}}}}}
  pit: {{lit: yes, on: {{sing: {spending}}}}}
endings: {{when: turns = 9, win: Done.}}
"""
    game = Game.new(adventure_of(text), seed=1)
    for typed in ["pray"] * 9 + ["down"] + ["sing"] * 9:
        game.do(typed)
    assert game.run.outcome == "won"
    assert_wins_as_printed(adventure_of(text), prove(adventure_of(text)))


def test_something_worn_can_fly_the_party_over():
    text = "\nitems: {cape: {properties: worn, grants: flying}}\n" + CHASM % "cape"
    adventure = adventure_of(text + "endings: {when: in yard, win: Over.}")
    assert_wins_as_printed(adventure, prove(adventure))


def test_a_timer_is_too_short_only_if_it_is_so_for_a_party_that_loses_no_time():
    """Two exits take 40 rounds. A careful party takes one more, to light a torch."""

    def verdict(rounds):
        timer = f"\ntimers: {{flood: {{after: {rounds} rounds, running: yes, do: {{end: wet}}}}}}\n"
        rooms = "rooms: {hall: {exits: {north: pit}}, pit: {exits: {north: vault}}, vault: {}}\n"
        return prove(
            adventure_of(f"{timer}{rooms}endings: [{{id: wet, lose: W.}}, {{when: in vault, win: In.}}]")
        ).verdict

    assert verdict(40) == "too slow"
    assert verdict(41) != "too slow"


def test_a_plain_fault_among_many_creatures_is_still_an_error(tmp_path):
    room = "  r%d: {lit: yes, monsters: {kind: goblin, id: g%d}, exits: {east: {to: r%d, if: overcome g%d}}}\n"
    rooms = "".join(room % (n, n, n + 1, n) for n in range(8))
    chute = "  r8: {exits: {down: {to: pit, one_way: yes}}}\n  pit: {items: crown}\n"
    text = f"\nitems: {{crown: Gold.}}\nrooms:\n{rooms}{chute}endings: {{when: in r0 and carrying crown, win: Home.}}"
    result = checked(tmp_path, text)
    assert (result.exit_code, 'no exit leads back to "r0"' in result.output) == (1, True), result.output
