from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

import allauth.account.admin  # noqa: F401  (it must register its page before we can remove it)
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from cardgames.accounts import recovery
from cardgames.accounts.models import SignupLink, User
from cardgames.accounts.signup_link_admin import SignupLinkAdmin

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[User]
else:
    ModelAdmin = admin.ModelAdmin

RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")

# Whoever could add an address there could reset the password of anyone, a superuser included.
admin.site.unregister(EmailAddress)
admin.site.register(SignupLink, SignupLinkAdmin)


@admin.register(User)
class UserAdmin(ModelAdmin):
    """Never shows or sets a password. Only a superuser may change staff, or anyone's rights."""

    change_form_template = "accounts/admin_user.html"
    list_display = ("username", "display_name", "email", "is_staff", "is_active", "date_joined")
    list_filter = ("is_staff", "is_active", "is_guest")
    search_fields = ("username", "display_name", "email")
    ordering = ("-pk",)
    filter_horizontal = ("groups", "user_permissions")
    readonly_fields = ("is_guest", "email_state", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "display_name", "email", "time_zone", "is_active")}),
        (_("History"), {"fields": readonly_fields}),
        (_("Rights"), {"fields": RIGHTS}),
    )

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

    def may_make_reset_link(self, request: HttpRequest, user: User) -> bool:
        staff = cast(User, request.user)
        if staff.has_perm("accounts.make_reset_link") and staff.may_act_on(user):
            return not user.is_deleted
        return self.has_change_permission(request, user)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["may_make_reset_link"] = self.may_make_reset_link(request, context["original"])
        return super().render_change_form(request, context, *args, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        locked = () if cast(User, request.user).is_superuser else RIGHTS
        return (*self.readonly_fields, *locked)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        # A filter such as ?password__startswith= would spell out a hash letter by letter.
        return not lookup.startswith("password") and super().lookup_allowed(lookup, value, request)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        recovery.change_email(obj, obj.email)
        super().save_model(request, obj, form, change)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link)
        reset_link = path("<int:pk>/reset-link/", view, name="accounts_user_reset_link")
        return [reset_link, *super().get_urls()]

    @method_decorator(require_POST)
    def reset_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Shows a new reset link once. The log records that it was made, but not the link."""
        user = get_object_or_404(User, pk=pk)
        if not self.may_make_reset_link(request, user):
            raise PermissionDenied(_("You may not make a reset link for this person."))
        self.log_change(request, user, "Made a password reset link.")
        context = self.admin_site.each_context(request) | {
            "title": _("Password reset link for %(name)s") % {"name": user.username},
            "original": user,
            "link": recovery.make_reset_link(request, user),
            "has_site_url": bool(settings.SITE_URL),
        }
        return render(request, "accounts/admin_reset_link.html", context)
