"""The `demo` command, which fills an empty site with example data."""
