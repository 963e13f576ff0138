"""The folder that holds all that a site stores: its keys, its database and its static files."""

import fcntl
import os
import re
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

DATABASE = "db.sqlite3"
DATABASE_FILES = [f"{DATABASE}{ending}" for ending in ("", "-wal", "-shm", "-journal")]
SECRET_KEY = "secret_key"
KEY_NAME = re.compile(r"[a-z_]+_key")
SERVER_LOCK = "server.lock"
STARTUP_LOCK = "startup.lock"
TRIAL_COPY = "trial_copy"


class FolderInUseError(Exception):
    """Another process holds the data folder's lock."""


def locate(chosen: str) -> Path:
    """The chosen folder or, given "", the usual place for a user's data on this system."""
    try:
        return Path(chosen).expanduser().resolve() if chosen else _usual_place()
    except RuntimeError as error:
        raise ImproperlyConfigured(
            f"Cannot find the data folder. {error} Set CARDGAMES_DATA_DIR to a full path."
        ) from error


def _usual_place() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/cardgames"
    shared = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (shared if shared.is_absolute() else Path.home() / ".local/share") / "cardgames"


def secret_key(folder: Path, *, is_needed: bool = True) -> str:
    """The folder's key. On first use both are made, for their owner alone to read.

    Where it is not needed, an empty one gives way to a key that is never stored.
    """
    path = folder / SECRET_KEY
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            write_once(path, secrets.token_urlsafe(50))
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data folder: {error.strerror}. "
            "Set CARDGAMES_DATA_DIR to a folder that you can write to."
        ) from error
    if is_needed and not key:
        raise ImproperlyConfigured(empty_key_advice(path))
    return key or secrets.token_urlsafe(50)


def is_empty(key: Path) -> bool:
    return not key.read_bytes().strip()


def empty_key_advice(key: Path) -> str:
    return f"{key} is empty. Restore it or, if it is lost for good, delete it."


def keys(folder: Path) -> list[Path]:
    """Every key in the folder. A host's own file with a name such as `old-secret_key` is none."""
    return sorted(p for p in folder.glob("*_key") if KEY_NAME.fullmatch(p.name) and p.is_file())


def make_private(folder: Path) -> None:
    """Takes from others any right to the keys and the database, which a copy may have given."""
    for path in [*keys(folder), *(folder / name for name in DATABASE_FILES)]:
        # The file may be missing, or mounted read-only.
        with suppress(OSError):
            path.chmod(path.stat().st_mode & 0o700)


def move(source: Path, destination: Path) -> None:
    """Rename a file, such that a power cut leaves the old or the new, and never half of one."""
    _sync(source)
    source.replace(destination)
    _sync(destination.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            # There, fsync leaves the data in the drive's cache. Network disks refuse this call.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def write_once(path: Path, content: str) -> None:
    """Make a file that only its owner can read, unless it is already there."""
    # A link appears whole or not at all, so processes that start together agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        _sync(Path(draft.name))
        with suppress(FileExistsError):
            os.link(draft.name, path)
    _sync(path.parent)


@contextmanager
def lock(path: Path, *, wait: bool, shared: bool = False) -> Iterator[None]:
    """Hold a file lock, which the system releases however the process ends."""
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    with path.open("a") as file:
        try:
            fcntl.flock(file, kind | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            raise FolderInUseError from None
        yield
