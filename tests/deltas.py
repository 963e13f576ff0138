"""Rebuilds updates from a match socket's frames, as `static/play/deltas.js` does."""

import re

OLD_LINES = re.compile(r"<!--(\d+)\+(\d+)-->")


class Deltas:
    def __init__(self):
        self._lines = []

    def expand(self, frame):
        """A frame of JSON is given back as it is."""
        if frame.startswith("{"):
            return frame
        old, self._lines = self._lines, []
        for line in frame.split("\n"):
            if run := OLD_LINES.fullmatch(line):
                self._lines += old[int(run[1]) : int(run[1]) + int(run[2])]
            else:
                self._lines.append(line)
        return "\n".join(self._lines)
