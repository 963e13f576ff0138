"""`/readyz`, which tells a proxy to stop sending requests to a server that is shutting down.

Caddy cannot retry a POST on another server once one has refused it. It must not use `/healthz` for
this, since a job that failed on every server would then take the whole site down.
"""

from http import HTTPStatus
from typing import Any

from cardgames.common.asgi import Application, Scope
from cardgames.hosting.security.headers import PLAIN_HEADERS


class Readiness:
    """ASGI middleware that answers `/readyz` for any host name, ahead of the request queues."""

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
