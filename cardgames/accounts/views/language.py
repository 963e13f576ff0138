"""The page on which anyone chooses their language."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from cardgames.accounts.bans import open_to_banned
from cardgames.accounts.languages import store_language
from cardgames.accounts.models import User
from cardgames.common.i18n.languages import is_offered
from cardgames.common.requests import next_url
from cardgames.common.submissions.middleware import handles_repeats


@handles_repeats
@open_to_banned
@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def choose_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    if not is_offered(language):
        context = {"languages": settings.LANGUAGES, "back": _came_from(request)}
        return render(request, "accounts/language.html", context)
    if isinstance(request.user, User):
        store_language(request.user, language)
    response = redirect(next_url(request))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _came_from(request: HttpRequest) -> str:
    """The page to go back to, which `next_url` checks when it is posted.

    Links to here need not name it, so they work on error pages, which are drawn with no request.
    """
    if asked := request.POST.get("next") or request.GET.get("next"):
        return asked
    referer = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(referer, request.get_host())
    return urlsplit(referer)._replace(scheme="", netloc="").geturl() if is_ours else ""
