"""Creates backups: on the host's command, before an upgrade, and daily."""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from cardgames.hosting import data_folder
from cardgames.hosting.backups import archive, databases
from cardgames.hosting.keys import checksums

logger = logging.getLogger(__name__)

KEPT_BACKUPS = 7
DAILY = "daily"
BEFORE_UPGRADE = "before-upgrade"
POLL_SECONDS = 10 * 60
STOP_SECONDS = 5
UNFINISHED = ".unfinished-"
UPGRADING = ".upgrading"


def save(destination: Path) -> None:
    """Writes a backup. It replaces an earlier backup of that name, but no other file."""
    try:
        if not databases.holds_a_site():
            raise CommandError(f"There is no data in {connection.settings_dict['NAME']} yet.")
        checksums.check()
        if destination.exists() and not (destination.is_file() and archive.is_backup(destination)):
            raise CommandError(f"{destination} exists and is not a backup. Choose another name.")
        with TemporaryDirectory(prefix=UNFINISHED, dir=destination.parent) as scratch:
            databases.export(database := Path(scratch, data_folder.DATABASE))
            files = [] if settings.ENVIRONMENT_KEYS else data_folder.keys(settings.DATA_DIR)
            texts = settings.ENVIRONMENT_KEYS if includes_keys(destination) else None
            archive.pack([database, *files], Path(scratch, "draft"), destination, texts)
    except (OSError, DatabaseError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CommandError(f"Cannot back up to {destination}: {reason}.") from error


def includes_keys(destination: Path) -> bool:
    """Whether a backup there gets the keys. The environment's stay out of the data folder."""
    is_in_data_folder = destination.parent.resolve().is_relative_to(settings.DATA_DIR.resolve())
    return not (settings.ENVIRONMENT_KEYS and is_in_data_folder)


def save_before_upgrade() -> None:
    """Backs up before migrating, once only until `end_upgrade` is called.

    Otherwise restarts after a failed migration would rotate this backup out with half-migrated
    ones.
    """
    if not (mark := _folder() / UPGRADING).exists():
        _save_automatically(BEFORE_UPGRADE)
        mark.touch()


def end_upgrade() -> None:
    # Ignore an unwritable folder here, since the daily backup reports it.
    with suppress(OSError):
        (_folder() / UPGRADING).unlink()


def save_if_due() -> None:
    """Makes the daily backup, unless there is one from the last 24 hours."""
    since, until = _name(DAILY, ago=timedelta(days=1)), _name(DAILY)
    try:
        if not any(since < path.name <= until for path in _saved(DAILY)):
            _save_automatically(DAILY)
    except (CommandError, OSError) as error:
        logger.error("The daily backup failed. %s", str(error))


@contextmanager
def daily() -> Iterator[None]:
    """On SQLite, keeps making the daily backup on a thread of its own."""
    stopping = threading.Event()

    def keep_saving() -> None:
        while connection.vendor == "sqlite" and not stopping.is_set():
            save_if_due()
            connection.close()
            stopping.wait(POLL_SECONDS)

    thread = threading.Thread(target=keep_saving, name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(STOP_SECONDS)


def newest() -> Path | None:
    """Returns the most recently written file in the folder of automatic backups."""
    files = (path for path in _folder().glob("*") if path.is_file() and archive.is_backup(path))
    return max(files, key=lambda path: path.stat().st_mtime, default=None)


def _save_automatically(kind: str) -> None:
    """Adds a backup to the data folder, and only then drops the oldest of its kind."""
    _folder().mkdir(mode=0o700, exist_ok=True)
    for left_by_a_crash in _folder().glob(f"{UNFINISHED}*"):
        shutil.rmtree(left_by_a_crash)
    save(_folder() / _name(kind))
    for old in _saved(kind)[:-KEPT_BACKUPS]:
        old.unlink()


def _folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def _name(kind: str, ago: timedelta = timedelta()) -> str:
    return f"{kind}-{timezone.now() - ago:%Y%m%dT%H%M%SZ}.zip"


def _saved(kind: str) -> list[Path]:
    """Returns the automatic backups of this kind, oldest first."""
    return sorted(_folder().glob(f"{kind}-????????T??????Z.zip"))
