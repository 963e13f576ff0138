"""Adds to a match's admin page what `matches` cannot import: its chat and its tournament."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.chat.models import Line
from cardgames.matches.admin.pages import MatchAdmin
from cardgames.matches.models import Match
from cardgames.tournaments.models import Entry

MAX_LINES = 500

admin.site.unregister(Match)


@admin.register(Match)
class MatchWithChatAdmin(MatchAdmin):
    change_form_template = "moderation/admin_match.html"

    def conflict_in(self, match: Match, staff: User) -> str:
        """Counts any match of their own tournament, whose result moves them in the standings."""
        if Entry.objects.filter(user=staff, tournament__rounds__pairings__match=match).exists():
            return _("You play in this match’s tournament.")
        return super().conflict_in(match, staff)

    def page_context(self, request: HttpRequest, match: Match) -> dict[str, Any]:
        context = super().page_context(request, match)
        if not request.user.has_perm("chat.view_line"):
            return context
        lines = Line.objects.filter(room__table__match=match).select_related("author")
        latest = list(lines.order_by("-number")[:MAX_LINES])[::-1]
        return context | {"may_read_chat": True, "chat": latest, "most_lines": MAX_LINES}
