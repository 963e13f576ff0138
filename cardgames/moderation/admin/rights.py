"""Names permissions and groups in the reader's language. Django stores their names in English."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin
from django.contrib.auth.models import Group, Permission
from django.http import HttpRequest
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cardgames.moderation.staff.roles import GROUP, group_name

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


class NamesRights(admin.ModelAdmin[Any]):
    """Translates the choices of a form whose many-to-many fields are groups and permissions."""

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_manytomany(db_field, request, **kwargs)
        if db_field.related_model is Group:
            field.label_from_instance = lambda group: group_name(group.name)
        else:
            field.label_from_instance = permission_name
            field.queryset = field.queryset.select_related("content_type")
        return field


admin.site.unregister(Group)


@admin.register(Group)
class NamedGroupAdmin(NamesRights, GroupAdmin):
    actions = None  # Django labels each row's checkbox with its stored name.
    list_display = ("shown_name",)
    readonly_fields = ("shown_name",)
    change_form_template = "moderation/admin/translated_name_form.html"
    object_history_template = "moderation/admin/translated_name_history.html"

    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> Any:
        """The moderators' group keeps its name, by which `migrate` finds it."""
        return ("shown_name" if obj and obj.name == GROUP else "name", "permissions")

    @admin.display(description=pgettext_lazy("of a group", "name"), ordering="name")
    def shown_name(self, group: Group) -> str:
        return group_name(group.name)
