from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.common.admin import ReadOnly
from cardgames.common.admin_lists import ExactSearch, GameFilter, LongList
from cardgames.decks.models import Deck


@admin.register(Deck)
class DeckAdmin(ReadOnly, LongList, ExactSearch, admin.ModelAdmin[Deck]):
    """Staff play too, so they see neither a deck's cards nor its name, which may give them away."""

    list_display = ["id", "owner", "slug", "changed_at"]
    fields = ["id", "owner", "slug", "changed_at"]
    list_filter = [GameFilter]
    list_select_related = ["owner"]
    search_fields = ["id"]
    search_help_text = _("A deck’s id, or its owner’s whole name.")

    def found_by(self, term: str) -> Q:
        return Q(pk=term.lower()) | Q(owner__in=User.objects.named_like(term))
