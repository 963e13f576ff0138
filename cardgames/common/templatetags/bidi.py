"""Built-in filters that stop right-to-left user text from reordering the text around it.

`{{ user }}` is isolated already, and needs no filter in a sentence.
"""

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.engine.text import bidi

register = template.Library()
register.filter(bidi.isolate)
register.filter(bidi.isolate_ltr)


@register.filter
def clipped(name: object) -> SafeString:
    """Wraps a name that CSS truncates in `<bdi>`, or a right-to-left one would lose its start."""
    html = escape(name).replace(bidi.FIRST_STRONG_ISOLATE, '<bdi class="clipped">')
    return SafeString(html.replace(bidi.END_OF_ISOLATE, "</bdi>"))
