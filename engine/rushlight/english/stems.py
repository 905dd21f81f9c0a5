"""What a word may be a form of."""

from collections.abc import Iterator

VOWELS = "aeiou"
SHORT_STEMS = ("go", "us", "ty", "ly", "ti")


def stems(word: str) -> Iterator[str]:
    """The word itself, and then the likeliest first: `opens`, `opening` and `opened` are all `open`."""
    yield word
    for ending in ("s", "es", "ing", "ed"):
        stem = word.removesuffix(ending)
        if stem == word or (len(stem) <= 2 and stem not in SHORT_STEMS):
            continue
        has_lost_an_e = ending in ("ing", "ed") and stem[-2] in VOWELS and stem[-3:-2] not in VOWELS
        yield from (stem + "e", stem) if has_lost_an_e else (stem, stem + "e")
        if stem[-1] == stem[-2]:
            yield stem[:-1]
        elif stem[-1] in "iy":
            yield stem[:-1] + ("y" if stem[-1] == "i" else "ie")
