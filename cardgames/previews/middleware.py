"""Answers a chat app that fetches a shared link with the preview alone.

The page itself may name players, or be a refusal, for which apps show no preview.
"""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from cardgames.previews.describe import KINDS, preview_of

# iMessage and KakaoTalk name Facebook's fetcher, and Signal names WhatsApp's.
FETCHERS = re.compile(
    r"Discordbot|Slackbot|TelegramBot|Twitterbot|facebookexternalhit|^WhatsApp/|SkypeUriPreview"
    r"|vkShare|Mattermost-Bot|ZulipURLPreview|^Synapse"
)


class LinkPreviewMiddleware(MiddlewareMixin):
    """Put it before the private site's. Anyone can pose as a fetcher, and gains nothing by it."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        is_shared = request.resolver_match and request.resolver_match.url_name in KINDS
        if not (is_shared and _is_from_a_fetcher(request)):
            return None
        return render(request, "previews/page.html", {"preview": preview_of(request)})


def _is_from_a_fetcher(request: HttpRequest) -> bool:
    is_named = FETCHERS.search(request.headers.get("User-Agent", ""))
    return bool(is_named) and request.method in ("GET", "HEAD") and request.user.is_anonymous
