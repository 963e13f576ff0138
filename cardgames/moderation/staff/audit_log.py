"""Writes what staff do to the audit log, which is Django's `LogEntry`."""

from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model

from cardgames.accounts.models import User
from cardgames.common.languages import in_english


def record(staff: User, subject: Model, message: str, flag: int = CHANGE) -> None:
    """Adds an entry. Call it in the act's transaction, so that both are stored or neither."""
    with in_english():
        LogEntry.objects.log_actions(staff.pk, [subject], flag, message)
