"""Tags that render a time in the user's stored zone, or else UTC, and name the zone.

`static/common/local_time.js` then rewrites them in the browser's own zone.
"""

from datetime import UTC, datetime

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cardgames.common.i18n.dates import written

register = template.Library()
register.filter(written)

FORMATS = {"time": "DAY_AND_TIME_FORMAT", "day": "MONTH_DAY_FORMAT", "date": "LONG_DATE_FORMAT"}


@register.simple_tag(takes_context=True)
def local_time(context: template.Context, moment: datetime) -> SafeString:
    return _draw(context, moment, "time")


@register.simple_tag(takes_context=True)
def local_day(context: template.Context, moment: datetime) -> SafeString:
    return _draw(context, moment, "day")


@register.simple_tag(takes_context=True)
def local_date(context: template.Context, moment: datetime) -> SafeString:
    return _draw(context, moment, "date")


def _draw(context: template.Context, moment: datetime, format_name: str) -> SafeString:
    local = moment.astimezone(getattr(context.get("user"), "zone", UTC))
    return format_html(
        '<local-time data-format="{}"><time datetime="{}">{}</time></local-time>',
        format_name,
        moment.isoformat(timespec="seconds"),
        f"{written(local, FORMATS[format_name])} {local:%Z}",
    )
