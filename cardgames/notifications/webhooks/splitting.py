"""Splits a long list of lines into posts that each fit their service's limit."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.notifications.models import Webhook
from cardgames.notifications.webhooks.formats import Post, fits

# A title and one line of these lengths fit every service, however they are escaped.
MAX_TITLE_CHARACTERS = 150
MAX_LINE_CHARACTERS = 500


def split(webhook: Webhook, whole: Post, most_posts: int) -> list[Post]:
    """Returns at least one post. If lines are left over, the last post ends by counting them."""
    title = _one_line(whole.title, MAX_TITLE_CHARACTERS)
    left = [line for each in whole.lines if (line := _one_line(each, MAX_LINE_CHARACTERS))]
    posts: list[Post] = []
    while not posts or (left and len(posts) < most_posts):
        # Translators: The title of each later part of a long post to a chat app.
        heading = _("%(title)s (continued)") % {"title": title} if posts else title
        empty = replace(whole, title=heading, lines=[])
        is_last = len(posts) + 1 == most_posts
        count = _lines_that_fit(webhook, empty, left, is_last=is_last)
        posts.append(_filled(empty, left, count, is_last=is_last))
        left = left[count:]
    return posts


def _lines_that_fit(webhook: Webhook, empty: Post, lines: Sequence[str], *, is_last: bool) -> int:
    for count in range(1, len(lines)):
        if not fits(webhook, _filled(empty, lines, count + 1, is_last=is_last)):
            return count
    return len(lines)


def _filled(empty: Post, lines: Sequence[str], count: int, *, is_last: bool) -> Post:
    shown, more = list(lines[:count]), len(lines) - count
    if is_last and more:
        text = ngettext(
            "There is %(count)d more line on the site.",
            "There are %(count)d more lines on the site.",
            more,
        )
        shown.append(text % {"count": more})
    return replace(empty, lines=shown)


def _one_line(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"
