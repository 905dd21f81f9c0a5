"""Shows a recorded run on the game's own screen, with play, pause, step, seek and speed."""

import asyncio
from contextlib import suppress

from prompt_toolkit.key_binding import KeyPressEvent
from prompt_toolkit.layout import ConditionalContainer

from rushlight.saves.chronicle import Chronicle, Entry
from rushlight.saves.restoring import apply, empty_run
from rushlight.saves.save_file import FrameKind
from rushlight.ui.gauges import Row, share, width_of
from rushlight.ui.panes import bind, key_hints, leave, one_row
from rushlight.ui.stage import Stage, roomy
from rushlight.world.changes import reversal

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
LETTERS_A_SECOND, SHORTEST_PAUSE, LONGEST_PAUSE = 90, 1, 6
LEAP = 10
HINTS = [("←→", "step"), ("↑↓", f"{LEAP} steps"), ("+-", "speed"), ("0-9", "go to turn"), ("q", "quit")]


class Viewer:
    """A step is one line of input that was answered. Moving applies or reverts its changes, and runs no rules."""

    def __init__(self, chronicle: Chronicle) -> None:
        self.run = empty_run(chronicle)
        self.steps: list[list[Entry]] = [[]]
        self._turns = {0: 0}  # the step at which each turn was last played, and so stands
        for kind, entry in chronicle.entries():
            if self.steps[-1] and self.steps[-1][-1].lines:
                self.steps.append([])
            self.steps[-1].append(entry)
            if kind == FrameKind.TURN:
                self._turns[entry.summary[0]] = len(self.steps) - 1
        self.stage = Stage(self.run)
        self._told: list[int] = []  # how long the story was before each step that has been taken
        self.playing, self.speed, self._number = False, 1.0, ""
        self._timer: asyncio.TimerHandle | None = None
        self.app = self.stage.application(one_row(self._progress), ConditionalContainer(one_row(self._hints), roomy))
        self._bind()
        self.go(0)

    def _bind(self) -> None:
        keys = self.stage.keys
        bind(keys, "space p", self._play_or_pause)
        bind(keys, "right l", lambda: self.seek(self.step + 1))
        bind(keys, "left h", lambda: self.seek(self.step - 1))
        bind(keys, "down j", lambda: self.seek(self.step + LEAP))
        bind(keys, "up k", lambda: self.seek(self.step - LEAP))
        bind(keys, "home g", lambda: self.seek(0))
        bind(keys, "end G", lambda: self.seek(len(self.steps)))
        bind(keys, "+ =", lambda: self._change_speed(1))
        bind(keys, "- _", lambda: self._change_speed(-1))
        bind(keys, "c-m c-j", self._enter)
        bind(keys, "q escape c-d", lambda: leave(self.app))
        for key in (*"0123456789", "backspace"):
            keys.add(key)(self._type_number)

    @property
    def step(self) -> int:
        return len(self._told) - 1

    @property
    def at_end(self) -> bool:
        return self.step == len(self.steps) - 1 and not self.stage.story.has_more

    def go(self, step: int) -> None:
        step, story = min(max(step, 0), len(self.steps) - 1), self.stage.story
        while self.step >= step:  # the step itself is told afresh, so that it is shown from its start
            for entry in reversed(self.steps[self.step]):
                apply(self.run, reversal(entry.changes))
            story.forget(self._told.pop())
        while self.step < step:
            self._told.append(len(story.lines))
            for entry in self.steps[self.step]:
                apply(self.run, entry.changes)
            story.tell(entry.lines, entry.typed if self.step else None)
        self.stage.show(self.run)

    def seek(self, step: int) -> None:
        self.go(step)
        self.set_playing(False)

    def seek_turn(self, turn: int) -> None:
        self.seek(self._turns.get(turn, len(self.steps)))

    def set_playing(self, playing: bool) -> None:
        """While it plays, each step stays for about as long as it takes to skim."""
        if self._timer:
            self._timer.cancel()
        self.playing = playing and not self.at_end
        if self.playing:
            letters = sum(len(it.text) for it in self.steps[self.step][-1].lines)
            pause = min(SHORTEST_PAUSE + letters / LETTERS_A_SECOND, LONGEST_PAUSE) / self.speed
            self._timer = asyncio.get_running_loop().call_later(pause, self._play_on)

    def _read_on(self) -> None:
        if self.stage.story.has_more:
            self.stage.story.turn_page(1)
        elif not self.at_end:
            self.go(self.step + 1)

    def _play_on(self) -> None:
        self._read_on()
        self.set_playing(True)
        self.app.invalidate()

    def _play_or_pause(self) -> None:
        if self.at_end:
            self.go(0)
        self.set_playing(not self.playing)

    def _change_speed(self, change: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + change, 0), len(SPEEDS) - 1)]
        self.set_playing(self.playing)

    def _type_number(self, event: KeyPressEvent) -> None:
        self._number = (self._number + event.data)[:9] if event.data.isdecimal() else self._number[:-1]

    def _enter(self) -> None:
        if self._number:
            self.seek_turn(int(self._number))
        else:
            self._read_on()
        self._number = ""

    def _progress(self, width: int) -> Row:
        if self._number:
            return [("typed", f" Go to turn {self._number}"), ("dim", ", then Enter")]
        state = "Playing" if self.playing else "The end" if self.at_end else "Paused"
        last = str(max(self._turns))
        label = [("key", f" {state:<7}"), ("", f" ×{self.speed:<4g} turn {self.run.turn:>{len(last)}} of {last} ")]
        more = [("chosen", " ▼ More ")] * self.stage.story.has_more
        length = max(0, width - width_of(label + more) - 1)
        done = share(self.step, len(self.steps) - 1, length)
        return [*label, ("gauge", "━" * done), ("dim", "·" * (length - done) + " "), *more]

    def _hints(self, width: int) -> Row:
        return key_hints([("Space", "pause" if self.playing else "play"), *HINTS, *self.stage.hints], width)


def watch(chronicle: Chronicle, turn: int | None = None) -> None:
    """Play a run from its start, or show it paused at a turn, until the viewer leaves."""
    viewer = Viewer(chronicle)
    if turn is not None:
        viewer.seek_turn(turn)
    with suppress(EOFError):
        viewer.app.run(pre_run=lambda: viewer.set_playing(turn is None))
