"""The front end for scripts: one JSON object for each line of input."""

import json
import sys

from rushlight.game.game import Game
from rushlight.game.reply import Reply, read_only_state

ENCODER = json.JSONEncoder(check_circular=False)


def _emit(game: Game, reply: Reply) -> None:
    answer = {"status": reply.status, "text": reply.text, "rolls": reply.rolls, "state": read_only_state(game.run)}
    sys.stdout.write(ENCODER.encode(answer) + "\n")
    sys.stdout.flush()


def play_json(game: Game) -> None:
    _emit(game, game.opening)
    while not game.finished and (typed := sys.stdin.readline()):
        _emit(game, game.do(typed.rstrip("\r\n")))
