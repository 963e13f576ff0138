"""The `simulate`, `verify` and `review` commands. None needs a database."""
