"""How much the server takes from a client. `docs/settings.md` states each limit.

Those on requests that run at once are in `hosting.lanes`.
"""

MAX_REQUEST_BYTES = 64 * 1024
MAX_FRAME_BYTES = 16 * 1024
# A socket message up to this size reaches its consumer, which can explain the refusal.
# A larger one is never held in memory: its socket is dropped.
MAX_BUFFERED_FRAME_BYTES = 4 * MAX_FRAME_BYTES
# What a socket may send before all of it is answered. Each frame counts as 1 KB more than it is.
MAX_UNANSWERED_BYTES = 128 * 1024
# What is kept for a socket that has stopped reading, beyond the system's buffer and Twisted's.
MAX_UNREAD_BYTES = 128 * 1024

MAX_CONNECTIONS = 20_000
MAX_CONNECTIONS_AN_ADDRESS = 4_000
# These are shares of the two above, so that sockets always leave room for pages.
SOCKETS_SHARE = 0.75
MAX_SOCKETS_A_PERSON = 50
MAX_STRANGERS_SOCKETS_AN_ADDRESS = 600

# Each is a burst, and then a number a second.
FRAME_RATE = (20, 1)
"""On one socket. A move that is played does not count."""
OPENING_RATE_A_PERSON = (100, 2)
STRANGERS_OPENING_RATE_AN_ADDRESS = (600, 2)
QUICK_REFUSAL_RATE = (50, 2)
"""Further refusals to an address take a second, so that it cannot try in a tight loop."""
