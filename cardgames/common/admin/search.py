"""The search box of every list in the admin."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from django.contrib.auth import get_user_model
from django.db import models
from django.db.models import Field, Model, Q, QuerySet
from django.db.models.options import Options
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cardgames.common.admin.long_lists import game_names
from cardgames.common.ids import ID_LENGTH
from cardgames.common.requests import whole_number
from cardgames.common.text_search import containing, has_word, words_of

NOTHING = Q(pk__in=[])


class ListSearch:
    """A `ModelAdmin` mixin that finds the rows whose columns contain every word typed.

    Model fields in `list_display` are searched automatically, except dates and booleans. List the
    fields behind computed columns in `search_fields`, and override `found_by` for text that no
    field holds. Neither may expose a secret.
    """

    opts: Options[Any]
    list_display: Any
    search_fields: ClassVar[Any]
    search_help_text: ClassVar[Any] = _("Any names, words, numbers or whole ids in the list.")

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        fields = {field.name for field in self.opts.fields}
        return [*(name for name in self.list_display if name in fields), *self.search_fields]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        paths = self.get_search_fields(request)
        for word in words_of(search_term):
            queryset = queryset.filter(found_in(queryset.model, paths, word) | self.found_by(word))
        return queryset, False

    def found_by(self, word: str) -> Q:
        """Returns an extra condition under which a row matches this word."""
        return NOTHING


def found_in(model: type[Model], paths: Sequence[str], word: str) -> Q:
    """Returns a condition for the rows that display this word in any of these fields."""
    return Q(NOTHING, *(_found_at(model, path, word) for path in paths), _connector=Q.OR)


def _found_at(model: type[Model], path: str, word: str) -> Q:
    """Matches one field path. Follows relations by subquery, which unlike a join uses an index."""
    name, _separator, rest = path.partition("__")
    field = model._meta.get_field(name)
    if isinstance(field, models.ManyToOneRel):
        rows = _rows(field.related_model, rest, word)
        return Q(pk__in=rows.values(field.field.name))
    if isinstance(field, models.ForeignKey) and rest:
        return Q((f"{name}__in", _rows(field.related_model, rest, word)))
    assert isinstance(field, Field)
    return _found_as_shown(field, word)


def _rows(model: Any, path: str, word: str) -> QuerySet[Any]:
    rows: QuerySet[Any] = model._base_manager.filter(_found_at(model, path, word))
    return rows


def _found_as_shown(field: "Field[Any, Any]", word: str) -> Q:
    """Matches the field's displayed value. A word that it cannot hold adds no SQL condition."""
    name, users = field.name, get_user_model()
    if field.related_model is users:
        return Q((f"{name}__in", users.objects.shown_with(word)))
    if field.choices:
        return _labelled(name, field.flatchoices, word)
    if isinstance(field, models.SlugField):
        return _labelled(name, game_names().items(), word)
    if isinstance(field, models.IntegerField):
        return NOTHING if (number := whole_number(word)) is None else Q((name, number))
    if _holds_ids(field):
        return Q((name, word.lower())) if len(word) == ID_LENGTH else NOTHING
    is_text = isinstance(field, models.CharField | models.TextField)
    return containing(name, word) if is_text else NOTHING


def _labelled(name: str, choices: Iterable[tuple[Any, Any]], word: str) -> Q:
    values = [value for value, label in choices if has_word(f"{value} {label}", word)]
    return Q((f"{name}__in", values))


def _holds_ids(field: "Field[Any, Any]") -> bool:
    stored = field.target_field if isinstance(field, models.ForeignKey) else field
    return stored.max_length == ID_LENGTH
