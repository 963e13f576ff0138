"""Finds and activates a language where no request has done so, or for another reader."""

from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation

from cardgames.common.asgi import Scope, header

T = TypeVar("T")

MAX_CODE_LENGTH = 16


def is_offered(language: str | None) -> bool:
    return language in dict(settings.LANGUAGES)


def active_language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


def browser_language(scope: Scope) -> str:
    """What `LocaleMiddleware` would choose: the cookie's, or else the best that is accepted."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(header(scope, b"cookie"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = header(scope, b"accept-language")
    return translation.get_language_from_request(request)


def in_language(language: str) -> translation.override:
    """Activates a stored language for a block. An empty or withdrawn one means English."""
    return translation.override(language if is_offered(language) else settings.LANGUAGE_CODE)


def in_english() -> translation.override:
    """For a text that is stored or logged, which must not depend on who caused it."""
    return translation.override(settings.LANGUAGE_CODE)


def in_each_language(word: Callable[[], T]) -> dict[str, T]:
    return {language: in_language(language)(word)() for language, _name in settings.LANGUAGES}
