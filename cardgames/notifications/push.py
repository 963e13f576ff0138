"""Sends a push, encrypted for one browser, through that browser's push service."""

import json
from datetime import timedelta
from email.utils import parseaddr
from http import HTTPStatus

import requests
from django.conf import settings
from django.templatetags.static import static
from django.utils import timezone
from django.utils.text import Truncator
from pywebpush import WebPushException, webpush

from cardgames.notifications import subscriptions, vapid
from cardgames.notifications.letters import Letter
from cardgames.notifications.models import Subscription

TIMEOUT_SECONDS = 10
LONGEST_WAIT = timedelta(days=3)
# Services take 4 KB, and a character may need 4 bytes.
MOST_TITLE_CHARACTERS = 200
MOST_BODY_CHARACTERS = 500
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


class PushFailed(Exception):
    """Its text is safe to show to staff: it never holds the browser's own address."""


def send_letter(browser: Subscription, letter: Letter, *, is_silent: bool) -> bool:
    """Deletes a subscription that can never work again, and then returns `False`."""
    is_alive = subscriptions.is_allowed(browser.endpoint, settings.PUSH_SERVICES) and _post(
        browser, _payload(letter, is_silent), _seconds_to_live(letter)
    )
    if not is_alive:
        Subscription.objects.filter(pk=browser.pk).delete()
    return is_alive


def _post(browser: Subscription, payload: str, seconds_to_live: int) -> bool:
    keys = {"p256dh": browser.p256dh, "auth": browser.auth}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": browser.endpoint, "keys": keys},
                payload,
                vapid_private_key=str(vapid.key_file()),
                vapid_claims={"sub": f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"},
                ttl=seconds_to_live,
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except WebPushException as error:
        if error.status_code in GONE:
            return False
        raise PushFailed(f"The push service answered {error.status_code}.") from None
    except requests.RequestException as error:
        raise PushFailed(f"The push was not taken ({type(error).__name__}).") from None
    return True


def _payload(letter: Letter, is_silent: bool) -> str:
    first, *others = letter.items
    body = "\n".join(item.text for item in letter.items) if others else first.detail
    payload = {
        "title": Truncator(letter.title).chars(MOST_TITLE_CHARACTERS),
        "body": body[:MOST_BODY_CHARACTERS],
        "url": letter.url,
        "silent": is_silent,
        "icon": static("notifications/icon-192.png"),
        "badge": static("notifications/badge.png"),
    }
    return json.dumps(payload, ensure_ascii=False)


def _seconds_to_live(letter: Letter) -> int:
    """How long the service is to keep it for a browser that is off."""
    left = letter.deadline - timezone.now() if letter.deadline else LONGEST_WAIT
    return max(0, int(min(left, LONGEST_WAIT).total_seconds()))
