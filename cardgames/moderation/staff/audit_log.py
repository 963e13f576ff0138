from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model

from cardgames.accounts.models import User


def record(staff: User, subject: Model, message: str, flag: int = CHANGE) -> None:
    """Call it in the transaction of the act, so that neither is stored without the other."""
    LogEntry.objects.log_actions(staff.pk, [subject], flag, message)
