"""Gettext for code that cannot import Django. The site plugs in its own translations."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Protocol, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

CACHE_SIZE = 1024


class Translations(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def npgettext(self, context: str, singular: str, plural: str, number: int, /) -> str: ...

    def get_language(self) -> str | None: ...


class _Untranslated:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, number: int, /) -> str:
        return singular if number == 1 else plural

    def pgettext(self, _context: str, message: str, /) -> str:
        return message

    def npgettext(self, _context: str, singular: str, plural: str, number: int, /) -> str:
        return self.ngettext(singular, plural, number)

    def get_language(self) -> None:
        return None


_translations: Translations = _Untranslated()


def translate_with(translations: Translations) -> None:
    global _translations
    _translations = translations


def gettext(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _translations.ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    return _translations.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, number: int) -> str:
    return _translations.npgettext(context, singular, plural, number)


def gettext_noop(message: str) -> str:
    """Marks a constant for translation. It is translated where it is shown."""
    return message


def cached_per_language(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """Caches a pure function that returns translated text, separately for each language.

    `functools.cache` would give one language's text to the readers of another.
    """

    @lru_cache(maxsize=CACHE_SIZE)
    def cached(_language: Hashable, *arguments: *Arguments) -> T:
        return function(*arguments)

    @wraps(function)
    def in_this_language(*arguments: *Arguments) -> T:
        return cached(_translations.get_language(), *arguments)

    return in_this_language
