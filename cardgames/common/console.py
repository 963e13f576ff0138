"""Input and output for the commands that read a stranger's file and quote it."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

from django.core.management.base import OutputWrapper


def opened(path: str) -> AbstractContextManager[IO[bytes]]:
    """The file, or standard input for `-`."""
    return nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb")


def say(out: OutputWrapper, line: str) -> None:
    """Writes `?` for a control character, and for any that the terminal lacks."""
    printable = "".join(c if c.isprintable() else "?" for c in line)
    encoding = getattr(out, "encoding", None) or "utf-8"
    out.write(printable.encode(encoding, errors="replace").decode(encoding))
