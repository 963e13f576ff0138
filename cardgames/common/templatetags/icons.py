from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

# Each is a stroked path on a 24 by 24 grid.
PATHS = {
    "back": "M15 5l-7 7 7 7",
    "bell": "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 21h4",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "bot": "M5 9h14v10H5zM12 9V5M9 13v1M15 13v1M2 13v3M22 13v3",
    "chat": "M4 5h16v11h-9l-4 4v-4H4z",
    "bulb": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "check": "M5 13l4 4L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "download": "M12 3v12M8 11l4 4 4-4M5 17v4h14v-4",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "flag": "M5 21V4h13l-3 4 3 4H5",
    "last": "M6 5l7 7-7 7M18 5v14",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "next": "M9 5l7 7-7 7",
    "pause": "M8 5v14M16 5v14",
    "person": "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c1-8 15-8 16 0",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
    "shield": "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
    "sun": "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1"
    "M5 19l1-1M18 6l1-1",
    "zoom": "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M10 7v6M7 10h6",
}


@register.simple_tag
def icon(name: str) -> SafeString:
    """A decorative icon: the text beside it, or an `aria-label`, must carry the meaning."""
    markup = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return format_html(markup, PATHS[name])
