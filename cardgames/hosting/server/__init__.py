"""The Daphne server, and its limits on connections, requests and sockets."""
