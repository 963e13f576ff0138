"""The notice that a person's webhook has been turned off."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.notifications.kinds import Described, Kind, NoticeText, declare
from cardgames.notifications.models import Notice, Webhook


def _describe(notices: Sequence[Notice]) -> Described:
    turned_off = Webhook.objects.filter(turned_off_at__isnull=False).only("service")
    webhooks = turned_off.in_bulk(int(notice.subject_id) for notice in notices)
    for notice in notices:
        if webhook := webhooks.get(int(notice.subject_id)):
            text = _("Your notices no longer go to %(service)s, because they did not get through.")
            service = webhook.get_service_display()
            yield notice, NoticeText(text % {"service": service}, reverse("own_webhook"))


WEBHOOK_OFF = declare(
    Kind(
        "webhook_off",
        gettext_lazy("Your chat app cannot be reached"),
        _describe,
        action=gettext_lazy("See why"),
    )
)
