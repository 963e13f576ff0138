"""Posts a club's news to its chat app, and tells its organisers when that stops working."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.clubs.models import Club, ClubWebhook, Membership
from cardgames.clubs.notices import CLUB_WEBHOOK_OFF
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.notifications.models import Delivery, Webhook
from cardgames.notifications.notify import draft, queue
from cardgames.notifications.webhooks import posts
from cardgames.notifications.webhooks.addresses import Address
from cardgames.notifications.webhooks.setup import WebhookSetup
from cardgames.realtime.periodic import periodic_job


def post(club_id: str | None, title: str, lines: Sequence[str], path: str) -> None:
    """Queues plain text in the caller's transaction, if the club has a webhook that is on."""
    if webhook := turned_on(club_id):
        posts.queue(webhook, title, lines, path)


def turned_on(club_id: str | None) -> ClubWebhook | None:
    return ClubWebhook.objects.filter(club=club_id, turned_off_at=None).first() if club_id else None


def turn_off_if_added_by(club_id: str, user_id: int) -> None:
    """Keeps the club's news from a removed organiser, who may still read the channel."""
    theirs = ClubWebhook.objects.filter(club=club_id, added_by=user_id)
    # A test of theirs would turn it on again.
    Delivery.objects.filter(webhook__in=theirs, due_at__isnull=False).delete()
    theirs.update(
        turned_off_at=timezone.now(),
        problem=Webhook.Problem.UNTRUSTED,
        answer="",
        paused_until=None,
    )


def remove(club_id: str) -> None:
    """Erases the address, and whatever was still to be posted."""
    ClubWebhook.objects.filter(club=club_id).delete()


class ClubWebhookSetup(WebhookSetup):
    def __init__(self, user: User, club_id: str) -> None:
        super().__init__(user)
        self.club_id = club_id

    def get(self) -> Webhook | None:
        return ClubWebhook.objects.select_related("added_by").filter(club=self.club_id).first()

    def lock(self) -> None:
        lock(User.objects.with_ids(self.user.pk), Club.objects.filter(pk=self.club_id))
        if self.user.pk not in _organisers(self.club_id):
            raise Refused(_("Only the club’s organisers can change its webhook."))

    def create(self, address: Address, *, is_first: bool) -> Webhook:
        return ClubWebhook.objects.create(
            club_id=self.club_id, added_by=self.user, service=address.service, address=address.url
        )

    def test_path(self) -> str:
        return reverse("club", args=[self.club_id])


@periodic_job(every=timedelta(minutes=1))
def run() -> bool:
    """Tells the organisers of one club whose webhook has been turned off."""
    turned_off = ClubWebhook.objects.filter(turned_off_at__isnull=False)
    untold = turned_off.exclude(told_of=F("turned_off_at"))
    if not (webhook := untold.first()):
        return False
    with transaction.atomic():
        # Of two servers, the second waits for the club, and then finds that it has been told.
        lock(Club.objects.filter(pk=webhook.club_id))
        if untold.filter(pk=webhook.pk).update(told_of=webhook.turned_off_at):
            organisers = _organisers(webhook.club_id)
            queue([draft(CLUB_WEBHOOK_OFF, user_id, webhook.club_id) for user_id in organisers])
    return True


def _organisers(club_id: str) -> list[int]:
    organisers = Membership.objects.filter(club=club_id, is_organiser=True)
    return list(organisers.values_list("user", flat=True))
