"""Names permissions and groups in the reader's language. Django stores their names in English."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin
from django.contrib.auth.models import Group, Permission
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cardgames.moderation.staff.roles import GROUP

ACTIONS = {
    "add": _("Can add"),
    "change": _("Can change"),
    "delete": _("Can delete"),
    "view": _("Can view"),
}


def permission_name(permission: Permission) -> str:
    """A model's own permissions have names that are marked with `gettext_noop`."""
    kind = permission.content_type
    action = ACTIONS.get(permission.codename.removesuffix(f"_{kind.model}"))
    return f"{kind} | {action or gettext(permission.name)}"


def group_name(group: Group) -> str:
    return gettext(GROUP) if group.name == GROUP else group.name


class NamesRights(admin.ModelAdmin[Any]):
    """Translates the choices of a form whose many-to-many fields are groups and permissions."""

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_manytomany(db_field, request, **kwargs)
        if db_field.related_model is Group:
            field.label_from_instance = group_name
        else:
            field.label_from_instance = permission_name
            field.queryset = field.queryset.select_related("content_type")
        return field


admin.site.unregister(Group)


@admin.register(Group)
class NamedGroupAdmin(NamesRights, GroupAdmin):
    list_display = ("shown_name",)

    @admin.display(description=pgettext_lazy("of a group", "name"), ordering="name")
    def shown_name(self, group: Group) -> str:
        return group_name(group)
