"""Keeps Python's collector of cycles from pausing moves."""

import gc

# By default it runs at every 700 new objects, which is several times in each move.
OBJECTS_BETWEEN_RUNS = 10_000


def settle() -> None:
    """Call it once the site is loaded: that lives for ever, and need not be walked again."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_RUNS)
