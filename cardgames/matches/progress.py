"""A progress bar for long commands. It shows only on a terminal, and leaves nothing behind."""

import time
from typing import Self, TextIO

WIDTH = 24
SECONDS_BETWEEN_DRAWS = 0.1


class ProgressBar:
    def __init__(self, stream: TextIO, total: int) -> None:
        self._stream = stream
        self._total = total
        self._started = self._drawn_at = time.monotonic()
        self._length = 0

    def __enter__(self) -> Self:
        self._draw(self._line(0))
        return self

    def __exit__(self, *exception: object) -> None:
        self._draw("", end="\r")

    def show(self, done: int) -> None:
        if done == self._total or time.monotonic() - self._drawn_at >= SECONDS_BETWEEN_DRAWS:
            self._draw(self._line(done))

    def _line(self, done: int) -> str:
        line = f"[{'#' * (WIDTH * done // self._total):-<{WIDTH}}] {done}/{self._total}"
        if not done:
            return line
        left = (time.monotonic() - self._started) * (self._total - done) / done
        minutes, seconds = divmod(round(left), 60)
        return f"{line}, {minutes}:{seconds:02} left"

    def _draw(self, line: str, end: str = "") -> None:
        """Pads with spaces to cover the last line, which needs no escape code."""
        self._drawn_at = time.monotonic()
        self._length = max(self._length, len(line))
        if self._stream.isatty():
            self._stream.write(f"\r{line:<{self._length}}{end}")
            self._stream.flush()
