"""Stores browsers' push subscriptions, and checks that each points at an allowed push service."""

import re
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.notifications.allowed_hosts import is_allowed
from cardgames.notifications.models import Delivery, Subscription

P256DH = re.compile(r"[A-Za-z0-9_-]{87}=?")
AUTH = re.compile(r"[A-Za-z0-9_-]{22}(?:==)?")


def of(user: User) -> QuerySet[Subscription]:
    """Returns the user's subscriptions whose sessions are still valid."""
    return Subscription.objects.filter(
        user=user, login_hash=user.get_session_auth_hash(), session__expire_date__gt=timezone.now()
    )


def is_failing(browser: Subscription) -> bool:
    return Delivery.objects.filter(subscription=browser).is_failing()


def subscribe(user: User, session_key: str, endpoint: str, p256dh: str, auth: str) -> None:
    """Saves a subscription, replacing any other of this session or with this endpoint.

    A shared browser therefore gets the pushes of whoever subscribed with it last.
    """
    if not is_allowed(endpoint, settings.PUSH_SERVICES):
        raise Refused(_("This site does not send to your browser’s push service."))
    if not (_is_public_key(p256dh) and AUTH.fullmatch(auth)):
        raise Refused(_("Your browser’s push keys could not be read."))
    fields = {"user": user, "login_hash": user.get_session_auth_hash(), "session_id": session_key}
    with transaction.atomic():
        Subscription.objects.filter(Q(session=session_key) ^ Q(endpoint=endpoint)).delete()
        Subscription.objects.update_or_create(
            endpoint=endpoint, defaults=fields | {"p256dh": p256dh, "auth": auth}
        )


def unsubscribe(session_key: str) -> None:
    Subscription.objects.filter(session=session_key).delete()


def _is_public_key(text: str) -> bool:
    if not P256DH.fullmatch(text):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(f"{text}="))
    except ValueError:
        return False
    return True
