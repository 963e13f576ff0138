"""Filters for people's text, which every template has. `{{ user }}` needs none in a sentence."""

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.engine import bidi

register = template.Library()
register.filter(bidi.isolate)
register.filter(bidi.isolate_ltr)


@register.filter
def clipped(name: object) -> SafeString:
    """For a name that CSS cuts short. A right-to-left one needs a box, or would lose its start."""
    html = escape(name).replace(bidi.FIRST_STRONG_ISOLATE, '<bdi class="clipped">')
    return SafeString(html.replace(bidi.END_OF_ISOLATE, "</bdi>"))
