"""How much the server takes from a client at once. `docs/settings.md` states each limit."""

MAX_REQUEST_BYTES = 64 * 1024
MAX_FRAME_BYTES = 16 * 1024
# A socket message up to this size reaches its consumer, which can explain the refusal.
# A larger one is never held in memory: its socket is dropped.
MAX_BUFFERED_FRAME_BYTES = 4 * MAX_FRAME_BYTES

# Further requests wait their turn. With its other threads, a server has under 30 connections.
MAX_REQUESTS_AT_ONCE = 20
