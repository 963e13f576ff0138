"""The kinds of notice about clubs, and their wording."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.clubs.models import Club, ClubWebhook, Membership
from cardgames.notifications.kinds import Described, Group, Kind, NoticeText, declare
from cardgames.notifications.models import Notice, Subject

# Only the latest news of a person's place in a club is kept.
THREAD = "club"


def club_subject(club: Club) -> Subject:
    return Subject.of("club", club)


def _describe_promotions(notices: Sequence[Notice]) -> Described:
    organisers = Membership.objects.select_related("club").filter(
        user__in={notice.user_id for notice in notices},
        club__in=[notice.subject_id for notice in notices],
        is_organiser=True,
    )
    clubs = {each.club_id: each.club for each in organisers}
    for notice in notices:
        if club := clubs.get(notice.subject_id):
            text = _("You are now an organiser of the club “%(club)s”.") % {"club": club}
            yield notice, NoticeText(text, club.get_absolute_url())


def _describe_departures(notices: Sequence[Notice]) -> Described:
    clubs = Club.objects.in_bulk([notice.subject_id for notice in notices])
    for notice in notices:
        if club := clubs.get(notice.subject_id):
            yield notice, NoticeText(_departure(notice, club), reverse("clubs"))


def _departure(notice: Notice, club: Club) -> str:
    """Someone who has been removed is not told a name that the club took afterwards."""
    if notice.kind == CLUB_CLOSED.key:
        return _("The club “%(club)s” has closed.") % {"club": club}
    if club.renamed_at and club.renamed_at >= notice.queued_at:
        return _("An organiser removed you from a club.")
    return _("An organiser removed you from the club “%(club)s”.") % {"club": club}


def _describe_webhooks(notices: Sequence[Notice]) -> Described:
    turned_off = ClubWebhook.objects.select_related("club").filter(
        club__in=[notice.subject_id for notice in notices],
        club__memberships__user=notices[0].user_id,
        club__memberships__is_organiser=True,
        turned_off_at__isnull=False,
    )
    webhooks = {webhook.club_id: webhook for webhook in turned_off}
    for notice in notices:
        if webhook := webhooks.get(notice.subject_id):
            text = _("Posts from the club “%(club)s” no longer go to %(service)s.")
            names = {"club": webhook.club, "service": webhook.get_service_display()}
            yield notice, NoticeText(text % names, reverse("club_webhook", args=[webhook.club_id]))


MADE_ORGANISER = declare(
    Kind(
        "made_organiser",
        gettext_lazy("You become a club’s organiser"),
        _describe_promotions,
        action=gettext_lazy("Go to the club"),
        icon="club",
        thread=THREAD,
        group=Group.TOURNAMENTS,
    )
)
REMOVED = declare(
    Kind(
        "removed_from_club",
        gettext_lazy("An organiser removes you from a club"),
        _describe_departures,
        action=gettext_lazy("See your clubs"),
        icon="close",
        thread=THREAD,
        group=Group.TOURNAMENTS,
    )
)
CLUB_CLOSED = declare(
    Kind(
        "club_closed",
        gettext_lazy("Your club closes"),
        _describe_departures,
        action=gettext_lazy("See your clubs"),
        icon="close",
        thread=THREAD,
        group=Group.TOURNAMENTS,
    )
)
CLUB_WEBHOOK_OFF = declare(
    Kind(
        "club_webhook_off",
        gettext_lazy("Posts to your club’s chat app stop"),
        _describe_webhooks,
        action=gettext_lazy("See why"),
        group=Group.TOURNAMENTS,
        rank=9,
    )
)
