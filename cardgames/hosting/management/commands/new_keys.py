from typing import Any

from django.core.management import BaseCommand

from cardgames.hosting.keys import formats
from cardgames.hosting.keys.formats import PUSH_KEY, SECRET_KEY


class Command(BaseCommand):
    help = "Prints a new pair of keys as environment variables. It stores and changes nothing."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> str:
        keys = {SECRET_KEY: formats.new_secret_key(), PUSH_KEY: formats.new_push_key()}
        return formats.as_variables(keys)
