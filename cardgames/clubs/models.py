"""Clubs, their members and their webhooks."""

from collections.abc import Collection

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.chat.models import Room
from cardgames.common.ids import ID_LENGTH, TOKEN_LENGTH, new_id, new_token
from cardgames.notifications.models import Webhook
from games.engine.text.bidi import isolate

MAX_NAME_LENGTH = 50


def club_topic(club_id: str) -> str:
    return f"club.{club_id}"


class ClubQuerySet(models.QuerySet["Club"]):
    def of(self, user_id: int) -> "ClubQuerySet":
        """Keeps the clubs that this person belongs to. A closed club has no members."""
        return self.filter(memberships__user=user_id)

    def of_any(self, user_ids: Collection[int]) -> "ClubQuerySet":
        """Keeps the clubs of any of these people. It has no join, so it locks only clubs."""
        return self.filter(pk__in=Membership.objects.filter(user__in=user_ids).values("club"))

    def linked_by(self, token: str) -> "ClubQuerySet":
        """Keeps the club, if any, that can be joined with this token."""
        return self.filter(token=token, closed_at=None)


class Club(models.Model):
    """A group of players that only its members can see.

    `str(club)` is wrapped in bidi isolates, as a user's name is. A closed club keeps its row, since
    its tournaments are part of their players' history.
    """

    id = models.CharField(
        _("id"), primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False
    )
    name = models.CharField(
        pgettext_lazy("of a club or a tournament", "name"), max_length=MAX_NAME_LENGTH
    )
    named_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("named by"),
    )
    """Who answers for the name, if it is reported."""
    renamed_at = models.DateTimeField(null=True, blank=True)
    token = models.CharField(max_length=TOKEN_LENGTH, default=new_token, unique=True)
    room = models.OneToOneField(Room, models.PROTECT, related_name="club")
    founded_at = models.DateTimeField(_("founded at"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed at"), null=True, blank=True, db_index=True)

    objects = ClubQuerySet.as_manager()

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return isolate(self.name)

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.id])

    @property
    def topic(self) -> str:
        """The nudge topic of its page."""
        return club_topic(self.id)


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    is_organiser = models.BooleanField(_("organiser"), default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("membership")
        verbose_name_plural = _("memberships")
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="in_a_club_once")]

    def __str__(self) -> str:
        return f"{self.club}: {self.user}"


class ClubWebhook(Webhook):
    """`notifications` stores and sends it, and knows nothing of clubs."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="+")
    added_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    """Who chose its channel, and so can presumably read it."""
    told_of = models.DateTimeField(null=True, blank=True)
    """The `turned_off_at` of which its organisers were last told."""

    class Meta:
        verbose_name = _("club webhook")
        verbose_name_plural = _("club webhooks")
