"""Endpoints for the browser: the web app manifest, service worker, push and time zone."""

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import activate, get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cardgames.accounts.bans import open_to_banned
from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.accounts.time_zones import validate_time_zone
from cardgames.common.i18n.languages import is_offered
from cardgames.common.refusals import Refused
from cardgames.notifications import preferences
from cardgames.notifications.push import subscriptions, vapid

PAGE_COLOUR = "#f7f4ee"
ICON_SIZES = (192, 512)
# Kept in the session, so that it outlasts a subscription that the push service has ended.
WANTS_PUSH = "wants_push"


@open_to_banned
@login_not_required
@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    """A browser asks with no cookies, and keeps the answer, so its address names the language."""
    if is_offered(language := request.GET.get("language", "")):
        activate(language)
    home, description = reverse("home"), _("Play card games with your friends.")
    identity = {"name": "Cardgames", "description": description, "lang": get_language()}
    place = {"id": home, "start_url": home, "scope": home, "display": "standalone"}
    look = {"background_color": PAGE_COLOUR, "theme_color": PAGE_COLOUR}
    icons = [_icon(size, purpose) for size in ICON_SIZES for purpose in ("any", "maskable")]
    return JsonResponse(
        identity | place | look | {"icons": icons}, content_type="application/manifest+json"
    )


@open_to_banned
@login_not_required
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serves the worker from the site's root. As a static file its scope would be too narrow."""
    return render(request, "notifications/service-worker.js", content_type="text/javascript")


@require_http_methods(["GET", "POST", "DELETE"])
@cache_control(no_store=True)
@with_user
def push(request: HttpRequest, user: User) -> HttpResponse:
    """Reads, saves or deletes this browser's subscription.

    The response has all that a page or the service worker needs to subscribe.
    """
    session_key = request.session.session_key or ""
    if request.method == "DELETE":
        subscriptions.unsubscribe(session_key)
        request.session[WANTS_PUSH] = False
    elif request.method == "POST":
        fields = (request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth"))
        try:
            subscriptions.subscribe(user, session_key, *fields)
        except Refused as refusal:
            return JsonResponse({"refusal": str(refusal)}, status=400)
        request.session[WANTS_PUSH] = True
    browser = subscriptions.of(user).filter(session=session_key).first()
    state = {
        "isOn": browser is not None,
        "isFailing": browser is not None and subscriptions.is_failing(browser),
        "isWanted": browser is not None or request.session.get(WANTS_PUSH, False),
    }
    return JsonResponse(state | {"key": vapid.public_key(), "csrfToken": get_token(request)})


@require_POST
@with_user
def time_zone(request: HttpRequest, user: User) -> HttpResponse:
    name = request.POST.get("time_zone", "")
    try:
        validate_time_zone(name)
    except ValidationError as error:
        return JsonResponse({"refusal": error.messages[0]}, status=400)
    preferences.set_time_zone(user, name)
    return JsonResponse({"timeZone": name})


def _icon(size: int, purpose: str) -> dict[str, str]:
    source = static(f"notifications/icon-{size}.png")
    return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
