"""`/readyz`, by which a proxy learns that a server is about to stop, and sends it no more.

Caddy cannot take a POST to another server once one has refused it. It must not go by `/healthz`,
since a job that failed on every server would then close the whole site.
"""

from http import HTTPStatus
from typing import Any

from cardgames.common.asgi import Application, Scope
from cardgames.hosting.security.headers import PLAIN_HEADERS


class Readiness:
    """ASGI middleware. It answers for any host name, and does not queue behind other requests."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner
        self.is_stopping = False

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        if (scope["type"], scope["path"]) != ("http", "/readyz"):
            await self.inner(scope, receive, send)
            return
        status = HTTPStatus.SERVICE_UNAVAILABLE if self.is_stopping else HTTPStatus.OK
        await send({"type": "http.response.start", "status": status, "headers": PLAIN_HEADERS})
        await send({"type": "http.response.body", "body": status.phrase.encode()})
