"""The save file: a stream of checksummed msgpack records that is only ever appended to. See docs/saves.md."""

import os
import struct
from collections.abc import Iterable
from enum import IntEnum
from errno import EFBIG
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import msgpack

from rushlight.output import write_whole

FORMAT = 2
BIG_NUMBER = 1  # the msgpack extension for an integer of more than 64 bits
MAX_BYTES = 256_000_000
SIGNATURE = msgpack.packb("rushlight save")
# A frame is the msgpack array [kind, checksum so far, checksum of this header, payload], at fixed widths.
FRAME = struct.Struct(">BBBIBIBI")
GUARDED = struct.Struct(">BII")


class SaveError(Exception):
    """A save that cannot be used, with the reason in a player's words."""


class TooLong(OSError):
    """A save that would pass the limit."""


class FrameKind(IntEnum):
    HEADER = 1
    SITE = 2
    SNAPSHOT = 3
    OPENING = 4
    TURN = 5  # a line that changed the world
    ASIDE = 6  # one that did not
    UNDO = 7  # one turn taken back


Frame = tuple[int, bytes]  # a record's kind, and its packed body
Stamp = tuple[int, ...]  # tells one state of a file from another, without reading it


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
    format: int
    stamp: Stamp = ()


def stamp_of(file: os.stat_result) -> Stamp:
    return file.st_dev, file.st_ino, file.st_size, file.st_mtime_ns


def _big_number(number: Any) -> msgpack.ExtType:
    if not isinstance(number, int):
        raise TypeError(f"a save cannot hold {number!r}")
    return msgpack.ExtType(BIG_NUMBER, number.to_bytes(number.bit_length() // 8 + 1, signed=True))


def _from_extension(code: int, data: bytes) -> int:
    return int.from_bytes(data, signed=True)


def pack(value: Any) -> bytes:
    return msgpack.packb(value, default=_big_number, unicode_errors="backslashreplace")


def unpack(kind: int, payload: bytes) -> Any:
    """Rules and adventures have lists, as their files do. State has tuples."""
    use_list = kind in (FrameKind.HEADER, FrameKind.SITE)
    return msgpack.unpackb(payload, use_list=use_list, ext_hook=_from_extension, strict_map_key=False)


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
    if after.size + len(data) > MAX_BYTES:
        raise TooLong(EFBIG, f"it would pass the limit of {MAX_BYTES // 10**6} MB")
    return data, Extent(count, after.size + len(data), checksum)


def decode(data: bytes, name: str) -> Contents:
    """Every whole frame, up to any fault."""
    at = len(SIGNATURE) + 1
    if not data.startswith(SIGNATURE) or len(data) < at:
        raise SaveError(f"{name} is not a Rushlight save.")
    if (format_ := data[at - 1]) > FORMAT:
        raise SaveError(f"{name} is from a newer Rushlight (save format {format_}). Upgrade to open it.")
    frames, checksum, last_start = list[Frame](), crc32(data[:at]), len(data) - FRAME.size
    while at <= last_start:
        header = FRAME.unpack_from(data, at)
        kind, length, start = header[1], header[7], at + FRAME.size
        payload = data[start : start + length]
        if header != _frame_header(kind, so_far := crc32(payload, checksum), len(payload)):
            break
        frames.append((kind, payload))
        at, checksum = start + length, so_far
    return Contents(frames, Extent(len(frames), at, checksum), _fault_in(data[at:]), len(data), format_)


def _fault_in(tail: bytes) -> str:
    """Why what follows the last whole frame is not one. A power cut can leave zeros."""
    if len(tail) < FRAME.size or not tail.strip(b"\0"):
        return "torn" if tail else ""
    _, kind, _, checksum, _, _, _, length = header = FRAME.unpack_from(tail)
    is_cut_short = header == _frame_header(kind, checksum, length) and len(tail) < FRAME.size + length
    return "torn" if is_cut_short else "damaged"


def read(path: Path) -> Contents:
    try:
        if (file := path.stat()).st_size > MAX_BYTES:
            raise SaveError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB for a save.")
        return decode(path.read_bytes() if path.is_file() else b"", str(path))._replace(stamp=stamp_of(file))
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
    try:
        write_whole(path, encode(frames, Extent())[0])
    except FileExistsError:
        raise taken(path) from None
