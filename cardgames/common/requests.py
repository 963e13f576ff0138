"""Helpers for views: reading a request, redirecting and building URLs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from cardgames.common.refusals import Refused
from games import registry
from games.engine.game import AnyGame


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def post_data(request: HttpRequest) -> QueryDict | None:
    """Returns the data to bind a form to. An empty POST is bound too, so that it shows errors."""
    return request.POST if request.method == "POST" else None


def redirect_page(request: HttpRequest, url: str) -> HttpResponse:
    """Redirects the whole page, even if htmx requested only a fragment."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def next_url(request: HttpRequest, otherwise: str = "/") -> str:
    """Returns the posted `next` if it is a path on this site, and `otherwise` if not."""
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return back if is_ours else otherwise


def public_url(request: HttpRequest, path: str) -> str:
    """Returns a page's absolute URL, for sharing."""
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)


def whole_number(text: str) -> int | None:
    """Parses up to 15 ASCII digits, which any database can compare. Returns None for other text."""
    return int(text) if re.fullmatch(r"[0-9]{1,15}", text) else None


def game_or_404(slug: str) -> AnyGame:
    try:
        return registry.get(slug)
    except registry.UnknownGame:
        raise Http404 from None


@contextmanager
def showing_refusal(request: HttpRequest) -> Iterator[None]:
    """Catches `Refused`, and shows its text as an error message on the next page."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))
