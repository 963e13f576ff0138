"""Reads a service's reply: what went wrong, in which words, and how long it asks us to wait."""

import json
import re
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from cardgames.notifications.models import Webhook
from cardgames.notifications.outbox.retries import asked_pause
from cardgames.notifications.webhooks.transport import Reply

Problem = Webhook.Problem

MAX_WORDS_LENGTH = 150
DISCORD_NEEDS_THREAD = 220001
PROBLEMS: dict[int, Problem] = {
    HTTPStatus.UNAUTHORIZED: Problem.FORBIDDEN,
    HTTPStatus.FORBIDDEN: Problem.FORBIDDEN,
    HTTPStatus.NOT_FOUND: Problem.GONE,
    HTTPStatus.GONE: Problem.GONE,
    HTTPStatus.REQUEST_TIMEOUT: Problem.DOWN,
    HTTPStatus.TOO_MANY_REQUESTS: Problem.RATE_LIMITED,
}
PROBLEMS_BY_CLASS = {2: None, 3: Problem.REDIRECTED, 4: Problem.REFUSED}
PUBLIC_PATH_PARTS = {"", "api", "webhooks", "services"}


def problem_in(reply: Reply) -> Problem | None:
    if _fields(reply).get("code") == DISCORD_NEEDS_THREAD:
        return Problem.NEEDS_THREAD
    return PROBLEMS.get(reply.status) or PROBLEMS_BY_CLASS.get(reply.status // 100, Problem.DOWN)


def words_in(reply: Reply, address: str) -> str:
    """Returns the status and the service's own reason, less any part of the secret address."""
    fields = _fields(reply)
    # Discord has "message", ntfy has "error", and Slack sends a bare word. A proxy sends a page.
    words = str(fields.get("message") or fields.get("error") or reply.text)
    if words.lstrip().startswith(("<", "{")):
        words = ""
    for part in set(urlsplit(address).path.split("/")) - PUBLIC_PATH_PARTS:
        words = re.sub(re.escape(part), "…", words, flags=re.IGNORECASE)
    printable = "".join(each if each.isprintable() else " " for each in words)
    return " ".join([str(reply.status), *printable[:MAX_WORDS_LENGTH].split()])


def pause_in(reply: Reply) -> timedelta:
    """Returns the wait that the service asks for. Discord also asks after a post that it took."""
    asked = [reply.headers.get("Retry-After", ""), str(_fields(reply).get("retry_after", ""))]
    if reply.headers.get("X-RateLimit-Remaining") == "0":
        asked.append(reply.headers.get("X-RateLimit-Reset-After", ""))
    return max(map(asked_pause, asked))


def _fields(reply: Reply) -> dict[str, Any]:
    try:
        fields = json.loads(reply.text)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}
