"""Creates a player's report of a chat line, a name, a player or a text, and notifies staff."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.look_alikes import folded
from cardgames.accounts.models import User
from cardgames.chat.models import Line
from cardgames.common.refusals import Refused
from cardgames.moderation.models import Report
from cardgames.moderation.notices import NEW_REPORT, subject_of
from cardgames.moderation.reports import evidence
from cardgames.moderation.staff import conflicts_of_interest, visibility
from cardgames.moderation.texts import Text
from cardgames.notifications.notify import draft, queue

MAX_REPORTS_PER_HOUR = 10


class TooManyReports(Refused):
    """The reporter is over the hourly limit, and may try again later."""


def report_line(reporter: User, line: Line, reason: str) -> Report:
    """Reports a line from `evidence.readable_line`. Repeating it returns the first report."""
    report = Report(about=Report.About.LINE, line=line, reason=reason)
    report.player, report.player_name = line.author, evidence.full_name(line.author)
    report.copies = evidence.lines_around(line)
    return _save_report(report, reporter)


def report_name(reporter: User, name: str, topic: str, reason: str, note: str = "") -> Report:
    """Reports whoever has this name, and behaves the same if nobody has it.

    Otherwise a blocked person could tell their blocker's name from an unused one.
    """
    if player := User.objects.named(name).first():
        return report_player(reporter, player, topic, reason, note)
    return _save_report(Report(about=topic, reason=reason, note=note, player_name=name), reporter)


@transaction.atomic
def report_player(reporter: User, player: User, topic: str, reason: str, note: str = "") -> Report:
    """Reports a player's name or conduct. A reporter can have one open report of each."""
    report = Report(about=topic, reason=reason, note=note)
    report.player, report.player_name = player, evidence.full_name(player)
    if topic == Report.About.PLAYER:
        report.copies = evidence.lines_said_to(reporter, player)
    _save_report(report, reporter)
    report.matches.set(evidence.played_together(reporter, player))
    return report


def report_text(reporter: User, text: Text, reason: str, note: str = "") -> Report:
    """Reports whoever wrote the name of a club or a tournament, or an organiser's reason."""
    assert text.author
    report = Report(about=text.kind, text_id=text.id, text=text.words, reason=reason, note=note)
    report.player, report.player_name = text.author, evidence.full_name(text.author)
    return _save_report(report, reporter)


@transaction.atomic
def _save_report(report: Report, reporter: User) -> Report:
    """Saves the report unless it is a duplicate, and notifies the staff who can decide it.

    The reporter's lock makes a repeat wait, and then find the first report.
    """
    if reporter == report.player:
        raise Refused(_("You cannot report yourself."))
    User.objects.lock(reporter.pk)
    alike = reporter.reports_made.filter(player=report.player, about=report.about, line=report.line)
    alike = alike.filter(text_id=report.text_id, text=report.text)
    if report.player is None:
        names = set(alike.values_list("player_name", flat=True))
        same = [name for name in names if folded(name) == folded(report.player_name)]
        alike = alike.filter(player_name__in=same)
    if report.line and (first := alike.first()):
        return first
    if alike.filter(status=Report.Status.OPEN).exists():
        raise Refused(_("You have reported this already, and a moderator will look at it."))
    _check_rate(reporter)
    report.reporter = reporter
    report.save()
    staff = visibility.staff_who_can_decide("change_report", about=report.player)
    impartial = [
        each for each in staff if not conflicts_of_interest.in_report(each, report).objection
    ]
    queue([draft(NEW_REPORT, each.pk, subject_of(report)) for each in impartial])
    return report


def _check_rate(reporter: User) -> None:
    if not rate_limits.take(
        reporter, "reports", limit=MAX_REPORTS_PER_HOUR, seconds=rate_limits.HOUR
    ):
        message = ngettext(
            "You can make %(limit)d report in an hour. Try again later.",
            "You can make %(limit)d reports in an hour. Try again later.",
            MAX_REPORTS_PER_HOUR,
        )
        raise TooManyReports(message % {"limit": MAX_REPORTS_PER_HOUR})
