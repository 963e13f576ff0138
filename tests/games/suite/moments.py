"""A moment is a position and a few moves whose staging is worth a look.

Each game lists its own in `tests/games/<slug>/moments.py`. `tests/browser/test_staging.py` plays
them, and `tests/browser/strips.py` draws them.
"""

from importlib import import_module


class Moment:
    """Each move is a seat and an action's key, as in "0 draw". The page is that of `reader`."""

    def __init__(self, state, *moves, reader=1):
        self.state, self.reader = state, reader
        self.moves = [(int(seat), key) for seat, key in map(str.split, moves)]


def moments_of(slug):
    return import_module(f"tests.games.{slug}.moments").MOMENTS
