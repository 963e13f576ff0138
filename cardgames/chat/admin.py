from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.chat.models import Line
from cardgames.common.admin import ReadOnly
from cardgames.common.admin_lists import CappedPaginator, ExactSearch, LongList


@admin.register(Line)
class LineAdmin(ReadOnly, LongList, ExactSearch, admin.ModelAdmin[Line]):
    """Searching for a room's id gives its conversation."""

    list_display = ["sent_at", "room", "number", "author", "text", "is_hidden"]
    list_select_related = ["room", "author"]
    search_fields = ["room__id"]
    search_help_text = _("A room’s id, or an author’s whole name.")
    paginator = CappedPaginator
    ordering = ["-id"]
    fields = ["room", "number", "author", "text", "sent_at", "is_hidden"]
    view_on_site = False

    def found_by(self, term: str) -> Q:
        return Q(room=term.lower()) | Q(author__in=User.objects.named_like(term))
