"""Limits the server's connections, in total and per address, so it never runs out of open files."""

import logging
import resource
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from django.conf import settings
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory

from cardgames.common.limits import (
    CONNECTIONS_ACCEPTED_AT_ONCE,
    MAX_CONNECTIONS,
    MAX_CONNECTIONS_PER_ADDRESS,
)
from cardgames.common.limits.throttle import Throttle
from cardgames.hosting.security.proxies import network_of

logger = logging.getLogger(__name__)

# File descriptors reserved for the database, static files, mail, pushes and the bots' pipes.
SPARE_FILES = 160
# macOS refuses more than this, whatever its hard limit says.
MACOS_OPEN_FILES = 10_240
# The fraction of connections that one address may hold. With a limit of 1,024 files, 60 people on
# one Wi-Fi need 720: six for each browser, and each tab's old and new socket.
ADDRESS_SHARE = 0.875

_warnings = Throttle(burst=1, per_second=1 / 60)


class Capacity(NamedTuple):
    """How many connections this process can hold."""

    total: int
    per_address: int


def capacity() -> Capacity:
    files, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    is_ample = files == resource.RLIM_INFINITY or files >= MAX_CONNECTIONS + SPARE_FILES
    total = MAX_CONNECTIONS if is_ample else max(files - SPARE_FILES, files // 4)
    return Capacity(total, min(MAX_CONNECTIONS_PER_ADDRESS, int(total * ADDRESS_SHARE)))


def raise_open_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in sorted({MAX_CONNECTIONS + SPARE_FILES, MACOS_OPEN_FILES, hard}):
        if 0 < soft < wanted <= MAX_CONNECTIONS + SPARE_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def accept_a_few_at_a_time(port: Any) -> None:
    """Twisted would accept a whole storm of connections in one turn, for which moves would wait."""
    accept = port.doRead

    def accept_a_few() -> None:
        port.numberAccepts = CONNECTIONS_ACCEPTED_AT_ONCE
        accept()

    port.doRead = accept_a_few


def warn_of_refusal(what: str) -> None:
    """Logs a refusal, at most once a minute for each kind, so that a flood cannot fill the log."""
    if _warnings.allows(what):
        logger.warning("Refusing %s. See the limits in docs/settings.md.", what)


class LimitedConnections(WrappingFactory):
    """Wraps a Twisted factory, and immediately closes any connection that is over the limits."""

    def __init__(self, factory: Any) -> None:
        super().__init__(factory)  # type: ignore[no-untyped-call]
        self._capacity = capacity()
        self._networks: dict[ProtocolWrapper, str] = {}
        self._counts = Counter[str]()

    def buildProtocol(self, addr: Any) -> Any:
        network = network_of(addr.host)
        if len(self._networks) >= self._capacity.total:
            warn_of_refusal(f"connections past {self._capacity.total}")
            return None
        # Behind a proxy every connection has the proxy's address. The limits on sockets and
        # requests still apply, since they use the forwarded address.
        if self._counts[network] >= self._capacity.per_address and not settings.PROXIES:
            warn_of_refusal(f"connections past {self._capacity.per_address} from one address")
            return None
        protocol = super().buildProtocol(addr)
        self._networks[protocol] = network
        self._counts[network] += 1
        return protocol

    def unregisterProtocol(self, p: ProtocolWrapper) -> None:
        super().unregisterProtocol(p)  # type: ignore[no-untyped-call]
        self._counts[network := self._networks.pop(p)] -= 1
        if not self._counts[network]:
            del self._counts[network]
