"""Keeps a run's file up to date after every line, and says so when it cannot."""

from contextlib import suppress
from pathlib import Path

from rushlight.game import folders
from rushlight.game.chronicle import Chronicle, Header, read_chronicle
from rushlight.game.savefile import SaveError, Writer
from rushlight.narration.prose import Line, line


class Autosave:
    def __init__(self, writer: Writer | None, written: int = 0) -> None:
        self.writer, self.written, self.failing = writer, written, False

    @classmethod
    def new(cls, save: str | Path | bool, header: Header) -> "Autosave":
        """For a run with no file yet: in the file named, in the saves folder if True, or nowhere."""
        if save is False:
            return cls(None)
        path = folders.fresh_file("saves", header.hero["name"], folders.SUFFIX) if save is True else Path(save)
        if path.exists():
            raise SaveError(
                f"{path} already exists, and will not be overwritten. Choose another file, or resume that one."
            )
        return cls(Writer(path))

    @classmethod
    def resume(cls, path: Path, saving: bool) -> tuple[Chronicle, "Autosave", list[str]]:
        """A save's chronicle, where it carries on, and anything that the player should be told about it."""
        chronicle, contents = read_chronicle(path)
        if chronicle.header.named or not (saving or chronicle.header.ironman):
            chronicle = chronicle.copy(named=False)
            autosave = cls.new(saving, chronicle.header)
        else:
            writer = Writer(path)
            with suppress(OSError):  # in a read-only folder; the first write will say so
                writer.claim()
            if path.stat().st_size != contents.size:  # another game may have been writing until a moment ago
                chronicle, contents = read_chronicle(path)
            writer.carry_on(contents)
            autosave = cls(writer, len(chronicle.kinds))
        torn = "The end of this save was cut short, so it is recovered up to its last whole turn."
        return chronicle, autosave, [torn] * bool(contents.fault)

    def holds(self, path: Path) -> bool:
        return self.writer is not None and self.writer.path.resolve() == path.resolve()

    def path_if_current(self, chronicle: Chronicle) -> Path | None:
        return self.writer.path if self.writer and self.written == len(chronicle.kinds) else None

    def write(self, chronicle: Chronicle) -> tuple[Line, ...]:
        """Append what is new. After a failure it tries again with every line, and says when it has caught up."""
        if self.writer is None or self.written == len(chronicle.kinds):
            return ()
        was_failing = self.failing
        try:
            self.writer.append(chronicle.frames(self.written))
        except (OSError, SaveError) as error:
            self.failing, why = True, getattr(error, "strerror", None) or error
            warning = (
                f"The game could not be saved to {self.writer.path}: {why}. Play goes on, and any earlier save stands."
            )
            return () if was_failing else (line("bad", warning),)
        self.written, self.failing = len(chronicle.kinds), False
        return (line("aside", "(Saving works again, and has caught up.)"),) if was_failing else ()

    def close(self) -> None:
        if self.writer:
            self.writer.close()
