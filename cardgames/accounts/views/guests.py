"""A guest's account pages, including those that replace a member's."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account import views as allauth
from allauth.account.utils import get_next_redirect_url
from allauth.core import ratelimit
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from cardgames.accounts import guests
from cardgames.accounts.bans import open_to_banned
from cardgames.accounts.decorators import with_user
from cardgames.accounts.forms import MembershipForm
from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.common.requests import post_data, public_url, redirect_page

View = Callable[..., Any]


def unless_guest(view: View, instead: View) -> View:
    """Wraps `view` so that a guest gets `instead(request, guest)`."""

    @wraps(view)
    def either(request: HttpRequest, **kwargs: Any) -> Any:
        if isinstance(request.user, User) and request.user.is_guest:
            return instead(request, request.user)
        return view(request, **kwargs)

    return either


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def own_link(request: HttpRequest, user: User) -> HttpResponse:
    """Shows a guest their log-in link. A POST replaces it."""
    if not user.is_guest:
        return redirect_page(request, reverse("settings"))
    if request.method != "POST":
        return render(request, "accounts/guest.html", {"link": _link(request, user)})
    guests.replace_link(request, user)
    messages.success(request, _("You have a new link, and other browsers are logged out."))
    return redirect("guest")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def log_in_by_link(request: HttpRequest, token: str) -> HttpResponse:
    """Logs a guest in by their link. It takes a POST, since chat apps GET a link to preview it."""
    guest = guests.owner_of(token)
    if guest is None:
        return render(request, "accounts/guest_dead_link.html", status=404)
    if request.user == guest:
        return redirect("home")
    if request.method != "POST":
        return render(request, "accounts/guest_return.html", {"guest": guest})
    guests.log_in_by_link(request, guest)
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password1", "password2")
def add_password(request: HttpRequest, guest: User) -> HttpResponse:
    if request.method == "POST" and not ratelimit.consume(request, action="signup"):
        return render(request, "429.html", status=429)
    form, then = MembershipForm(guest, post_data(request)), get_next_redirect_url(request)
    if form.is_valid() and (member := _save(form)):
        request.user = member
        auth.update_session_auth_hash(request, member)
        welcome = _("You are a member now, and log in as %(name)s.")
        messages.success(request, welcome % {"name": member.isolated_name})
        return HttpResponseRedirect(then or reverse("home"))
    return render(request, "accounts/guest_password.html", {"form": form, "then": then})


def password_first(request: HttpRequest, guest: User) -> HttpResponse:
    messages.info(request, _("A guest has no password or e-mail address. You can add them here."))
    return redirect("account_signup")


def before_logging_in(request: HttpRequest, guest: User) -> HttpResponse:
    context = {"link": _link(request, guest), "to_log_in": True}
    return render(request, "accounts/guest_leaving.html", context)


@open_to_banned
@login_not_required
def logout(request: HttpRequest) -> Any:
    """Logs out by allauth, but first warns a guest and shows them their link."""
    if request.method != "POST" and isinstance(request.user, User) and request.user.is_guest:
        link = _link(request, request.user)
        return render(request, "accounts/guest_leaving.html", {"link": link})
    return allauth.logout(request)


def _link(request: HttpRequest, guest: User) -> str:
    """Returns the guest's link, creating it on first use, or "" if it could not be stored."""
    with optional_write():
        return public_url(request, guests.link_of(guest).get_absolute_url())
    return ""


def _save(form: MembershipForm) -> User | None:
    typed = form.cleaned_data
    try:
        return guests.become_member(
            form.guest.pk, typed["username"], typed["password1"], typed["email"]
        )
    except ValidationError as error:
        form.add_error(None, error)
        return None
