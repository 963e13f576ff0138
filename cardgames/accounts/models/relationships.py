"""Friendships, friend requests, friend links and blocks."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Greatest, Least
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.ids import TOKEN_LENGTH, new_token


class FriendshipQuerySet(models.QuerySet["Friendship"]):
    def of(self, user_id: int) -> "FriendshipQuerySet":
        return self.filter(Q(asker=user_id) | Q(asked=user_id))

    def between(self, a_id: int, b_id: int) -> "FriendshipQuerySet":
        return self.filter(Q(asker=a_id, asked=b_id) | Q(asker=b_id, asked=a_id))

    def accepted(self) -> "FriendshipQuerySet":
        return self.filter(accepted_at__isnull=False)

    def waiting(self) -> "FriendshipQuerySet":
        return self.filter(accepted_at__isnull=True)


class Friendship(models.Model):
    """One row for a pair of people, whichever of them asked. Until accepted, it is a request."""

    asker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("asker")
    )
    asked = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("person asked")
    )
    asked_at = models.DateTimeField(_("asked at"), default=timezone.now)
    accepted_at = models.DateTimeField(_("accepted at"), null=True, blank=True)

    objects = FriendshipQuerySet.as_manager()

    class Meta:
        verbose_name = _("friendship")
        verbose_name_plural = _("friendships")
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship_a_pair"
            ),
            models.CheckConstraint(condition=~Q(asker=F("asked")), name="friendship_takes_two"),
        ]

    def __str__(self) -> str:
        return _("%(one)s and %(other)s") % {"one": self.asker, "other": self.asked}


class Block(models.Model):
    """A block, which keeps two people apart in both directions. Only the blocker knows of it."""

    blocker = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="blocks_made",
        db_index=False,
        verbose_name=_("blocker"),
    )
    blocked = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="blocks_received",
        verbose_name=_("person blocked"),
    )
    made_at = models.DateTimeField(_("made at"), default=timezone.now)

    class Meta:
        verbose_name = pgettext_lazy("of a player by another", "block")
        verbose_name_plural = pgettext_lazy("of a player by another", "blocks")
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="blocked_once"),
            models.CheckConstraint(condition=~Q(blocker=F("blocked")), name="block_takes_two"),
        ]

    def __str__(self) -> str:
        return _("%(one)s blocks %(other)s") % {"one": self.blocker, "other": self.blocked}


class FriendLink(models.Model):
    """A person's secret link. Whoever has it may become their friend with no request."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="friend_link"
    )
    token = models.CharField(max_length=TOKEN_LENGTH, default=new_token, unique=True)

    class Meta:
        verbose_name = _("friend link")
        verbose_name_plural = _("friend links")

    def __str__(self) -> str:
        return f"{self.user}’s link"

    def get_absolute_url(self) -> str:
        return reverse("friend_link", args=[self.token])
