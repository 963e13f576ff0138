"""A background job that expires unanswered invitations and closes idle tables."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.lobby.models import INVITATION_DAYS, Invitation, Table
from cardgames.lobby.notices import LAPSED, CloseReason
from cardgames.lobby.tables import invitations, lifecycle
from cardgames.lobby.tables.locked_table import lock_table
from cardgames.realtime.periodic import periodic_job

logger = logging.getLogger(__name__)

IDLE_TABLE_DAYS = 30
BATCH = 50


@periodic_job(every=timedelta(minutes=1))
def run() -> bool:
    _for_each_table(lapsed := _lapsed().values_list("table", flat=True)[:BATCH], _end_lapsed)
    _for_each_table(idle := _idle().values_list("pk", flat=True)[:BATCH], _close_idle)
    return BATCH in (len(lapsed), len(idle))


def _lapsed() -> QuerySet[Invitation]:
    sent_by = timezone.now() - timedelta(days=INVITATION_DAYS)
    return Invitation.objects.filter(sent_at__lte=sent_by).order_by("sent_at")


def _idle() -> QuerySet[Table]:
    touched_by = timezone.now() - timedelta(days=IDLE_TABLE_DAYS)
    untouched = Table.objects.still_open().filter(touched_at__lte=touched_by)
    return untouched.exclude(room__lines__sent_at__gt=touched_by)


def _for_each_table(table_ids: Iterable[str], work: Callable[[Table], None]) -> None:
    for table_id in set(table_ids):
        try:
            # `lock_table` refuses if a request has just started or cancelled the table.
            with suppress(Refused), lock_table(table_id, touch=False) as table:
                work(table)
        except Exception:
            logger.exception("Could not expire table %s.", table_id)


def _end_lapsed(table: Table) -> None:
    for invitation in _lapsed().filter(table=table):
        invitations.end(table, invitation.user_id, tell_host=LAPSED)
    lifecycle.close_if_unwanted_rematch(table)


def _close_idle(table: Table) -> None:
    if _idle().filter(pk=table.pk).exists():
        lifecycle.close(table, CloseReason.EXPIRED)
