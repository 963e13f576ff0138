"""The views for downloading your data and deleting your account."""

import gzip
from io import BytesIO

from allauth.decorators import rate_limit
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import compress_sequence
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts import rate_limits
from cardgames.accounts.bans import open_to_banned
from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.common.refusals import Refused
from cardgames.common.requests import post_data
from cardgames.members.forms import DeleteAccountForm
from cardgames.members.personal_data import deletion, download

MAX_DOWNLOADS_PER_HOUR = 10
MAX_UNCOMPRESSED_BYTES = 8 * 1024 * 1024


@open_to_banned
@require_safe
@with_user
def download_data(request: HttpRequest, user: User) -> HttpResponse:
    if not _may_download(user):
        message = ngettext(
            "You can download your data %(limit)d time in an hour. Try again later.",
            "You can download your data %(limit)d times in an hour. Try again later.",
            MAX_DOWNLOADS_PER_HOUR,
        )
        messages.error(request, message % {"limit": MAX_DOWNLOADS_PER_HOUR})
        return redirect("delete_account" if user.is_banned else "settings")
    # Streaming would save nothing: Daphne holds all that a slow client has yet to read.
    pieces = download.json_chunks(user)
    zipped = b"".join(compress_sequence(pieces, max_random_bytes=GZipMiddleware.max_random_bytes))
    return _json_attachment(request, zipped, f"cardgames-{user.username}.json")


def _may_download(user: User) -> bool:
    """Applies the rate limit. If the database cannot record the use, the download is allowed."""
    with optional_write():
        return rate_limits.take(
            user, "downloads", limit=MAX_DOWNLOADS_PER_HOUR, seconds=rate_limits.HOUR
        )
    return True


def _json_attachment(request: HttpRequest, zipped: bytes, name: str) -> HttpResponse:
    """Sends gzipped JSON to a client that accepts it.

    Any other gets plain JSON, or a .gz file if that would be large.
    """
    headers = {"Content-Type": "application/json", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = zipped, "gzip"
    else:
        body = gzip.GzipFile(fileobj=BytesIO(zipped)).read(MAX_UNCOMPRESSED_BYTES + 1)
        if len(body) > MAX_UNCOMPRESSED_BYTES:
            body, name, headers["Content-Type"] = zipped, f"{name}.gz", "application/gzip"
    headers["Content-Disposition"] = content_disposition_header(True, name) or ""
    return HttpResponse(body, headers=headers)


@open_to_banned
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@with_user
@rate_limit(action="change_password")  # type: ignore[untyped-decorator]
def delete_account(request: HttpRequest, user: User) -> HttpResponse:
    form = DeleteAccountForm(user, post_data(request))
    if form.is_valid():
        try:
            deletion.delete_account(user)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            auth.logout(request)
            messages.success(request, _("Your account has been deleted."))
            return redirect("home")
    return render(request, "members/delete_account.html", {"form": form})
