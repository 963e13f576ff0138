"""Composes the content of one mail or one push from notices."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.common.i18n.dates import written
from cardgames.notifications.describe import DescribedNotice

NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class MessageItem:
    """One notice within a message: its sentence, its link and the label of its button."""

    text: str
    url: str
    action: str
    detail: str = ""


@dataclass(frozen=True)
class OutgoingMessage:
    """The content of one mail or one push."""

    title: str
    items: Sequence[MessageItem]
    deadline: datetime | None = None
    """The latest of the items' deadlines, after which the message is useless."""
    is_urgent: bool = False
    """Whether a push should wake a sleeping phone."""

    @property
    def url(self) -> str:
        """The page that every item links to, or the inbox if they differ."""
        urls = {item.url for item in self.items}
        return urls.pop() if len(urls) == 1 else reverse("inbox")


def for_notices(notices: Sequence[DescribedNotice], zone: tzinfo) -> OutgoingMessage:
    """Combines notices into one message, with the nearest deadline first."""
    ordered = sorted(notices, key=lambda each: each.message.deadline or NEVER)
    items = [item_for(each, zone) for each in ordered]
    several = ngettext(
        "%(count)d thing is waiting for you", "%(count)d things are waiting for you", len(items)
    )
    title = items[0].text if len(items) == 1 else several % {"count": len(items)}
    is_urgent = any(each.kind.needs_action or each.message.deadline for each in ordered)
    return OutgoingMessage(title, items, ordered[-1].message.deadline, is_urgent)


def for_test() -> OutgoingMessage:
    """Builds the message that the settings page's test button sends."""
    text = _("This is a test: Cardgames can reach you here.")
    item = MessageItem(text, reverse("notice_settings"), _("Choose your notices"))
    return OutgoingMessage(text, [item], is_urgent=True)


def item_for(described: DescribedNotice, zone: tzinfo) -> MessageItem:
    message, detail = described.message, ""
    if message.deadline:
        local = message.deadline.astimezone(zone)
        when = {"time": f"{local:%H:%M}", "day": written(local, "WEEKDAY_AND_DAY_FORMAT")}
        # Translators: An hour, a time zone’s abbreviation, and a date in the nominative.
        detail = _("You have until %(time)s %(zone)s on %(day)s.") % (
            when | {"zone": f"{local:%Z}"}
        )
    return MessageItem(message.text, message.url, str(described.kind.action), detail)
