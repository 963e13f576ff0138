"""Makes a model read-only in the admin."""

from typing import Any

from django.http import HttpRequest


class ReadOnly:
    """A mixin for admins and inlines that forbids adding, changing, deleting and hidden filters."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django accepts a filter on any field in the query string, so `?seed__startswith=` would
        # reveal a secret one letter at a time.
        filters = getattr(self, "list_filter", ())
        offered = {getattr(each, "parameter_name", each) for each in filters}
        return lookup.removesuffix("__exact") in offered

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
