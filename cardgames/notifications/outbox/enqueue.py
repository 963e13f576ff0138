"""Adds deliveries to the outbox. Its background job does so for due notices and new addresses."""

import logging
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.locking import lock, skip_locked
from cardgames.notifications.describe import DescribedNotice, describe_notices
from cardgames.notifications.mail import verification
from cardgames.notifications.models import Delivery, Notice, Way
from cardgames.notifications.outbox import worker
from cardgames.notifications.recipients import Recipient
from cardgames.notifications.webhooks import posts
from cardgames.realtime import loop

logger = logging.getLogger(__name__)

BATCH = 10
RETRY_AFTER_ERROR = timedelta(minutes=5)


def run() -> datetime | None:
    """Handles one batch.

    Returns the present time if more may be due, so as to run again at once.
    """
    now = timezone.now()
    verification.queue_confirmations()
    due = Notice.objects.filter(due_at__lte=now)
    user_ids = list(due.order_by("due_at").values_list("user", flat=True)[:BATCH])
    for user_id in dict.fromkeys(user_ids):
        try:
            _dispatch(Recipient(User.objects.get(pk=user_id)), now)
        except Exception:
            logger.exception("Could not dispatch the notices of user %s.", user_id)
            due.filter(user=user_id).update(due_at=now + RETRY_AFTER_ERROR)
    return now if len(user_ids) == BATCH else None


def reschedule_held_notices(user: User) -> None:
    """Makes a user's delayed notices due now, so that changed quiet hours are applied to them."""
    now = timezone.now()
    Notice.objects.filter(user=user, due_at__gt=now).update(due_at=now)


def queue_tests(recipient: Recipient) -> None:
    """Queues a test to each of the user's browsers, to their webhook, and by mail."""
    test = partial(Delivery, user=recipient.user, purpose=Delivery.Purpose.TEST)
    pushes = [test(way=Way.PUSH, subscription=browser) for browser in recipient.browsers]
    mails = [test(way=Way.MAIL)] if recipient.takes_mail else []
    Delivery.objects.bulk_create([*pushes, *mails])
    if recipient.webhook:
        posts.queue_test(recipient.webhook, reverse("notice_settings"))
    loop.wake_after_commit(worker.JOB)


def queue_warning(user: User, subject: str, body: str) -> None:
    """Queues a security mail to the user's current address.

    No preference, reading or later change of address can stop or redirect it.
    """
    mail = {"address": user.email, "subject": subject, "body": body}
    Delivery.objects.create(
        user=user, way=Way.MAIL, purpose=Delivery.Purpose.SECURITY, fixed_mail=mail
    )
    loop.wake_after_commit(worker.JOB)


def _dispatch(recipient: Recipient, now: datetime) -> None:
    """Batches one user's due notices into one mail, one post, and one push to each browser."""
    if not (
        due := describe_notices(
            Notice.objects.filter(user=recipient.user, due_at__lte=now).order_by("pk")
        )
    ):
        return
    holds = [(each, recipient.held_until(each, now)) for each in due]
    with transaction.atomic():
        lock(User.objects.with_ids(recipient.user.pk))
        ready = [each for each, until in holds if _claim(each.notice, until) and not until]
        Delivery.objects.bulk_create(_deliveries(recipient, ready))


def _claim(notice: Notice, next_due: datetime | None) -> bool:
    """Claims a notice by a conditional update, which sets when it is next due.

    Of several servers that read the same row, only one gets `True`. A row that a move has locked is
    skipped until the next run.
    """
    as_read = Notice.objects.filter(pk=notice.pk, queued_at=notice.queued_at, due_at=notice.due_at)
    return skip_locked(as_read).update(due_at=next_due) == 1


def _deliveries(recipient: Recipient, ready: Sequence[DescribedNotice]) -> Iterator[Delivery]:
    if ids := [each.notice.pk for each in ready if recipient.wants(each, Way.MAIL)]:
        yield Delivery(user=recipient.user, way=Way.MAIL, notice_ids=ids)
    if ids := [each.notice.pk for each in ready if recipient.wants(each, Way.PUSH)]:
        for browser in recipient.browsers:
            yield Delivery(user=recipient.user, way=Way.PUSH, subscription=browser, notice_ids=ids)
    ids = [each.notice.pk for each in ready if recipient.wants(each, Way.WEBHOOK)]
    if ids and (webhook := recipient.webhook) and webhook.is_on and posts.room_in_queue(webhook):
        yield Delivery(user=recipient.user, way=Way.WEBHOOK, webhook=webhook, notice_ids=ids)
