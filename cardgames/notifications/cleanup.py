"""A background job that deletes old notices and deliveries."""

from datetime import timedelta

from django.utils import timezone

from cardgames.notifications.models import Delivery, Notice
from cardgames.realtime.periodic import periodic_job

RETENTION = timedelta(days=30)


@periodic_job(every=timedelta(days=1))
def run() -> bool:
    cutoff = timezone.now() - RETENTION
    Notice.objects.filter(queued_at__lt=cutoff, due_at=None).delete()
    Delivery.objects.filter(queued_at__lt=cutoff, due_at=None).delete()
    return False
