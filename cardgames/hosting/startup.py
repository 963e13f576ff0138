"""The start-up steps of `serve` and `runserver`: locks, checks, migrations and the banner."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from cardgames.hosting import advisory_locks, data_folder
from cardgames.hosting.backups import create, databases, trial_copy
from cardgames.hosting.command_lines import full_command, restore_command
from cardgames.hosting.keys import checksums
from cardgames.hosting.keys.formats import BOTH_VARIABLES
from cardgames.hosting.server import addresses


@contextmanager
def reserve_port_and_folder(host: str, port: int) -> Iterator[socket.socket]:
    """Binds the port and locks the data folder, which only a multi-server site may share."""
    with ExitStack() as stack:
        listener = stack.enter_context(addresses.listen(host, port))
        lock = settings.DATA_DIR / data_folder.SERVER_LOCK
        try:
            stack.enter_context(data_folder.lock(lock, wait=False, shared=settings.SEVERAL_SERVERS))
        except data_folder.FolderInUseError:
            raise CommandError(
                f"Another server is already using the data folder {settings.DATA_DIR}. "
                "Stop it, or set CARDGAMES_DATA_DIR to another folder."
            ) from None
        addresses.allow(host)
        settings.LISTENING_URL = addresses.url_for_others(host, port)
        yield listener


def prepare_database() -> None:
    """Checks the database's version and keys, and migrates it: on SQLite, after a backup.

    Servers that start together take turns, so the first records its keys and the rest must match.
    """
    name = connection.settings_dict["NAME"]
    try:
        _refuse_lost_database(name)
        with advisory_locks.schema_lock():
            _refuse_newer_data()
            checksums.check()
            _apply_migrations()
            checksums.record()
        create.end_upgrade()
    except (DatabaseError, OSError) as error:
        raise CommandError(f"Cannot use the database {name}: {error}") from error


def _refuse_lost_database(name: str) -> None:
    """Refuses to start empty if there are backups, which new daily ones would rotate out."""
    if connection.vendor != "sqlite" or databases.holds_a_site():
        return
    if backup := create.newest():
        raise CommandError(
            f"The database {name} is missing or empty, but this site has backups. "
            f"To restore the newest, run:\n  {restore_command(backup)}\n"
            f"To start afresh with an empty site, move {backup.parent} somewhere else."
        )


def _refuse_newer_data() -> None:
    if databases.is_from_a_newer_version():
        raise CommandError(
            "A newer version of Cardgames has changed this database. "
            "Install that version again, or restore a backup from before the upgrade."
        )


def _apply_migrations() -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if connection.vendor == "sqlite" and executor.loader.applied_migrations:
        create.save_before_upgrade()
    call_command("migrate", interactive=False, verbosity=0)


def banner(host: str, port: int) -> str:
    """Returns the text to print at start-up: the URLs, the data folder and any advice."""
    lines = [*_addresses(host, port), f"Data folder: {settings.DATA_DIR}", *_persistence_advice()]
    if settings.DISKLESS:
        lines += _advice_for_a_platform(host)
    if settings.SITE_URL.startswith("https:") and not settings.PROXIES:
        lines.append("Set CARDGAMES_PROXIES, or all visitors will share one rate limit.")
    if trial_copy.is_marked():
        lines.append(trial_copy.warning())
    if settings.DEBUG:
        lines.append("Debug is on: error pages show secrets. Let no one else reach this server.")
    if not get_user_model().objects.filter(is_superuser=True).exists():
        lines += ["To make an administrator, run:", f"  {full_command()} createsuperuser"]
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _persistence_advice() -> Iterator[str]:
    """Says whether the data folder must persist, and which variables would make it disposable."""
    if settings.DISKLESS:
        yield "Nothing in it needs to last."
    elif settings.ENVIRONMENT_KEYS:
        yield "The database is in it. If that folder does not last, set DATABASE_URL."
    elif settings.POSTGRESQL:
        yield f"The keys are in it. If that folder does not last, set {BOTH_VARIABLES}."
        yield f"To see their values, run this here:\n  {full_command()} print_keys"


def _advice_for_a_platform(host: str) -> Iterator[str]:
    if host == "127.0.0.1":
        yield "Only this machine can connect. For a proxy on another, add --host 0.0.0.0."
    if not settings.SITE_URL:
        yield "Set CARDGAMES_URL to the public address, or requests for it will be refused."


def _addresses(host: str, port: int) -> Iterator[str]:
    if settings.SITE_URL:
        yield f"Cardgames is at {settings.SITE_URL}/ (listening on {host}, port {port})"
        return
    yield f"Cardgames is at {addresses.url(host, port)}"
    if host in addresses.EVERY_INTERFACE:
        for address in addresses.local_addresses():
            yield f"Friends on your network can join at {addresses.url(address, port)}"
