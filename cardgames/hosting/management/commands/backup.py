from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from cardgames.hosting.backups import create


class Command(BaseCommand):
    help = "Writes the data and the keys to one file. People may play meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="Where to write it, such as cardgames.zip.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        create.save(file)
        contents = (
            "It holds the keys and every hand: keep it private."
            if create.includes_keys(file)
            else "It holds every hand: keep it private.\nIt is in the data folder, so the "
            "environment's keys are not in it. Keep a copy of them, and of it, somewhere else."
        )
        self.stdout.write(f"Backed up {connection.settings_dict['NAME']} to {file}. {contents}")
