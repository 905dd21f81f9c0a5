"""Types a route into the real game, with the dice loaded so that every roll goes the party's way."""

from rushlight import Game
from rushlight.workshop.proof.confirm.kind_luck import KindLuck
from rushlight.world.sight import light_left

MOST_TURNS = 60


def follow(adventure, route, hero="warrior"):
    """The outcome and the transcript. Only a spent torch and an unfinished fight get commands of their own."""
    luck, transcript = KindLuck(), []
    with Game.new(adventure, seed=1, hero=hero, luck=luck) as game:

        def do(command):
            reply = game.do(command)
            transcript.append(f"> {command}\n{reply.text}")
            assert reply.status == "done", "\n".join(transcript[-4:])

        lit = False
        for step in route:
            if lit and not light_left(game.run) and step.verb != "light":
                do("light torch")
            lit = step.verb == "light" or (lit and step.verb != "douse")
            luck.rows = dict(step.rows)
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
