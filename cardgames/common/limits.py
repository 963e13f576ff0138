"""Limits on the size, number and rate of what clients send. `docs/settings.md` states each.

The limits on concurrent requests are in `hosting.server.request_queues`.
"""

MAX_REQUEST_BYTES = 64 * 1024
MAX_FRAME_BYTES = 16 * 1024
# A socket message up to this size reaches its consumer, which can explain the refusal.
# A larger one is never held in memory: its socket is dropped.
MAX_BUFFERED_FRAME_BYTES = 4 * MAX_FRAME_BYTES
# How much a socket may send before the server has answered it all. Each frame counts 1 KB extra.
MAX_UNANSWERED_BYTES = 128 * 1024
# How much is buffered for a socket that has stopped reading, beyond the OS's and Twisted's buffers.
MAX_UNREAD_BYTES = 128 * 1024

MAX_CONNECTIONS = 20_000
MAX_CONNECTIONS_PER_ADDRESS = 4_000
# The fraction of each limit above that sockets may use, so that pages can always connect.
SOCKETS_SHARE = 0.75
MAX_SOCKETS_PER_PERSON = 50
MAX_ANONYMOUS_SOCKETS_PER_ADDRESS = 600

# Each rate is (burst, uses per second).
FRAME_RATE = (20, 1)
"""Frames on one socket. A move that is accepted does not count."""
OPENING_RATE_PER_PERSON = (100, 2)
ANONYMOUS_OPENING_RATE_PER_ADDRESS = (600, 2)
QUICK_REFUSAL_RATE = (50, 2)
"""Past this rate, each refusal to an address is delayed by a second, to slow a retry loop."""

REFRESHES_PER_SECOND = 8
"""The most that other people's news makes all a club's or a tournament's pages ask for."""
