"""A club's webhook. `notifications` stores and sends it, and knows nothing of clubs."""

from django.db import models

from cardgames.notifications.models import Webhook


class ClubWebhook(Webhook):
    club = models.OneToOneField("clubs.Club", models.CASCADE, related_name="+")
    told_of = models.DateTimeField(null=True, blank=True)
    """The `turned_off_at` of which its organisers were last told."""
