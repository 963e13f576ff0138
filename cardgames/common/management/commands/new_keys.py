from typing import Any

from django.core.management import BaseCommand

from cardgames.common.hosting import key_formats
from cardgames.common.hosting.key_formats import PUSH_KEY, SECRET_KEY


class Command(BaseCommand):
    help = "Prints a new pair of keys as environment variables. It stores and changes nothing."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> str:
        keys = {SECRET_KEY: key_formats.new_secret_key(), PUSH_KEY: key_formats.new_push_key()}
        return key_formats.as_variables(keys)
