"""Adds the chat to a match's admin page. It is here because `matches` cannot import tables."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from cardgames.chat.models import Line
from cardgames.matches.admin.pages import MatchAdmin
from cardgames.matches.models import Match

MAX_LINES = 500

admin.site.unregister(Match)


@admin.register(Match)
class MatchWithChatAdmin(MatchAdmin):
    change_form_template = "moderation/admin_match.html"

    def page_context(self, request: HttpRequest, match: Match) -> dict[str, Any]:
        context = super().page_context(request, match)
        if not request.user.has_perm("chat.view_line"):
            return context
        lines = Line.objects.filter(room__table__match=match).select_related("author")
        latest = list(lines.order_by("-number")[:MAX_LINES])[::-1]
        return context | {"may_read_chat": True, "chat": latest, "most_lines": MAX_LINES}
