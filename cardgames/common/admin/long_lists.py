"""What keeps the admin's longest lists quick."""

from functools import cached_property
from typing import Any, ClassVar

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games import registry

MOST_COUNTED = 10_000


class LongList:
    """Counts the rows that were asked for, once, and no others."""

    show_full_result_count: ClassVar[bool] = False
    show_facets: ClassVar[Any] = admin.ShowFacets.NEVER


class CappedPaginator(Paginator[Any]):
    """For millions of rows, which take seconds to count. A search reaches the older ones."""

    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.order_by().values("pk")[:MOST_COUNTED].count()


class GameFilter(admin.SimpleListFilter):
    """Django's own filter would read every row to learn which games there are."""

    title = _("game")
    parameter_name = "slug"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(game.slug, game.name) for game in registry.current()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return (
            queryset.filter(slug=self.value())
            if self.value() in dict(self.lookup_choices)
            else queryset
        )
