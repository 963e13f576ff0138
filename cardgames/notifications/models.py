"""The models of notices, preferences, push subscriptions, webhooks and the outbox's deliveries."""

from datetime import time
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.i18n.languages import MAX_CODE_LENGTH, in_english
from cardgames.notifications.faults import Fault

MAX_ENDPOINT_LENGTH = 2000
MAX_WEBHOOK_ADDRESS_LENGTH = 500
MAX_ERROR_LENGTH = 300
# The fifth attempt comes after some minutes, so a brief outage warns nobody.
ATTEMPTS_BEFORE_WARNING = 5
# Means no seat or no person. It is not null, because nulls never clash in a unique constraint.
NOBODY = -1


class Way(models.TextChoices):
    """A delivery channel. Every notice is also in the inbox."""

    MAIL = "mail", _("E-mail")
    PUSH = "push", _("Push")
    WEBHOOK = "webhook", _("Chat app")


class Service(models.TextChoices):
    """What a webhook's server speaks."""

    DISCORD = "discord", "Discord"
    SLACK = "slack", "Slack"
    NTFY = "ntfy", "ntfy"


class Subject(NamedTuple):
    """Identifies what a notice is about.

    Each field is stored in the `Notice` column of its name.
    """

    subject_id: str
    subject_type: str = ""
    """Empty for a table or a match, whose random id is enough."""
    incident: str = ""
    """What happened, where one kind of notice covers several events."""
    seat_number: int = NOBODY
    person_id: int = NOBODY

    @classmethod
    def of(cls, subject_type: str, row: models.Model) -> Self:
        """Builds the subject for a row with a numeric id, which is unique only within its type."""
        return cls(str(row.pk), subject_type)

    @property
    def columns(self) -> dict[str, Any]:
        return self._asdict()

    def __str__(self) -> str:
        """Joins the fields that are set with dots, which is the data download's format."""
        parts = (self.subject_type, self.subject_id, *self[2:])
        return ".".join(str(part) for part in parts if part not in ("", NOBODY))


NOTICE_KEY = ("user_id", *Subject._fields, "thread")
"""A new notice replaces the one that has the same values in these columns."""


class Notice(models.Model):
    """Something to tell a person, stored as a kind and a subject. Its text is generated on use."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices", db_index=False
    )
    kind = models.CharField(max_length=30)
    thread = models.CharField(max_length=30)
    subject_id = models.CharField(max_length=100)
    subject_type = models.CharField(max_length=30, blank=True)
    incident = models.CharField(max_length=30, blank=True)
    seat_number = models.SmallIntegerField(default=NOBODY)
    person_id = models.BigIntegerField(default=NOBODY)
    queued_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(
        null=True, blank=True, help_text=_("When it is to go to the outbox. Empty once it has.")
    )
    is_read = models.BooleanField(_("read"), default=False)

    class Meta:
        verbose_name = _("notice")
        verbose_name_plural = _("notices")
        constraints = [models.UniqueConstraint(fields=NOTICE_KEY, name="latest_notice_only")]
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="notice_due"
            ),
            models.Index(fields=["subject_id"], name="notice_by_subject"),
        ]

    def __str__(self) -> str:
        return f"{self.kind}: {self.subject}"

    @property
    def subject(self) -> Subject:
        return Subject(*(getattr(self, column) for column in Subject._fields))


class Preferences(models.Model):
    """A person's notice settings. Someone who has changed none has no row."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    ways = models.JSONField(default=dict, blank=True, help_text=_("The ways for each kind."))
    is_unsubscribed = models.BooleanField(_("wants no mail"), default=False)
    has_quiet_hours = models.BooleanField(default=False)
    quiet_from = models.TimeField(default=time(22))
    quiet_until = models.TimeField(default=time(8))

    class Meta:
        verbose_name = _("preferences")
        verbose_name_plural = _("preferences")

    def __str__(self) -> str:
        return str(self.user)


class Subscription(models.Model):
    """A browser's push subscription. It belongs to a session, so logging out deletes it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    login_hash = models.CharField(
        max_length=128, help_text=_("Stops matching when a new password ends the login.")
    )
    endpoint = models.URLField(max_length=MAX_ENDPOINT_LENGTH, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    paused_until = models.DateTimeField(
        null=True, blank=True, help_text=_("Its push service asked to be sent nothing until then.")
    )

    class Meta:
        verbose_name = _("push subscription")
        verbose_name_plural = _("push subscriptions")

    def __str__(self) -> str:
        return f"{self.user}, browser {self.pk}"


class Webhook(models.Model):
    """An address in a chat app. It is a secret: whoever has it can post there, or on ntfy read."""

    class Problem(models.TextChoices):
        GONE = "gone", _("The webhook or its channel no longer exists.")
        FORBIDDEN = "forbidden", _("The service does not let this address post.")
        NEEDS_THREAD = "thread", _("It is a forum channel, so the address needs a thread_id.")
        REFUSED = "refused", _("The service refused the message.")
        REDIRECTED = (
            "redirected",
            _("The server pointed to another address, which is not followed."),
        )
        NOT_LISTED = "not_listed", _("This site no longer sends to that server.")
        UNTRUSTED = "untrusted", _("The organiser who chose its channel has been removed.")
        RATE_LIMITED = "rate_limited", _("The service is taking no more messages for now.")
        DOWN = "down", _("The service has a fault.")
        NO_ANSWER = "no_answer", _("The server could not be reached, or did not answer in time.")

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    """Empty for a club's."""
    service = models.CharField(max_length=10, choices=Service)
    address = models.CharField(max_length=MAX_ENDPOINT_LENGTH, editable=False)
    language = models.CharField(max_length=MAX_CODE_LENGTH, blank=True, default="", db_default="")
    """A club's is that of whoever saved it. A person's is empty, and follows their own."""
    time_zone = models.CharField(max_length=64, blank=True, default="", db_default="")
    """The same, for the times in its posts."""
    added_at = models.DateTimeField(default=timezone.now)
    last_sent_at = models.DateTimeField(null=True, blank=True)
    paused_until = models.DateTimeField(null=True, blank=True)
    turned_off_at = models.DateTimeField(null=True, blank=True)
    failures = models.PositiveSmallIntegerField(default=0)
    """How many tries in a row have failed."""
    problem = models.CharField(max_length=20, choices=Problem, blank=True)
    answer = models.CharField(max_length=MAX_ERROR_LENGTH, blank=True)
    """The service's own words for the problem."""

    class Meta:
        verbose_name = _("webhook")
        verbose_name_plural = _("webhooks")

    def __str__(self) -> str:
        return f"{self.get_service_display()} {self.pk}"

    @property
    def is_on(self) -> bool:
        return self.turned_off_at is None

    @property
    def host(self) -> str:
        """The one part of the address that may be shown."""
        return urlsplit(self.address).netloc

    @property
    def topic(self) -> str:
        """The nudge topic of its page."""
        return f"webhook.{self.pk}"


class DeliveryQuerySet(models.QuerySet["Delivery"]):
    def due(self) -> "DeliveryQuerySet":
        """A webhook takes its posts one at a time, in order. Only a test goes ahead of them."""
        now, is_test = timezone.now(), models.Q(purpose=Delivery.Purpose.TEST)
        hook, pk = models.OuterRef("webhook"), models.OuterRef("pk")
        earlier = Delivery.objects.filter(~is_test, webhook=hook, pk__lt=pk, due_at__isnull=False)
        paused = Webhook.objects.filter(pk=hook, paused_until__gt=now)
        is_next = ~models.Exists(earlier) & ~models.Exists(paused)
        return self.filter(is_test | is_next, due_at__lte=now)

    def waiting_for(self, webhook: Webhook) -> "DeliveryQuerySet":
        return self.filter(webhook=webhook.pk, due_at__isnull=False)

    def failed(self) -> "DeliveryQuerySet":
        """Keeps the deliveries whose last attempt failed, whether or not they will be retried."""
        return self.filter(status__in=[Delivery.Status.RETRYING, Delivery.Status.FAILED])

    def for_staff(self) -> "DeliveryQuerySet":
        """Keeps the failed ones, but for those to a dead webhook, which only its owner can mend."""
        return self.failed().exclude(way=Way.WEBHOOK, status=Delivery.Status.FAILED)

    def retriable(self) -> "DeliveryQuerySet":
        """Keeps the failed ones, but for posts that were given up, whose text has been erased."""
        has_own_text = models.Q(way=Way.WEBHOOK) & ~models.Q(purpose=Delivery.Purpose.NOTICES)
        return self.failed().exclude(has_own_text, status=Delivery.Status.FAILED)

    def is_failing(self) -> bool:
        """Whether one of these was refused or kept failing, and no later one has been sent."""
        ended = models.Q(status__in=[Delivery.Status.SENT, Delivery.Status.FAILED])
        conclusive = self.filter(ended | models.Q(attempts__gte=ATTEMPTS_BEFORE_WARNING))
        latest = conclusive.order_by("pk").values_list("status", flat=True).last()
        return latest not in (None, Delivery.Status.SENT)


class Delivery(models.Model):
    """A row of the outbox: one mail, one push to one browser, or one post to a webhook.

    The text of notices is generated on sending.
    """

    class Purpose(models.TextChoices):
        NOTICES = "notices", _("Notices")
        TEST = "test", _("A test")
        CONFIRMATION = "confirmation", _("Confirming an address")
        RESET = "reset", _("Resetting a password")
        SECURITY = "security", _("A warning about the account")
        POST = "post", _("A club’s news")

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("state of a delivery", "Waiting")
        RETRYING = "retrying", _("Failed, and will be tried again")
        FAILED = "failed", _("Failed for good")
        SENT = "sent", pgettext_lazy("state of a delivery", "Sent")
        DROPPED = "dropped", _("No longer needed")

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("user"),
    )
    """Empty for a post to a club's webhook."""
    way = models.CharField(pgettext_lazy("how a notice is sent", "way"), max_length=20, choices=Way)
    subscription = models.ForeignKey(Subscription, models.SET_NULL, null=True, blank=True)
    # With a constraint, removing a hook could fail the transaction that makes a tournament's round.
    # Without one, that race leaves a post with no hook, which the outbox drops.
    webhook = models.ForeignKey(
        Webhook, models.CASCADE, null=True, blank=True, db_constraint=False, related_name="+"
    )
    purpose = models.CharField(
        _("purpose"), max_length=20, choices=Purpose, default=Purpose.NOTICES
    )
    notice_ids = models.JSONField(default=list, blank=True)
    fixed_mail = models.JSONField(null=True, blank=True, editable=False)
    """A security warning's address, subject and body, which an intruder then cannot change."""
    post = models.JSONField(null=True, blank=True, editable=False)
    """The text for a webhook. It names people, so it is erased once it is sent or given up."""
    queued_at = models.DateTimeField(_("queued at"), default=timezone.now, db_index=True)
    due_at = models.DateTimeField(_("next try"), null=True, blank=True, default=timezone.now)
    status = models.CharField(_("status"), max_length=20, choices=Status, default=Status.WAITING)
    attempts = models.PositiveSmallIntegerField(pgettext_lazy("of a delivery", "tries"), default=0)
    error = models.CharField(_("last error"), max_length=MAX_ERROR_LENGTH, blank=True)

    objects = DeliveryQuerySet.as_manager()

    class Meta:
        verbose_name = _("delivery")
        verbose_name_plural = _("deliveries")
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="delivery_due"
            )
        ]

    def __str__(self) -> str:
        if self.user_id is None:
            return str(_("A post to a club’s chat app"))
        return _("%(way)s to %(name)s") % {"way": self.get_way_display(), "name": self.user}

    @property
    def error_text(self) -> str:
        """The last error, which is stored in English, in the reader's language."""
        with in_english():
            problems = {str(each.label): each for each in Webhook.Problem}
        for opening, problem in problems.items():
            if self.error.startswith(opening):
                return f"{problem.label}{self.error.removeprefix(opening)}"
        return Fault.for_reader(self.error)
