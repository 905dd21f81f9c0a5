"""The save file: a stream of checksummed msgpack records that is only ever appended to. See docs/saves.md."""

import os
import struct
from collections.abc import Iterable
from contextlib import closing, suppress
from errno import EFBIG
from io import FileIO
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import msgpack

FORMAT = 1
MAX_BYTES = 256_000_000
SIGNATURE = msgpack.packb("rushlight save")
# A frame is the msgpack array [kind, checksum so far, checksum of this header, payload], at fixed widths.
FRAME = struct.Struct(">BBBIBIBI")
GUARDED = struct.Struct(">BII")


class SaveError(Exception):
    """A save that cannot be used, with the reason in a player's words."""


Frame = tuple[int, bytes]  # a record's kind, and its packed body


class Extent(NamedTuple):
    """How far the whole frames of a file reach."""

    frames: int = 0
    size: int = 0
    checksum: int = 0


class Contents(NamedTuple):
    frames: list[Frame]
    extent: Extent
    fault: str  # torn or damaged, if something follows the whole frames
    length: int  # of the file, with any fault


def _frame_header(kind: int, checksum: int, length: int) -> tuple[int, ...]:
    # The header has its own checksum, so that a damaged length is never taken for a torn tail.
    return (0x94, kind, 0xCE, checksum, 0xCE, crc32(GUARDED.pack(kind, checksum, length)), 0xC6, length)


def encode(frames: Iterable[Frame], after: Extent) -> tuple[bytes, Extent]:
    """The bytes that add frames to a file, and how far it then reaches."""
    parts = [] if after.size else [SIGNATURE + msgpack.packb(FORMAT)]
    count, checksum = after.frames, crc32(parts[0]) if parts else after.checksum
    for kind, payload in frames:
        count, checksum = count + 1, crc32(payload, checksum)
        parts += (FRAME.pack(*_frame_header(kind, checksum, len(payload))), payload)
    data = b"".join(parts)
    return data, Extent(count, after.size + len(data), checksum)


def decode(data: bytes, name: str) -> Contents:
    """Every whole frame, up to any fault."""
    at = len(SIGNATURE) + 1
    if not data.startswith(SIGNATURE) or len(data) < at:
        raise SaveError(f"{name} is not a Rushlight save.")
    if data[at - 1] > FORMAT:
        raise SaveError(f"{name} is from a newer Rushlight (save format {data[at - 1]}). Upgrade to open it.")
    frames, checksum, last_start = list[Frame](), crc32(data[:at]), len(data) - FRAME.size
    while at <= last_start:
        header = FRAME.unpack_from(data, at)
        kind, length, start = header[1], header[7], at + FRAME.size
        payload = data[start : start + length]
        if header != _frame_header(kind, so_far := crc32(payload, checksum), len(payload)):
            break
        frames.append((kind, payload))
        at, checksum = start + length, so_far
    return Contents(frames, Extent(len(frames), at, checksum), _fault_in(data[at:]), len(data))


def _fault_in(tail: bytes) -> str:
    """Why what follows the last whole frame is not one. A power cut can leave zeros."""
    if len(tail) < FRAME.size or not tail.strip(b"\0"):
        return "torn" if tail else ""
    _, kind, _, checksum, _, _, _, length = header = FRAME.unpack_from(tail)
    is_cut_short = header == _frame_header(kind, checksum, length) and len(tail) < FRAME.size + length
    return "torn" if is_cut_short else "damaged"


def read(path: Path) -> Contents:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SaveError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB for a save.")
        return decode(path.read_bytes() if path.is_file() else b"", str(path))
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from None


def is_save(path: Path) -> bool:
    """Whether a file starts as a save does, of whatever format and in whatever state."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SIGNATURE)) == SIGNATURE


def taken(path: Path) -> SaveError:
    return SaveError(f"{path} already exists, and will not be overwritten. Choose another name.")


def write_new(path: Path, frames: Iterable[Frame]) -> None:
    """Write a whole save where there is no file yet. If that fails, nothing is left behind."""
    with closing(Writer(path)) as writer:
        writer.append(frames)
        os.fsync(writer.claim().fileno())


class Writer:
    """Appends to one save. The lock is on the save itself, so it holds under any name and leaves nothing behind."""

    def __init__(self, path: Path, found: Contents | None = None) -> None:
        self.path = path
        self.extent = found.extent if found else Extent()
        self._found_length = found.length if found else 0
        self._file: FileIO | None = None

    def claim(self) -> FileIO:
        """Open the file, or create it. Raises SaveError if it is another game's."""
        if self._file is None:
            self._file = self._reopen() if self.extent.size else self._create()
        return self._file

    def _create(self) -> FileIO:
        from filelock import lock_descriptor

        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = FileIO(self.path, "x")
        except FileExistsError:
            raise taken(self.path) from None
        with suppress(OSError):  # a file system without locks can still keep a save
            lock_descriptor(file.fileno())
        return file

    def _reopen(self) -> FileIO:
        from filelock import lock_descriptor

        file, is_free = FileIO(self.path, "r+"), True
        with suppress(OSError):
            is_free = lock_descriptor(file.fileno(), blocking=False)
        if is_free and file.seek(0, os.SEEK_END) == self._found_length:
            return file
        file.close()
        trouble = "has been changed by another game." if is_free else "is open in another game. Quit that one first."
        raise SaveError(f"{self.path} {trouble}")

    def start_again_if_deleted(self) -> None:
        """What is written to a deleted file is lost without an error."""
        if self._file and not os.fstat(self._file.fileno()).st_nlink:
            self.close()
            self.extent = Extent()

    def append(self, frames: Iterable[Frame]) -> None:
        """Write frames, or raise OSError or SaveError and leave the last good save as it stood."""
        data, extent = encode(frames, self.extent)
        if extent.size > MAX_BYTES:
            raise OSError(EFBIG, f"it would pass the limit of {MAX_BYTES // 10**6} MB", str(self.path))
        file, left = self.claim(), memoryview(data)
        try:
            if file.seek(0, os.SEEK_END) != self.extent.size:  # a torn tail
                file.seek(file.truncate(self.extent.size))
            while left:
                left = left[file.write(left) or 0 :]
        except OSError as error:
            self._drop_unfinished(file)
            raise OSError(error.errno, error.strerror, str(self.path)) from None
        self.extent = extent

    def _drop_unfinished(self, file: FileIO) -> None:
        with suppress(OSError):
            if self.extent.size:
                file.truncate(self.extent.size)
            else:
                self.close()
                self.path.unlink()

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file, self._found_length = None, self.extent.size
