"""Downloading your data and deleting your account."""

import msgspec
from allauth.decorators import rate_limit
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts import rate_limits
from cardgames.accounts.bans import open_to_banned
from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import posted
from cardgames.members import exporting, leaving
from cardgames.members.forms import LeavingForm

MAX_DOWNLOADS_AN_HOUR = 10


@open_to_banned
@require_safe
@with_user
def download_data(request: HttpRequest, user: User) -> HttpResponse:
    if not rate_limits.take(
        user, "downloads", limit=MAX_DOWNLOADS_AN_HOUR, seconds=rate_limits.HOUR
    ):
        message = _("You can download your data %(limit)d times in an hour. Try again later.")
        messages.error(request, message % {"limit": MAX_DOWNLOADS_AN_HOUR})
        return redirect("delete_account" if user.is_banned else "settings")
    document = msgspec.json.format(msgspec.json.encode(exporting.all_about(user)), indent=2)
    response = HttpResponse(document, content_type="application/json")
    response["Content-Disposition"] = f'attachment; filename="cardgames-{user.username}.json"'
    return response


@open_to_banned
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@with_user
@rate_limit(action="change_password")  # type: ignore[untyped-decorator]
def delete_account(request: HttpRequest, user: User) -> HttpResponse:
    form = LeavingForm(user, posted(request))
    if form.is_valid():
        try:
            leaving.delete_account(user)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            auth.logout(request)
            messages.success(request, _("Your account has been deleted."))
            return redirect("home")
    return render(request, "members/delete_account.html", {"form": form})
