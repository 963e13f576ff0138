"""Answers a repeated form submission with the first submission's response."""

import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, TypeVar

from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.base import BaseStorage
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin

from cardgames.common.submissions.claims import Claim, OtherBrowser
from cardgames.common.submissions.tags import KEY_FIELD

MAX_WAIT_SECONDS = 25
POLL_SECONDS = 0.05

View = TypeVar("View", bound=Callable[..., Any])


def handles_repeats(view: View) -> View:
    """Exempts a view that is already idempotent, which saves the middleware's two writes."""
    view.handles_repeats = True  # type: ignore[attr-defined]
    return view


class SubmitOnceMiddleware(MiddlewareMixin):
    """Runs a form's view once, and replays its response to repeats.

    A browser drops the first response to a double click, and with it the cookie of a new login. So
    this must come before the session, CSRF and message middleware, to store their cookies too.
    """

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not _is_guarded(request):
            return None
        claim, deadline = Claim(request), time.monotonic() + MAX_WAIT_SECONDS
        # A repeat holds no lock while it waits. If the first is refused, the repeat takes its turn.
        while not claim.take():
            try:
                if response := claim.first_response():
                    return response
            except OtherBrowser:
                return None  # The CSRF check judges it.
            if time.monotonic() >= deadline:
                page = render_to_string("common/still_working.html")
                return HttpResponse(page, status=HTTPStatus.CONFLICT)
            time.sleep(POLL_SECONDS)
        request.submission_claim = claim  # type: ignore[attr-defined]
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if claim := getattr(request, "submission_claim", None):
            # The view has already run, so send its response even if the disk has just filled.
            with suppress(DatabaseError):
                if response.streaming or _is_refusal(request, response):
                    claim.release()
                else:
                    claim.finish(response)
        return response


def _is_guarded(request: HttpRequest) -> bool:
    """Whether to deduplicate this request. A script that sends no key may mean every request."""
    if request.method != "POST" or settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return False
    route = is_valid_path(request.path_info)
    if not route or getattr(route.func, "handles_repeats", False):
        return False
    return bool(request.POST.get(KEY_FIELD))


def _is_refusal(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Whether the view answered with an error: as its status, or as its last message."""
    if response.status_code >= HTTPStatus.BAD_REQUEST:
        return True
    told = messages.get_messages(request)
    return isinstance(told, BaseStorage) and told.added_new and [*told][-1].level == messages.ERROR
