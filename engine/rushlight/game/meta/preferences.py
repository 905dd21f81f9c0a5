"""The commands that set how much is told."""

from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration.prose import Line
from rushlight.world.action import Action


@aside("brief", "verbose")
def _brief(game: Session, act: Action) -> list[Line]:
    game.player.brief = act.verb == "brief"
    return say(
        "Rooms are described only when new, or when you look."
        if game.player.brief
        else "Rooms are described on every visit."
    )


@aside("tips")
def _tips(game: Session, act: Action) -> list[Line]:
    game.player.tips_on = act.text == "on" or (act.text != "off" and not game.player.tips_on)
    return say(f"Tips are {'on' if game.player.tips_on else 'off'}.")
