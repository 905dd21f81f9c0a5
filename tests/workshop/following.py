"""Types a proof's commands into a fresh game, and nothing else."""

from rushlight import Game
from rushlight.workshop.proof.confirm.kind_luck import KindLuck


def assert_wins_as_printed(adventure, proof):
    assert proof.verdict == "proven", proof
    luck, transcript = KindLuck(), []
    game = Game.new(adventure, seed=1, hero=proof.party.hero, companions=proof.party.companions, luck=luck)
    for step in proof.route:
        assert game.state["room"] == step.room, "\n".join(transcript[-4:])
        luck.rows = dict(step.rows)
        transcript.append(f"> {step.command}\n{game.do(step.command).text}")
    assert game.state["outcome"] == "won", "\n".join(transcript)


def commands(proof):
    return [step.command for step in proof.route]
