"""Reads the games' texts in every language at once, for input that may be in any of them."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, wraps
from typing import TypeVar

T = TypeVar("T")
Override = Callable[[str], AbstractContextManager[object]]

_codes: Callable[[], Sequence[str]] = lambda: ("en",)  # noqa: E731
_override: Override = nullcontext


def use_languages(codes: Callable[[], Sequence[str]], override: Override) -> None:
    """The site gives its languages, and a context manager that activates one of them."""
    global _codes, _override
    _codes, _override = codes, override


def in_every_language(function: Callable[[], T]) -> Callable[[], tuple[T, ...]]:
    """Makes a pure function return its result in each language. The results are cached."""

    @cache
    def cached(codes: tuple[str, ...]) -> tuple[T, ...]:
        return tuple(map(in_language, codes))

    def in_language(code: str) -> T:
        with _override(code):
            return function()

    @wraps(function)
    def in_each() -> tuple[T, ...]:
        return cached(tuple(_codes()))

    return in_each
