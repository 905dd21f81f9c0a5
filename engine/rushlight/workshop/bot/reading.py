"""Turns a route's command into an action, as the parser would, so that it can name only what the party can see."""

from rushlight.english.text import words
from rushlight.parser.dialogue import read_command
from rushlight.parser.memory import Question, Stopped
from rushlight.world.action import Action
from rushlight.world.run import Run

MOST_QUESTIONS = 3


def _is_the_choice(choice: str, command: str) -> bool:
    """A route has a choice without the values that it shows."""
    wanted = words(command)
    return wanted == tuple(word for word in words(choice) if word in wanted or not word.isdecimal())


def read(run: Run, command: str, mend: bool = False) -> Action | None:
    """With `mend`, it may go by an old name for a thing, as a player could."""
    if choice := next((it for it in run.conversation.offered if _is_the_choice(it, command)), ""):
        return Action("choose", run.hero, text=choice)
    settled: dict[str, str] = {}
    for _ in range(MOST_QUESTIONS):
        try:
            return read_command(run, command, settled=settled, mend=mend).actions[0]
        except Question as question:
            settled[question.phrase] = next(iter(question.choices), "")
        except Stopped:
            break
    return None
