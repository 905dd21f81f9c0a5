"""A referee in the terminal for solo old-school dungeon crawls. `Game` is the way in: see docs/interfaces.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rushlight.content.problems import ContentError
    from rushlight.game.game import Game
    from rushlight.game.reply import Reply
    from rushlight.saves.save_file import SaveError

__all__ = ["ContentError", "Game", "Reply", "SaveError"]
_HOMES = {
    "ContentError": "content.problems",
    "Game": "game.game",
    "Reply": "game.reply",
    "SaveError": "saves.save_file",
}


def __getattr__(name: str) -> Any:
    """Import the engine only when it is used, so that `--help` and `roll` start at once."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"rushlight.{_HOMES[name]}"), name)
