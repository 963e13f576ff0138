"""The views behind confirmation and unsubscribe links.

Mail scanners open links, so a GET only shows a form.
"""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from cardgames.accounts.bans import open_to_banned
from cardgames.notifications import preferences
from cardgames.notifications.mail import links, verification
from cardgames.notifications.recipients import Recipient


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def confirm_email(request: HttpRequest, token: str) -> HttpResponse:
    """Confirms an address. The owner must be logged in, since a mistyped one mails a stranger."""
    if not (owner := links.user_of(links.CONFIRM, token)):
        return render(request, "notifications/dead_link.html", status=404)
    is_post = request.method == "POST"
    if request.user != owner:
        status = 403 if is_post else 200
        return render(request, "notifications/confirm_login.html", {"owner": owner}, status=status)
    if is_post:
        verification.confirm(owner)
    context = {"recipient": Recipient(owner), "is_done": is_post or owner.has_verified_email}
    return render(request, "notifications/confirm.html", context)


# A mail provider posts this with no cookies (RFC 8058). The signed token is the proof.
@login_not_required
@open_to_banned
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    if not (owner := links.user_of(links.UNSUBSCRIBE, token)):
        return render(request, "notifications/dead_link.html", status=404)
    if is_done := request.method == "POST":
        preferences.update(owner, is_unsubscribed=True)
    return render(request, "notifications/unsubscribe.html", {"owner": owner, "is_done": is_done})
