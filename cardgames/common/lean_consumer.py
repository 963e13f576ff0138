"""Channels' socket consumer, less the tasks and the hop to a thread that each message costs it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import channel_layers


class LeanConsumer(AsyncWebsocketConsumer):
    """It handles one message at a time. Sockets take theirs in the order of their sending."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send = scope, send
        self.channel_layer = channel_layers[self.channel_layer_alias]
        self.channel_name = await self.channel_layer.new_channel()
        sources = (receive, partial(self.channel_layer.receive, self.channel_name))
        turn = asyncio.Lock()
        readers = [asyncio.create_task(self._read(source, turn)) for source in sources]
        try:
            with suppress(StopConsumer):
                await asyncio.gather(*readers)
        finally:
            for reader in readers:
                reader.cancel()
            await asyncio.wait(readers)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels first hops to a thread, to close database connections that we never open.
        await getattr(self, get_handler_name(message))(message)

    async def _read(self, receive: Callable[[], Awaitable[Any]], turn: asyncio.Lock) -> None:
        while True:
            message = await receive()
            await turn.acquire()
            await self.dispatch(message)
            # A handler that raises keeps the turn, so that nothing is handled after it.
            turn.release()
