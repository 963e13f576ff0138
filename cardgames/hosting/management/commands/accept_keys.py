from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from cardgames.hosting import exclusive_access
from cardgames.hosting.keys import checksums


class Command(BaseCommand):
    help = "Makes the keys in use the site's, in place of lost ones. Stop the server first."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with exclusive_access.require_no_server():
                checksums.record()
        except DatabaseError as error:
            raise CommandError(f"Cannot use the database: {error}") from error
        place = "the environment" if settings.ENVIRONMENT_KEYS else settings.DATA_DIR
        self.stdout.write(f"The keys in {place} are now the site's. Copy them to any other server.")
