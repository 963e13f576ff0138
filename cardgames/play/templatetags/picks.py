"""Filters that mark a move's cards on a table that is only to be looked at."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from html import unescape

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

# It can only match a tag, because the quotes and angle brackets in any text have been escaped.
PICKABLE = re.compile(r'<button\s[^>]*\bdata-pick="([^"]*)"[^>]*(?=>)')
NEXT_STEP = re.compile(r'<span class="next-step">[^<]*</span>')


@register.filter
def shown_picked(html: SafeString, picks: Iterable[str]) -> SafeString:
    """Marks what these picks name, and disables all but the cards, which can still be zoomed.

    It drops the instructions on what to tap next.
    """
    wanted = Counter(picks)

    def mark(tag: re.Match[str]) -> str:
        pick = unescape(tag[1])
        wanted[pick] -= 1
        marks = ' aria-pressed="true" data-pointed' if wanted[pick] >= 0 else ""
        return tag[0] + marks + ("" if " data-card" in tag[0] else " disabled")

    return mark_safe(PICKABLE.sub(mark, NEXT_STEP.sub("", html)))


@register.filter
def aimed_at(html: SafeString, picks: Collection[str]) -> SafeString:
    """Marks what these picks name for `scrolling.js` to keep in sight."""

    def mark(tag: re.Match[str]) -> str:
        return tag[0] + (" data-aimed-at" if unescape(tag[1]) in picks else "")

    return mark_safe(PICKABLE.sub(mark, html))
