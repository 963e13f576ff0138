"""Queues a club's posts, and tests, in the caller's transaction. Notices have their own queue."""

import logging
from collections.abc import Sequence
from dataclasses import asdict

from django.utils.translation import gettext as _

from cardgames.common.i18n.languages import active_language, in_language
from cardgames.notifications.models import Delivery, Way, Webhook
from cardgames.notifications.outbox import worker
from cardgames.notifications.webhooks.formats import Post
from cardgames.notifications.webhooks.send import link_to
from cardgames.notifications.webhooks.splitting import split
from cardgames.realtime import loop

logger = logging.getLogger(__name__)

MAX_WAITING = 100
MAX_PARTS = 10


def queue(webhook: Webhook, title: str, lines: Sequence[str], path: str) -> None:
    """Queues plain text, in as many parts as it needs. A full queue takes nothing."""
    if room := room_in_queue(webhook):
        parts = split(webhook, Post(title, list(lines), link_to(path)), min(room, MAX_PARTS))
        _store(webhook, parts, Delivery.Purpose.POST)


def queue_test(webhook: Webhook, path: str) -> None:
    """Queues a test, unless one is on its way."""
    if not is_being_tested(webhook):
        with in_language(webhook.language or active_language()):
            post = Post(_("This is a test: Cardgames can post here."), [], link_to(path))
        _store(webhook, [post], Delivery.Purpose.TEST)


def is_being_tested(webhook: Webhook) -> bool:
    return Delivery.objects.waiting_for(webhook).filter(purpose=Delivery.Purpose.TEST).exists()


def room_in_queue(webhook: Webhook) -> int:
    room = max(0, MAX_WAITING - Delivery.objects.waiting_for(webhook).count())
    if not room:
        logger.warning("Webhook %s has a full queue, so a post was left out.", webhook.pk)
    return room


def _store(webhook: Webhook, posts: Sequence[Post], purpose: Delivery.Purpose) -> None:
    address = {"user_id": webhook.user_id, "way": Way.WEBHOOK, "webhook_id": webhook.pk}
    Delivery.objects.bulk_create(
        Delivery(**address, purpose=purpose, post=asdict(post)) for post in posts
    )
    loop.wake_after_commit(worker.JOB)
