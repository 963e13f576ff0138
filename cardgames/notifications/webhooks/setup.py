"""Adds, tests and removes a webhook, whether a person's or a club's."""

from abc import ABC, abstractmethod

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from cardgames.accounts import rate_limits
from cardgames.accounts.models import User
from cardgames.common.i18n.languages import active_language
from cardgames.common.refusals import Refused
from cardgames.notifications.kinds import declared
from cardgames.notifications.models import Preferences, Way, Webhook
from cardgames.notifications.webhooks import posts
from cardgames.notifications.webhooks.addresses import Address
from cardgames.realtime.nudges import nudge, nudge_people

MAX_TESTS = 10
TESTS_WINDOW_SECONDS = 10 * 60


class WebhookSetup(ABC):
    """What one person may do to the webhook of one owner. Each act may raise `Refused`."""

    def __init__(self, user: User) -> None:
        self.user = user

    @abstractmethod
    def get(self) -> Webhook | None: ...

    @abstractmethod
    def lock(self) -> None:
        """Locks the person and the owner, and checks that the person may still act."""

    @abstractmethod
    def create(self, address: Address, *, is_first: bool) -> Webhook: ...

    @abstractmethod
    def test_path(self) -> str:
        """Returns the page to which a test links."""

    @transaction.atomic
    def save(self, address: Address) -> None:
        """Stores the address and tests it. A new address is a new hook, with an empty queue."""
        self.lock()
        webhook = self.get()
        if not webhook or webhook.address != address.url:
            if webhook:
                webhook.delete()
            webhook = self.create(address, is_first=not webhook)
        if not webhook.user_id:
            webhook.language, webhook.time_zone = active_language(), self.user.time_zone
            webhook.save(update_fields=["language", "time_zone"])
        self._test(webhook)

    @transaction.atomic
    def test(self) -> None:
        self.lock()
        if not (webhook := self.get()):
            raise Refused(_("There is no webhook to test. Add its address first."))
        self._test(webhook)

    @transaction.atomic
    def remove(self) -> None:
        self.lock()
        if webhook := self.get():
            nudge(webhook.topic)
            webhook.delete()

    def _test(self, webhook: Webhook) -> None:
        if posts.is_being_tested(webhook):
            return
        if not rate_limits.take(
            self.user, "webhook_test", limit=MAX_TESTS, seconds=TESTS_WINDOW_SECONDS
        ):
            raise Refused(_("You have sent several tests already. Try again in ten minutes."))
        posts.queue_test(webhook, self.test_path())


class OwnWebhookSetup(WebhookSetup):
    def get(self) -> Webhook | None:
        return Webhook.objects.filter(user=self.user).first()

    def lock(self) -> None:
        User.objects.lock(self.user.pk)

    def create(self, address: Address, *, is_first: bool) -> Webhook:
        if is_first:
            _choose_default_kinds(self.user)
        nudge_people([self.user.pk])
        return Webhook.objects.create(user=self.user, service=address.service, address=address.url)

    def test_path(self) -> str:
        return reverse("notice_settings")


def _choose_default_kinds(user: User) -> None:
    """Ticks the usual kinds for someone who saved their choices while they had no webhook."""
    if not (preferences := Preferences.objects.filter(user=user).first()):
        return
    for key, kind in declared().items():
        if key in preferences.ways:
            others = [way for way in preferences.ways[key] if way != Way.WEBHOOK]
            is_usual = Way.WEBHOOK in kind.default_ways
            preferences.ways[key] = [*others, Way.WEBHOOK] if is_usual else others
    preferences.save(update_fields=["ways"])
