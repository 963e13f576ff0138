"""Restores a backup. Nothing changes until all of it has been verified."""

import shlex
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from cardgames.hosting import data_folder, exclusive_access
from cardgames.hosting.backups import archive, databases, trial_copy
from cardgames.hosting.command_lines import short_command
from cardgames.hosting.data_folder import DATABASE, DATABASE_FILES
from cardgames.hosting.keys import checksums
from cardgames.hosting.keys.formats import SECRET_KEY

REPLACED = "replaced-"
UNFINISHED = ".restoring-"


@dataclass(frozen=True)
class Restored:
    saved_at: datetime
    kept: Path | None
    """The folder in which any replaced data was set aside. It can itself be restored."""
    had_keys: bool


def restore(source: Path, *, replace: bool) -> Restored:
    try:
        with exclusive_access.require_no_server(), _scratch_folder() as name:
            saved_at = _unpack(source, unpacked := Path(name))
            _check_keys(source, its_keys := keys_in(source))
            databases.check(unpacked / DATABASE)
            kept = _keep_present_data(replace) if _would_overwrite(unpacked) else None
            _install(unpacked)
    except (OSError, DatabaseError) as error:
        # PostgreSQL's later lines quote the row.
        reason = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise CommandError(f"Cannot restore {source}: {reason}.") from error
    return Restored(saved_at, kept, had_keys=bool(its_keys))


def is_set_aside_data(kept: Path) -> bool:
    """Whether this is a folder in which `restore` set a database aside."""
    database = kept / DATABASE
    is_ours = kept.resolve().name.startswith(REPLACED)
    return is_ours and database.is_file() and database.stat().st_size > 0


def _scratch_folder() -> TemporaryDirectory[str]:
    for left_by_a_crash in settings.DATA_DIR.glob(f"{UNFINISHED}*"):
        shutil.rmtree(left_by_a_crash)
    return TemporaryDirectory(prefix=UNFINISHED, dir=settings.DATA_DIR)


def _unpack(source: Path, folder: Path) -> datetime:
    """Unpacks the source and returns when it was saved. Skips keys if the environment has them."""
    if source.is_dir():
        return _copy_kept_data(source, folder)
    return archive.unpack(source, folder, with_keys=not settings.ENVIRONMENT_KEYS)


def keys_in(source: Path) -> dict[str, str]:
    """Returns the keys of a backup, or of data that was set aside."""
    if not source.is_dir():
        return archive.read_keys(source)
    # Data may have been set aside because its key was empty, which would stop the site.
    return {name: text for name, text in data_folder.read_keys(source).items() if text.strip()}


def _check_keys(source: Path, its_keys: dict[str, str]) -> None:
    for name, text in its_keys.items():
        if not text.strip():
            raise CommandError(f"Cannot restore {source}: its {name} is empty.")
    if settings.ENVIRONMENT_KEYS and (wrong := checksums.mismatched_variables(its_keys)):
        raise CommandError(
            f"{source} was saved with another {wrong}, so nothing was restored. "
            "Set the variables to what this prints, and try again:\n"
            f"  {short_command()} print_keys {shlex.quote(str(source))}"
        )


def _copy_kept_data(kept: Path, folder: Path) -> datetime:
    if not is_set_aside_data(kept):
        raise CommandError(f"{kept} is neither a backup nor data that a restore set aside.")
    key_files = [] if settings.ENVIRONMENT_KEYS else [kept / name for name in keys_in(kept)]
    # Copy the journal files too. SQLite applies them when the copy is checked.
    for path in [*_sqlite_files(kept), *key_files]:
        shutil.copy(path, folder)
    return datetime.fromtimestamp(max(path.stat().st_mtime for path in _sqlite_files(kept)), UTC)


def _may_be_a_copy(unpacked: Path) -> bool:
    """Whether this may be a trial restore: true unless the folder has the backup's secret key.

    Keys in the environment prove nothing, since a trial must be given them too. Nor does the folder
    speak for an empty PostgreSQL database, since any database can be used with it.
    """
    if connection.vendor == "postgresql" and not databases.has_data():
        return True
    ours, theirs = (folder / SECRET_KEY for folder in (settings.DATA_DIR, unpacked))
    return not (theirs.exists() and ours.read_bytes() == theirs.read_bytes())


def _would_overwrite(unpacked: Path) -> bool:
    if databases.has_data():
        return True
    # After a move to PostgreSQL, the folder's keys still belong to the SQLite file beside them.
    return (settings.DATA_DIR / DATABASE).exists() and any(
        (unpacked / key.name).exists() and (unpacked / key.name).read_bytes() != key.read_bytes()
        for key in data_folder.keys(settings.DATA_DIR)
    )


def _keep_present_data(replace: bool) -> Path:
    """Moves the current data to a new folder. SQLite's files may be damaged, so are not opened."""
    if not replace:
        raise CommandError(
            "This site already has data, so nothing was restored. "
            "Add --replace to set that data aside and restore in its place."
        )
    kept = Path(
        mkdtemp(prefix=f"{REPLACED}{timezone.now():%Y%m%dT%H%M%SZ}-", dir=settings.DATA_DIR)
    )
    if not settings.ENVIRONMENT_KEYS:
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
    if _may_be_a_copy(unpacked):
        trial_copy.mark()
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
