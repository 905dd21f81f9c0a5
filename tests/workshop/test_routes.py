"""Each route that `check` prints wins in the real engine, given successful rolls."""

from itertools import pairwise
from pathlib import Path

import pytest

from rushlight.content.source import parse_yaml
from rushlight.content.verbs import verb_called, verb_table
from rushlight.dice.stream import Stream, pick
from rushlight.dungeons.generate import generate
from rushlight.loading import build_adventure, bundled_adventures, load_adventure, load_ruleset
from rushlight.workshop import starter
from rushlight.workshop.proof.explain.dead_entries import dead_entries
from rushlight.workshop.proof.prover import prove, winning_routes
from rushlight.workshop.proof.route import Goal
from tests.workshop.following import assert_wins_as_printed, commands
from tests.workshop.manual import EXAMPLES
from tests.workshop.puzzles import RISKY, WINNABLE, puzzle

WITH_NO_WIN = ("tutorial.md 2", "campaigns.md 1")  # a mistake that the tutorial makes on purpose, and a base
TEXTS = WINNABLE | RISKY | {name: text for name, text in EXAMPLES.items() if name not in WITH_NO_WIN}
TEXTS["starter"] = Path(starter.__file__).with_suffix(".yaml").read_text("utf-8")


def adventure_of(text):
    return build_adventure(parse_yaml(text, "test.yaml", []), load_ruleset())


@pytest.mark.parametrize("name", TEXTS)
def test_the_route_through_a_small_puzzle_wins(name):
    adventure = adventure_of(TEXTS[name])
    assert_wins_as_printed(adventure, prove(adventure))


@pytest.mark.parametrize("name", bundled_adventures())
def test_the_routes_to_every_winning_ending_of_a_bundled_adventure_win(name):
    adventure = load_adventure(name)
    routes = winning_routes(adventure)
    assert list(routes) == [index for index, ending in enumerate(adventure.file.endings) if ending.win]
    for ending in routes:
        assert_wins_as_printed(adventure, prove(adventure, ending))


@pytest.mark.parametrize("seed", ["12", "20"])
def test_the_route_through_a_generated_dungeon_wins(seed):
    adventure = build_adventure(generate(seed), load_ruleset())
    assert_wins_as_printed(adventure, prove(adventure))


def answering(verb, holder, entry):
    """An adventure that is won by setting off one trigger."""

    def on(place):
        return {"on": {verb: entry}} if place == holder else {}

    exits, features = {"north": {"to": "yard", "door": "gate"} | on("exit")}, {"rug": {"text": "Red."} | on("feature")}
    hall = {"lit": True, "items": ["opal", "rod"], "people": "monk", "features": features, "exits": exits} | on("room")
    data = {"title": "T", "rooms": {"hall": hall, "yard": {"lit": True}}, "endings": {"when": "done", "win": "Yes."}}
    data |= {"items": {"opal": {"text": "Pale."} | on("item"), "rod": "Thin."}, "people": {"monk": on("creature")}}
    return build_adventure(data, load_ruleset())


# `cast` needs a caster, `buy` a shop, and `go` with a second object two exits.
@pytest.mark.parametrize("verb", sorted({*verb_table(), "move", "sleep"} - {"cast", "buy", "go"}))
def test_a_trigger_on_any_verb_has_a_route_that_sets_it_off_or_a_warning_that_nothing_can(verb):
    """Any verb with a second object is tried with every entry. The others are much alike, and take turns."""
    entries = [{"set": "done"}, {"set": "done", "with": "rod"}]
    is_plain = not verb_called(verb).has_slot("OTHER")
    for index, holder in enumerate(("feature", "item", "creature", "exit", "room")):
        for entry in entries[:1] if is_plain and index != len(verb) % 5 else entries:
            if holder == "room" and verb in ("enter", "leave", "move"):
                continue  # these are about arriving and going there
            adventure = answering(verb, holder, entry)
            proof = prove(adventure)
            assert bool(proof.route) != any(dead_entries(adventure)), (holder, entry)
            assert not any(step.chore for step in proof.route), (holder, entry)


def patrolled(seed):
    """Five rooms in a row. One who walks a beat has the key, and an orc may walk another."""
    dice, row = Stream(str(seed)), "abcde"
    rooms = {room: {"lit": True, "exits": {"east": after}, "monsters": []} for room, after in pairwise(row)}
    rooms |= {"e": {"lit": True, "exits": {}, "monsters": []}, "vault": {"lit": True}}
    rooms[pick(dice, row)]["exits"]["north"] = {"to": "vault", "door": "gate", "key": "iron key"}
    bearer = pick(dice, [{"kind": "Hob"}, {"kind": "goblin", "attitude": "hostile", "carries": "iron key"}])
    for walker in [bearer, {"kind": "orc", "attitude": "hostile"}][: dice.roll(2)]:
        beat = list(pick(dice, ["bc", "dc", "bcdc", "ccd", "ed"]))
        rooms[pick(dice, beat)]["monsters"].append(walker | {"patrol": beat})
    data = {"title": "T", "rooms": rooms, "endings": {"when": "in vault", "win": "In."}, "items": {"iron key": "Cold."}}
    return build_adventure(data | {"people": {"Hob": {"topics": {"key": {"give": "iron key"}}}}}, load_ruleset())


def test_a_route_keeps_time_with_patrols():
    for seed in range(40):
        adventure = patrolled(seed)
        assert_wins_as_printed(adventure, prove(adventure))


def test_a_wait_past_the_limit_is_told_as_several():
    text = "title: T\nrooms: {hall: }\ntimers: {t: {after: 10 days, running: yes, do: {set: up}}}\n"
    route = prove(adventure_of(text + "endings: {when: up, win: At last.}")).route
    assert [step.command for step in route] == ["wait 7 days", "wait 3 days"]


def test_a_route_holds_only_what_the_win_needs():
    route = prove(adventure_of(WINNABLE["a key in a chest"])).route
    assert [step.command for step in route] == ["light torch", "open chest", "take iron key", "unlock gate", "go north"]


def test_a_step_says_what_it_acts_on_and_should_achieve():
    route = prove(adventure_of(WINNABLE["a trade"])).route
    search, trade = (step for step in route if step.achieves and step.achieves[-1].kind == "carrying")
    assert (search.room, search.verb, search.thing, search.roll) == ("well", "search", "mud", True)
    assert (trade.command, trade.thing, trade.other, trade.roll) == ("give ruby to hob", "ruby", "hob", False)
    assert trade.achieves == (Goal("carrying", "ruby", 0), Goal("carrying", "iron key", 1))


def test_a_route_may_rely_on_a_party_that_is_named():
    adventure = adventure_of(puzzle("rooms:\n  hall: {exits: {north: {to: vault, if: party thief}}}\n  vault:\n"))
    assert prove(adventure, traits=["warrior"]).verdict == "impossible"
    assert prove(adventure, traits=["thief"]).party.hero == "thief"


def test_a_route_that_needs_the_dark_feels_its_way_even_to_a_revealed_exit():
    adventure = adventure_of("""
title: The Gloom
rooms:
  a: {exits: {north: {to: b, on: {go: {if: dark, continue: true, say: Brr.}}}}}
  b:
    on: {enter: {reveal: north}}
    exits: {north: {to: c, hidden: true, if: dark}}
  c:
endings: {when: in c, win: Out.}
""")
    assert commands(prove(adventure)) == ["go north", "go north"]
