from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.common.admin import ReadOnly
from cardgames.common.admin_lists import CappedPaginator, ExactSearch, GameFilter, LongList
from cardgames.ratings.models import Rating, RatingChange


@admin.register(Rating)
class RatingAdmin(ReadOnly, LongList, ExactSearch, admin.ModelAdmin[Rating]):
    list_display = ["user", "slug", "points", "played"]
    list_filter = [GameFilter]
    list_select_related = ["user"]
    search_fields = ["user__username"]
    search_help_text = _("A player’s whole name.")
    ordering = ["slug", "-points"]

    def found_by(self, term: str) -> Q:
        return Q(user__in=User.objects.named_like(term))


@admin.register(RatingChange)
class RatingChangeAdmin(ReadOnly, LongList, ExactSearch, admin.ModelAdmin[RatingChange]):
    list_display = ["made_at", "user", "slug", "match_id", "place", "before", "after"]
    list_filter = [GameFilter]
    list_select_related = ["user"]
    search_fields = ["match_id"]
    search_help_text = _("A match’s id, or a player’s whole name.")
    sortable_by = ()
    ordering = ["-pk"]
    paginator = CappedPaginator

    def found_by(self, term: str) -> Q:
        return Q(match_id=term.lower()) | Q(user__in=User.objects.named_like(term))
