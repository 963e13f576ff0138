"""Tags that render a time in the user's stored zone, or else UTC, and name the zone.

`static/common/local_time.js` then rewrites them in the browser's own zone.
"""

from datetime import UTC, datetime

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

FORMATS = {"time": "j M, H:i T", "day": "j F T"}


@register.simple_tag(takes_context=True)
def local_time(context: template.Context, moment: datetime) -> SafeString:
    return _draw(context, moment, "time")


@register.simple_tag(takes_context=True)
def local_day(context: template.Context, moment: datetime) -> SafeString:
    return _draw(context, moment, "day")


def _draw(context: template.Context, moment: datetime, format_name: str) -> SafeString:
    zone = getattr(context.get("user"), "zone", UTC)
    return format_html(
        '<local-time data-format="{}"><time datetime="{}">{}</time></local-time>',
        format_name,
        moment.isoformat(timespec="seconds"),
        date_format(moment.astimezone(zone), FORMATS[format_name]),
    )
