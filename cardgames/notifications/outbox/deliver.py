"""Words a delivery and sends it. What has stopped being true or wanted by now is left out."""

from datetime import datetime

from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.notifications.describe import describe_notices
from cardgames.notifications.mail import send as mail
from cardgames.notifications.mail import verification
from cardgames.notifications.models import Delivery, Notice, Way
from cardgames.notifications.outbox import contents
from cardgames.notifications.outbox.contents import OutgoingMessage
from cardgames.notifications.push import send as push
from cardgames.notifications.recipients import Recipient


def send(delivery: Delivery) -> bool:
    """Returns whether there was still anything to send. Raises if it could not be sent."""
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
    if not delivery.subscription or delivery.subscription not in recipient.browsers:
        return False
    is_silent = not is_test and recipient.quiet_until(timezone.now()) is not None
    return push.send_letter(delivery.subscription, outgoing, is_silent=is_silent)


def _message_for(delivery: Delivery, recipient: Recipient) -> OutgoingMessage | None:
    # A notice that was replaced after this was queued gets a delivery of its own.
    notices = Notice.objects.filter(pk__in=delivery.notice_ids, queued_at__lte=delivery.queued_at)
    wanted = [
        each
        for each in describe_notices(notices.order_by("pk"))
        if recipient.wants(each, delivery.way)
    ]
    return contents.about(wanted, recipient.user.zone) if wanted else None


def _send_mail(recipient: Recipient, outgoing: OutgoingMessage) -> bool:
    if recipient.takes_mail:
        mail.send_letter(recipient.user, outgoing)
    return recipient.takes_mail


def _send_confirmation(user: User) -> bool:
    if is_needed := verification.is_needed(user):
        mail.send_confirmation(user)
    return is_needed


def _send_reset_link(user: User, asked_at: datetime) -> bool:
    """The link is made as it is sent, so what would have voided it by now must stop it here."""
    has_logged_in = user.last_login is not None and user.last_login > asked_at
    if is_needed := user.is_active and user.has_verified_email and not has_logged_in:
        mail.send_reset_link(user)
    return is_needed
