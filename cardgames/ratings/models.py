"""Current ratings, and the history of their changes.

This app knows a match only as an id, since `matches` is above it.
"""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.admin.long_lists import game_names
from cardgames.common.ids import ID_LENGTH
from cardgames.ratings.skill import INITIAL_RATING, INITIAL_SIGMA, Skill

PROVISIONAL_MATCHES = 5


class Rating(models.Model):
    """One person's strength at one game. Only `ratings.update` changes it."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        related_name="ratings",
        db_index=False,
        verbose_name=_("user"),
    )
    slug = models.SlugField(_("game"), db_index=False)
    mu = models.FloatField(_("mu"), default=INITIAL_RATING)
    sigma = models.FloatField(_("sigma"), default=INITIAL_SIGMA)
    points = models.IntegerField(
        _("rating"), default=INITIAL_RATING, help_text=_("Mu, rounded: the number that is shown.")
    )
    played = models.PositiveIntegerField(_("rated matches"), default=0)

    class Meta:
        verbose_name = _("rating")
        verbose_name_plural = _("ratings")
        constraints = [models.UniqueConstraint(fields=["user", "slug"], name="one_rating_a_game")]
        indexes = [models.Index(fields=["slug", "-points", "-played"], name="rating_by_points")]

    def __str__(self) -> str:
        return f"{self.user}, {game_names().get(self.slug, self.slug)}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def is_provisional(self) -> bool:
        return self.played < PROVISIONAL_MATCHES


class RatingChange(models.Model):
    """What one match did to one person's rating. It is never changed."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        related_name="rating_changes",
        db_index=False,
        verbose_name=_("user"),
    )
    slug = models.SlugField(_("game"), db_index=False)
    match_id = models.CharField(_("match"), max_length=ID_LENGTH)
    number = models.PositiveIntegerField(
        _("number"), help_text=_("1 for the person’s first rated match of this game.")
    )
    place = models.PositiveSmallIntegerField(pgettext_lazy("in a ranking", "place"))
    before = models.IntegerField(pgettext_lazy("a rating", "before"))
    after = models.IntegerField(pgettext_lazy("a rating", "after"))
    made_at = models.DateTimeField(_("made at"), default=timezone.now)

    class Meta:
        verbose_name = _("rating change")
        verbose_name_plural = _("rating changes")
        constraints = [
            models.UniqueConstraint(fields=["match_id", "user"], name="rated_once"),
            models.UniqueConstraint(fields=["user", "slug", "number"], name="change_numbered_once"),
        ]

    def __str__(self) -> str:
        return f"{self.user}, {self.match_id}"

    @property
    def gain(self) -> int:
        """Negative for a loss."""
        return self.after - self.before

    @property
    def is_provisional(self) -> bool:
        """Whether the rating was still provisional after this match."""
        return self.number < PROVISIONAL_MATCHES
