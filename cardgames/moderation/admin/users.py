"""Adds reset links, closing and deletion to a user's admin page.

They are here because they need apps that `accounts` cannot import.
"""

from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin.models import DELETION
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from cardgames.accounts.admin.users import RIGHTS, UserAdmin
from cardgames.accounts.models import User
from cardgames.common.admin.log_entries import Logged
from cardgames.common.refusals import Refused
from cardgames.members.personal_data import deletion
from cardgames.moderation.admin import rights
from cardgames.moderation.admin.cases import staff_of
from cardgames.moderation.staff import audit_log, conflicts_of_interest, reset_links, roles
from cardgames.realtime.sockets import close_sockets

READ_ONLY_RIGHTS = ("is_staff", "is_superuser", "group_names", "permission_names")

admin.site.unregister(User)


@admin.register(User)
class ModeratedUserAdmin(rights.NamesRights, UserAdmin):
    change_form_template = "accounts/admin_user.html"

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        *others, (heading, options) = super().get_fieldsets(request, obj)
        if not (staff_of(request).is_superuser and self.has_change_permission(request, obj)):
            options = {"fields": READ_ONLY_RIGHTS}
        return [*others, (heading, options)]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        return (*super().get_readonly_fields(request, obj), "group_names", "permission_names")

    @admin.display(description=gettext_lazy("groups"))
    def group_names(self, user: User) -> str:
        return ", ".join(roles.group_name(group.name) for group in user.groups.all())

    @admin.display(description=gettext_lazy("user permissions"))
    def permission_names(self, user: User) -> str:
        permissions = user.user_permissions.select_related("content_type")
        return ", ".join(map(rights.permission_name, permissions))

    def may_make_reset_link(self, request: HttpRequest, user: User) -> bool:
        staff = staff_of(request)
        if staff.has_perm("accounts.make_reset_link") and staff.may_act_on(user):
            return not user.is_deleted
        return self.has_change_permission(request, user)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        staff, user = staff_of(request), context["original"]
        context["may_make_reset_link"] = self.may_make_reset_link(request, user)
        context["objection"] = reset_links.objection_to_link(staff, user)
        context["takeover_warning"] = staff.is_superuser and reset_links.takeover_warning(user)
        return super().render_change_form(request, context, *args, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except Refused as refusal:
            messages.error(request, _("Nothing was saved. %(reason)s") % {"reason": refusal})
            return redirect(request.path)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if "is_active" in form.changed_data and not obj.is_active:
            _close(staff_of(request), obj)
        super().save_model(request, obj, form, change)
        changed = set(form.changed_data).intersection(RIGHTS)
        if changed:
            close_sockets(obj.pk)
        is_granting = any(form.cleaned_data[right] for right in changed)
        if is_granting and (warning := reset_links.takeover_warning(obj)):
            messages.warning(request, warning)

    def get_urls(self) -> list[URLPattern]:
        for_staff = self.admin_site.admin_view
        return [
            path(
                "<int:pk>/reset-link/", for_staff(self.reset_link), name="accounts_user_reset_link"
            ),
            path("<int:pk>/erase/", for_staff(self.erase), name="accounts_user_erase"),
            *super().get_urls(),
        ]

    @method_decorator(require_POST)
    def reset_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Shows a new reset link once."""
        user = get_object_or_404(User, pk=pk)
        if not self.may_make_reset_link(request, user):
            raise PermissionDenied(_("You may not make a reset link for this person."))
        try:
            link = reset_links.make(request, staff_of(request), user)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("admin:accounts_user_change", pk)
        context = self.admin_site.each_context(request) | {
            "title": _("Password reset link for %(name)s") % {"name": user.isolated_name},
            "original": user,
            "link": link,
            "has_site_url": bool(settings.SITE_URL),
        }
        return render(request, "accounts/admin_reset_link.html", context)

    @method_decorator(require_http_methods(["GET", "HEAD", "POST"]))
    def erase(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Asks for confirmation, then deletes the account just as its owner could."""
        staff = staff_of(request)
        if not staff.is_superuser:
            raise PermissionDenied(_("Only a superuser may delete someone else’s account."))
        user = get_object_or_404(User, pk=pk, is_deleted=False)
        if user == staff:
            return redirect("delete_account")
        recusal = conflicts_of_interest.in_closing(staff, user)
        if recusal.objection:
            messages.error(request, recusal.objection)
            return redirect("admin:accounts_user_change", pk)
        if request.method != "POST":
            title = _("Delete the account of %(name)s?") % {"name": user.isolated_name}
            context = self.admin_site.each_context(request) | {"title": title, "original": user}
            return render(request, "members/admin_delete_account.html", context)
        with transaction.atomic():
            deletion.delete_account(user)
            # The log entry stores `str(user)`, which must no longer be the person's name.
            user.refresh_from_db()
            audit_log.record(staff, user, recusal.for_log(Logged.ACCOUNT_DELETED), DELETION)
        messages.success(request, _("The account has been deleted."))
        return redirect("admin:accounts_user_changelist")


def _close(staff: User, user: User) -> None:
    recusal = conflicts_of_interest.in_closing(staff, user)
    recusal.check()
    deletion.close_account(user)
    if recusal.conflict:
        audit_log.record(staff, user, recusal.for_log(Logged.ACCOUNT_CLOSED))
