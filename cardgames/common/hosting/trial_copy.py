"""Keeps a copy of the site, restored to try a backup, from sending to the real site's people.

`restore` marks data that may not be in its own place. Serving at the address of the backup's site
takes the mark away: the data is then the site itself, back after a disaster.

The mark is a file in the data folder or, where that folder need not last, an empty table. It
cannot be a model's field, since a backup is restored with the tables of the version that made it.
"""

from pathlib import Path

from django.conf import settings
from django.db import connection

from cardgames.common.hosting import data_folder
from cardgames.common.models import SiteIdentity

SMTP = "django.core.mail.backends.smtp.EmailBackend"
NO_MAIL = "django.core.mail.backends.dummy.EmailBackend"
TABLE = "cardgames_trial_copy"


def mark() -> None:
    if settings.DISKLESS:
        with connection.cursor() as cursor:
            cursor.execute(f"CREATE TABLE IF NOT EXISTS {TABLE} ()")
    else:
        _file().touch()


def unmark() -> None:
    _file().unlink(missing_ok=True)
    if _has_table():
        with connection.cursor() as cursor:
            cursor.execute(f"DROP TABLE IF EXISTS {TABLE}")


def is_marked() -> bool:
    return _file().exists() or _has_table()


def silence_if_copy(port: int) -> None:
    """Turns mail and pushes off in a copy. The site itself records its address, for its backups."""
    address = settings.SITE_URL or f"http://127.0.0.1:{port}"
    if is_marked() and not _is_the_sites_own(address):
        settings.DUE_WORK = [job for job in settings.DUE_WORK if job != settings.OUTBOX_JOB]
        if settings.EMAIL_BACKEND == SMTP:
            settings.EMAIL_BACKEND = NO_MAIL
    else:
        unmark()
        SiteIdentity.objects.update(address=address)


def _file() -> Path:
    return Path(settings.DATA_DIR, data_folder.TRIAL_COPY)


def _has_table() -> bool:
    return connection.vendor == "postgresql" and TABLE in connection.introspection.table_names()


def _is_the_sites_own(address: str) -> bool:
    if recorded := SiteIdentity.objects.get().address:
        return address == recorded
    # Version 0.1.0 recorded no address. Its backups are tried without the site's settings.
    return bool(settings.SITE_URL or settings.MAIL_ENABLED)
