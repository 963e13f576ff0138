"""The `{% icon %}` tag, and the SVG path of each icon."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

# Each is a stroked path on a 24 by 24 grid.
PATHS = {
    "back": "M15 5l-7 7 7 7",
    "bell": "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 21h4",
    "bolt": "M14 2L5 14h6l-1 8 9-12h-6z",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "bot": "M5 9h14v10H5zM12 9V5M9 13v1M15 13v1M2 13v3M22 13v3",
    "bulb": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "calendar": "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
    "cards": "M10 3h10v15H10zM7 6L3 7l4 14 6-1",
    "chart": "M3 4v16h18M7 14l4-6 4 5 5-8",
    "chat": "M4 5h16v11h-9l-4 4v-4H4z",
    "check": "M5 13l4 4L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "club": "M3 11l9-8 9 8M5 10v11h14V10M10 21v-6h4v6",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "download": "M12 3v12M8 11l4 4 4-4M5 17v4h14v-4",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "flag": "M5 21V4h13l-3 4 3 4H5",
    "flame": "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-6 0 2 1 3 2 3 0-4 0-7 2-10z",
    "friends": "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20c1-7 13-7 14 0M16 5c4 1 4 5 0 6"
    "M19 15c2 1 3 3 3 5",
    "globe": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "hourglass": "M5 3h14M5 21h14M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
    "last": "M6 5l7 7-7 7M18 5v14",
    "link": "M10 7l3-3a5 5 0 0 1 7 7l-3 3M14 17l-3 3a5 5 0 0 1-7-7l3-3M9 15l6-6",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
    "mail": "M3 5h18v14H3zM3 7l9 6 9-6",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "next": "M9 5l7 7-7 7",
    "pause": "M8 5v14M16 5v14",
    "person": "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c1-8 15-8 16 0",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "question": "M7 8a5 5 0 1 1 8 4c-2 1-3 2-3 4M12 21v.1",
    "reload": "M20 13a8 8 0 1 1-3-7M18 2v5h-5",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
    "shield": "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
    "sun": "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1"
    "M5 19l1-1M18 6l1-1",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "unlink": "M10 7l3-3a5 5 0 0 1 7 7l-3 3M14 17l-3 3a5 5 0 0 1-7-7l3-3M4 4l2 2M18 18l2 2",
    "zoom": "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M10 7v6M7 10h6",
}


@register.simple_tag
def icon(name: str) -> SafeString:
    """Renders a decorative icon. Text beside it, or an `aria-label`, must carry the meaning."""
    markup = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return format_html(markup, PATHS[name])
