"""Decides whether, how and when a person is sent a notice."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property

from django.conf import settings

from cardgames.accounts.models import User
from cardgames.notifications.describe import DescribedNotice
from cardgames.notifications.kinds import Kind
from cardgames.notifications.models import Delivery, Preferences, Subscription, Way, Webhook
from cardgames.notifications.push import subscriptions

TIME_TO_RESPOND = timedelta(hours=1)


@dataclass(frozen=True)
class Recipient:
    """A user with their preferences, push subscriptions and webhook, each loaded once."""

    user: User

    @cached_property
    def preferences(self) -> Preferences:
        return Preferences.objects.filter(user=self.user).first() or Preferences(user=self.user)

    @cached_property
    def browsers(self) -> list[Subscription]:
        return list(subscriptions.of(self.user))

    @cached_property
    def webhook(self) -> Webhook | None:
        return Webhook.objects.filter(user=self.user).first()

    @property
    def possible_ways(self) -> list[Way]:
        """The ways to offer. Mail needs a mail server, and an address or the right to add one."""
        can_mail = settings.MAIL_ENABLED and (self.user.email or not self.user.is_guest)
        is_possible = {Way.MAIL: can_mail, Way.PUSH: True, Way.WEBHOOK: self.webhook}
        return [way for way in Way if is_possible[way]]

    @property
    def takes_mail(self) -> bool:
        is_possible = settings.MAIL_ENABLED and self.user.has_verified_email
        return bool(is_possible) and not self.preferences.is_unsubscribed

    @cached_property
    def is_mail_failing(self) -> bool:
        return Delivery.objects.filter(user=self.user, way=Way.MAIL).is_failing()

    def ways_for(self, kind: Kind) -> list[str]:
        return list(self.preferences.ways.get(kind.key, kind.default_ways))

    def is_reachable(self, kind: Kind) -> bool:
        """Whether a notice of this kind would reach the user by any way but the inbox."""
        ways = self.ways_for(kind)
        if Way.MAIL in ways and self.takes_mail and not self.is_mail_failing:
            return True
        if Way.PUSH in ways and not all(map(subscriptions.is_failing, self.browsers)):
            return True
        return Way.WEBHOOK in ways and self._is_webhook_working()

    def _is_webhook_working(self) -> bool:
        if not (self.webhook and self.webhook.is_on):
            return False
        return not Delivery.objects.filter(webhook=self.webhook).is_failing()

    def wants(self, described: DescribedNotice, way: str) -> bool:
        """Whether this notice should be sent to the user by this way."""
        notice, kind, message = described
        if not self.user.is_active or (notice.is_read and not kind.needs_action):
            return False
        if way == Way.MAIL and (message.is_short_lived or not self.takes_mail):
            return False
        return way in self.ways_for(kind)

    def quiet_until(self, now: datetime) -> datetime | None:
        """Returns when the user's quiet hours end, or `None` if `now` is outside them."""
        start, end = self.preferences.quiet_from, self.preferences.quiet_until
        local = now.astimezone(self.user.zone)
        clock = local.time()
        is_within = start <= clock < end if start <= end else not end <= clock < start
        if not (self.preferences.has_quiet_hours and is_within):
            return None
        day = local.date() + timedelta(days=clock >= end)
        # On the night that the clocks go back, the end may be in the hour that comes twice.
        return datetime.combine(day, end.replace(fold=local.fold), self.user.zone).astimezone(UTC)

    def held_until(self, described: DescribedNotice, now: datetime) -> datetime | None:
        """Returns the time until which to delay a due notice, or `None` to send it now."""
        message = described.message
        if message.not_before and message.not_before > now:
            return message.not_before
        morning = self.quiet_until(now)
        if morning and message.deadline and message.deadline < morning + TIME_TO_RESPOND:
            return None
        return morning
