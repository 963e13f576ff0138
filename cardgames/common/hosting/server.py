"""Daphne, set up for this site. Importing this module installs Twisted's reactor."""

import asyncio
import gc
import socket
from collections.abc import Callable
from typing import Any, cast

import daphne.server
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from channels.routing import get_default_application

from cardgames.common import loop
from cardgames.common.hosting.protocols import LimitedHTTPFactory
from cardgames.common.hosting.quick_socket import QuickSocket
from cardgames.common.layer import InProcessLayer

reactor = daphne.server.reactor


class Server(daphne.server.Server):  # type: ignore[misc]
    """Serves the site on `listener`, and runs the loop of due work for as long as it does.

    `on_ready` is called once both are going. Daphne sends no lifespan events to do this by.
    """

    def __init__(
        self, listener: socket.socket, on_ready: Callable[[], None], **options: Any
    ) -> None:
        super().__init__(
            get_default_application(),
            endpoints=[listener],
            ready_callable=self._adopt_listener,
            websocket_timeout=-1,
            websocket_max_message_size=0,
            websocket_max_frame_size=0,
            server_name="cardgames",
            **options,
        )
        # Daphne insists on an endpoint, but would serve it with protocols that have no limits.
        self.endpoints: list[str] = []
        self.listener = listener
        self.on_ready = on_ready

    def _adopt_listener(self) -> None:
        self.ws_factory.protocol = QuickSocket
        self.listener.setblocking(False)
        factory = LimitedHTTPFactory(self)
        reactor.adoptStreamPort(self.listener.fileno(), self.listener.family, factory)
        self.listener.close()
        asyncio.get_event_loop().call_soon(self._start)

    def _start(self) -> None:
        cast(InProcessLayer, channel_layers[DEFAULT_CHANNEL_LAYER]).start()
        loop.start()
        reactor.addSystemEventTrigger("before", "shutdown", loop.stop)
        # All that is loaded by now lives for ever, so the collector need not walk it again.
        gc.freeze()
        self.on_ready()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, QuickSocket):
            scope["heartbeat"] = protocol.heartbeat
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Any:
        # Daphne gives up at the first connection that has no application, such as an upgraded one.
        for details in self.connections.values():
            details.setdefault("application_instance", asyncio.ensure_future(asyncio.sleep(0)))
        return super().kill_all_applications()
