"""Keeps the admin's lists of very large tables fast, by avoiding full counts and scans."""

from functools import cached_property
from typing import Any, ClassVar

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import registry

MAX_COUNTED = 10_000


class LongList:
    """A `ModelAdmin` mixin that turns off the unfiltered total and the facet counts."""

    show_full_result_count: ClassVar[bool] = False
    show_facets: ClassVar[Any] = admin.ShowFacets.NEVER


class CappedPaginator(Paginator[Any]):
    """Stops counting at `MAX_COUNTED` rows, since millions take seconds. Search finds the rest."""

    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.order_by().values("pk")[:MAX_COUNTED].count()


def game_names() -> dict[str, str]:
    """Each game's name in the reader's language, by its slug."""
    return {game.slug: gettext(game.name) for game in registry.current()}


class GameColumn:
    """Gives a list `shown_game`, which names the game of a row's `slug`, and searches by it."""

    search_fields: ClassVar[Any] = ["slug"]

    @admin.display(description=_("game"), ordering="slug")
    def shown_game(self, row: Any) -> str:
        return game_names().get(row.slug) or str(row.slug)


class GameFilter(admin.SimpleListFilter):
    """Filters by game, with choices from the registry. Django's own filter would scan the table."""

    title = _("game")
    parameter_name = "slug"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(game_names().items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return (
            queryset.filter(slug=self.value())
            if self.value() in dict(self.lookup_choices)
            else queryset
        )
