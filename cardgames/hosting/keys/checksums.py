"""Checks the keys in use against the checksums that the database keeps of them.

With other keys a server would log out whoever reached it, and its pushes would be refused.
"""

import hashlib
from collections.abc import Mapping

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from cardgames.common.models import SiteIdentity
from cardgames.hosting import data_folder
from cardgames.hosting.command_lines import short_command
from cardgames.hosting.keys.formats import BOTH_VARIABLES, VARIABLES


def in_use() -> dict[str, str]:
    """Returns each key's text by file name, from the environment or else the data folder."""
    found: dict[str, str] = settings.ENVIRONMENT_KEYS or data_folder.read_keys(settings.DATA_DIR)
    for name, text in found.items():
        if not text.strip():
            raise CommandError(data_folder.empty_key_advice(settings.DATA_DIR / name))
    return found


def check() -> None:
    """Raises if a key is empty, or is not the one that the database was last used with."""
    recorded = _recorded()
    if wrong := _differing(recorded):
        raise CommandError(
            f"{_mismatch(wrong)}\n"
            "New keys log everyone out and end pushes. If you mean that, or the old ones are lost "
            f"for good, run:\n  {short_command()} accept_keys"
        )
    if settings.ENVIRONMENT_KEYS and not recorded and MigrationRecorder(connection).has_table():
        _check_against_key_files()


def record() -> None:
    """Stores the checksums of the keys in use. Call it under the schema lock."""
    if not settings.ENVIRONMENT_KEYS:
        data_folder.push_key(settings.DATA_DIR)
    ours = {name: text for name, text in in_use().items() if name in VARIABLES}
    SiteIdentity.objects.update_or_create(pk=1, defaults={"key_checksums": _checksums(ours)})


def mismatched_variables(others: Mapping[str, str]) -> str:
    """Names the environment variables whose keys differ from these, or returns "" if none does."""
    return " and ".join(VARIABLES[n] for n in _differing(_checksums(others)) if n in VARIABLES)


def _mismatch(wrong: list[str]) -> str:
    if settings.ENVIRONMENT_KEYS:
        return (
            f"This database was used with another {' and '.join(VARIABLES[n] for n in wrong)}.\n"
            f"`{short_command()} print_keys` prints the right keys: run it where the site last "
            "ran, or give it a backup."
        )
    return (
        f"This database was used with another {' and '.join(wrong)} than "
        f"{settings.DATA_DIR} holds.\n"
        "Copy the right keys there, from the data folder of another of the site's servers or "
        "out of a backup, which is a zip.\n"
        f"If that folder does not last, or the site had its keys from the environment, set "
        f"{BOTH_VARIABLES} instead. `{short_command()} new_keys` makes a new pair."
    )


def _check_against_key_files() -> None:
    """Compares the environment's keys with the key files, since 0.1.0 recorded no checksums."""
    if wrong := mismatched_variables(data_folder.read_keys(settings.DATA_DIR)):
        raise CommandError(
            f"{settings.DATA_DIR} holds other keys than {wrong}. Give the variables the contents "
            "of secret_key and push_key there or, if those are not this site's, move them away."
        )


def _differing(checksums: Mapping[str, str]) -> list[str]:
    ours = _checksums(in_use())
    return sorted(name for name, checksum in checksums.items() if ours.get(name) != checksum)


def _recorded() -> dict[str, str]:
    # The check comes before migrations, so that a server with the wrong keys changes nothing.
    if SiteIdentity._meta.db_table not in connection.introspection.table_names():
        return {}
    return SiteIdentity.objects.values_list("key_checksums", flat=True).first() or {}


def _checksums(keys: Mapping[str, str]) -> dict[str, str]:
    return {name: hashlib.sha256(text.strip().encode()).hexdigest() for name, text in keys.items()}
