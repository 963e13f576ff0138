"""Keeps browsers from showing a stored page. `static/common/back.js` does the rest."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin


class NeverCacheMiddleware(MiddlewareMixin):
    """Forbids storing any response that has no `Cache-Control` of its own.

    Every page names its reader, and Back shows a stored page however old it is.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response
