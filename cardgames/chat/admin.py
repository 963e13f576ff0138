from django.contrib import admin

from cardgames.chat.models import Line
from cardgames.common.admin import ReadOnly


@admin.register(Line)
class LineAdmin(ReadOnly, admin.ModelAdmin[Line]):
    """Searching for a room's id gives its conversation."""

    list_display = ["sent_at", "room", "number", "author", "text", "is_hidden"]
    list_select_related = ["room", "author"]
    search_fields = ["room__id__exact", "=author__username"]
    ordering = ["-id"]
    fields = ["room", "number", "author", "text", "sent_at", "is_hidden"]
    show_full_result_count = False
    view_on_site = False
