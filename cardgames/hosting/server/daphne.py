"""Daphne, set up for this site. Importing this module installs Twisted's reactor."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import daphne.server
from channels.routing import get_default_application
from django.conf import settings
from twisted.internet.defer import Deferred

from cardgames.hosting.server import connection_limits, request_queues
from cardgames.hosting.server.http_protocol import LimitedHTTPFactory, LimitedRequest
from cardgames.hosting.server.readiness import Readiness
from cardgames.hosting.server.socket_protocol import LimitedSocket
from cardgames.realtime import loop

reactor = daphne.server.reactor

# The documented proxy asks for `/readyz` each second.
PROXY_NOTICE_SECONDS = 2
# How long a stopping server waits for requests in progress, and how often it polls them.
STOP_SECONDS = 10
POLL_SECONDS = 0.05
# Daphne's default of 5 would drop handshakes that are only waiting, when many clients connect at
# once.
HANDSHAKE_SECONDS = 15
# Daphne cancels a request this long after its client disconnects. A POST needs time to queue and to
# run first, or it would be cancelled halfway, and its thread would keep running outside the limits
# of its queue.
ABANDONED_SECONDS = request_queues.MAX_QUEUE_SECONDS + 30
# Python's default threshold of 700 would run the garbage collector several times in each move.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
# A move releases the GIL at each SQL statement, and waits this long for it while a page renders.
THREAD_SLICE_SECONDS = 0.0005


class Server(daphne.server.Server):  # type: ignore[misc]
    """Serves the site on `listener`, and starts and stops the background job loop.

    It calls `on_ready` once both are running. Daphne sends no ASGI lifespan events for this.
    """

    def __init__(
        self, listener: socket.socket, on_ready: Callable[[], None], **options: Any
    ) -> None:
        self.readiness = Readiness(get_default_application())
        super().__init__(
            self.readiness,
            endpoints=[listener],
            ready_callable=self._adopt_listener,
            websocket_timeout=-1,
            websocket_handshake_timeout=HANDSHAKE_SECONDS,
            application_close_timeout=ABANDONED_SECONDS,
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
        self.ws_factory.protocol = LimitedSocket
        self.listener.setblocking(False)
        connection_limits.raise_open_file_limit()
        factory = connection_limits.LimitedConnections(LimitedHTTPFactory(self))
        self._port = reactor.adoptStreamPort(self.listener.fileno(), self.listener.family, factory)
        connection_limits.accept_a_few_at_a_time(self._port)
        self.listener.close()
        asyncio.get_event_loop().call_soon(self._start)

    def _start(self) -> None:
        loop.start()
        reactor.addSystemEventTrigger("before", "shutdown", loop.stop)
        # All that is loaded by now lives for ever, so the collector need not walk it again.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        sys.setswitchinterval(THREAD_SLICE_SECONDS)
        self.on_ready()

    def kill_all_applications(self) -> Any:
        """Lets requests in progress finish before Daphne, which is stopping, cancels the rest."""
        answered = Deferred.fromFuture(asyncio.ensure_future(self._answer_last_requests()))
        return answered.addCallback(lambda _: self._kill_the_rest())

    async def _answer_last_requests(self) -> None:
        self.readiness.is_stopping = True
        if settings.PROXIES:
            await asyncio.sleep(PROXY_NOTICE_SECONDS)
        self._port.stopListening()
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_SECONDS):
                # Two idle polls in a row leave time for a request to arrive or a response to leave.
                idle_polls = 0
                while idle_polls < 2:
                    await asyncio.sleep(POLL_SECONDS)
                    idle_polls = 0 if self._is_answering() else idle_polls + 1

    def _is_answering(self) -> bool:
        return any(
            isinstance(protocol, LimitedRequest)
            and "application_instance" in details
            and "disconnected" not in details
            for protocol, details in self.connections.items()
        )

    def _kill_the_rest(self) -> Any:
        # Daphne gives up at the first connection that has no application, such as an upgraded one.
        for details in self.connections.values():
            details.setdefault("application_instance", asyncio.ensure_future(asyncio.sleep(0)))
        return super().kill_all_applications()
