"""Copies a consistent snapshot of a whole database, within or between SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from cardgames.hosting.backups.archive import too_new

ROWS_AT_A_TIME = 1000
_ALIAS = "backup"


def has_data() -> bool:
    """Whether the site's database exists, even if it is damaged. It creates no SQLite file."""
    if connection.vendor == "sqlite":
        path = Path(connection.settings_dict["NAME"])
        return path.exists() and path.stat().st_size > 0
    return MigrationRecorder(connection).has_table()


def holds_a_site() -> bool:
    """Whether the database has been migrated. SQLite recreates a lost file with no tables."""
    return has_data() and MigrationRecorder(connection).has_table()


def is_from_a_newer_version() -> bool:
    """Whether the site's database has had a migration that this version does not know."""
    return _has_unknown_migrations(MigrationLoader(connection))


def export(path: Path) -> None:
    """Copies the site's database to a new SQLite file, without blocking writers."""
    path.touch(mode=0o600)
    with _opened(path) as copy:
        if connection.vendor == "sqlite":
            # This copies rows and not pages, whose free space may hold deleted rows.
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(path)])
        else:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                _copy(connections[DEFAULT_DB_ALIAS], copy)
        _check_integrity(copy)


def check(path: Path) -> None:
    """Raises unless the SQLite file is sound, holds a whole site, and is from no newer version."""
    with _opened(path) as database:
        _check_integrity(database)
        models = _models(database)
        if settings.AUTH_USER_MODEL not in {model._meta.label for model in models}:
            raise DatabaseError("its database holds no site")
        for model in models:
            # Reading a row fails if the table or any of its columns is missing.
            model._base_manager.using(database.alias).values_list().first()


def load_into_postgresql(path: Path) -> None:
    """Atomically replaces the site's tables with those of the SQLite file. Other tables stay."""
    with _opened(path) as source, transaction.atomic(), connection.cursor() as cursor:
        target = connections[DEFAULT_DB_ALIAS]
        for model in _models(target):
            table = connection.ops.quote_name(model._meta.db_table)
            cursor.execute(f"DROP TABLE IF EXISTS {table} CASCADE")
        _copy(source, target)


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    entry = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}
    complete = connections.configure_settings({DEFAULT_DB_ALIAS: entry})[DEFAULT_DB_ALIAS]
    connections[_ALIAS] = database = SQLite(complete, _ALIAS)
    try:
        yield database
    finally:
        database.close()
        del connections[_ALIAS]


def _check_integrity(database: Database) -> None:
    with database.cursor() as cursor:
        cursor.execute("PRAGMA quick_check")
        if cursor.fetchall() != [("ok",)]:
            raise DatabaseError("the database is damaged")


def _has_unknown_migrations(loader: MigrationLoader) -> bool:
    replaced = {old for new in loader.disk_migrations.values() for old in new.replaces}
    return bool(set(loader.applied_migrations) - loader.disk_migrations.keys() - replaced)


def _models(database: Database) -> list[type[Model]]:
    """Returns the models as of this database's own migrations, so that an old one can be copied."""
    loader = MigrationLoader(database)
    if _has_unknown_migrations(loader):
        raise too_new()
    state = loader.project_state(sorted(set(loader.applied_migrations) & loader.graph.nodes.keys()))
    models: list[type[Model]] = [MigrationRecorder.Migration]
    models += state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def _copy(source: Database, target: Database) -> None:
    models = _models(source)
    # The editor checks foreign keys as it closes, so the tables may be filled in any order.
    with target.schema_editor() as editor:
        for model in models:
            if not model._meta.auto_created:
                editor.create_model(model)
        for model in models:
            _copy_rows(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            editor.execute(statement, None)


def _copy_rows(model: type[Model], source: Database, target: Database) -> None:
    """Copies a table by plain SQL, since saving through the model would reset `auto_now` fields."""
    fields: list[Any] = [each for each in model._meta.local_concrete_fields if not each.generated]
    table = target.ops.quote_name(model._meta.db_table)
    columns = ", ".join(target.ops.quote_name(field.column) for field in fields)
    insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    stored = model._base_manager.using(source.alias).order_by()
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator()
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_A_TIME)):
            cursor.executemany(insert, batch)
