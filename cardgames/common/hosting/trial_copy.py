"""Keeps a copy of the site, restored to try a backup, from sending to the real site's people.

`restore` marks a folder that did not hold the backup's site before. Serving at the address of that
site takes the mark away: the folder then holds the site itself, back after a disaster.
"""

from pathlib import Path

from django.conf import settings

from cardgames.common.hosting import data_folder
from cardgames.common.models import SiteIdentity

SMTP = "django.core.mail.backends.smtp.EmailBackend"
NO_MAIL = "django.core.mail.backends.dummy.EmailBackend"


def mark() -> Path:
    """The file that is there for as long as the data counts as a copy."""
    return Path(settings.DATA_DIR, data_folder.TRIAL_COPY)


def silence_if_copy(port: int) -> None:
    """Turns mail and pushes off in a copy. The site itself records its address, for its backups."""
    address = settings.SITE_URL or f"http://127.0.0.1:{port}"
    if mark().exists() and not _is_the_sites_own(address):
        settings.DUE_WORK = [job for job in settings.DUE_WORK if job != settings.OUTBOX_JOB]
        if settings.EMAIL_BACKEND == SMTP:
            settings.EMAIL_BACKEND = NO_MAIL
    else:
        mark().unlink(missing_ok=True)
        SiteIdentity.objects.update(address=address)


def _is_the_sites_own(address: str) -> bool:
    if recorded := SiteIdentity.objects.get().address:
        return address == recorded
    # Version 0.1.0 recorded no address. Its backups are tried without the site's settings.
    return bool(settings.SITE_URL or settings.MAIL_ENABLED)
