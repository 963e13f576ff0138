"""Handles requests that contain a NUL character, which PostgreSQL's text cannot hold."""

from django.db import DataError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _


class NulByteMiddleware(MiddlewareMixin):
    """Turns PostgreSQL's error for a NUL, which even a lookup raises, into a 404 or a 400."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (isinstance(error, DataError) and "NUL (0x00)" in str(error)):
            return None
        if "\0" in request.path:
            raise Http404
        message = _("That text holds a NUL character, which cannot be used here.")
        return HttpResponse(message, status=400, content_type="text/plain; charset=utf-8")
