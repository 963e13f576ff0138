"""Builds the admin's front page queues: reports, appeals, failed deliveries, stuck matches."""

from datetime import datetime
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.matches.admin.stuck_matches import stuck_matches
from cardgames.moderation.models import Appeal, Report
from cardgames.moderation.staff import visibility
from cardgames.notifications.models import Delivery
from games.engine.text.bidi import isolate

MAX_SHOWN = 5


class QueueItem(NamedTuple):
    text: str
    url: str
    since: datetime
    detail: str = ""


class Queue(NamedTuple):
    title: str
    total: int
    items: list[QueueItem]
    url: str


def queues_for(staff: User) -> list[Queue]:
    """Returns the queues that this member of staff has permission to view."""
    makers = {
        "moderation.view_report": _reports,
        "moderation.view_appeal": _appeals,
        "notifications.view_delivery": _deliveries,
        "matches.view_match": _matches,
    }
    return [make(staff) for permission, make in makers.items() if staff.has_perm(permission)]


def _reports(staff: User) -> Queue:
    reports = visibility.reports_for(staff).filter(status=Report.Status.OPEN).order_by("pk")
    items = [_report_item(each, staff) for each in reports[:MAX_SHOWN]]
    url = reverse("admin:moderation_report_changelist", query={"status__exact": "open"})
    return Queue(_("Open reports"), reports.count(), items, url)


def _report_item(report: Report, staff: User) -> QueueItem:
    # The note could tell a reported superuser who wrote it.
    note = "" if report.player_id == staff.pk else report.note
    words = next((copy.text for copy in report.copies if copy.is_reported), report.text or note)
    kind, quoted = report.get_about_display(), isolate(words)
    text = f"{report.shown_name}: {report.get_reason_display()}"
    return QueueItem(
        text, report.admin_url, report.made_at, f"{kind}: “{quoted}”" if words else kind
    )


def _appeals(staff: User) -> Queue:
    appeals = visibility.appeals_for(staff).filter(status=Appeal.Status.OPEN).order_by("pk")
    items = [
        QueueItem(str(each.sanction), each.admin_url, each.made_at) for each in appeals[:MAX_SHOWN]
    ]
    url = reverse("admin:moderation_appeal_changelist", query={"status__exact": "open"})
    return Queue(_("Open appeals"), appeals.count(), items, url)


def _deliveries(staff: User) -> Queue:
    failed = Delivery.objects.for_staff()
    items = [
        QueueItem(
            f"{each}: {each.error_text}", _page("notifications_delivery", each.pk), each.queued_at
        )
        for each in failed.select_related("user").order_by("-pk")[:MAX_SHOWN]
    ]
    url = reverse("admin:notifications_delivery_changelist", query={"failed": "yes"})
    return Queue(_("Failed deliveries"), failed.count(), items, url)


def _matches(staff: User) -> Queue:
    stuck = stuck_matches().order_by("moved_at")
    items = [
        QueueItem(f"{each.game_name} {each.pk}", _page("matches_match", each.pk), each.moved_at)
        for each in stuck[:MAX_SHOWN]
    ]
    url = reverse("admin:matches_match_changelist", query={"state": "stuck"})
    return Queue(_("Stuck matches"), stuck.count(), items, url)


def _page(model: str, pk: object) -> str:
    return reverse(f"admin:{model}_change", args=[pk])
