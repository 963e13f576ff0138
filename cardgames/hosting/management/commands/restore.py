from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from cardgames.hosting.backups import restore, trial_copy
from cardgames.hosting.command_lines import restore_command
from cardgames.hosting.keys.formats import BOTH_VARIABLES


class Command(BaseCommand):
    help = "Checks a backup, and puts its data and keys in place. Stop the server first."
    # System checks would open the database, which may be missing or damaged.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A backup, or a folder that --replace kept.")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="Restore even if the site has data, which is then kept in the data folder.",
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        restored = restore.restore(file, replace=replace)
        self.stdout.write(
            f"Restored {file} into {connection.settings_dict['NAME']}.\n"
            f"The site is as it was on {restored.saved_at:%Y-%m-%d at %H:%M} UTC. "
            "Deletions, bans and results since then are undone."
        )
        if not restored.had_keys:
            self.stdout.write(f"It holds no keys: serve it with its site's {BOTH_VARIABLES}.")
        kept = restored.kept
        if kept:
            self.stdout.write(f"What was there before is in {kept}.")
        if kept and settings.DISKLESS:
            self.stdout.write("If this disk does not last, copy that folder to one that does.")
        if kept and restore.is_set_aside_data(kept):
            self.stdout.write(f"To undo this, run:\n  {restore_command(kept)}")
        if trial_copy.is_marked():
            self.stdout.write(trial_copy.warning())
