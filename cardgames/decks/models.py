"""The models for a player's own deck, and for its trials against the starter decks."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.ids import ID_LENGTH, new_id
from cardgames.decks.trials import worker
from cardgames.realtime.background import BackgroundTask
from games.engine.deck_trials import SEATINGS
from games.engine.game import AnyGame

MAX_NAME_LENGTH = 60


class Deck(models.Model):
    """A deck that a person has built. It may be unfinished, and only its owner sees it."""

    id = models.CharField(
        _("id"), primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False
    )
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="decks", verbose_name=_("owner")
    )
    slug = models.SlugField(_("game"), db_index=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    cards = models.JSONField(default=list, blank=True)
    changed_at = models.DateTimeField(_("changed at"), auto_now=True)

    class Meta:
        verbose_name = _("deck")
        verbose_name_plural = _("decks")
        ordering = ["-changed_at", "id"]

    def __str__(self) -> str:
        # The admin shows this, and a deck's name may say what is in it.
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("deck", args=[self.slug, self.pk])


class Trial(BackgroundTask):
    """Matches between bots, of one set of cards against the starter decks. A step is a round.

    It stands for any of its owner's decks that holds those cards, and is deleted with its
    `deck` unless another of them does.
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="trials")
    version = models.PositiveSmallIntegerField()
    cards = models.JSONField()
    key = models.CharField(max_length=64)
    """The `trial_key` of its game and cards."""
    wins = models.JSONField(default=list)
    """Against each starter deck, in the game's order."""
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = pgettext_lazy("of a deck", "trial")
        verbose_name_plural = pgettext_lazy("of a deck", "trials")
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["owner", "key"], name="one_trial_of_cards")]

    def __str__(self) -> str:
        return self.topic

    def next_step(self) -> Callable[[], list[float]]:
        slug, cards = self.deck.slug, tuple(self.cards)
        return partial(worker.play_round, slug, self.version, cards, self.steps_done)

    def add_result(self, result: list[float]) -> None:
        self.wins = [sum(both) for both in zip_longest(self.wins, result, fillvalue=0)]

    @property
    def is_running(self) -> bool:
        return self.due_at is not None

    @property
    def played_each(self) -> int:
        """How many matches have been played against each starter deck."""
        return self.steps_done * len(SEATINGS)

    @property
    def matches_each(self) -> int:
        return self.steps * len(SEATINGS)


def trial_key(game: AnyGame, cards: Sequence[str]) -> str:
    """Identifies a set of cards under one version of a game."""
    words = (game.slug, str(game.version), *sorted(cards))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()
