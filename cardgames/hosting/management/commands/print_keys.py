from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from cardgames.hosting.backups import databases, restore
from cardgames.hosting.keys import checksums, formats


class Command(BaseCommand):
    help = "Prints the keys of this site, or of a backup, as environment variables."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="A backup to read them from.")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> str:
        try:
            found = restore.keys_in(file) if file else _keys_of_this_site()
        except (DatabaseError, OSError) as error:
            raise CommandError(f"Cannot read the keys: {error}") from error
        if not found.keys() >= formats.VARIABLES.keys():
            raise CommandError(f"{file} holds no pair of keys. Look in its site's environment.")
        try:
            return formats.as_variables(found)
        except formats.BadKeyError as error:
            raise CommandError(f"The push_key {error}.") from None


def _keys_of_this_site() -> dict[str, str]:
    # Any command creates keys in an empty data folder, and those belong to no site.
    if not databases.holds_a_site():
        raise CommandError(
            f"There is no site in {connection.settings_dict['NAME']} yet. "
            "For a new site, run new_keys."
        )
    checksums.check()
    return checksums.in_use()
