"""Every verb's handler, found in this folder."""

from functools import cache

from rushlight.actions.handler import Handler
from rushlight.discovery import definitions_in


@cache
def handlers() -> dict[str, Handler]:
    return {verb: handler for handler in definitions_in(__package__, Handler) for verb in handler.verbs}
