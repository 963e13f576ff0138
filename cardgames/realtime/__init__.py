"""WebSocket consumers, broadcasts, the sockets' database thread and the background job loop."""
