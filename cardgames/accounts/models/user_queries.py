"""Finds users by name, and keeps the keys of their names right in writes that skip `save`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

from django.db import models
from django.db.models import Q

from cardgames.accounts.look_alikes import folded, name_key

if TYPE_CHECKING:
    from cardgames.accounts.models.users import User  # noqa: F401 (named in the base classes below)

# For each name, the fields that hold its `name_key` and its `folded` form.
KEY_FIELDS = {
    "username": ("name_key", "folded_name"),
    "display_name": ("display_name_key", "folded_display_name"),
}


def keys_of(field: str, name: str) -> dict[str, str]:
    return dict(zip(KEY_FIELDS[field], (name_key(name), folded(name)), strict=True))


def name_contains(text: str) -> Q:
    """Matches this text in either name, in any case. It scans the table."""
    return Q(folded_name__contains=folded(text)) | Q(folded_display_name__contains=folded(text))


class UserQuerySet(models.QuerySet["User"]):
    def named(self, name: str) -> Self:
        """Finds the users with this name in any case or normal form, this very spelling first."""
        return self.filter(folded_name=folded(name)).closest_to(name)

    def named_like(self, name: str) -> Self:
        """Finds the users whose name is this one or a look-alike of it."""
        return self.filter(Q(name_key=name_key(name)) | Q(folded_name=folded(name)))

    def closest_to(self, name: str) -> Self:
        """Puts this spelling first. Two names from an earlier release may now count as one."""
        return self.order_by(models.Case(models.When(username=name, then=0), default=1), "pk")

    def members_called(self, name: str) -> Self:
        """Finds the members, but not guests, whose name or display name looks like this."""
        is_shown_as = Q(display_name_key__in={name_key(name), name_key(folded(name))})
        return (self.named_like(name) | self.filter(is_shown_as)).filter(is_guest=False)

    def update(self, **values: Any) -> int:
        for field in KEY_FIELDS.keys() & values.keys():
            values |= keys_of(field, values[field])
        return super().update(**values)

    def bulk_create(self, objs: Iterable[Any], *args: Any, **options: Any) -> list[Any]:
        users = list(objs)
        for user in users:
            user.set_keys(KEY_FIELDS)
        return super().bulk_create(users, *args, **options)
