"""The views for signing up, and for changing a member's password and e-mail address."""

from typing import Any, cast

from allauth.account import views as allauth
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from cardgames.accounts.auth import admission, recovery
from cardgames.accounts.decorators import with_user
from cardgames.accounts.forms import EmailForm, SignupForm
from cardgames.accounts.models import User
from cardgames.common.requests import post_data


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def is_open(self) -> bool:
        return admission.may_sign_up(self.kwargs.get("token", ""))

    def closed(self) -> HttpResponse:
        return admission.private_site_page(self.request, has_dead_link="token" in self.kwargs)

    def form_valid(self, form: SignupForm) -> Any:
        form.link_token = self.kwargs.get("token", "")
        try:
            return super().form_valid(form)
        except ValidationError as too_late:
            form.add_error(None, too_late)
            return self.form_invalid(form)


class PasswordResetView(allauth.PasswordResetView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest) -> Any:
        if not settings.MAIL_ENABLED:
            return render(request, "accounts/ask_the_host.html")
        return super().dispatch(request)


@with_user
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    # allauth would send them to a page of its own that sets one with no proof of who they are.
    if not user.has_usable_password():
        raise PermissionDenied(_("This account has no password to change."))
    return cast(HttpResponse, allauth.password_change(request))


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@with_user
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    if request.method == "POST" and not ratelimit.consume(request, action="manage_email"):
        return render(request, "429.html", status=429)
    form = EmailForm(user, post_data(request))
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    recovery.change_email(user, form.cleaned_data["email"])
    saved, removed = _("Your e-mail address is saved."), _("Your account has no e-mail address.")
    messages.success(request, saved if user.email else removed)
    return redirect("account_email")
