"""Types a route into the real game, with the dice loaded so that every roll goes the party's way."""

from contextlib import contextmanager
from unittest.mock import patch

from rushlight import Game
from rushlight.referee import encounters
from rushlight.rules import checks, morale, reaction
from rushlight.script import running
from rushlight.world.creatures import Character
from rushlight.world.sight import light_left

MOST_TURNS = 60


@contextmanager
def good_luck(rows):
    """The party rolls 20 and its foes 1, nobody runs or wanders in, and each table gives the row in `rows`."""

    def roll_on(scope, table):
        written = scope.run.sites[scope.site].file.tables[table]
        fitting = [row for row in written if running.holds(scope.run, row.if_, scope.site)]
        wanted = written[rows.get(table, 0)]
        for row in [wanted] if wanted in fitting else fitting[:1]:
            running.run_step(scope, row)

    with (
        patch.object(checks, "d20", lambda roller: 20 if isinstance(roller, Character) else 1),
        patch.object(encounters, "lucky", lambda *_, **__: False),
        patch.object(reaction, "roll_reaction", lambda run: "neutral"),
        patch.object(morale, "_test", lambda *_: None),
        patch.dict(running.DOINGS, roll=roll_on),
    ):
        yield


def follow(adventure, route, hero="warrior"):
    """The outcome and the transcript. Only a spent torch and an unfinished fight get commands of their own."""
    rows, transcript = {}, []
    with good_luck(rows):
        game = Game.new(adventure, seed=1, hero=hero)

        def do(command):
            reply = game.do(command)
            transcript.append(f"> {command}\n{reply.text}")
            assert reply.status == "done", "\n".join(transcript[-4:])

        lit = False
        for step in route:
            if lit and not light_left(game.run) and step.verb != "light":
                do("light torch")
            lit = step.verb == "light" or (lit and step.verb != "douse")
            rows.clear()
            rows.update(step.rows)
            assert game.state["room"] == step.room, "\n".join(transcript[-4:])
            # One `fight` may have seen off the next step's foes too.
            if step.verb != "attack" or not step.command.startswith("fight") or standing(game, step.thing):
                do(step.command)
            for _ in range(MOST_TURNS):
                if not (step.command.startswith("fight") and game.state["in_combat"]):
                    break
                do("fight")
    return game.state["outcome"], "\n".join(transcript)


def standing(game, kind):
    return any(monster.kind == kind for monster in game.run.room.monsters)
