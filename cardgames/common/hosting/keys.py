"""Checks the data folder's keys against the checksums that the database keeps of them.

With other keys a server would log out whoever reached it, and its pushes would be refused.
"""

import hashlib
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils.module_loading import import_string

from cardgames.common.hosting import data_folder
from cardgames.common.hosting.own_command import short_command
from cardgames.common.models import SiteIdentity


def check() -> None:
    """Raises if a key is empty, or is not the one that the database was last used with."""
    ours = _checksums(data_folder.keys(settings.DATA_DIR))
    wrong = [name for name, checksum in _recorded().items() if ours.get(name) != checksum]
    if wrong:
        raise CommandError(
            f"This database was used with another {' and '.join(sorted(wrong))} than "
            f"{settings.DATA_DIR} holds.\n"
            "Copy the right keys there, from the data folder of another of the site's servers or "
            "out of a backup, which is a zip.\n"
            "New keys log everyone out and end pushes. If you mean that, or the old ones are lost "
            f"for good, run:\n  {short_command()} accept_keys"
        )


def record() -> None:
    """Makes the folder's keys the site's. Call it under the schema lock."""
    # Each maker writes its key if it is missing, and returns the file.
    made = [import_string(maker)() for maker in settings.KEY_MAKERS]
    checksums = _checksums([settings.DATA_DIR / data_folder.SECRET_KEY, *made])
    SiteIdentity.objects.update_or_create(pk=1, defaults={"key_checksums": checksums})


def _recorded() -> dict[str, str]:
    # The check comes before migrations, so that a server with the wrong keys changes nothing.
    if SiteIdentity._meta.db_table not in connection.introspection.table_names():
        return {}
    return SiteIdentity.objects.values_list("key_checksums", flat=True).first() or {}


def _checksums(files: list[Path]) -> dict[str, str]:
    for key in files:
        if data_folder.is_empty(key):
            raise CommandError(data_folder.empty_key_advice(key))
    return {key.name: hashlib.sha256(key.read_bytes().strip()).hexdigest() for key in files}
