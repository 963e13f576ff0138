"""What `serve` and `runserver` do before they answer anyone, and what they tell the host."""

import shlex
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.module_loading import import_string

from cardgames.common.hosting import data_folder, environment, network, postgresql
from cardgames.common.hosting.backups import databases, saving


@contextmanager
def claim(host: str, port: int) -> Iterator[socket.socket]:
    """Take the port and the data folder, which only a site with several servers may share."""
    with ExitStack() as stack:
        listener = stack.enter_context(network.listen(host, port))
        lock = settings.DATA_DIR / data_folder.SERVER_LOCK
        try:
            stack.enter_context(data_folder.lock(lock, wait=False, shared=settings.SEVERAL_SERVERS))
        except data_folder.FolderInUseError:
            raise CommandError(
                f"Another server is already using the data folder {settings.DATA_DIR}. "
                "Stop it, or set CARDGAMES_DATA_DIR to another folder."
            ) from None
        network.allow(host)
        settings.LISTENING_URL = network.url_for_others(host, port)
        yield listener


def migrate() -> None:
    """Servers that start together take turns. On SQLite, a backup comes before any change."""
    name = connection.settings_dict["NAME"]
    try:
        _refuse_lost_database(name)
        if connection.vendor == "sqlite" and not Path(name).exists():
            Path(name).touch(mode=0o600)  # The host may have made the folder for all to read.
        with postgresql.schema_lock():
            _refuse_newer_data()
            _apply_migrations()
        saving.end_upgrade()
    except (DatabaseError, OSError) as error:
        raise CommandError(f"Cannot use the database {name}: {error}") from error


def _refuse_lost_database(name: str) -> None:
    """An empty site would look well, and its daily backups would push out the good ones."""
    if connection.vendor != "sqlite" or databases.holds_a_site():
        return
    if backup := saving.newest():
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
        saving.save_before_upgrade()
    call_command("migrate", interactive=False, verbosity=0)


def make_keys() -> None:
    """Before their first use, so that the first backup and any other server can have them."""
    for path in settings.KEY_MAKERS:
        import_string(path)()


def greeting(host: str, port: int) -> str:
    lines = [*_addresses(host, port), f"Data folder: {settings.DATA_DIR}"]
    if settings.SITE_URL.startswith("https:") and not settings.PROXIES:
        lines.append("Set CARDGAMES_PROXIES, or all visitors will share one rate limit.")
    if settings.DEBUG:
        lines.append("Debug is on: error pages show secrets. Let no one else reach this server.")
    if not get_user_model().objects.filter(is_superuser=True).exists():
        lines += ["To make an administrator, run:", f"  {_own_command()} createsuperuser"]
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _addresses(host: str, port: int) -> Iterator[str]:
    if settings.SITE_URL:
        yield f"Cardgames is at {settings.SITE_URL}/ (listening on {host}, port {port})"
        return
    yield f"Cardgames is at {network.url(host, port)}"
    if host in network.EVERY_INTERFACE:
        for address in network.local_addresses():
            yield f"Friends on your network can join at {network.url(address, port)}"


def restore_command(source: Path) -> str:
    # A host's `cardgames` may be a wrapper that sets the user and the database. Its path is not.
    program = "cardgames" if Path(sys.argv[0]).name == "cardgames" else _own_command()
    return f"{program} restore --replace {shlex.quote(str(source))}"


def _own_command() -> str:
    """How to run this installation on this data, from any folder of another terminal."""
    script = Path(sys.argv[0]).absolute()
    if script.name == "manage.py":
        words = [sys.executable, str(script)]
    elif script.name == "cardgames":
        words = [str(script)]
    else:
        words = [sys.executable, "-m", "cardgames"]
    if environment.text("CARDGAMES_DATA_DIR"):
        return f"CARDGAMES_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {shlex.join(words)}"
    return shlex.join(words)
