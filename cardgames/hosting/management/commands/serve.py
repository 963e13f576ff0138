from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError
from django.db import connections

from cardgames.hosting import data_folder, environment, sqlite_checkpoints, startup, static_files
from cardgames.hosting.backups import create
from cardgames.hosting.server.daphne import Server


class Command(BaseCommand):
    help = "Brings the database up to date and serves the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="The address to listen on; 0.0.0.0 lets your network in (default: %(default)s).",
        )
        parser.add_argument(
            "--port", type=int, help="The port to listen on (default: the variable PORT, or 8000)."
        )

    def handle(self, *args: Any, host: str, port: int | None, **options: Any) -> None:
        host = host.strip("[]") or "127.0.0.1"
        if port is None:
            port = _port_from_environment()
        with startup.reserve_port_and_folder(host, port) as listener:
            with data_folder.lock(settings.DATA_DIR / data_folder.STARTUP_LOCK, wait=True):
                startup.prepare_database()
                static_files.collect_if_changed()
            banner = startup.banner(host, port)
            connections.close_all()
            with create.daily():
                Server(listener, on_ready=lambda: self._print(banner)).run()
            sqlite_checkpoints.empty_log()
        self._print("Cardgames has stopped.")

    def _print(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _port_from_environment() -> int:
    """Reads PORT. Other programs use it too, so it affects only this command's port."""
    try:
        return environment.port("PORT", default=8000)
    except ImproperlyConfigured as error:
        raise CommandError(error) from error
