"""A save whose checksums are right may still hold anything. It is refused in words, or else it plays."""

import pytest
from click.testing import CliRunner

from rushlight import Game, SaveError
from rushlight.cli import rushlight
from rushlight.dice.stream import Stream, pick
from rushlight.loading import load_ruleset
from rushlight.saves import restoring
from rushlight.saves.chronicle import read_chronicle
from rushlight.saves.save_file import FrameKind
from tests.saves.runs import THOROUGH, forge, record


def with_change(change):
    return lambda body: (*body[:5], (*body[5], change), *body[6:])


@pytest.mark.parametrize(
    ("kind", "change", "why"),
    [
        (FrameKind.TURN, with_change(("creature\t1", "hp", 9, "nine")), '"hp" of "creature" cannot be \'nine\''),
        (FrameKind.TURN, with_change(("creature\t1", "class_name", "", "bard")), "a class cannot be 'bard'"),
        (FrameKind.TURN, with_change(("run", "timers", (), ((5, "eclipse", ""),))), "a timer cannot be 'eclipse'"),
        (FrameKind.TURN, with_change(("run", "timers", (), ((5, "timer", "tide"),))), "a timer cannot be 'tide'"),
        (
            FrameKind.TURN,
            with_change(("run", "party", (), ("creature\t99",))),
            "a member of the party cannot be 'creature 99'",
        ),
        (FrameKind.TURN, with_change(("run", "party", (), ())), "the party cannot be"),
        (FrameKind.TURN, with_change(("run", "site", "", "../secrets.yaml")), "a site cannot be"),
        (FrameKind.TURN, with_change(("run", "weather", "", "rain")), 'an unknown field, "weather" of "run"'),
        (FrameKind.TURN, with_change(("desk", "brief", False, True)), 'an unknown kind of record, "desk"'),
        (FrameKind.TURN, with_change(("door\tx\ty", "changed", "", "ajar")), "cannot be 'ajar'"),
        (FrameKind.TURN, with_change(("run", "party", ("x",), (), 5)), "cannot read"),
        (FrameKind.HEADER, lambda body: body | {"hero": {}}, "cannot read"),
        (FrameKind.HEADER, lambda body: body | {"hero": body["hero"] | {"class": "bard"}}, 'there is no class "bard"'),
        (FrameKind.HEADER, lambda body: body | {"weather": "rain"}, 'an unknown field, "weather" of the header'),
        (FrameKind.HEADER, lambda body: body | {"level": "one"}, "cannot read"),
        (FrameKind.HEADER, lambda body: body | {"rules": {}}, "is missing"),
        (FrameKind.SITE, lambda body: (body[0], {"title": "No rooms"}), 'needs "rooms"'),
    ],
)
def test_odd_contents_are_refused_by_name_in_every_command(cellar, save, tmp_path, kind, change, why):
    record(cellar, save, "n")
    forge(save, kind, change)
    data = save.read_bytes()
    with pytest.raises(SaveError, match=why):
        Game.resume(save)
    for options in (["--html", tmp_path / "page.html"], ["--branch", tmp_path / "other.rush"], ["--verify"], []):
        done = CliRunner().invoke(rushlight, list(map(str, ["replay", save, *options])), catch_exceptions=False)
        assert done.exit_code == 1 or options in (["--verify"], [])
    assert save.read_bytes() == data


def test_an_odd_turn_long_ago_refuses_only_the_undo_that_reaches_it(cellar, save):
    record(cellar, save, "take all", "n", *["time"] * 80)
    forge(save, FrameKind.TURN, with_change(("creature\t1", "class_name", "bard", "warrior")), at=0)
    with Game.resume(save) as game:
        assert "a class cannot be 'bard'" in game.do("undo 2").text
        assert (game.state["turn"], game.state["party"][0]["class"], game.do("n").status) == (1, "warrior", "done")
    with pytest.raises(SaveError, match="bard"):
        forge(save, FrameKind.TURN, with_change(("creature\t1", "class_name", "warrior", "bard")), at=0)
        restoring.check_every_turn(read_chronicle(save)[0])


ODD = [0, -1, 7, 10**30, "", "x", "creature\t1", "item\t2\t\tx", "room\tx\ty", None, True, 1.5, b"x", (), {}]
ODD += [("x",), ("creature\t1",), ("run",), (1,), ((1, "x", "y"),), (("x", "y"),), {"x": 1}, {"x": (1, 1, "")}]
COMMANDS = "look; i; sheet; party; map; journal; x it; g; oops x; 1; attack; wait; flee; n; rest; take all; undo 3"


@pytest.mark.parametrize("seed", range(200 if THOROUGH else 4))
def test_any_value_in_any_field_is_refused_or_played(cellar, save, monkeypatch, seed):
    monkeypatch.setattr(restoring, "build_ruleset", lambda data: load_ruleset())
    dice = Stream(str(seed), "odd")
    with Game.new(cellar, seed=seed, save=save) as game:
        game.do("light torch. take all")
        game.do(pick(dice, ["e", "n"]))
        records = [it for it in [*game.run.ledger.values(), game.memory, game.player] if it.defaults]
    sound = save.read_bytes()
    for _ in range(60):
        kind = type(pick(dice, records))
        target, field = pick(dice, [it for it in records if type(it) is kind]), pick(dice, list(kind.defaults))
        alike = [it for it in ODD if type(it) is type(getattr(target, field))]
        change = (target.id, field, getattr(target, field), pick(dice, alike if dice.roll(5) > 1 else ODD))
        at = 6 if target in (game.memory, game.player) else 5
        save.write_bytes(sound)
        forge(
            save, FrameKind.TURN, lambda body, at=at, change=change: (*body[:at], (*body[at], change), *body[at + 1 :])
        )
        try:
            with Game.resume(save) as odd:
                assert all(odd.do(typed).status and odd.state for typed in COMMANDS.split(";"))
        except SaveError as refusal:
            assert "cannot read" in str(refusal)
        except Exception as fault:
            fault.add_note(f"after the change {change}")
            raise
