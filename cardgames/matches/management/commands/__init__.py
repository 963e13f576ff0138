"""The `simulate` and `verify` commands. Neither needs a database."""
