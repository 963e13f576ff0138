from django.contrib import admin

from cardgames.common.admin import ReadOnly
from cardgames.decks.models import Deck


@admin.register(Deck)
class DeckAdmin(ReadOnly, admin.ModelAdmin[Deck]):
    """Staff play too, so they see neither a deck's cards nor its name, which may give them away."""

    list_display = ["id", "owner", "slug", "changed_at"]
    fields = ["id", "owner", "slug", "changed_at"]
    list_filter = ["slug"]
    list_select_related = ["owner"]
    search_fields = ["=id", "owner__username"]
