"""`check` calls a route a win only once the real game has been won with it, and says why when it has not."""

import pytest
from click.testing import CliRunner

from rushlight import Game
from rushlight.cli.checking import check
from rushlight.content.source import parse_yaml
from rushlight.loading import build_adventure, load_ruleset
from rushlight.workshop.proof.confirm.kind_luck import KindLuck
from rushlight.workshop.proof.prover import prove, winning_routes
from rushlight.workshop.simulation import Setting, Simulation
from tests.workshop.following import assert_wins_as_printed, commands

WRAITH_IN_THE_DARK = """
timers: {wraith: {after: 2 minutes, repeat: yes, running: yes, do: {if: dark, end: taken}}}
rooms:
  porch: {lit: yes, exits: {north: {to: cave, time: 4 hours}%s}}
  cave: {exits: {north: shrine}}
  shrine: {lit: yes}
endings: [{id: taken, lose: Taken.}, {when: in shrine, win: Safe.}]
"""
LONG_MARCH = """
people: {hermit: {on: {give: {with: ration, set: fed}}}}
rooms:
  camp: {lit: yes, exits: {north: {to: hut, time: 5 days}%s}}
  hut: {lit: yes, people: hermit}
endings: {when: fed, win: Fed.}
"""
BARS = """
items: {bar: {slots: %d}}
rooms: {mint: {lit: yes, items: %d bars}}
endings: {when: carrying %d bars, win: Rich.}
"""


def adventure_of(text, rules="gorgana"):
    return build_adventure(parse_yaml(f"title: T{text}", "test.yaml", []), load_ruleset(rules))


def proven(text):
    adventure = adventure_of(text)
    assert_wins_as_printed(adventure, proof := prove(adventure))
    return proof


def checked(tmp_path, text):
    (path := tmp_path / "test.yaml").write_text(f"title: T{text}", "utf-8")
    return CliRunner().invoke(check, [str(path)])


REFUTED = [
    (
        WRAITH_IN_THE_DARK % "",
        '"go north" in "porch", brings the losing ending "taken". By then, after 4 hours',
    ),
    (LONG_MARCH % "", '"give ration to hermit" in "hut", is refused. By then, after 5 days, the party has eaten all'),
    (
        """
rooms: {shrine: {lit: yes, features: {altar: {on: {put: {with: rope, continue: yes, set: laid}}}}}}
endings: {when: laid, win: Laid.}
""",
        '"put rope in altar" in "shrine", is refused.',
    ),
    (
        BARS % (9, 7, 7),
        '"mint", does not leave the party carrying 7 bars (63 slots, and it has 43 in all).',
    ),
    (
        """
monsters: {hydra: {like: skeleton, hp: 400, regenerates: 400, attitude: hostile}}
rooms: {fen: {lit: yes, monsters: hydra}}
endings: {when: dead hydra, win: Slain.}
""",
        'step 1, "fight hydra" in "fen", is in a fight that the party cannot finish.',
    ),
]


@pytest.mark.parametrize(("text", "reason"), REFUTED, ids=lambda it: it[-30:])
def test_a_route_that_loses_when_played_is_not_proven_and_the_step_is_named(tmp_path, text, reason):
    result = checked(tmp_path, text)
    assert (result.exit_code, "can be won" in result.output) == (0, False)
    assert "warning: not proven" in result.output
    assert reason in result.output
    assert winning_routes(adventure_of(text)) == {}


def test_the_bot_still_tries_a_route_that_lost(tmp_path):
    (path := tmp_path / "march.yaml").write_text("title: T" + LONG_MARCH % "", "utf-8")
    assert Simulation(Setting(str(path), hero="warrior")).play(0).outcome in ("stuck", "dead")


def test_the_bot_tries_a_route_that_is_in_doubt(tmp_path):
    text = "rooms: {hall: {on: {jump: {check: {attribute: dex, dc: 15, failure: {end: down}}}}}}"
    (path := tmp_path / "fall.yaml").write_text(f"title: T\n{text}\nendings: {{id: down, win: Down.}}", "utf-8")
    simulation = Simulation(Setting(str(path), hero="warrior"))
    assert "won" in [simulation.play(number).outcome for number in range(5)]


@pytest.mark.parametrize("text", [WRAITH_IN_THE_DARK, LONG_MARCH])
def test_another_way_is_tried_when_the_first_takes_too_long(text):
    far_end = "cave" if text is WRAITH_IN_THE_DARK else "hut"
    short_cut = ", east: lane}}\n  lane: {lit: yes, exits: {up: " + far_end
    assert "go east" in commands(proven(text % short_cut))


def test_a_foe_that_never_stays_down_is_crept_past():
    proof = proven("""
monsters: {guard: {like: skeleton, attitude: hostile, on: {death: {spawn: guard}}}}
rooms:
  hall: {lit: yes, exits: {east: tomb}}
  tomb: {lit: yes, monsters: guard, hides: {dc: easy, do: {set: found}}}
endings: {when: found, win: Found.}
""")
    assert commands(proof) == ["sneak east", "search"]


def test_a_long_fight_is_printed_with_each_fight_that_it_takes():
    """`fight` asks again after 20 rounds, in which three critical hits a round of a d8 do under 1,100 HP."""
    proof = proven("""
monsters: {hill: {tags: fearless, hp: 1200, attitude: hostile}}
rooms: {moor: {lit: yes, monsters: hill}}
endings: {when: dead hill, win: Flat.}
""")
    assert commands(proof) == ["fight hill", "fight"]


def test_a_fresh_torch_is_lit_when_the_first_has_burnt_out():
    proof = proven("""
items: {gem: Red.}
rooms:
  mouth: {exits: {north: {to: deep, time: 90 minutes}}}
  deep: {items: gem}
endings: {when: carrying gem, win: Mine.}
""")
    assert commands(proof) == ["light torch", "go north", "light torch", "take gem"]


def test_the_last_torch_is_put_out_for_the_walks_that_it_would_not_outlast():
    rooms = "".join(f"  r{n}: {{items: pin, exits: {{east: {{to: r{n + 1}, time: 1 hour}}}}}}\n" for n in range(4))
    ending = "endings: {when: carrying 4 pins, win: All.}"
    proof = proven(f"\nitems: {{pin: {{slots: 0}}}}\nrooms:\n{rooms}  r4:\n{ending}")
    assert commands(proof)[3:8] == ["light torch", "take pin", "douse torch", "go east", "light torch"]


def test_gear_is_dropped_to_make_room_for_what_a_win_needs():
    route = commands(proven(BARS % (14, 1, 1)))
    assert "drop" in route[0]
    assert route[-1] == "take bar"


def test_keys_that_have_done_their_work_are_dropped_for_those_to_come():
    room = "  r%d: {lit: yes, items: key %d, exits: {east: {to: r%d, door: door, key: key %d}}}\n"
    rooms = "".join(room % (n, n, n + 1, n) for n in range(8))
    items = ", ".join(f"key {n}: {{slots: 8}}" for n in range(8))
    route = commands(proven(f"\nitems: {{{items}}}\nrooms:\n{rooms}  r8:\nendings: {{when: in r8, win: Out.}}"))
    assert sum("drop key" in command for command in route) == 5  # each of the three can carry one


def test_a_gift_that_lands_on_the_floor_is_picked_up():
    route = commands(
        proven("""
items: {bell: {slots: 14}}
rooms: {tower: {lit: yes, on: {pray: {once: yes, give: bell}}}}
endings: {when: carrying bell, win: Dong.}
""")
    )
    assert (route[0], route[-1]) == ("pray", "take bell")


def test_a_long_helplessness_is_waited_out_in_waits_that_can_be_typed():
    proof = proven("""
conditions: {stone: {tags: helpless}}
rooms:
  hall: {lit: yes, on: {pray: {who: party, grant: {condition: stone, for: 15 days}, set: paid}, jump: {set: free}},
    exits: {north: {to: yard, if: paid}}}
  yard: {lit: yes}
endings: {when: in yard, win: Out.}
""")
    assert commands(proof)[:3] == ["pray", "wait 7 days", "wait 7 days"]


def test_a_wait_that_is_broken_off_is_taken_up_again():
    """The torch goes out after an hour, which stops the wait."""
    proof = proven("""
timers: {tide: {after: 2 hours, do: {set: low}}}
rooms: {cave: {features: {sluice: {on: {pull: {once: yes, start: tide}}}}}}
endings: {when: low, win: Dry.}
""")
    assert [step.verb for step in proof.route] == ["light", "pull", "wait", "wait"]


def test_a_route_that_only_another_hero_can_win_with_says_who(tmp_path):
    """It takes 20 slots, of which a backpack makes 3 free, and only the barbarian has a Str of 17."""
    output = checked(tmp_path, BARS % (20, 1, 1)).output
    assert "can be won" in output
    assert "with --hero barbarian:" in output


def test_a_foe_whose_hit_can_spoil_the_win_is_warned_of(tmp_path):
    output = checked(
        tmp_path,
        """
items: {seal: Wax.}
monsters: {magpie: {like: goblin, attitude: hostile, attacks: {name: peck, damage: 1, hit: {remove: seal}}}}
rooms:
  desk: {lit: yes, items: seal, exits: {north: {to: yard, if: carrying seal}}}
  yard: {lit: yes, monsters: magpie}
endings: {when: dead magpie and carrying seal, win: Kept.}
""",
    ).output
    assert 'one hit that the party takes in "fight magpie" in "yard" makes the game unwinnable' in output


def test_a_base_that_can_be_won_is_played_with_the_expeditions_beside_it(tmp_path):
    base = "\nbase: {expeditions: {cave: {adventure: cave.yaml}}}\nrooms: {inn: {on: {pray: {set: done}}}}\n"
    base += "endings: {when: done, win: Done.}"
    assert "there is no such file" in checked(tmp_path, base).output
    (tmp_path / "cave.yaml").write_text("title: Cave\nrooms: {mouth: }", "utf-8")
    assert "can be won" in checked(tmp_path, base).output


def test_kind_luck_chooses_faces_that_the_dice_have():
    """Maud's Cha is 11, so 4 and 5 make the 9 that is neutral. A d6 trap does 1, and her d8 sword 16 on a 20."""
    adventure = adventure_of("""
monsters: {dummy: {hp: 99, tags: fearless}}
rooms: {hall: {lit: yes, monsters: dummy, on: {jump: {damage: d6}}}}
""")
    game = Game.new(adventure, seed=1, companions=0, luck=KindLuck())
    dummy, hero = game.run.room.monsters[0], game.run.hero
    assert dummy.attitude == "neutral"
    game.do("jump")
    game.do("attack dummy")
    assert (hero.max_hp - hero.hp, dummy.hp) == (1, 99 - 16)
