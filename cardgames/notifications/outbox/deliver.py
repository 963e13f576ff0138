"""Composes and sends one delivery, leaving out notices that are now stale or unwanted."""

from datetime import datetime

from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.i18n.languages import in_language
from cardgames.notifications.describe import describe_notices
from cardgames.notifications.mail import send as mail
from cardgames.notifications.mail import verification
from cardgames.notifications.models import Delivery, Notice, Way
from cardgames.notifications.outbox import contents
from cardgames.notifications.outbox.contents import OutgoingMessage
from cardgames.notifications.push import send as push
from cardgames.notifications.recipients import Recipient
from cardgames.notifications.webhooks import send as webhooks


def send(delivery: Delivery) -> bool:
    """Sends a delivery. Returns `False` if nothing was left to send, and raises on failure."""
    with in_language(delivery.user.language if delivery.user else ""):
        return _send(delivery)


def _send(delivery: Delivery) -> bool:
    if delivery.post or not delivery.user:
        return webhooks.send_queued_post(delivery)
    if delivery.fixed_mail:
        mail.send_warning(delivery.user, **delivery.fixed_mail)
        return True
    recipient = Recipient(delivery.user)
    if delivery.purpose == Delivery.Purpose.CONFIRMATION:
        return _send_confirmation(recipient.user)
    if delivery.purpose == Delivery.Purpose.RESET:
        return _send_reset_link(recipient.user, asked_at=delivery.queued_at)
    is_test = delivery.purpose == Delivery.Purpose.TEST
    if not (outgoing := contents.for_test() if is_test else _message_for(delivery, recipient)):
        return False
    if delivery.way == Way.MAIL:
        return _send_mail(recipient, outgoing)
    is_silent = not is_test and recipient.quiet_until(timezone.now()) is not None
    if delivery.way == Way.WEBHOOK:
        return webhooks.send_notices(delivery, outgoing, is_silent=is_silent)
    if not delivery.subscription or delivery.subscription not in recipient.browsers:
        return False
    return push.send_message(delivery.subscription, outgoing, is_silent=is_silent)


def _message_for(delivery: Delivery, recipient: Recipient) -> OutgoingMessage | None:
    # A notice that was replaced after this was queued gets a delivery of its own.
    notices = Notice.objects.filter(pk__in=delivery.notice_ids, queued_at__lte=delivery.queued_at)
    wanted = [
        each
        for each in describe_notices(notices.order_by("pk"))
        if recipient.wants(each, delivery.way)
    ]
    return contents.for_notices(wanted, recipient.user.zone) if wanted else None


def _send_mail(recipient: Recipient, outgoing: OutgoingMessage) -> bool:
    if recipient.takes_mail:
        mail.send_message(recipient.user, outgoing)
    return recipient.takes_mail


def _send_confirmation(user: User) -> bool:
    if is_needed := verification.is_needed(user):
        mail.send_confirmation(user)
    return is_needed


def _send_reset_link(user: User, asked_at: datetime) -> bool:
    """Mails a reset link, unless the user has logged in since asking or no longer qualifies.

    The link is made only now, so whatever would have invalidated an earlier one must be checked
    here.
    """
    has_logged_in = user.last_login is not None and user.last_login > asked_at
    if is_needed := user.is_active and user.has_verified_email and not has_logged_in:
        mail.send_reset_link(user)
    return is_needed
