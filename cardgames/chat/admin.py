"""The admin's read-only list of chat lines."""

from django.contrib import admin

from cardgames.chat.models import Line
from cardgames.common.admin.long_lists import CappedPaginator, LongList
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch


@admin.register(Line)
class LineAdmin(ReadOnly, LongList, ListSearch, admin.ModelAdmin[Line]):
    """Lists all lines. Search for a room's id to read its conversation."""

    list_display = ["sent_at", "room", "number", "author", "text", "is_hidden"]
    list_select_related = ["room", "author"]
    paginator = CappedPaginator
    ordering = ["-id"]
    fields = ["room", "number", "author", "text", "mentioned", "sent_at", "is_hidden"]
    view_on_site = False
