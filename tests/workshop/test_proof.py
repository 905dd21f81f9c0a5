"""The search's short cuts change no verdict, and keep its work in step with the size of the dungeon."""

import pytest

from rushlight.dice.stream import Stream, pick
from rushlight.loading import build_adventure, load_ruleset
from rushlight.workshop.proof.model.moves import Trial
from rushlight.workshop.proof.prover import Prover
from rushlight.workshop.proof.search import move_index, planned_walk
from tests.content.marks import assert_reported
from tests.workshop.following import assert_wins_as_printed

ROOMS, ITEMS, FLAGS = ("hall", "crypt", "vault"), ("ruby", "bone"), ("lit", "wet")
TESTS = [*FLAGS, *(f"carrying {item}" for item in ITEMS), "visited crypt", "open gate"]
EFFECTS = {"set": FLAGS, "clear": FLAGS, "remove": ITEMS, "open": ["gate"], "lock": ["gate"], "move": ROOMS}


def tangle(seed):
    """Three rooms, with levers, exits and something to carry that do and need things at random."""
    dice = Stream(str(seed))

    def condition():
        return pick(dice, TESTS) if dice.roll(4) > 1 else f"not {pick(dice, FLAGS)}"

    def entry():
        effects = {name: pick(dice, EFFECTS[name]) for name in [pick(dice, list(EFFECTS)) for _ in range(2)]}
        return {"if": condition() if dice.roll(2) > 1 else None, "once": dice.roll(2) > 1} | effects

    rooms = {room: {"lit": True, "items": [], "features": {}} for room in ROOMS}
    rooms["hall"]["exits"] = {"north": {"to": "crypt", "one_way": dice.roll(3) == 1, "if": pick(dice, [None, *TESTS])}}
    rooms[pick(dice, ROOMS[:2])].setdefault("exits", {})["east"] = {"to": "vault", "door": "gate", "key": "ruby"}
    for item in ITEMS:
        rooms[pick(dice, ROOMS)]["items"].append(item)
    for lever in ("lever", "chain", "rod"):
        rooms[pick(dice, ROOMS)]["features"][lever] = {"on": {"pull": [entry(), entry()]}}
    ending = {"when": f"in {pick(dice, ROOMS)} and visited vault and {condition()}", "win": "Done."}
    items = {"ruby": "Small.", "bone": {"on": {"rub": entry()}}}
    return {"title": "Tangle", "items": items, "rooms": rooms, "endings": ending}


def wins_by_brute_force(puzzle):
    first = Trial(puzzle.opening, "hall", {}, puzzle.start)
    first.run(puzzle.opening.ops)
    states, seen = [first], set()
    for state in states:
        if state.holds(puzzle.ends[-1].need):
            return True
        for move in puzzle.moves:
            after = Trial(move, state.room, {}, puzzle.start, state.changes)
            if move.room in ("", state.room) and after.holds(move.need):
                after.run(move.ops)
                key = (after.room, frozenset(it for it in after.changes.items() if it[1] != puzzle.start.get(it[0], 0)))
                if key not in seen:
                    seen.add(key)
                    states.append(after)
    return False


def test_the_verdict_on_a_random_puzzle_is_that_of_trying_everything_and_its_route_wins():
    verdicts = []
    for seed in range(36):
        prover = Prover(build_adventure(tangle(seed), load_ruleset()))
        proof = prover.prove()
        verdicts.append(proof.verdict)
        assert proof.verdict == ("proven" if wins_by_brute_force(prover.puzzle) else "impossible"), seed
        if proof.route:
            assert_wins_as_printed(prover.adventure, proof)
    assert min(verdicts.count("proven"), verdicts.count("impossible")) > 5


def keyed(number):
    return {
        "items": f"key {number}",
        "exits": {"east": {"to": f"r{number + 1}", "door": "door", "key": f"key {number}"}},
    }


def levered(number):
    pull = {"if": f"not f{number}", "set": f"f{number}", "open": f"g{number}"}
    exits = {"east": {"to": f"r{number + 1}", "door": "gate", "id": f"g{number}", "barred": True}}
    return {"exits": exits, "features": {"lever": {"on": {"pull": pull}}}}


@pytest.mark.parametrize("room", [keyed, levered])
def test_ten_times_the_rooms_take_ten_times_the_moves(room, monkeypatch):
    monkeypatch.setattr(move_index, "SMALL_DUNGEON", 0)

    def moves_tried(size):
        rooms = {f"r{number}": room(number) for number in range(size)} | {f"r{size}": None}
        items = {f"key {number}": {"slots": 0} for number in range(size)}
        data = {"title": "Long", "items": items, "rooms": rooms, "endings": {"when": f"in r{size}", "win": "Done."}}
        prover = Prover(build_adventure(data, load_ruleset()))
        assert sum(not step.chore for step in prover.prove().route) == 1 + size * (3 if room is keyed else 2)
        budget = prover.in_the_model.search.budget
        return budget.work - budget.left

    assert moves_tried(200) < 11 * moves_tried(20)


def test_a_route_that_would_be_endless_crosses_known_ground_with_go_to(monkeypatch):
    monkeypatch.setattr(move_index, "SMALL_DUNGEON", 0)
    monkeypatch.setattr(planned_walk, "STEPS_PER_ROOM", 0)
    rooms = {f"cell {n}": {"lit": True, "exits": {"east": f"cell {n + 1}"}} for n in range(30)}
    rooms["cell 30"] = {"lit": True, "items": "gem"}
    data = {"title": "Long", "rooms": rooms, "endings": {"when": "carrying gem and in cell 0", "win": "Done."}}
    assert Prover(build_adventure(data, load_ruleset())).prove().route[-1].command == "go to cell 0"


def test_a_party_can_put_down_all_that_it_came_with():
    rooms = {"hall": {"lit": True, "exits": {"north": {"to": "vault", "if": "not carrying iron spike"}}}, "vault": None}
    data = {"title": "No iron", "rooms": rooms, "endings": {"when": "in vault", "win": "In."}}
    route = Prover(build_adventure(data, load_ruleset())).prove().route
    assert [step.command for step in route].count("drop 1 iron spike") == 10


def test_a_large_dungeon_s_chute_is_still_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr(move_index, "SMALL_DUNGEON", 0)
    rooms = "".join(f"  r{n}: {{lit: yes, exits: {{east: r{n + 1}}}}}\n" for n in range(5))
    chute = "  r5: {lit: yes, exits: {‸down: {to: pit, one_way: yes}}}\n  pit: {lit: yes}\n"
    porch = "  porch: {lit: yes, on: {pray: {set: done}}, exits: {east: r0}}\n"
    text = f"title: Long\nrooms:\n{porch}{rooms}{chute}endings: {{when: done, win: Done.}}"
    assert_reported(tmp_path, text, "warning", '"go down" in "r5" can make the game unwinnable')
