"""A background job that sends due deliveries, and records those that fail.

It sends on threads, so that a slow server delays neither a move nor the loop.
"""

import logging
import threading
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import F
from django.utils import timezone

from cardgames.hosting.backups import trial_copy
from cardgames.notifications.models import (
    MAX_ERROR_LENGTH,
    Delivery,
    DeliveryQuerySet,
    Way,
    Webhook,
)
from cardgames.notifications.outbox import deliver
from cardgames.notifications.outbox.retries import (
    PermanentFailure,
    TemporaryFailure,
    next_try_after,
)
from cardgames.realtime.nudges import nudge

logger = logging.getLogger(__name__)

JOB = f"{__name__}.run"
# Each way has threads of its own, so that a dead mail server holds up no push. A webhook
# has one post and one test under way at most, so it cannot take all of its way's threads.
THREADS_FOR_EACH_WAY = 3
# A claimed delivery falls due again after this long, in case its process died.
CLAIM_TIMEOUT = timedelta(minutes=5)

_free_threads = {way: threading.Semaphore(THREADS_FOR_EACH_WAY) for way in Way.values}


def run() -> None:
    """Starts a thread for each way that has a delivery due.

    A trial copy of a site sends nothing.
    """
    # Most rounds find none, and `due` takes far longer to build than this.
    if not Delivery.objects.filter(due_at__lte=timezone.now()).exists() or trial_copy.is_marked():
        return
    for way in Delivery.objects.due().values_list("way", flat=True).distinct():
        if _free_threads[way].acquire(blocking=False):
            threading.Thread(target=_work, args=[way], name=f"outbox-{way}", daemon=True).start()


def drain(way: str) -> None:
    """Attempts each due delivery of this way, until none is left."""
    while delivery := Delivery.objects.due().filter(way=way).order_by("due_at").first():
        if _claim(delivery):
            _attempt(delivery)
            if delivery.webhook_id:
                nudge(Webhook(pk=delivery.webhook_id).topic)


def retry(deliveries: DeliveryQuerySet) -> int:
    """Makes the failed ones among these deliveries due now, and returns their number."""
    failed = deliveries.retriable()
    Webhook.objects.filter(pk__in=failed.values("webhook")).update(paused_until=None)
    return failed.update(status=Delivery.Status.WAITING, due_at=timezone.now())


def _work(way: str) -> None:
    try:
        drain(way)
    except Exception:
        logger.exception("The outbox for %s failed.", way)
    finally:
        _free_threads[way].release()
        connection.close()


def _claim(delivery: Delivery) -> bool:
    """Claims a delivery by a conditional update.

    Of several threads or servers that read the same row, one gets `True`. The others move on.
    """
    as_read = Delivery.objects.filter(pk=delivery.pk, due_at=delivery.due_at)
    claimed = as_read.update(
        status=Delivery.Status.WAITING,
        due_at=timezone.now() + CLAIM_TIMEOUT,
        attempts=F("attempts") + 1,
    )
    return claimed == 1


def _attempt(delivery: Delivery) -> None:
    try:
        status = Delivery.Status.SENT if deliver.send(delivery) else Delivery.Status.DROPPED
    except PermanentFailure as failure:
        _record_failure(delivery, str(failure), next_try=None)
    except TemporaryFailure as failure:
        _record_failure(delivery, str(failure), next_try_after(delivery.attempts, failure.wait))
    except Exception as error:
        _record_failure(
            delivery, f"{type(error).__name__}: {error}", next_try_after(delivery.attempts)
        )
    else:
        Delivery.objects.filter(pk=delivery.pk).update(status=status, due_at=None, post=None)


def _record_failure(delivery: Delivery, reason: str, next_try: datetime | None) -> None:
    # The text quotes another server: line breaks could forge log lines, and PostgreSQL refuses NUL.
    error = "".join(each if each.isprintable() else " " for each in reason[:MAX_ERROR_LENGTH])
    logger.warning("Delivery %s by %s failed. %s", delivery.pk, delivery.way, error)
    status = Delivery.Status.RETRYING if next_try else Delivery.Status.FAILED
    Delivery.objects.filter(pk=delivery.pk).update(
        status=status, due_at=next_try, error=error, post=delivery.post if next_try else None
    )
