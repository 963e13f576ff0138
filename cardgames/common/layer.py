import time
from typing import Any

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 30


class InProcessLayer(InMemoryChannelLayer):
    """Channels' in-memory layer, without its sweep of every socket on every message."""

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._next_sweep = 0.0

    def start(self) -> None:
        """Called on the server's event loop, for a layer that must listen to other servers."""

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SWEEP_SECONDS
            super()._clean_expired()  # type: ignore[misc]
