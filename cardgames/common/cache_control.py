"""Stops browsers from showing a cached page. `static/common/back.js` covers the Back button."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin


class NeverCacheMiddleware(MiddlewareMixin):
    """Adds `no-store` to every response that has no `Cache-Control` header.

    Every page is specific to its user, and Back shows a cached page however old it is.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response
