"""The `shown_picked` filter, which draws a move's cards as picked on a table that has no picker."""

import re
from collections import Counter
from collections.abc import Iterable
from html import unescape

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

# It can only match a tag, because the quotes and angle brackets in any text have been escaped.
PICKABLE = re.compile(r'<button\s[^>]*\bdata-pick="([^"]*)"[^>]*(?=>)')


@register.filter
def shown_picked(html: SafeString, picks: Iterable[str]) -> SafeString:
    """Marks what these picks name, and disables all but the cards, which can still be zoomed."""
    wanted = Counter(picks)

    def mark(tag: re.Match[str]) -> str:
        pick = unescape(tag[1])
        wanted[pick] -= 1
        marks = ' aria-pressed="true" data-pointed' if wanted[pick] >= 0 else ""
        return tag[0] + marks + ("" if " data-card" in tag[0] else " disabled")

    return mark_safe(PICKABLE.sub(mark, html))
