"""The kinds of notice about clubs, and their wording."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.clubs.models import Club, Membership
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
            sentence = (
                _("An organiser removed you from the club “%(club)s”.")
                if notice.kind == REMOVED.key
                else _("The club “%(club)s” has closed.")
            )
            yield notice, NoticeText(sentence % {"club": club}, reverse("clubs"))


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
