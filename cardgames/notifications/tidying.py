"""The loop's job of deleting old notices and deliveries."""

from datetime import timedelta

from django.core.cache import cache
from django.utils import timezone

from cardgames.notifications.models import Delivery, Notice

KEPT = timedelta(days=30)
EVERY_SECONDS = 24 * 60 * 60


def run() -> None:
    if cache.add(__name__, True, EVERY_SECONDS):
        long_ago = timezone.now() - KEPT
        Notice.objects.filter(queued_at__lt=long_ago, due_at=None).delete()
        Delivery.objects.filter(queued_at__lt=long_ago, due_at=None).delete()
