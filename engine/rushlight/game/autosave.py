"""Keeps a run's file up to date after every line, and says so when it cannot."""

import os
import time
from contextlib import suppress
from pathlib import Path

from rushlight.game import folders
from rushlight.game.chronicle import Chronicle, Header
from rushlight.game.savefile import Contents, SaveError, Writer, taken
from rushlight.narration.prose import Line, line

TORN = "The end of this save was cut short, so it is recovered up to its last whole turn."


class Autosave:
    def __init__(self, writer: Writer | None) -> None:
        self.writer, self.failing = writer, False

    @classmethod
    def new(cls, save: str | Path | bool, header: Header) -> "Autosave":
        """For a run with no file yet: in the file named, in the saves folder if True, or nowhere."""
        if save is False:
            return cls(None)
        path = folders.fresh_file("saves", header.hero["name"], folders.SUFFIX) if save is True else Path(save)
        if os.path.lexists(path):
            raise taken(path)
        return cls._claimed(Writer(path))

    @classmethod
    def _claimed(cls, writer: Writer) -> "Autosave":
        with suppress(OSError):  # such as a read-only folder; the first write will say so
            writer.claim()
        return cls(writer)

    @classmethod
    def resume(cls, path: Path, header: Header, contents: Contents, saving: bool) -> "Autosave":
        """Where a save carries on: in its own file, or else in a new one or nowhere."""
        if header.named or not (saving or header.ironman):
            return cls.new(saving, header)
        return cls._claimed(Writer(path, contents))

    def holds(self, path: Path) -> bool:
        return self.writer is not None and self.writer.path.resolve() == path.resolve()

    def path_if_current(self, chronicle: Chronicle) -> Path | None:
        return self.writer.path if self.writer and self.writer.extent.frames == len(chronicle.kinds) else None

    def write(self, chronicle: Chronicle) -> tuple[Line, ...]:
        """Append what is new. After a failure it tries again with every line, and says when it has caught up."""
        writer, was_failing = self.writer, self.failing
        if writer is None:
            return ()
        try:
            writer.start_again_if_deleted()
            if frames := chronicle.frames(writer.extent.frames):
                writer.append(frames)
        except (OSError, SaveError) as error:
            self.failing = True
            why = f"{writer.path}: {error.strerror}." if isinstance(error, OSError) else error
            warning = f"The game could not be saved. {why} Play goes on, and any earlier save stands."
            return () if was_failing else (line("bad", warning),)
        self.failing = False
        return (line("aside", "(Saving works again, and has caught up.)"),) if was_failing else ()

    def touch(self) -> None:
        """Make this the latest save, which is the one that `resume` takes."""
        if self.writer:
            with suppress(OSError):
                os.utime(self.writer.path, ns=(now := time.time_ns(), now))

    def close(self) -> None:
        if self.writer:
            self.writer.close()
