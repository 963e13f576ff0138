"""Makes the demo's database where there is none, and removes it again if filling it fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from cardgames.hosting import data_folder, exclusive_access, startup

# Collected styles and scripts, and what operating systems put in a folder that is otherwise empty.
NOT_DATA = {"static", "lost+found", ".DS_Store"}


@contextmanager
def new_database() -> Iterator[None]:
    """Migrates an empty site, and runs the block in one transaction."""
    try:
        # Taking the lock makes a file, so we look first. We look again under the lock, since a
        # server or another `demo` may have come and gone in between.
        _refuse_data()
        with exclusive_access.require_no_server():
            _refuse_data()
            try:
                startup.prepare_database()
                with transaction.atomic():
                    yield
            except BaseException:
                _remove_database()
                raise
    except (DatabaseError, OSError) as error:
        # PostgreSQL's later lines quote the row.
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Cannot make the demo: {reason}") from error


def _refuse_data() -> None:
    """It does not open a SQLite file, since even that may write to it."""
    if any(map(_is_data, settings.DATA_DIR.iterdir())):
        raise CommandError(
            f"The data folder {settings.DATA_DIR} already has data, so no demo was made. "
            "Set CARDGAMES_DATA_DIR to a new or empty folder."
        )
    if connection.vendor == "postgresql" and connection.introspection.table_names():
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} already has data, so no demo was "
            "made. Set DATABASE_URL to an empty database, or unset it to use SQLite."
        )


def _is_data(path: Path) -> bool:
    """Keys do not count, because loading the settings has just made one."""
    locks = {data_folder.SERVER_LOCK, data_folder.STARTUP_LOCK}
    return path.name not in NOT_DATA | locks and not data_folder.KEY_NAME.fullmatch(path.name)


def _remove_database() -> None:
    connection.close()
    if connection.vendor == "sqlite":
        for name in data_folder.DATABASE_FILES:
            (settings.DATA_DIR / name).unlink(missing_ok=True)
        return
    tables = connection.introspection.django_table_names()
    tables.append(MigrationRecorder.Migration._meta.db_table)
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {', '.join(map(connection.ops.quote_name, tables))}")
