"""Rebuilds updates from a match socket's frames, as `static/play/deltas.js` does."""

import re

CUT = '<span class="'
OLD_PIECES = re.compile(r"<!--(\d+)\+(\d+)-->")


class Deltas:
    def __init__(self):
        self._pieces = []

    def expand(self, frame):
        """A frame of JSON is given back as it is."""
        if frame.startswith("{"):
            return frame
        old, self._pieces = self._pieces, []
        for piece in frame.split(CUT):
            if run := OLD_PIECES.fullmatch(piece):
                self._pieces += old[int(run[1]) : int(run[1]) + int(run[2])]
            else:
                self._pieces.append(piece)
        return CUT.join(self._pieces)
