from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from cardgames.hosting.backups import trial_copy


class Command(BaseCommand):
    help = "Makes a restored trial copy the real site, which sends mail, pushes and webhooks."

    def handle(self, *args: Any, **options: Any) -> str:
        try:
            if not trial_copy.is_marked():
                return "This is not a trial copy."
            trial_copy.unmark()
        except DatabaseError as error:
            raise CommandError(f"Cannot use the database: {error}") from error
        return "This is now the real site. It sends mail, pushes and webhooks, with no restart."
