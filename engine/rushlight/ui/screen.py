"""The full-screen game."""

from contextlib import suppress
from itertools import islice

from prompt_toolkit.layout import ConditionalContainer

from rushlight.game.game import MAX_COMMAND, Game
from rushlight.narration.prose import Line
from rushlight.parser.completion import completions
from rushlight.saves.save_file import FrameKind
from rushlight.ui.gauges import Row
from rushlight.ui.panes import MORE, bind, key_hints, leave, one_row
from rushlight.ui.prompt import Prompt
from rushlight.ui.stage import Stage, roomy

RECALLED = 50  # lines of input whose story is shown again on resuming


class Screen:
    def __init__(self, game: Game) -> None:
        self.game, self.stage = game, Stage(game.run)
        self.story = self.stage.story
        self.prompt = Prompt(self._enter, lambda typed: completions(game.run, typed, game.story_lately), self._recall())
        self.story.tell(game.opening.lines)
        self.app = self.stage.application(self.prompt.window, ConditionalContainer(one_row(self._footer), roomy))
        self.prompt.bind(self.stage.keys)
        bind(self.stage.keys, "c-d", lambda: leave(self.app), self.prompt.is_empty)
        bind(self.stage.keys, "f1", lambda: self._enter("help"))

    def _recall(self) -> list[str]:
        """Tell the last stretch of a resumed story, and return what was typed in it."""
        entries = list(islice(self.game.chronicle.entries(backwards=True), RECALLED))[::-1]
        told = [(kind, it) for kind, it in entries if it.lines and it.lines != self.game.opening.lines]
        for kind, entry in told:
            self.story.tell(entry.lines, None if kind == FrameKind.OPENING else entry.typed)
        return [entry.typed for _, entry in told if entry.typed]

    def _enter(self, typed: str) -> None:
        if not typed.strip() and self.story.has_more:
            self.story.turn_page(1)
            return
        self.game.map_width = self.story.width
        self.story.tell(self.game.do(typed).lines, typed.strip()[:MAX_COMMAND])
        self.stage.show(self.game.run)
        if self.game.finished:
            leave(self.app)

    def _footer(self, width: int) -> Row:
        if offers := self.prompt.offers(width):
            return offers
        if self.story.has_more:
            return MORE
        scroll, fold, wheel = self.stage.hints
        return key_hints([("F1", "help"), ("Tab", "complete"), scroll, fold, ("Ctrl-D", "quit"), wheel], width)


def play_on_screen(game: Game) -> list[Line]:
    """Play until the player leaves, and return the story that was on the screen."""
    screen = Screen(game)
    with suppress(EOFError):
        screen.app.run()
    return screen.story.lines
