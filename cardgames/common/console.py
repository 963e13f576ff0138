"""Input and output for the management commands that read an untrusted file and quote it."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

from django.core.management.base import OutputWrapper


def open_input(path: str) -> AbstractContextManager[IO[bytes]]:
    """Opens the file for reading bytes, or standard input for `-`."""
    return nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb")


def write_printable(out: OutputWrapper, line: str) -> None:
    """Writes a line, with `?` for control characters and any that the terminal cannot encode."""
    printable = "".join(c if c.isprintable() else "?" for c in line)
    encoding = getattr(out, "encoding", None) or "utf-8"
    out.write(printable.encode(encoding, errors="replace").decode(encoding))
