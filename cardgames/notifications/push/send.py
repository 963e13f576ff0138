"""Sends a push, encrypted for one browser, through that browser's push service."""

import json
from datetime import timedelta
from http import HTTPStatus

import requests
from django.conf import settings
from django.templatetags.static import static
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import get_language
from pywebpush import WebPushException, webpush

from cardgames.hosting.keys.formats import push_key_line
from cardgames.notifications.allowed_hosts import is_allowed
from cardgames.notifications.faults import Fault
from cardgames.notifications.models import Subscription
from cardgames.notifications.outbox.contents import OutgoingMessage
from cardgames.notifications.outbox.retries import TemporaryFailure
from cardgames.notifications.push import replies, vapid

TIMEOUT_SECONDS = 10
# Microsoft's service refuses a time to live of 0.
SHORTEST_TTL = timedelta(seconds=1)
LONGEST_TTL = timedelta(days=3)
# Services take 4 KB, and a character may need 4 bytes.
MAX_TITLE_CHARACTERS = 200
MAX_BODY_CHARACTERS = 500
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


def send_message(browser: Subscription, outgoing: OutgoingMessage, *, is_silent: bool) -> bool:
    """Sends a push. If the subscription can never work again, deletes it and returns `False`."""
    now = timezone.now()
    if browser.paused_until and browser.paused_until > now:
        raise TemporaryFailure(Fault.PUSH_PAUSED, browser.paused_until - now)
    is_listed = is_allowed(browser.endpoint, settings.PUSH_SERVICES)
    is_alive = is_listed and _post(browser, outgoing, is_silent)
    if not is_alive:
        Subscription.objects.filter(pk=browser.pk).delete()
    return is_alive


def _post(browser: Subscription, outgoing: OutgoingMessage, is_silent: bool) -> bool:
    keys = {"p256dh": browser.p256dh, "auth": browser.auth}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": browser.endpoint, "keys": keys},
                _payload(outgoing, is_silent),
                vapid_private_key=push_key_line(vapid.private_key()),
                vapid_claims={"sub": f"mailto:{vapid.contact()}"},
                ttl=_seconds_to_live(outgoing),
                headers={"Urgency": "high" if outgoing.is_urgent else "normal"},
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except WebPushException as error:
        if error.status_code in GONE:
            return False
        raise replies.handle_refusal(browser, error.response) from None
    except requests.RequestException as error:
        # The error's own text holds the browser's address.
        raise TemporaryFailure(Fault.PUSH_NOT_TAKEN % {"error": type(error).__name__}) from None
    return True


def _payload(outgoing: OutgoingMessage, is_silent: bool) -> str:
    first, *others = outgoing.items
    body = "\n".join(item.text for item in outgoing.items) if others else first.detail
    payload = {
        "title": Truncator(outgoing.title).chars(MAX_TITLE_CHARACTERS),
        "body": body[:MAX_BODY_CHARACTERS],
        "lang": get_language(),
        "url": outgoing.url,
        "silent": is_silent,
        "icon": static("notifications/icon-192.png"),
        "badge": static("notifications/badge.png"),
    }
    return json.dumps(payload, ensure_ascii=False)


def _seconds_to_live(outgoing: OutgoingMessage) -> int:
    """Returns how long the push service should keep the message for an offline browser."""
    left = outgoing.deadline - timezone.now() if outgoing.deadline else LONGEST_TTL
    return int(max(SHORTEST_TTL, min(left, LONGEST_TTL)).total_seconds())
