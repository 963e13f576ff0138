"""Seeded random numbers: the same on every Python, and unpredictable without the seed."""

import hashlib
import hmac
import secrets
import struct
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 32
_WORD_VALUES = 2**32
_MESSAGE = struct.Struct(">QQ")
_WORDS = struct.Struct(">8I")


def new_seed() -> str:
    """A secret 256-bit seed, in hexadecimal."""
    return secrets.token_hex(SEED_BYTES)


def seed_from(label: str) -> str:
    """A seed that the same label always gives, for simulations and tests."""
    return hashlib.sha256(label.encode()).hexdigest()


def seed_hash(seed: str) -> str:
    """The SHA-256 of the seed's bytes: a commitment to the deal that does not reveal it."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Chance:
    """The random numbers of one move.

    They are the 32-bit big-endian words of HMAC-SHA256(seed, move number + counter), where the
    move number and the counter are 64-bit big-endian and the counter starts at 0.
    """

    def __init__(self, seed: str, move_number: int = 0) -> None:
        self._key = bytes.fromhex(seed)
        self._move_number = move_number
        self._counter = 0
        self._words: list[int] = []

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`, each as likely as the others."""
        if not 0 < bound <= _WORD_VALUES:
            raise ValueError(f"Cannot pick a number below {bound}.")
        # Words in the last, incomplete run of `bound` values would favour small numbers.
        fair_words = _WORD_VALUES - _WORD_VALUES % bound
        while (word := self._next_word()) >= fair_words:
            pass
        return word % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """A Fisher-Yates shuffle, from the last item down."""
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)

    def _next_word(self) -> int:
        if not self._words:
            message = _MESSAGE.pack(self._move_number, self._counter)
            self._words = list(_WORDS.unpack(hmac.digest(self._key, message, "sha256")))[::-1]
            self._counter += 1
        return self._words.pop()
