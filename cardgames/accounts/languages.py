"""Chooses the language of a request or a socket, and stores a person's.

A person's stored language comes first, then the cookie that choosing one sets, then the browser's.
"""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from cardgames.accounts.models import User
from cardgames.common.asgi import Application, Scope
from cardgames.common.i18n.languages import browser_language, is_offered
from cardgames.common.optional_writes import optional_write
from cardgames.realtime.sockets import close_sockets

LANGUAGE_CHANGED = {"type": "websocket.send", "text": '{"isLanguageChanged": true}'}


def store_language(user: User, language: str) -> None:
    """Stores a choice. The person's open pages reconnect, and find that they are out of date."""
    if User.objects.filter(pk=user.pk).exclude(language=language).update(language=language):
        close_sockets(user.pk)


class StoredLanguageMiddleware(MiddlewareMixin):
    """Puts a person's language in place of the one that Django's `LocaleMiddleware` chose.

    Someone who has none is given their browser's, so that mail and pushes have a language.
    """

    def process_request(self, request: HttpRequest) -> None:
        if not isinstance(user := request.user, User):
            return
        if is_offered(user.language):
            translation.activate(user.language)
            request.LANGUAGE_CODE = user.language
        elif _names_a_language(request):
            with optional_write():
                # A choice that was made meanwhile, in another tab, stands.
                unchanged = User.objects.filter(pk=user.pk, language=user.language)
                unchanged.update(language=request.LANGUAGE_CODE)


def _names_a_language(request: HttpRequest) -> bool:
    return "Accept-Language" in request.headers or settings.LANGUAGE_COOKIE_NAME in request.COOKIES


def in_readers_language(inner: Callable[..., Any]) -> Application:
    """Runs a socket in its reader's language. Put it inside `AuthMiddlewareStack`.

    A page names its own language in the socket's address, and is told if that is out of date.
    """

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        of_page = QueryDict(scope.get("query_string")).get("language")
        language = _socket_language(scope, of_page)

        async def send_with_news(message: dict[str, Any]) -> None:
            await send(message)
            if message["type"] == "websocket.accept":
                await send(LANGUAGE_CHANGED)

        is_stale = is_offered(of_page) and of_page != language
        with translation.override(language):
            await inner(scope, receive, send_with_news if is_stale else send)

    return application


def _socket_language(scope: Scope, of_page: str | None) -> str:
    """The page's comes before the browser's, so that the two cannot disagree after a reload."""
    stored = getattr(scope["user"], "language", None)
    for language in (stored, scope["cookies"].get(settings.LANGUAGE_COOKIE_NAME), of_page):
        if language and is_offered(language):
            return language
    return browser_language(scope)
