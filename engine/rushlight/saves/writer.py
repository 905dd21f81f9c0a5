"""Appends to the save of a run in play, and never to a file that something else has changed."""

import os
import sys
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path

from rushlight.output import write_whole
from rushlight.saves import save_file
from rushlight.saves.save_file import Contents, Extent, Frame, SaveError, Stamp, stamp_of

LOCKED_BYTE = 2**30  # Windows lets nobody read what is locked, so this is past the end of any save


class Superseded(Exception):
    """What is at the path is no longer what this game left there."""


def lock(file: FileIO) -> bool:
    """Take a file until it is closed. Returns False if another game has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(LOCKED_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # where there are no locks, `Writer.check` notices the other game
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


def _open_to_append(path: Path) -> FileIO:
    return FileIO(path, "r+", opener=lambda name, flags: os.open(name, flags | os.O_APPEND))


class Writer:
    """The lock is on the save itself, so it holds under any name and leaves nothing behind."""

    def __init__(self, path: Path, found: Contents | None = None) -> None:
        self.path = path.absolute()
        self.extent = found.extent if found else Extent()
        self._length = found.length if found else 0  # with any torn tail
        self._stamp: Stamp = found.stamp if found else ()
        self._is_outdated = found is not None and found.format < save_file.FORMAT
        self._file: FileIO | None = None

    def claim(self) -> FileIO:
        """Open the file. Raises SaveError if it is another game's."""
        if self._file is None:
            file = _open_to_append(self.path)
            if not lock(file):
                file.close()
                raise SaveError(f"{self.path} is open in another game. Quit that one first.")
            self._file = file
        return self._file

    def check(self) -> None:
        """Raises Superseded, unless the file is as it was left or is gone. One that is gone is begun again."""
        if not self.extent.size:
            return
        try:
            if stamp_of(self.path.stat()) == self._stamp:
                return
        except (FileNotFoundError, NotADirectoryError):
            self.close()
            self.extent = Extent()
            return
        self.close()
        try:
            found = save_file.read(self.path)
            if (found.extent, found.length) != (self.extent, self._length):
                raise Superseded
            with suppress(OSError):  # the next write will say so
                self.claim()
        except SaveError:
            raise Superseded from None
        self._stamp = found.stamp

    @property
    def wants_every_frame(self) -> bool:
        return not self.extent.size or self._is_outdated

    def write_all(self, frames: list[Frame]) -> None:
        """Make the file, or replace one of an older format in one step."""
        data, extent = save_file.encode(frames, Extent())
        if self.extent.size:
            self._claim_own()  # a file that may not be written to may not be replaced either
        self.close()
        try:
            write_whole(self.path, data, overwrite=bool(self.extent.size))
        except FileExistsError:
            raise Superseded from None
        self.extent, self._length, self._stamp, self._is_outdated = extent, extent.size, (), False
        self._seal(self._claim_own())

    def append(self, frames: list[Frame]) -> None:
        """If this raises, the last good save stands."""
        data, extent = save_file.encode(frames, self.extent)
        file, left = self._claim_own(), memoryview(data)
        try:
            if self._length != self.extent.size:
                self._length = file.truncate(self.extent.size)
            while left:
                left = left[file.write(left) or 0 :]
        except OSError:
            self._length = os.fstat(file.fileno()).st_size
            self._length = file.truncate(self.extent.size)
            raise
        if (end := file.tell()) != extent.size:  # another game got in first, where there are no locks
            file.truncate(end - len(data))
            raise Superseded
        self.extent, self._length = extent, extent.size
        self._seal(file)

    def _claim_own(self) -> FileIO:
        try:
            return self.claim()
        except SaveError:
            raise Superseded from None

    def _seal(self, file: FileIO) -> None:
        """The system's own times are too coarse to tell our write from another's just after it."""
        self.touch()
        found = os.fstat(file.fileno())
        self._stamp = stamp_of(found) if found.st_size == self._length else ()

    def touch(self) -> None:
        with suppress(OSError):
            os.utime(self.path, ns=(now := time.time_ns(), now))

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None
