"""The commands that teach: help, rules and hint."""

from rushlight.english.text import fold
from rushlight.game.meta.command import aside, say
from rushlight.game.session import Session
from rushlight.narration.advice import help_on
from rushlight.narration.prose import Line, line
from rushlight.world.action import Action
from rushlight.world.context import holds
from rushlight.world.events import Refusal


@aside("help")
def _help(game: Session, act: Action) -> list[Line]:
    from rushlight.narration.rules_reference import rule_ids

    return help_on(act.text, rule_ids()) + (_rules.answer(game, act) if fold(act.text) in rule_ids() else [])


@aside("rules")
def _rules(game: Session, act: Action) -> list[Line]:
    from rushlight.narration.rules_reference import explain

    try:
        return explain(game.run.rules, act.text)
    except ValueError as fault:
        raise Refusal("{why}", why=str(fault)) from None


@aside("hint")
def _hint(game: Session, act: Action) -> list[Line]:
    """Each time, the next and plainer step of the first hint that applies."""
    run, player = game.run, game.player
    hints = (
        (index, hint) for index, hint in enumerate(run.adventure.file.hints) if hint.steps and holds(run, hint.if_)
    )
    index, hint = next(hints, (0, None))
    if hint is None:
        return say(
            "There is no hint just now. Try explore, examine what the prose names, and search what seems to matter."
        )
    key = f"{run.site} {index}"
    step = min(player.hints_given.get(key, 0), len(hint.steps) - 1)
    player.hints_given = {**player.hints_given, key: step + 1}
    more = " Type hint again for a plainer one." if step + 1 < len(hint.steps) else ""
    return [line("text", hint.steps[step]), line("aside", f"(Hint {step + 1} of {len(hint.steps)}.{more})")]
