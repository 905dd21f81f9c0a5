"""`check` warns of what strands real players in an adventure that can be won, and only where it does."""

import pytest

from rushlight.loading import load_ruleset
from rushlight.workshop.proof.check import check_adventure

QUARRY = """title: T
monsters: {‸boar: {hp: 12, attitude: hostile, attacks: {name: tusk, damage: 1}%s}}
rooms:
  gate: {lit: yes, exits: {north: den}}
  den: {lit: yes, monsters: boar, exits: {east: {to: ravine, one_way: %s}}}
  ravine: {lit: yes}
endings: {when: %s boar and in gate, win: Done.}
"""
BLOW = """title: T
format: 2
items: {idol: {value: 9 gp}, sack: {capacity: 2}}
monsters: {‸wight: {attitude: hostile, attacks: {name: claw, damage: 1, hit: {%s}}%s}}
wandering: wight
rooms:
  gate: {lit: yes, exits: {north: crypt}}
  crypt: {lit: yes, items: [idol, sack], exits: {down: {to: pit, door: grate, barred: yes}}}
  pit: {lit: yes}
endings: {when: carrying idol and in gate, win: Done.}
"""
JOURNEY = """title: T
people: {hermit: {on: {give: {with: ration, set: fed}}}}
rooms:
  camp: {lit: yes, exits: {north: hut, ‸east: {to: peak, time: %s}}}
  peak: {lit: yes}
  hut: {lit: yes, people: hermit}
endings: {when: fed, win: Fed.}
"""
LATE_WITH_THE_CAKE = """title: T
items: {cake: {properties: food}}
people: {hermit: {on: {give: {with: cake, set: fed}}}}
timers: {dusk: {after: 12 hours, running: yes, do: {set: late}}}
rooms:
  camp: {lit: yes, items: cake, exits: {north: {to: hut, if: not late}, east: {to: peak, time: 12 hours}}}
  peak: {lit: yes}
  hut: {lit: yes, people: hermit}
endings: {when: fed, win: Fed.}
"""
TUNNEL = """title: T
rooms:
  gate: {lit: yes, items: %s, exits: {north: {to: tunnel, time: 3 hours}}}
  tunnel: {exits: {north: yard}}
  yard: {lit: yes}
endings: [‸{when: in yard, win: Out.}]
"""
BURDEN = """title: T
items: {ingot: {slots: %d}}
rooms: {‸mint: {lit: yes, items: 3 ingots}}
endings: {when: carrying 3 ingots, win: Rich.}
"""
STALL = """title: T
items: {opal: {value: 10 gp}, casket: {contains: 2 opals}}
people: {Ida: {buys: %s, sells: {‸%s}}, Wat: {buys: %s}}
rooms: {stall: {lit: yes, people: [Ida, Wat], exits: {north: yard}}, yard: {lit: yes}}
endings: {when: in yard, win: Out.}
"""
TRADES = """title: T
items: {pear: Ripe.}
people: {Ida: {sells: {‸pear: 1 gp}}, Wat: {on: {give: {with: pear, remove: pear, give: %s}}}}
rooms: {stall: {lit: yes, people: [Ida, Wat], exits: {north: yard}}, yard: {lit: yes}}
endings: {when: in yard, win: Out.}
"""
KEY_ALREADY_USED = """title: T
format: 2
items: {iron key: Iron., sack: {capacity: 2}}
monsters: {ruster: {attitude: hostile, attacks: {name: touch, damage: 1, hit: {remove: iron key}}}}
rooms:
  gate: {lit: yes, items: iron key, exits: {north: {to: hall, door: gate, key: iron key}}}
  hall: {lit: yes, monsters: ruster, exits: {north: yard}}
  yard: {lit: yes}
endings: {when: in yard, win: Out.}
"""
ONE_AT_A_TIME = """title: T
format: 2
party: {companions: []}
items: {ingot: {slots: 3}}
rooms:
  office: {lit: yes, features: {scale: {on: {put: {with: ingot, remove: ingot, add: paid}}}}, exits: {north: mint}}
  mint: {lit: yes, items: 5 ingots}
endings: {when: paid >= 5, win: Paid.}
"""
GATE = """title: T
format: 2
rooms:
  hall:
    lit: yes
    text: %s
    on: {say: [‸{with: marzipan, say: Marzipan it is., set: admitted}]}
endings: {when: admitted, win: In.}
"""
SAFE = """title: T
format: 2
rooms: {‸hall: {lit: yes, text: %s, features: {dial: {on: {turn: {if: number typed = 472, set: cracked}}}}}}
endings: {when: cracked, win: In.}
"""

STRANDED = [
    (QUARRY % ("", "yes", "dead"), 'the boar can lose heart and flee to "ravine"'),
    (BLOW % ("remove: idol", ""), "one hit from the wight can take the idol"),
    (BLOW % ("remove: any treasure", ""), "one hit from the wight can take the idol"),
    (BLOW % ("steal: {wight: idol}", ", lair: pit"), "one hit from the wight can take the idol"),
    (BLOW % ("steal: {wight: idol}, dismiss: wight", ""), "one hit from the wight can take the idol"),
    (QUARRY % (", tags: fearless, on: {half hp: {flee: it}}", "yes", "dead"), 'the boar can flee to "ravine"'),
    (TRADES % "5 gp", "Ida sells the pear for 1 gp, and Wat buys it for 5 gp"),
    (JOURNEY % "3 days", 'the journey east from "camp" and back takes 6 days, in which the party eats the rations'),
    (TUNNEL % "[]", "the route outlasts its light: it spends 3 hours in unlit rooms"),
    (BURDEN % 13, "the route is heavier than the party's slots"),
    (STALL % ("yes", "opal: 5 sp", "no"), "Ida sells the opal for 5 sp, and buys it for 10 gp"),
    (STALL % ("no", "opal: 9 gp", "yes"), "Ida sells the opal for 9 gp, and Wat buys it for 10 gp"),
    (
        STALL % ("yes", "casket: 15 gp", "no"),
        "Ida sells the casket for 15 gp, and buys it, with what is in it, for 20 gp",
    ),
    (GATE % "A shut gate.", 'a win needs "say marzipan" in "hall", and no text gives "marzipan"'),
    (GATE % "What is the password?", 'no text gives "marzipan"'),
    (SAFE % "A dial.", 'no text gives "472"'),
]
SAFE_ENOUGH = [
    QUARRY % ("", "no", "dead"),
    QUARRY % (", tags: fearless", "yes", "dead"),
    QUARRY % (", tether: 10", "yes", "dead"),
    QUARRY % ("", "yes", "overcome"),
    BLOW % ("remove: sack", ""),
    BLOW % ("steal: {wight: idol}", ", lair: crypt"),
    KEY_ALREADY_USED,
    ONE_AT_A_TIME,
    TRADES % "1 gp",
    TRADES % "5 gp, once: yes",
    TUNNEL.replace("items: %s", "on: {enter: {light: 4 hours}}"),
    SAFE % "Four hundred and seventy-two monks lie here.",
    JOURNEY % "1 hour",
    TUNNEL % "2 torches",
    BURDEN % 2,
    STALL % ("yes", "opal: 10 gp", "yes"),
    STALL % ("no", "opal: 1 gp", "no"),
    GATE % "Someone has chalked MARZIPAN on the gate.",
    GATE % "Someone has chalked NAPIZRAM on the gate.",
    GATE % "What is made of almonds and never grew on a tree?",
    GATE % "A shut gate." + "hints: {steps: Say marzipan.}",
    SAFE % "Four geese follow seven hens and two ducks.",
]


@pytest.mark.parametrize(("text", "words"), STRANDED, ids=lambda it: it[-40:])
def test_it_is_a_warning(tmp_path, text, words):
    (path := tmp_path / "test.yaml").write_text(text.replace("‸", ""), "utf-8")
    result = check_adventure(path, load_ruleset())
    line = text.partition("‸")[0].count("\n") + 1
    assert [(it.place.line, it.severity) for it in result.problems if words in it.message] == [(line, "warning")]
    assert result.proof.verdict == "proven"


@pytest.mark.parametrize("text", SAFE_ENOUGH, ids=range(len(SAFE_ENOUGH)))
def test_with_the_cause_mended_it_is_not(tmp_path, text):
    (path := tmp_path / "test.yaml").write_text(text.replace("‸", ""), "utf-8")
    messages = [it.message for it in check_adventure(path, load_ruleset()).problems]
    assert [it for it in messages if "unreachable" not in it and not it.startswith('"go east" in "den"')] == []


def test_a_journey_that_only_misses_a_deadline_is_not_blamed_for_food(tmp_path):
    (path := tmp_path / "test.yaml").write_text(LATE_WITH_THE_CAKE, "utf-8")
    (problem,) = check_adventure(path, load_ruleset()).problems
    assert problem.message.startswith('"wait 12 hours" in "camp" can make the game unwinnable')
