"""Puts a backup in place. Nothing changes until all of it has been checked."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from cardgames.common.hosting import data_folder, postgresql
from cardgames.common.hosting.backups import archive, databases
from cardgames.common.hosting.data_folder import DATABASE, DATABASE_FILES

REPLACED = "replaced-"


def restore(source: Path, *, replace: bool) -> Path | None:
    """Returns the folder that holds any data that was replaced, which is itself a `source`."""
    try:
        with _no_server(), TemporaryDirectory(prefix=".restoring-", dir=settings.DATA_DIR) as name:
            _unpack(source, unpacked := Path(name))
            databases.check(unpacked / DATABASE)
            kept = _keep_present_data(replace) if _would_overwrite(unpacked) else None
            _install(unpacked)
    except (OSError, DatabaseError) as error:
        # PostgreSQL's later lines quote the row.
        reason = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise CommandError(f"Cannot restore {source}: {reason}.") from error
    return kept


def can_bring_back(kept: Path) -> bool:
    """Whether this is a folder in which `restore` set a database aside."""
    database = kept / DATABASE
    is_ours = kept.resolve().name.startswith(REPLACED)
    return is_ours and database.is_file() and database.stat().st_size > 0


def _unpack(source: Path, folder: Path) -> None:
    if not source.is_dir():
        archive.unpack(source, folder)
    elif can_bring_back(source):
        # Checking the copy folds its journal into it. An empty key would stop the site.
        keys = [key for key in data_folder.keys(source) if key.read_bytes().strip()]
        for path in [*_sqlite_files(source), *keys]:
            shutil.copy(path, folder)
    else:
        raise CommandError(f"{source} is neither a backup nor data that a restore set aside.")


@contextmanager
def _no_server() -> Iterator[None]:
    running = CommandError("A server is using this data. Stop every server, then restore.")
    try:
        with (
            data_folder.lock(settings.DATA_DIR / data_folder.SERVER_LOCK, wait=False),
            postgresql.schema_lock(),
        ):
            if postgresql.is_in_use():
                raise running
            yield
    except data_folder.FolderInUseError:
        raise running from None


def _would_overwrite(unpacked: Path) -> bool:
    if databases.has_data():
        return True
    # After a move to PostgreSQL, the folder's keys still belong to the SQLite file beside them.
    return (settings.DATA_DIR / DATABASE).exists() and any(
        (unpacked / key.name).exists() and (unpacked / key.name).read_bytes() != key.read_bytes()
        for key in data_folder.keys(settings.DATA_DIR)
    )


def _keep_present_data(replace: bool) -> Path:
    """Puts it in a new data folder. SQLite's files go as they are, since they may be damaged."""
    if not replace:
        raise CommandError(
            "This site already has data, so nothing was restored. "
            "Add --replace to set that data aside and restore in its place."
        )
    kept = Path(
        mkdtemp(prefix=f"{REPLACED}{timezone.now():%Y%m%dT%H%M%SZ}-", dir=settings.DATA_DIR)
    )
    for key in data_folder.keys(settings.DATA_DIR):
        shutil.copy(key, kept)
    if connection.vendor == "sqlite":
        connection.close()
        for path in _sqlite_files(settings.DATA_DIR):
            data_folder.move(path, kept / path.name)
    elif databases.has_data():
        databases.export(kept / DATABASE)
    return kept


def _install(unpacked: Path) -> None:
    if connection.vendor == "sqlite":
        # SQLite would apply the journal of a deleted database to the restored one.
        for stray in _sqlite_files(settings.DATA_DIR):
            stray.unlink()
        data_folder.move(unpacked / DATABASE, settings.DATA_DIR / DATABASE)
    else:
        databases.load_into_postgresql(unpacked / DATABASE)
    for key in data_folder.keys(unpacked):
        data_folder.move(key, settings.DATA_DIR / key.name)


def _sqlite_files(folder: Path) -> list[Path]:
    return [path for name in DATABASE_FILES if (path := folder / name).exists()]
