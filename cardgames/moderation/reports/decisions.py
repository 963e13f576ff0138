"""Upholds or dismisses a report.

If two staff decide at once, the first holds the locks on the player and the reports. The second
waits, finds the report closed, and is refused.
"""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.models import Sanction, User
from cardgames.common.admin.log_entries import Logged
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.moderation.models import Report
from cardgames.moderation.notices import REPORT_RESULT, subject_of
from cardgames.moderation.sanctions import impose_and_lift
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from cardgames.moderation.staff import audit_log, conflicts_of_interest
from cardgames.notifications.notify import notify


def uphold(staff: User, report: Report, ruling: Ruling | None) -> None:
    """Upholds the report and imposes the ruling. Pass `None` if it has been dealt with already."""
    _decide(staff, report, Report.Status.UPHELD, ruling)


def dismiss(staff: User, report: Report) -> None:
    """Dismisses the report without telling the reported player.

    In a chat of two, telling them would identify the reporter.
    """
    _decide(staff, report, Report.Status.DISMISSED, None)


@transaction.atomic
def _decide(staff: User, report: Report, status: Report.Status, ruling: Ruling | None) -> None:
    reports = _lock_open_reports(report)
    recusal = conflicts_of_interest.in_report(staff, report)
    recusal.check()
    imposed: list[Sanction] = []
    if ruling and report.player:
        imposed = impose_and_lift.impose(staff, report.player, ruling)
    done = Logged.REPORT_UPHELD if status == Report.Status.UPHELD else Logged.REPORT_DISMISSED
    for each in reports:
        each.status, each.decided_by, each.decided_at = status, staff, timezone.now()
        each.save(update_fields=["status", "decided_by", "decided_at"])
        each.sanctions.set(imposed)
        audit_log.record(staff, each, recusal.for_log(done))
        if each.reporter_id:
            notify(REPORT_RESULT, each.reporter_id, subject_of(each))


def _lock_open_reports(report: Report) -> list[Report]:
    """Locks the player, the report and other open reports of its words, and returns the reports."""
    same = Q(pk=report.pk)
    if report.line_id:
        same |= Q(line=report.line_id)
    if report.text_id:
        same |= Q(
            about=report.about, text_id=report.text_id, text=report.text, player=report.player_id
        )
    still_open = Report.objects.filter(same, status=Report.Status.OPEN)
    lock(User.objects.with_ids(report.player_id), still_open)
    reports = list(still_open.order_by("pk"))
    if report not in reports:
        raise Refused(_("This report has been decided already, so nothing more was done."))
    return reports
