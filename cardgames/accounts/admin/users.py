"""The admin page for users."""

from typing import Any, cast

import allauth.account.admin  # noqa: F401  (it must register its page before we can remove it)
from allauth.account.models import EmailAddress
from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cardgames.accounts import administrators
from cardgames.accounts.auth import recovery
from cardgames.accounts.models import User
from cardgames.common.admin.search import ListSearch
from cardgames.common.refusals import Refused

RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")
ADMINISTRATORS_FIELDS = ("is_active", "is_staff", "is_superuser")

# Anyone who could add an address on allauth's page could reset any password, even a superuser's.
admin.site.unregister(EmailAddress)


class UserForm(forms.ModelForm[User]):
    def clean(self) -> None:
        super().clean()
        if not all(self.cleaned_data.get(field, True) for field in ADMINISTRATORS_FIELDS):
            try:
                administrators.check_not_the_last(self.instance)
            except Refused as refusal:
                raise forms.ValidationError(str(refusal)) from None


@admin.register(User)
class UserAdmin(ListSearch, admin.ModelAdmin[User]):
    """Never shows or sets a password. Only a superuser may change staff, or anyone's rights."""

    form = UserForm
    list_display = ("username", "display_name", "email", "is_staff", "is_active", "date_joined")
    list_filter = ("is_staff", "is_active", "is_guest")
    ordering = ("-pk",)
    filter_horizontal = ("groups", "user_permissions")
    readonly_fields = ("is_guest", "email_state", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "display_name", "email", "time_zone", "is_active")}),
        (_("History"), {"fields": readonly_fields}),
        (_("Rights"), {"fields": RIGHTS}),
    )

    def found_by(self, word: str) -> Q:
        return Q(pk__in=User.objects.shown_with(word))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Other people's matches refer to the row.
        return False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        if obj and obj.is_deleted:
            return False
        if obj and not cast(User, request.user).may_act_on(obj):
            return False
        return super().has_change_permission(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        locked = () if cast(User, request.user).is_superuser else RIGHTS
        return (*self.readonly_fields, *locked)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        # A filter such as ?password__startswith= would spell out a hash letter by letter.
        return not lookup.startswith("password") and super().lookup_allowed(lookup, value, request)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        recovery.change_email(obj, obj.email)
        # Writing every field would undo a sanction that came since the row was read.
        obj.save(update_fields=set(form.changed_data).difference(self.filter_horizontal))
