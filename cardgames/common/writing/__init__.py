"""A second process for the transactions that sockets ask for, so that a server uses two cores."""
