"""The notice that a club's webhook has been turned off."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.clubs.webhook_models import ClubWebhook
from cardgames.notifications.kinds import Described, Group, Kind, NoticeText, declare
from cardgames.notifications.models import Notice


def _describe(notices: Sequence[Notice]) -> Described:
    turned_off = ClubWebhook.objects.select_related("club").filter(
        club__in=[notice.subject_id for notice in notices],
        club__memberships__user=notices[0].user_id,
        club__memberships__is_organiser=True,
        turned_off_at__isnull=False,
    )
    webhooks = {webhook.club_id: webhook for webhook in turned_off}
    for notice in notices:
        if webhook := webhooks.get(notice.subject_id):
            text = _("Posts from %(club)s no longer go to %(service)s: they did not get through.")
            names = {"club": webhook.club, "service": webhook.get_service_display()}
            yield notice, NoticeText(text % names, reverse("club_webhook", args=[webhook.club_id]))


CLUB_WEBHOOK_OFF = declare(
    Kind(
        "club_webhook_off",
        gettext_lazy("Your club’s chat app cannot be reached"),
        _describe,
        action=gettext_lazy("See why"),
        group=Group.TOURNAMENTS,
        rank=9,
    )
)
