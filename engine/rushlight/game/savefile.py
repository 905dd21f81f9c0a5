"""The save file: a stream of checksummed msgpack records that is only ever appended to. See docs/saves.md."""

import struct
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import msgpack
from filelock import FileLock, Timeout

FORMAT = 1
MAX_BYTES = 256_000_000
SIGNATURE = msgpack.packb("rushlight save")
# A frame is the msgpack array [kind, checksum so far, checksum of this header, payload], at fixed widths.
FRAME = struct.Struct(">BBBIBIBI")


class SaveError(Exception):
    """A save that cannot be used, with the reason in a player's words."""


class Frame(NamedTuple):
    kind: int
    payload: bytes


class Contents(NamedTuple):
    frames: list[Frame]
    size: int  # of the whole frames
    checksum: int
    fault: str = ""  # torn or damaged, if something follows them


def _frame_header(kind: int, checksum: int, length: int) -> bytes:
    # The header has its own checksum, so that a damaged length is never taken for a torn tail.
    own = crc32(struct.pack(">BII", kind, checksum, length))
    return FRAME.pack(0x94, kind, 0xCE, checksum, 0xCE, own, 0xC6, length)


def encode(frames: Iterable[Frame], checksum: int | None = None) -> tuple[bytes, int]:
    """Frames as bytes, and the checksum after them. With no checksum so far, they begin a file."""
    parts = [SIGNATURE, msgpack.packb(FORMAT)] if checksum is None else []
    checksum = crc32(b"".join(parts)) if checksum is None else checksum
    for kind, payload in frames:
        checksum = crc32(payload, checksum)
        parts += (_frame_header(kind, checksum, len(payload)), payload)
    return b"".join(parts), checksum


def decode(data: bytes, name: str) -> Contents:
    """Every whole frame, up to any fault."""
    at = len(SIGNATURE) + 1
    if not data.startswith(SIGNATURE) or len(data) < at:
        raise SaveError(f"{name} is not a Rushlight save.")
    if data[at - 1] > FORMAT:
        raise SaveError(f"{name} is from a newer Rushlight (save format {data[at - 1]}). Upgrade to open it.")
    frames, checksum = list[Frame](), crc32(data[:at])
    while at < len(data):
        header = data[at : at + FRAME.size]
        if len(header) < FRAME.size:
            return Contents(frames, at, checksum, "torn")
        _, kind, _, expected, _, _, _, length = FRAME.unpack(header)
        if header != _frame_header(kind, expected, length):
            return Contents(frames, at, checksum, "damaged" if data[at:].strip(b"\0") else "torn")
        payload = data[at + FRAME.size : at + FRAME.size + length]
        if len(payload) < length or crc32(payload, checksum) != expected:
            return Contents(frames, at, checksum, "torn" if len(payload) < length else "damaged")
        frames.append(Frame(kind, payload))
        at, checksum = at + FRAME.size + length, expected
    return Contents(frames, at, checksum)


def read(path: Path) -> Contents:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SaveError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB for a save.")
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from None


def write_new(path: Path, frames: Iterable[Frame]) -> None:
    """Write a whole save where there is no file yet. If that fails, nothing is left behind."""
    writer = Writer(path)
    try:
        writer.append(frames)
    finally:
        writer.close()


class Writer:
    """Appends to one save, which no other game may write meanwhile."""

    def __init__(self, path: Path) -> None:
        self.path, self.size = path, 0
        self.checksum: int | None = None
        self.file: FileIO | None = None
        real = path.resolve()
        self.lock = FileLock(real.with_name(f".{real.name}.lock"), blocking=False, thread_local=False)

    def claim(self) -> None:
        try:
            if not self.lock.is_locked:
                self.lock.acquire()
        except Timeout:
            raise SaveError(f"{self.path} is open in another game. Quit that one first.") from None

    def carry_on(self, contents: Contents) -> None:
        self.size, self.checksum = contents.size, contents.checksum

    def append(self, frames: Iterable[Frame]) -> None:
        """Write frames, or raise OSError and leave the last good save as it stood."""
        data, checksum = encode(frames, self.checksum)
        if self.size + len(data) > MAX_BYTES:
            raise OSError(0, f"it would pass the limit of {MAX_BYTES // 10**6} MB")
        if self.file is None:
            self.claim()
            self.file = FileIO(self.path, "r+" if self.size else "x")
            self.file.truncate(self.size)  # a torn tail
            self.file.seek(self.size)
        try:
            left = memoryview(data)
            while left:
                left = left[self.file.write(left) or 0 :]
        except OSError:
            with suppress(OSError), self.file:
                self.file.truncate(self.size)
                if not self.size:
                    self.path.unlink()
            self.file = None
            raise
        self.size, self.checksum = self.size + len(data), checksum

    def close(self) -> None:
        if self.file:
            self.file.close()
        self.lock.release()
