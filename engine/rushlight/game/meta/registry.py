"""Every command about the game, found in this folder."""

from functools import cache

from rushlight.discovery import definitions_in
from rushlight.game.meta.command import MetaCommand


@cache
def meta_commands() -> dict[str, MetaCommand]:
    return {verb: command for command in definitions_in(__package__, MetaCommand) for verb in command.verbs}
