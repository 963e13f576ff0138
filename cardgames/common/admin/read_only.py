from typing import Any

from django.http import HttpRequest


class ReadOnly:
    """For the admins and inlines of rows that only the site's own functions may change."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django lets a list be filtered by any field through its address, and with
        # `?seed__startswith=` that would spell out a secret one letter at a time.
        filters = getattr(self, "list_filter", ())
        offered = {getattr(each, "parameter_name", each) for each in filters}
        return lookup.removesuffix("__exact") in offered

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
