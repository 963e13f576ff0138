"""Builds what a page needs to offer a link for sending: its address and its QR code."""

from functools import lru_cache
from typing import Any

import segno
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from cardgames.common.requests import public_url


def share_context(request: HttpRequest, path: str) -> dict[str, Any]:
    link = public_url(request, path)
    host, _port = split_domain_port(request.get_host())
    return {
        "link": link,
        "qr_code": _qr_code(link),
        "is_local_link": host in {"localhost", "127.0.0.1", "[::1]"} and host in link,
    }


@lru_cache(maxsize=256)
def _qr_code(link: str) -> SafeString:
    return mark_safe(segno.make(link, error="m").svg_inline(omitsize=True, border=3, light="#fff"))
