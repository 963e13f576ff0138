"""Records how a webhook's last post went: it paces the next, and turns off a hook that is dead."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.i18n.languages import in_english
from cardgames.common.locking import lock, skip_locked
from cardgames.notifications.models import Delivery, Subject, Webhook
from cardgames.notifications.notices import WEBHOOK_OFF
from cardgames.notifications.notify import notify
from cardgames.notifications.outbox.retries import backoff
from cardgames.realtime.nudges import nudge

Problem = Webhook.Problem

# Slack takes one post a second, which is also within Discord's limit.
LEAST_GAP = timedelta(seconds=1)
# With the outbox's backoff, this many failures in a row take just over an hour.
MAX_FAILURES = 8
PASSING_PROBLEMS = (Problem.NO_ANSWER, Problem.DOWN, Problem.RATE_LIMITED)


@dataclass(frozen=True)
class Failure:
    problem: Problem
    answer: str = ""
    pause: timedelta = timedelta()

    def __str__(self) -> str:
        with in_english():
            return f"{self.problem.label} {self.answer}".strip()


def record_success(webhook: Webhook, pause: timedelta, *, is_test: bool) -> None:
    """A test that arrives also turns the hook on again, and ends the wait of a post that failed."""
    now = timezone.now()
    if is_test:
        as_tested = Webhook.objects.filter(pk=webhook.pk, turned_off_at=webhook.turned_off_at)
        as_tested.update(turned_off_at=None)
        retrying = Delivery.objects.filter(webhook=webhook, status=Delivery.Status.RETRYING)
        with transaction.atomic():
            skip_locked(retrying).update(due_at=now)
    # A hook that was turned off while this post was on its way keeps the reason.
    _still_on(webhook).update(
        last_sent_at=now,
        paused_until=now + max(pause, LEAST_GAP),
        failures=0,
        problem="",
        answer="",
    )


def record_failure(webhook: Webhook, failure: Failure, *, is_test: bool) -> bool:
    """Returns whether to try the post again. A test is tried once, since someone waits for it."""
    # A rate limit is no fault of the address, and on ntfy.sh the whole site shares one.
    counts = not is_test and failure.problem != Problem.RATE_LIMITED
    failures = webhook.failures + counts
    _update(webhook, problem=failure.problem, answer=failure.answer)
    if failure.problem not in PASSING_PROBLEMS or failures >= MAX_FAILURES:
        _turn_off(webhook)
        return False
    if not is_test:
        pause = max(failure.pause, backoff(webhook.failures))
        _update(webhook, failures=failures, paused_until=timezone.now() + pause)
    return not is_test


@transaction.atomic
def _turn_off(webhook: Webhook) -> None:
    """Tells a person at once. `clubs.webhooks` tells a club's organisers."""
    if webhook.user_id:
        lock(User.objects.with_ids(webhook.user_id))
    # If its owner has removed or replaced it meanwhile, there is no row, and nobody is told.
    was_on = _still_on(webhook).update(turned_off_at=timezone.now(), paused_until=None)
    if was_on and webhook.user_id:
        notify(WEBHOOK_OFF, webhook.user_id, Subject.of("webhook", webhook))
    nudge(webhook.topic)


def _still_on(webhook: Webhook) -> QuerySet[Webhook]:
    return Webhook.objects.filter(pk=webhook.pk, turned_off_at=None)


def _update(webhook: Webhook, **fields: Any) -> None:
    Webhook.objects.filter(pk=webhook.pk).update(**fields)
