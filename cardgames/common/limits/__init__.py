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
CONNECTIONS_ACCEPTED_AT_ONCE = 8
# The fraction of each limit above that sockets may use, so that pages can always connect.
SOCKETS_SHARE = 0.75
MAX_SOCKETS_PER_PERSON = 50
MAX_ANONYMOUS_SOCKETS_PER_ADDRESS = 600

# An address's further handshakes and moves wait their turn, so that other addresses' pass them.
HANDSHAKES_AT_ONCE_PER_ADDRESS = 8
MOVES_AT_ONCE_PER_ADDRESS = 10
# More could not be answered before their pages gave up.
MAX_QUEUED_HANDSHAKES_PER_ADDRESS = 300
# A match's feed that falls further behind drops them, and reads the match instead.
MAX_MESSAGES_FOR_A_FEED = 20

# Each rate is (burst, uses per second).
FRAME_RATE = (20, 1)
"""Frames on one socket. A move that is accepted does not count."""
OPENING_RATE_PER_PERSON = (100, 2)
ANONYMOUS_OPENING_RATE_PER_ADDRESS = (600, 2)
OPENINGS_FOR_A_FLOOD = 100
"""What a socket that is closed for its frames takes from those two rates."""
LONGEST_LOCKOUT_SECONDS = 60
REQUEST_RATE_PER_ADDRESS = (6000, 400)
REQUESTS_FOR_A_HANDSHAKE = 4
QUICK_REFUSAL_RATE = (50, 2)
"""Past this rate, each refusal to an address is delayed by a second, to slow a retry loop."""

REFRESHES_PER_SECOND = 8
"""The most that other people's news makes all a club's or a tournament's pages ask for."""
