"""SplitMix64 streams, which give the same rolls on every Python version and platform."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Protocol, TypeVar

T = TypeVar("T")
MASK = 2**64 - 1


class Roller(Protocol):
    def roll(self, sides: int) -> int: ...


def split_mix(state: int) -> tuple[int, int]:
    """The next state, and the 64 bits it yields."""
    state = (state + 0x9E3779B97F4A7C15) & MASK
    bits = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & MASK
    return state, bits ^ (bits >> 31)


def face(bits: int, sides: int) -> int:
    return (bits * sides >> 64) + 1


def first_state(seed: str, *purpose: str) -> int:
    return int.from_bytes(sha256("\0".join((seed, *purpose)).encode()).digest()[:8], "big")


class Stream:
    """The dice kept for one purpose, so that using them disturbs no others."""

    def __init__(self, seed: str, *purpose: str) -> None:
        self.state = first_state(seed, *purpose)

    def roll(self, sides: int) -> int:
        self.state, bits = split_mix(self.state)
        return face(bits, sides)


def pick(dice: Roller, choices: Sequence[T]) -> T:
    """One of the choices. No die is rolled when there is only one."""
    return choices[dice.roll(len(choices)) - 1 if len(choices) > 1 else 0]


def shuffled(dice: Roller, choices: Sequence[T]) -> list[T]:
    result = list(choices)
    for last in range(len(result) - 1, 0, -1):
        other = dice.roll(last + 1) - 1
        result[last], result[other] = result[other], result[last]
    return result
