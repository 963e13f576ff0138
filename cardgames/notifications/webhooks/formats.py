"""Writes a post in each service's format, so that a name in it pings, links and styles nothing."""

import json
import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from cardgames.notifications.models import Service, Webhook

MAX_DISCORD_CHARACTERS = 2000
# Older ntfy servers read only 4,096 bytes of JSON, and Slack advises 4,000 characters of text.
MAX_BODY_BYTES = 3500
DISCORD_NO_EMBEDS, DISCORD_SILENT = 1 << 2, 1 << 12
NTFY_SILENT, NTFY_USUAL, NTFY_URGENT = 2, 3, 4

WORD_JOINER = "\u2060"
# The places where an app would see a domain, a scheme, an emoji's code or a mention.
LINK_OR_MENTION = re.compile(r"[.@](?=\w)|:(?=[^\s\d])|(?<!\d):(?=\d)")
DISCORD_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|^[#+-]")
# Discord would number such lines afresh, and so lose a shared rank.
DISCORD_LIST_NUMBER = re.compile(r"^(\d+)\.")
SLACK_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


@dataclass(frozen=True)
class Post:
    """One message, in plain text."""

    title: str
    lines: list[str]
    link: str
    is_urgent: bool = False
    is_silent: bool = False


class Request(NamedTuple):
    url: str
    payload: dict[str, Any]

    @property
    def body(self) -> bytes:
        return json.dumps(self.payload, ensure_ascii=False).encode()


def request_for(webhook: Webhook, post: Post) -> Request:
    title, *lines = (
        LINK_OR_MENTION.sub(rf"\g<0>{WORD_JOINER}", text) for text in (post.title, *post.lines)
    )
    inert = Post(title, lines, post.link, post.is_urgent, post.is_silent)
    return _WRITERS[Service(webhook.service)](webhook.address, inert)


def fits(webhook: Webhook, post: Post) -> bool:
    request = request_for(webhook, post)
    if webhook.service == Service.DISCORD:
        # Counted in UTF-16, where an emoji is two, which is the stricter reading of the limit.
        return len(request.payload["content"].encode("utf-16-le")) <= 2 * MAX_DISCORD_CHARACTERS
    return len(request.body) <= MAX_BODY_BYTES


def _for_discord(address: str, post: Post) -> Request:
    title, *lines = map(_escape_for_discord, (post.title, *post.lines))
    payload = {
        "content": "\n".join([f"**{title}**", *lines, f"<{post.link}>"]),
        "allowed_mentions": {"parse": []},
        "flags": DISCORD_NO_EMBEDS | (DISCORD_SILENT if post.is_silent else 0),
    }
    return Request(address, payload)


def _escape_for_discord(text: str) -> str:
    return DISCORD_LIST_NUMBER.sub(r"\1\\.", DISCORD_MARKUP.sub(r"\\\g<0>", text))


def _for_slack(address: str, post: Post) -> Request:
    """Uses rich text, whose strings are literal. Slack's markup has no way to escape `*` or `_`."""
    elements = [
        {"type": "text", "text": post.title, "style": {"bold": True}},
        {"type": "text", "text": "\n".join(["", *post.lines, ""])},
        {"type": "link", "url": post.link, "text": _("Open in Cardgames")},
    ]
    section = {"type": "rich_text_section", "elements": elements}
    payload = {
        "text": post.title.translate(SLACK_ENTITIES),  # What a phone's notification shows.
        "mrkdwn": False,
        "blocks": [{"type": "rich_text", "elements": [section]}],
        "unfurl_links": False,
    }
    return Request(address, payload)


def _for_ntfy(address: str, post: Post) -> Request:
    """Posts JSON to the server's root. The other way puts the title in a header, which is ASCII."""
    server, _slash, topic = address.rpartition("/")
    priority = NTFY_URGENT if post.is_urgent else NTFY_USUAL
    payload = {
        "topic": topic,
        "title": post.title if post.lines else "Cardgames",
        "message": "\n".join(post.lines) or post.title,
        "click": post.link,
        "priority": NTFY_SILENT if post.is_silent else priority,
    }
    return Request(f"{server}/", payload)


_WRITERS = {Service.DISCORD: _for_discord, Service.SLACK: _for_slack, Service.NTFY: _for_ntfy}
