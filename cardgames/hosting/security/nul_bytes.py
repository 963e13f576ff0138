from django.db import DataError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _


class NulByteMiddleware(MiddlewareMixin):
    """PostgreSQL's text cannot hold a NUL, so even looking one up would be a server error."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (isinstance(error, DataError) and "NUL (0x00)" in str(error)):
            return None
        if "\0" in request.path:
            raise Http404
        message = _("That text holds a NUL character, which cannot be used here.")
        return HttpResponse(message, status=400, content_type="text/plain; charset=utf-8")
