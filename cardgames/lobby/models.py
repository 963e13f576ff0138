"""Tables, the seats at them, and invitations to them."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.chat.models import Room
from cardgames.clubs.models import Club
from cardgames.common.ids import ID_LENGTH, TOKEN_LENGTH, new_id, new_token
from cardgames.decks.tables import is_free_table
from cardgames.matches.bots.levels import Level
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import LIVE_CLOCKS, Clock
from games import registry
from games.engine.game import AnyGame, Option

INVITATION_DAYS = 14


class TableQuerySet(models.QuerySet["Table"]):
    def still_open(self) -> "TableQuerySet":
        return self.filter(status=Table.Status.OPEN)

    def including(self, user_ids: Collection[int]) -> "TableQuerySet":
        """Keeps the tables where any of these users is seated or invited."""
        return self.filter(_has_any(user_ids))

    def without(self, user_ids: Collection[int]) -> "TableQuerySet":
        """Drops the tables where any of these users is seated or invited."""
        return self.exclude(_has_any(user_ids)) if user_ids else self

    def open_to(self, club_id: str) -> "TableQuerySet":
        """Keeps the tables that are open to this club. One whose host has left the club is not."""
        return self.filter(club=club_id, host__memberships__club=club_id)

    def with_free_seats(self) -> "TableQuerySet":
        held = models.Count("seats", distinct=True) + models.Count("invitations", distinct=True)
        return self.alias(held=held).filter(held__lt=models.F("most_seats"))

    def with_people(self) -> "TableQuerySet":
        return self.select_related("host").prefetch_related(*people_prefetches())


def people_prefetches() -> list[Any]:
    """Returns prefetches for a table's seats and invitations, each with its user."""
    return [
        models.Prefetch("seats", TableSeat.objects.select_related("user")),
        models.Prefetch("invitations", Invitation.objects.select_related("user")),
    ]


def _has_any(user_ids: Collection[int]) -> models.Q:
    seated = TableSeat.objects.filter(user__in=user_ids).values("table")
    invited = Invitation.objects.filter(user__in=user_ids).values("table")
    return models.Q(pk__in=seated) | models.Q(pk__in=invited)


class Table(models.Model):
    """Where people gather before a match."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("state of a table", "Open")
        STARTED = "started", pgettext_lazy("state of a table", "Started")
        CANCELLED = "cancelled", pgettext_lazy("state of a table", "Cancelled")

    id = models.CharField(
        _("id"), primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False
    )
    slug = models.SlugField(_("game"), db_index=False)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        related_name="hosted_tables",
        verbose_name=pgettext_lazy("who opened the table", "host"),
    )
    most_seats = models.PositiveSmallIntegerField(_("most seats"))
    options = models.JSONField(_("options"), default=list, blank=True)
    clock = models.CharField(_("clock"), max_length=4, choices=Clock, default=Clock.LIVE)
    is_public = models.BooleanField(_("public"), default=False)
    club = models.ForeignKey(
        Club, models.PROTECT, null=True, blank=True, related_name="tables", verbose_name=_("club")
    )
    """Its members may sit down without the link, and find the match on the club's page."""
    is_rated = models.BooleanField(_("rated"), default=False)
    token = models.CharField(max_length=TOKEN_LENGTH, default=new_token, unique=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    match = models.OneToOneField(
        Match, models.PROTECT, null=True, blank=True, related_name="table", verbose_name=_("match")
    )
    rematch_of = models.OneToOneField(
        Match,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="rematch",
        verbose_name=_("rematch of"),
    )
    room = models.OneToOneField(Room, models.PROTECT, related_name="table", verbose_name=_("room"))
    opened_at = models.DateTimeField(_("opened at"), default=timezone.now, db_index=True)
    touched_at = models.DateTimeField(_("touched at"), default=timezone.now)

    objects = TableQuerySet.as_manager()

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = [
            models.Index(fields=["status", "-opened_at"], name="table_by_status"),
            models.Index(fields=["status", "touched_at"], name="table_by_idleness"),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])

    @property
    def game(self) -> AnyGame:
        return registry.get(self.slug)

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_live(self) -> bool:
        return self.clock in LIVE_CLOCKS

    @property
    def chosen_options(self) -> list[Option]:
        return [option for option in self.game.options if option.key in self.options]

    @property
    def takes_any_price(self) -> bool:
        return is_free_table(self.game, self.options)

    @property
    def free_seats(self) -> int:
        """The number of seats that are neither taken nor reserved by an invitation."""
        return self.most_seats - len(self.seats.all()) - len(self.invitations.all())

    def seat_of(self, user_id: int | None) -> "TableSeat | None":
        return next((s for s in self.seats.all() if user_id and s.user_id == user_id), None)

    def is_seated(self, user_id: int | None) -> bool:
        return self.seat_of(user_id) is not None

    def club_shared_with(self, user_id: int | None) -> Club | None:
        """Returns the club that it is open to, if both this person and its host are members."""
        if self.club_id is None or user_id is None:
            return None
        return Club.objects.of(user_id).of(self.host_id).filter(pk=self.club_id).first()

    def is_invited(self, user_id: int | None) -> bool:
        return any(invitation.user_id == user_id for invitation in self.invitations.all())


class TableSeat(models.Model):
    """A person or a bot at a table. `tables.turn_order` says where they will sit in the match.

    Their deck and their standing order are secret.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="table_seats",
        verbose_name=_("user"),
    )
    bot = models.CharField(_("bot"), max_length=20, choices=Level, blank=True)
    deck = models.JSONField(default=list, blank=True)
    deck_name = models.CharField(max_length=200, blank=True)
    replaced_deck_name = models.CharField(
        max_length=200, blank=True, help_text=_("The deck that an update of the game took away.")
    )
    standing_order = models.CharField(max_length=20, blank=True)

    class Meta:
        ordering = ["id"]
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        constraints = [
            models.UniqueConstraint(fields=["table", "user"], name="one_table_seat_each"),
            models.CheckConstraint(
                condition=models.Q(user__isnull=False) ^ ~models.Q(bot=""), name="person_or_bot"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user or self.get_bot_display()}, {self.table_id}"


class Invitation(models.Model):
    """A seat reserved for someone. It is deleted when they answer, or when it expires."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations", verbose_name=_("user")
    )
    sent_at = models.DateTimeField(_("sent at"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "user"], name="invited_once")]

    def __str__(self) -> str:
        return f"{self.user}, {self.table_id}"

    @property
    def expires_at(self) -> datetime:
        return self.sent_at + timedelta(days=INVITATION_DAYS)
