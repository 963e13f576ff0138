"""Classifies a push service's error response: its reason, and whether and when to retry."""

import re
from http import HTTPStatus

from django.utils import timezone
from requests import Response

from cardgames.notifications.faults import Fault
from cardgames.notifications.models import Subscription
from cardgames.notifications.outbox.retries import PermanentFailure, TemporaryFailure, asked_pause
from cardgames.notifications.push import vapid

CLIENT_ERRORS = range(400, 500)
# Microsoft's service answers 406 where the others answer 429.
TRY_LATER = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
# A service may quote the token in a browser's address, which staff and the log must not see.
TOKEN = re.compile(r"[\w%+:-]{40,}")
# Apple's service gives this one reason for any fault in the site's signed claims.
APPLES_BAD_TOKEN = "BadJwtToken"


def handle_refusal(browser: Subscription, response: Response) -> Exception:
    """Returns the failure to raise, and pauses the subscription if the service asks for that."""
    status, reason = response.status_code, _reason(response)
    if APPLES_BAD_TOKEN in reason and vapid.contact() == vapid.LOCAL_CONTACT:
        return PermanentFailure(Fault.PUSH_NO_CONTACT % {"sentence": reason})
    if status in CLIENT_ERRORS and status not in TRY_LATER:
        return PermanentFailure(reason)
    if pause := asked_pause(response.headers.get("Retry-After", "")):
        Subscription.objects.filter(pk=browser.pk).update(paused_until=timezone.now() + pause)
    return TemporaryFailure(reason, pause)


def _reason(response: Response) -> str:
    # Microsoft's service gives its reason in a header, and the others in the body.
    words = response.headers.get("X-WNS-Error-Description") or response.text or response.reason
    return Fault.PUSH_ANSWERED % {"status": response.status_code, "reply": TOKEN.sub("…", words)}
