"""Types and helpers for ASGI middleware."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Application = Callable[[Any, Any, Any], Awaitable[None]]


async def refuse_socket(scope: Scope, receive: Any, send: Any) -> None:
    """Rejects a WebSocket handshake with 403."""
    await receive()
    await send({"type": "websocket.close"})


def header(scope: Scope, name: bytes) -> str:
    return b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")
