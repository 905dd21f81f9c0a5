"""Whether a word is English, so that it is never taken for a slip, and nonsense is never taken for talk."""

from functools import cache

from rushlight.bundled import bundled


@cache
def _every_word() -> str:
    """One text, since searching it is far quicker than making a set of it."""
    lines = (bundled("grammar") / "dictionary.txt").read_text("ascii").splitlines()
    return f" {' '.join(line for line in lines if not line.startswith('#'))} "


def is_english(word: str) -> bool:
    if len(word) < 3 or word.isdecimal():
        return True
    return any(f" {form} " in _every_word() for form in {word, word.removesuffix("s")})
