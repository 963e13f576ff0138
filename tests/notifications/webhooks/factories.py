"""Test helpers that give a person or a club a webhook, and send what is queued for it."""

from datetime import timedelta

from cardgames.clubs import membership
from cardgames.clubs.models import ClubWebhook
from cardgames.notifications.models import Way, Webhook
from cardgames.notifications.outbox import worker
from cardgames.notifications.webhooks.addresses import parse

OWN_PAGE = "/settings/notices/webhook/"


def with_webhook(user, chat, service="discord"):
    address = parse(chat.address(service)).url
    return Webhook.objects.create(user=user, service=service, address=address)


def club_with_webhook(organiser, chat, service="discord"):
    club = membership.found(organiser, "Owls")
    ClubWebhook.objects.create(club=club, service=service, address=parse(chat.address(service)).url)
    return club


def send(clock, times=1, **gap):
    """Lets this long pass, by default a second, and then runs the outbox."""
    for _ in range(times):
        clock.shift(timedelta(**(gap or {"seconds": 1})))
        worker.drain(Way.WEBHOOK)


def titles(chat):
    return [each["content"].split("**")[1] for each in chat.received]
