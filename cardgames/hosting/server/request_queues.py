"""Limits concurrent requests, since each one that runs holds a thread and a database connection.

Each kind of request has its own queue, so a slow kind cannot starve the others. One browser, or one
address, can use only a part of a queue.
"""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import parse_cookie
from django.urls import is_valid_path
from django.utils.translation import gettext as _

from cardgames.common.asgi import Application, Scope, header
from cardgames.common.i18n.languages import browser_language, in_language
from cardgames.common.limits.keyed_semaphore import KeyedSemaphore, QueueFull
from cardgames.common.limits.throttle import Throttle
from cardgames.hosting.security.headers import PLAIN_HEADERS
from cardgames.hosting.security.proxies import address_of
from cardgames.hosting.server.connection_limits import warn_of_refusal

MAX_REQUESTS_PER_ADDRESS = 4000
MAX_QUEUED = 2000
MAX_QUEUED_PER_ADDRESS = 600
MAX_QUEUED_PER_BROWSER = 200
MAX_QUEUE_SECONDS = 30
MAX_THROTTLED_SECONDS = 5
RETRY_HEADERS = [*PLAIN_HEADERS, (b"Retry-After", b"%d" % MAX_THROTTLED_SECONDS)]


class RequestQueue:
    """Limits how many requests of one kind run at once, and each browser's `rate` of them."""

    def __init__(
        self, total: int, per_address: int, per_browser: int, rate: tuple[int, float] | None = None
    ) -> None:
        self.total, self.per_address, self.per_browser = total, per_address, per_browser
        self._everyone = KeyedSemaphore(total, MAX_QUEUED)
        self._addresses = KeyedSemaphore(per_address, MAX_QUEUED_PER_ADDRESS)
        self._browsers = KeyedSemaphore(per_browser, MAX_QUEUED_PER_BROWSER)
        self._throttle = rate and Throttle(*rate)

    async def enter(self, stack: AsyncExitStack, address: str, browser: str) -> None:
        """Waits for a slot at each level, narrowest first, so that waiting blocks few others."""
        if browser:
            await stack.enter_async_context(self._browsers.slot(browser))
        if self._throttle and settings.RATE_LIMITS:
            wait = self._throttle.reserve(browser or address, MAX_THROTTLED_SECONDS)
            if wait is None:
                raise QueueFull
            await asyncio.sleep(wait)
        await stack.enter_async_context(self._addresses.slot(address))
        await stack.enter_async_context(self._everyone.slot(None))


FILES = RequestQueue(total=8, per_address=6, per_browser=4)
PAGES = RequestQueue(total=10, per_address=7, per_browser=3, rate=(300, 20))
FORMS = RequestQueue(total=5, per_address=3, per_browser=2, rate=(100, 10))
MOVES = RequestQueue(total=3, per_address=2, per_browser=1, rate=(300, 20))
# Routes that have a queue of their own, by URL name.
QUEUES_BY_ROUTE = {
    "move": MOVES,
    "hint": RequestQueue(total=3, per_address=2, per_browser=1, rate=(30, 1)),
    "recap": RequestQueue(total=2, per_address=1, per_browser=1, rate=(30, 1)),
    "review_retry": RequestQueue(total=2, per_address=1, per_browser=1, rate=(60, 2)),
    "download_data": RequestQueue(total=1, per_address=1, per_browser=1, rate=(30, 1)),
    "healthz": RequestQueue(total=2, per_address=1, per_browser=1, rate=(300, 20)),
}


def queue_requests(inner: Callable[..., Any]) -> Application:
    """ASGI middleware that queues each request. It sends 429 for a full queue, 503 on a timeout."""
    # Caps an address's total. Each forged cookie gets queues of its own, and behind a proxy nothing
    # else limits their sum.
    in_flight = KeyedSemaphore(MAX_REQUESTS_PER_ADDRESS, MAX_REQUESTS_PER_ADDRESS)

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        queue, address = _queue_for(scope), address_of(scope)
        async with AsyncExitStack() as slots:
            try:
                await slots.enter_async_context(in_flight.slot((address, queue is MOVES)))
                async with asyncio.timeout(MAX_QUEUE_SECONDS):
                    await queue.enter(slots, address, _browser(scope))
            except QueueFull:
                await _refuse(scope, send, HTTPStatus.TOO_MANY_REQUESTS)
            except TimeoutError:
                await _refuse(scope, send, HTTPStatus.SERVICE_UNAVAILABLE)
            else:
                await inner(scope, receive, send)

    return application


def _queue_for(scope: Scope) -> RequestQueue:
    if scope["path"].startswith(settings.STATIC_URL):
        return FILES
    route = is_valid_path(scope["path"])
    usual = PAGES if scope["method"] in ("GET", "HEAD") else FORMS
    return QUEUES_BY_ROUTE.get(route.url_name or "", usual) if route else usual


def _browser(scope: Scope) -> str:
    """Identifies a browser by an unverified cookie. Forged ones share their address's limit."""
    cookies = parse_cookie(header(scope, b"cookie"))
    cookie = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(settings.CSRF_COOKIE_NAME)
    return (cookie or "")[:64]


def too_many() -> str:
    return _("Too many requests are waiting, so this one was not carried out. Try again shortly.")


async def _refuse(scope: Scope, send: Any, status: HTTPStatus) -> None:
    warn_of_refusal(f"requests with {status.value}")
    with in_language(browser_language(scope)):
        text = too_many()
    await send({"type": "http.response.start", "status": status, "headers": RETRY_HEADERS})
    await send({"type": "http.response.body", "body": text.encode()})
