"""Lets a POST finish after its client has disconnected."""

import asyncio
from collections.abc import Callable
from typing import Any

from cardgames.common.asgi import Application, Scope


def ignore_post_disconnects(inner: Callable[..., Any]) -> Application:
    """ASGI middleware that hides a disconnection from Django, once a POST's body has arrived.

    A second click drops the first click's connection. Django would cancel that request after its
    view had acted, but before the middleware had saved its session or kept its response.
    """

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        has_body = False

        async def receive_only_the_body() -> Any:
            nonlocal has_body
            if has_body:
                await asyncio.Event().wait()  # Django cancels this once it has responded.
            message = await receive()
            has_body = not message.get("more_body")
            return message

        await inner(scope, receive_only_the_body if scope["method"] == "POST" else receive, send)

    return application
