from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.common.admin import ReadOnly
from cardgames.common.admin_lists import CappedPaginator, GameFilter, LongList
from cardgames.ratings.models import Rating, RatingChange


@admin.register(Rating)
class RatingAdmin(ReadOnly, LongList, admin.ModelAdmin[Rating]):
    list_display = ["user", "slug", "points", "played"]
    list_filter = [GameFilter]
    list_select_related = ["user"]
    search_fields = ["user__username"]
    ordering = ["slug", "-points"]


@admin.register(RatingChange)
class RatingChangeAdmin(ReadOnly, LongList, admin.ModelAdmin[RatingChange]):
    list_display = ["made_at", "user", "slug", "match_id", "place", "before", "after"]
    list_filter = [GameFilter]
    list_select_related = ["user"]
    search_fields = ["match_id"]
    search_help_text = _("A match’s id, or a player’s whole name.")
    sortable_by = ()
    ordering = ["-pk"]
    paginator = CappedPaginator

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[RatingChange], search_term: str
    ) -> tuple[QuerySet[RatingChange], bool]:
        """Exact searches, which an index answers."""
        if not (term := search_term.strip()):
            return queryset, False
        named = User.objects.named_like(term)
        return queryset.filter(Q(match_id=term.lower()) | Q(user__in=named)), False
