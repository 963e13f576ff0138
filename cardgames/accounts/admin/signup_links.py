"""The admin page on which a private site's staff create and revoke sign-up links."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import SignupLink
from cardgames.common.admin.log_entries import Logged
from cardgames.common.admin.search import ListSearch
from cardgames.common.requests import public_url


@admin.register(SignupLink)
class SignupLinkAdmin(ListSearch, admin.ModelAdmin[SignupLink]):
    change_form_template = "accounts/admin_signup_link.html"
    list_display = ("note", "works", "uses", "most_uses", "expires_at", "is_revoked")
    ordering = ("-pk",)
    actions = ("revoke",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[SignupLink]:
        usable = SignupLink.objects.usable().filter(pk=OuterRef("pk"))
        return super().get_queryset(request).annotate(works=Exists(usable))

    def get_fields(self, request: HttpRequest, obj: SignupLink | None = None) -> tuple[str, ...]:
        once_made = ("is_revoked", "uses", "joined") if obj else ()
        return ("note", "expires_at", "most_uses", *once_made)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("uses", "joined")

    def save_model(self, request: HttpRequest, obj: SignupLink, form: Any, change: bool) -> None:
        # Saving every field would overwrite `uses` if someone signed up during the edit.
        obj.save(update_fields=form.changed_data if change else None)

    def response_post_save_add(self, request: HttpRequest, obj: SignupLink) -> HttpResponseRedirect:
        """Redirects to the new link's own page, which shows its URL."""
        return HttpResponseRedirect(reverse("admin:accounts_signuplink_change", args=[obj.pk]))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if link := context["original"]:
            context["link"] = public_url(request, link.path)
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(boolean=True, description=_("works"), ordering="works")
    def works(self, link: Any) -> bool:
        return bool(link.works)

    @admin.action(description=_("Revoke the selected sign-up links"), permissions=["change"])
    def revoke(self, request: HttpRequest, links: QuerySet[SignupLink]) -> None:
        for link in links:
            self.log_change(request, link, Logged.SIGNUP_LINK_REVOKED)
        links.update(is_revoked=True)
        self.message_user(request, _("The selected links no longer work."))
