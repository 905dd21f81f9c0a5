"""Completes a half-typed command with verbs, and with the names of things that the party knows of."""

from rushlight.content.ways import DIRECTIONS
from rushlight.parser.commands import grammar_of
from rushlight.rules.routes import known_rooms
from rushlight.rules.trade import on_sale
from rushlight.world.perception import in_view
from rushlight.world.places import Doorway
from rushlight.world.run import Run


def _names(run: Run, command: str) -> list[str]:
    if command.startswith(("go to ", "goto ")):
        return [room.name for room in known_rooms(run)]
    if command.startswith("buy "):
        return list(on_sale(run))
    things = in_view(run)
    names = [it.name for it in things if not isinstance(it, Doorway) or it.latch]
    names += [it.way.name for it in things if isinstance(it, Doorway)]
    if "cast " in command or "prepare " in command:
        return [spell for member in run.members for spell in member.book] + names
    return names


def completions(run: Run, typed: str) -> list[tuple[str, int]]:
    """Each way to go on, with how many of the last characters typed it replaces."""
    command = typed.lower().replace(";", ".").replace(" then ", ".").rpartition(".")[2].lstrip()
    name, comma, order = command.partition(", ")
    command = order if comma and any(name == member.name.lower() for member in run.members) else command
    if " " not in command:
        verbs = [verb.name for verb in grammar_of(run).verbs] + [*DIRECTIONS]
        found = [word for word in verbs if word.startswith(command)]
        found = found or [word for word in sorted(grammar_of(run).starters) if word.startswith(command)]
        return [(word, len(command)) for word in dict.fromkeys(found)]
    starts = [at + 1 for at, letter in enumerate(command) if letter == " "]
    result: dict[str, int] = {}
    for name in _names(run, command):
        tails = [name[at:] for at in range(len(name)) if at == 0 or name[at - 1] == " "]
        fits = (len(command) - at for at in starts if any(it.lower().startswith(command[at:]) for it in tails))
        if (length := next(fits, None)) is not None:
            result.setdefault(name, length)
    longest = max(result.values(), default=0)
    return [(name, length) for name, length in result.items() if length == longest]
