"""Writes files whole or not at all, under names that every system allows."""

import os
import shutil
from collections.abc import Iterator
from errno import EEXIST
from itertools import count, groupby
from pathlib import Path
from unicodedata import category

LONGEST_SLUG = 40


def write_whole(path: Path, content: str | bytes, overwrite: bool = False) -> None:
    """If this raises OSError, whatever was at the path stands. Without `overwrite`, anything there is an error."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if overwrite and path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
        path.write_bytes(data)
        return
    target = path.resolve() if overwrite else path
    draft = target.parent / f".rushlight-{os.urandom(6).hex()}.part"
    try:
        if not target.parent.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        (_replace if overwrite else _name_if_free)(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    if target.exists():
        shutil.copymode(target, draft)
    draft.replace(target)


def _name_if_free(draft: Path, target: Path) -> None:
    try:
        target.hardlink_to(draft)  # unlike a rename, this fails if the name is taken
    except OSError:
        if os.path.lexists(target):
            raise OSError(EEXIST, os.strerror(EEXIST)) from None
        draft.rename(target)  # memory sticks have no links


def numbered(path: Path) -> Iterator[Path]:
    """`run.rush`, `run-2.rush`, `run-3.rush` and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def free_name(path: Path) -> Path:
    return next(name for name in numbered(path) if not os.path.lexists(name))


def is_portable(name: str) -> bool:
    """Whether Windows, macOS and Linux all allow a file this name."""
    from pathvalidate import is_valid_filename

    return is_valid_filename(name, platform="universal")


def slug(text: str) -> str:
    """A text's letters, marks and digits in any script, with a dash for whatever is between them."""
    runs = groupby(text.lower(), lambda letter: category(letter)[0] in "LMN")
    return "-".join("".join(run) for is_word, run in runs if is_word)[:LONGEST_SLUG].rstrip("-")
