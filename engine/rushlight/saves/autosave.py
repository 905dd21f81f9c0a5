"""Keeps a run's file up to date after every line, and tells the player whenever that fails or moves."""

import os
from contextlib import suppress
from pathlib import Path

from rushlight.narration.prose import Line, line
from rushlight.output import free_name
from rushlight.saves import player_files
from rushlight.saves.chronicle import Chronicle, Header
from rushlight.saves.restoring import continuation
from rushlight.saves.save_file import Contents, TooLong, taken
from rushlight.saves.writer import Superseded, Writer

TORN = "The end of this save was cut short, so it is recovered up to its last whole turn."
UPGRADING = "(This save is from an earlier Rushlight, which will not open it once you play on.)"


class Autosave:
    def __init__(self, writer: Writer | None) -> None:
        self.writer = writer
        self.trouble = ""  # why saving is failing, while it is
        self._kept_by_name = 0  # how many records the last save made by name holds
        self._moved = ""  # why the run has left its file, until it is safe in another
        self._news: list[Line] = []

    @classmethod
    def new(cls, save: str | Path | bool, header: Header) -> "Autosave":
        """For a run with no file yet: in the file named, in the saves folder if True, or nowhere."""
        if save is False:
            return cls(None)
        path = (
            player_files.fresh_file("saves", header.hero["name"], player_files.SUFFIX) if save is True else Path(save)
        )
        if os.path.lexists(path):
            raise taken(path)
        return cls(Writer(path))

    @classmethod
    def resume(cls, path: Path, header: Header, contents: Contents, saving: bool) -> "Autosave":
        """Where a save carries on: in its own file, or else in a new one or nowhere."""
        if header.named or not (saving or header.ironman):
            return cls.new(saving, header)
        writer = Writer(path, contents)
        with suppress(OSError):  # such as a read-only file; the first write will say so
            writer.claim()
        return cls(writer)

    def holds(self, path: Path) -> bool:
        return self.writer is not None and self.writer.path.resolve() == path.resolve()

    def path_if_current(self, chronicle: Chronicle) -> Path | None:
        return self.writer.path if self.writer and self.writer.extent.frames == len(chronicle.kinds) else None

    def write(self, chronicle: Chronicle) -> tuple[Line, ...]:
        """Save what is new, and return what the player should be told."""
        if self.writer is None:
            return ()
        self.catch_up(chronicle)
        news, self._news = tuple(self._news), []
        return news

    def catch_up(self, chronicle: Chronicle) -> None:
        """After a failure this tries again with every line."""
        if self.writer is None:
            return
        try:
            self._save(self.writer, chronicle)
        except OSError as error:
            was_failing, self.trouble = self.trouble, f"{self.writer.path}: {error.strerror}"
            if not was_failing:
                warning = f"The game could not be saved. {self.trouble}. Play goes on, and any earlier save stands."
                self._news.append(line("bad", warning))
            return
        if self._moved:
            self._news.append(line("bad", f"{self._moved} This run is now saved in {self.writer.path}"))
        elif self.trouble:
            self._news.append(line("aside", "(Saving works again, and has caught up.)"))
        self.trouble = self._moved = ""

    def _save(self, writer: Writer, chronicle: Chronicle) -> None:
        try:
            had_a_file = bool(writer.extent.size)
            writer.check()
            if had_a_file and not writer.extent.size:
                self._moved = "The save had been moved or deleted, so it is written again, whole."
            if writer.extent.frames == len(chronicle.kinds):
                return
            if writer.wants_every_frame:
                writer.write_all(chronicle.frames())
            else:
                writer.append(chronicle.frames(writer.extent.frames))
        except Superseded:
            self._moved = f"Something else has changed {writer.path}, so that version is left as it is."
            writer.close()
            self.writer = Writer(free_name(writer.path))
            self._save(self.writer, chronicle)
        except TooLong:
            self._carry_on_elsewhere(writer, chronicle)

    def _carry_on_elsewhere(self, full: Writer, chronicle: Chronicle) -> None:
        rest, writer = continuation(chronicle, full.extent.frames), Writer(free_name(full.path))
        writer.write_all(rest.frames())
        full.close()
        chronicle.become(rest)
        self.writer, self._kept_by_name = writer, 0
        kept = f" The turns before this are kept in {full.path}." if full.extent.size else ""
        self._moved = f"The save is full, so undo stops here.{kept}"

    def is_behind(self, chronicle: Chronicle) -> bool:
        """Whether leaving the run now would lose any of it, after one more try at saving."""
        self.catch_up(chronicle)
        return bool(self.trouble) and self._kept_by_name < len(chronicle.kinds)

    def note_named_save(self, chronicle: Chronicle) -> None:
        """The run in play stays the latest save, which is the one that `resume` takes."""
        self._kept_by_name = len(chronicle.kinds)
        if self.writer:
            self.writer.touch()

    def close(self, chronicle: Chronicle) -> tuple[Line, ...]:
        """Let go of the file, after a last look that it still holds the run."""
        news = self.write(chronicle)
        if self.writer:
            self.writer.close()
        return news
