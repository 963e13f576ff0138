"""The kinds of notice about reports, appeals, sanctions, names and reset links."""

from collections.abc import Sequence
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.accounts.models import Sanction
from cardgames.clubs.models import Club
from cardgames.moderation.models import Appeal, Report, ResetLink
from cardgames.moderation.sanctions.headlines import headline
from cardgames.notifications.kinds import Described, Group, Kind, NoticeText, declare
from cardgames.notifications.models import Notice, Subject, Way
from cardgames.tournaments.access import visible_to
from cardgames.tournaments.models import Tournament

Row = TypeVar("Row", bound=Model)

# These are stored in notices, and must never change.
SUBJECT_TYPES = {
    Report: "report",
    Appeal: "appeal",
    Sanction: "sanction",
    ResetLink: "resetlink",
    Club: "club",
    Tournament: "tournament",
}

RESET_LINK_MADE = gettext_lazy("A member of staff made a link that resets your password.")
RESET_LINK_ADVICE = gettext_lazy(
    "If you did not ask for it, tell the site’s host and change your password."
)


def subject_of(row: Report | Appeal | Sanction | ResetLink | Club | Tournament) -> Subject:
    return Subject.of(SUBJECT_TYPES[type(row)], row)


def _with_rows(notices: Sequence[Notice], rows: QuerySet[Row]) -> list[tuple[Notice, Row]]:
    """Pairs each notice with the row that it is about, skipping any not found in `rows`."""
    ids = [int(notice.subject_id) for notice in notices]
    found = rows.in_bulk(ids)
    return [(notice, found[pk]) for notice, pk in zip(notices, ids, strict=True) if pk in found]


def _describe_new_reports(notices: Sequence[Notice]) -> Described:
    for notice, report in _with_rows(notices, Report.objects.filter(status=Report.Status.OPEN)):
        text = _("A new report waits for a moderator: %(reason)s.")
        yield notice, NoticeText(text % {"reason": report.get_reason_display()}, report.admin_url)


def _describe_new_appeals(notices: Sequence[Notice]) -> Described:
    waiting = Appeal.objects.filter(status=Appeal.Status.OPEN, sanction__user__is_deleted=False)
    for notice, appeal in _with_rows(notices, waiting):
        yield notice, NoticeText(_("A new appeal waits for a moderator."), appeal.admin_url)


def _describe_results(notices: Sequence[Notice]) -> Described:
    for notice, report in _with_rows(notices, Report.objects.select_related("player")):
        yield notice, NoticeText(_result_of(report), reverse("house_rules"))


def _result_of(report: Report) -> str:
    is_upheld = report.status == Report.Status.UPHELD
    if report.text_id:
        # The reporter chose words, and may not know who wrote them.
        return (
            _("A moderator agreed with your report of an organiser’s words, and has acted.")
            if is_upheld
            else _("A moderator looked at your report of an organiser’s words, and took no action.")
        )
    text = (
        _("A moderator agreed with your report about %(name)s, and has acted. Thank you.")
        if is_upheld
        else _("A moderator looked at your report about %(name)s, and took no action.")
    )
    return text % {"name": report.player or report.player_name}


def _describe_sanctions(notices: Sequence[Notice]) -> Described:
    for notice, sanction in _with_rows(notices, Sanction.objects.select_related("user", "appeal")):
        appeal = getattr(sanction, "appeal", None)
        if sanction.lifted_at:
            text = _("A moderator has lifted a sanction on you.")
        elif appeal and appeal.status == Appeal.Status.REFUSED:
            text = _("A moderator has turned down your appeal.")
        else:
            text = headline(sanction)
        yield notice, NoticeText(text, reverse("own_sanctions"))


def _describe_renamings(notices: Sequence[Notice]) -> Described:
    reader, ids = notices[0].user_id, [notice.subject_id for notice in notices]
    clubs = Club.objects.of(reader).filter(named_by=None).in_bulk(ids)
    tournaments = visible_to(reader).in_bulk(ids)
    for notice in notices:
        if club := clubs.get(notice.subject_id):
            text = _("A moderator has reset the name of your club. It is now “%(name)s”.")
            yield notice, NoticeText(text % {"name": club}, club.get_absolute_url())
        elif tournament := tournaments.get(notice.subject_id):
            text = _("A moderator has reset the name of your tournament. It is now “%(name)s”.")
            yield notice, NoticeText(text % {"name": tournament}, tournament.get_absolute_url())


def _describe_reset_links(notices: Sequence[Notice]) -> Described:
    for notice in notices:
        yield notice, NoticeText(str(RESET_LINK_MADE), reverse("own_sanctions"))


NEW_REPORT = declare(
    Kind(
        "new_report",
        gettext_lazy("A new report"),
        _describe_new_reports,
        icon="flag",
        is_for_staff=True,
    )
)
NEW_APPEAL = declare(
    Kind(
        "new_appeal",
        gettext_lazy("A new appeal"),
        _describe_new_appeals,
        icon="flag",
        is_for_staff=True,
    )
)
REPORT_RESULT = declare(
    Kind(
        "report_result", gettext_lazy("The result of your report"), _describe_results, icon="shield"
    )
)
SANCTION = declare(
    Kind(
        "sanction",
        gettext_lazy("Word from a moderator"),
        _describe_sanctions,
        action=gettext_lazy("Read why"),
        icon="shield",
    )
)
RENAMED = declare(
    Kind(
        "renamed_by_staff",
        gettext_lazy("A moderator resets the name of your club or tournament"),
        _describe_renamings,
        ways=(Way.PUSH,),
        icon="shield",
        group=Group.TOURNAMENTS,
        rank=100,
    )
)
# Push only: `staff.reset_links` sends the mail itself, whatever the person's preferences.
RESET_LINK = declare(
    Kind(
        "reset_link",
        gettext_lazy("Staff make a reset link for you"),
        _describe_reset_links,
        ways=(Way.PUSH,),
        icon="shield",
    )
)
