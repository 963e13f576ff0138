"""Each day's deals, and people's tries at them."""

from datetime import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.admin.long_lists import game_names
from cardgames.daily import days
from cardgames.matches.models import Match
from games.engine.bots import NORMAL

PLAYERS_SEAT = 0
BOT_LEVEL = NORMAL


class Deal(models.Model):
    """One game's deal on one day. While it is sealed, `seed` and `setup` are secret from all."""

    day = models.DateField(_("day"))
    slug = models.SlugField(_("game"), db_index=False)
    is_practice = models.BooleanField(_("for guests’ practice"), default=False)
    version = models.PositiveSmallIntegerField(_("version"))
    setup = models.JSONField()
    seed = models.CharField(max_length=64)
    bot = models.CharField(_("bot"), max_length=20)
    is_sealed = models.BooleanField(_("sealed"), default=True)

    class Meta:
        verbose_name = pgettext_lazy("of cards", "deal")
        verbose_name_plural = pgettext_lazy("of cards", "deals")
        constraints = [
            models.UniqueConstraint(fields=["day", "slug", "is_practice"], name="one_deal_a_day")
        ]
        indexes = [
            models.Index(fields=["day"], condition=models.Q(is_sealed=True), name="deal_sealed")
        ]

    def __str__(self) -> str:
        return f"{game_names().get(self.slug, self.slug)}, {self.day}"

    def get_absolute_url(self) -> str:
        if self.is_practice:
            return reverse("daily")
        return reverse("daily_results", args=[self.slug], query={"day": self.day.isoformat()})

    @property
    def closes_at(self) -> datetime:
        """When a try that is still running is ended."""
        return days.end_of(self.day) + days.TIME_AFTER_MIDNIGHT


class TryQuerySet(models.QuerySet["Try"]):
    def with_deals(self) -> "TryQuerySet":
        """Joins each try's person and deal, and leaves the deal's secrets unread."""
        return self.select_related("user", "deal").defer("deal__seed", "deal__setup")


class Try(models.Model):
    """A person's one try at a deal. `results.record` copies its result here once its match ends."""

    deal = models.ForeignKey(Deal, models.PROTECT, related_name="tries", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="daily_tries")
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    ended_at = models.DateTimeField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text=_("Set only if the try was played to its end.")
    )
    margin = models.IntegerField(default=0, help_text=_("The person’s score, less the best bot’s."))

    objects = TryQuerySet.as_manager()

    class Meta:
        verbose_name = pgettext_lazy("at a daily deal", "try")
        verbose_name_plural = pgettext_lazy("at a daily deal", "tries")
        constraints = [models.UniqueConstraint(fields=["deal", "user"], name="one_try_each")]
        indexes = [
            models.Index(fields=["deal"], condition=models.Q(ended_at=None), name="try_running"),
        ]

    def __str__(self) -> str:
        return f"Try in {self.match_id}"
