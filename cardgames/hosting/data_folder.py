"""Manages the data folder, which holds static files and, by default, the keys and the database."""

import fcntl
import os
import re
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from cardgames.hosting.keys import formats
from cardgames.hosting.keys.formats import BOTH_VARIABLES, PUSH_KEY, SECRET_KEY

DATABASE = "db.sqlite3"
DATABASE_FILES = [f"{DATABASE}{ending}" for ending in ("", "-wal", "-shm", "-journal")]
KEY_NAME = re.compile(r"[a-z_]+_key")
SERVER_LOCK = "server.lock"
STARTUP_LOCK = "startup.lock"
TRIAL_COPY = "trial_copy"
WITHOUT_A_DISK = f"Where no disk lasts, set DATABASE_URL, {BOTH_VARIABLES}."


class FolderInUseError(Exception):
    """Another process holds the data folder's lock."""


def prepare(chosen: str, *, must_persist: bool) -> Path:
    """Returns the data folder, which it creates on first use with access for its owner only.

    Unless `must_persist`, it falls back to a temporary folder if there is no writable home folder.
    """
    if chosen or must_persist:
        return _make(locate(chosen))
    with suppress(ImproperlyConfigured):
        if os.access(usual := _make(locate("")), os.W_OK):
            return usual
    return _temporary_folder()


def locate(chosen: str) -> Path:
    """Resolves the chosen path or, given "", returns the platform's default for a user's data."""
    try:
        return Path(chosen).expanduser().resolve() if chosen else _default_folder()
    except RuntimeError as error:
        raise ImproperlyConfigured(
            f"Cannot find the data folder. {error} Set CARDGAMES_DATA_DIR to a full path. "
            f"{WITHOUT_A_DISK}"
        ) from error


def _default_folder() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/cardgames"
    shared = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (shared if shared.is_absolute() else Path.home() / ".local/share") / "cardgames"


def _temporary_folder() -> Path:
    """Returns a temporary folder that all of a user's processes share, with its locks and files."""
    try:
        folder = _make(Path(tempfile.gettempdir(), f"cardgames-{os.getuid()}"))
    except FileNotFoundError as error:
        raise _unusable("a temporary folder", "there is none to write to") from error
    # Another user could have created it first, and would then control the scripts that we serve.
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o022:
        raise _unusable(folder, "it is not yours alone")
    return folder


def _make(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error.strerror) from error
    return folder


def _unusable(folder: Path | str, reason: str | None) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use {folder} as the data folder: {reason}. "
        f"Set CARDGAMES_DATA_DIR to a folder that you can write to. {WITHOUT_A_DISK}"
    )


def secret_key(folder: Path, *, is_needed: bool = True) -> str:
    """Reads or creates the secret key. An empty file raises if `is_needed`.

    Otherwise it returns a throwaway key.
    """
    key = _read_or_make(folder / SECRET_KEY, formats.new_secret_key).strip()
    if is_needed and not key:
        raise ImproperlyConfigured(empty_key_advice(folder / SECRET_KEY))
    return key or formats.new_secret_key()


def push_key(folder: Path) -> str:
    return _read_or_make(folder / PUSH_KEY, formats.new_push_key)


def _read_or_make(path: Path, new_key: Callable[[], str]) -> str:
    try:
        if not path.exists():
            _make(path.parent)
            write_once(path, new_key())
        return path.read_text(errors="replace")
    except OSError as error:
        raise _unusable(path.parent, error.strerror) from error


def empty_key_advice(key: Path) -> str:
    return f"{key} is empty. Restore it or, if it is lost for good, delete it."


def keys(folder: Path) -> list[Path]:
    """Lists the folder's key files, but not a host's own copies such as `old-secret_key`."""
    return sorted(p for p in folder.glob("*_key") if KEY_NAME.fullmatch(p.name) and p.is_file())


def read_keys(folder: Path) -> dict[str, str]:
    return {key.name: key.read_bytes().decode(errors="replace") for key in keys(folder)}


def make_private(folder: Path) -> None:
    """Removes group and other permissions from the keys and database, which a copy may have set."""
    for path in [*keys(folder), *(folder / name for name in DATABASE_FILES)]:
        # The file may be missing, or mounted read-only.
        with suppress(OSError):
            path.chmod(path.stat().st_mode & 0o700)


def move(source: Path, destination: Path) -> None:
    """Renames a file atomically and durably, so that a power cut leaves the old or the new."""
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
    """Creates a file that only its owner can read, unless it already exists."""
    # Creating a hard link is atomic, so processes that start together agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        _sync(Path(draft.name))
        with suppress(FileExistsError):
            os.link(draft.name, path)
    _sync(path.parent)


@contextmanager
def lock(path: Path, *, wait: bool, shared: bool = False) -> Iterator[None]:
    """Holds a file lock, which the system releases however the process ends."""
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    with path.open("a") as file:
        try:
            fcntl.flock(file, kind | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            raise FolderInUseError from None
        yield
