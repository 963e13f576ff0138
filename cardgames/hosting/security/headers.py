"""Adds the Content-Security-Policy and Permissions-Policy headers."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from cardgames.hosting.security.origins import own_origin

CONTENT_SOURCES = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self' data:",
    "font-src": "'self'",
    "media-src": "'self'",
    "manifest-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'self'",
    "frame-ancestors": "'none'",
}
PERMISSIONS_POLICY = "camera=(), geolocation=(), microphone=()"


def content_security_policy(origin: str) -> str:
    # Older Safari does not count a socket to the page's own host as 'self'. A policy has no way
    # to write an IPv6 address.
    sockets = "" if "[" in origin else origin.replace("http", "ws", 1)
    sources = CONTENT_SOURCES | {"connect-src": f"'self' {sockets}".strip()}
    return "; ".join(f"{directive} {allowed}" for directive, allowed in sources.items())


# The headers of responses that the server sends without going through Django.
PLAIN_HEADERS = [
    (b"Content-Type", b"text/plain; charset=utf-8"),
    (b"Content-Security-Policy", content_security_policy("").encode()),
    (b"X-Content-Type-Options", b"nosniff"),
]


class BrowserPolicyMiddleware(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if settings.DEBUG and response.status_code in (404, 500):
            return response  # Django's debug pages are made of inline styles and scripts.
        origin = own_origin(request.headers.get("host", ""), secure=request.is_secure())
        response["Content-Security-Policy"] = content_security_policy(origin)
        response["Permissions-Policy"] = PERMISSIONS_POLICY
        return response
