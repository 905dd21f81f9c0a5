"""Whether a word is English, so that it is never taken for a slip, and nonsense is never taken for talk."""

from bisect import bisect
from functools import cache, lru_cache

from rushlight.bundled import bundled


@cache
def _lines() -> list[str]:
    """They are in order, so a word is found without making a set of them all."""
    lines = (bundled("grammar") / "dictionary.txt").read_text("ascii").splitlines()
    return [line for line in lines if not line.startswith("#")]


@lru_cache(maxsize=4096)
def is_english(word: str) -> bool:
    if len(word) < 3 or word.isdecimal():
        return True
    return any(form in _lines()[bisect(_lines(), f"{form} ~") - 1].split() for form in (word, word.removesuffix("s")))
