"""Spares the drawing of a move most of Django's look-ups of the language and its texts.

Each goes through asgiref's `Local`, and an update would make about 70.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils import translation

from cardgames.common.i18n.languages import active_language
from games.engine.text.translation import cached_per_language

_pinned = ContextVar("pinned_language", default="")


@contextmanager
def pinned_language() -> Iterator[None]:
    """Looks the language up once for a block, which must not activate another."""
    token = _pinned.set(active_language())
    try:
        yield
    finally:
        _pinned.reset(token)


def get_language() -> str:
    return _pinned.get() or active_language()


# With `get_language`, these are the `Translations` that the games are given.
gettext = cached_per_language(translation.gettext)
ngettext = cached_per_language(translation.ngettext)
pgettext = cached_per_language(translation.pgettext)
npgettext = cached_per_language(translation.npgettext)
