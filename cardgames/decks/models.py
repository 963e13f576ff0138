"""The model for a player's own deck."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cardgames.common.ids import ID_LENGTH, new_id

MAX_NAME_LENGTH = 60


class Deck(models.Model):
    """A deck that a person has built. It may be unfinished, and only its owner sees it."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="decks")
    slug = models.SlugField(_("game"), db_index=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    cards = models.JSONField(default=list, blank=True)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-changed_at", "id"]

    def __str__(self) -> str:
        # The admin shows this, and a deck's name may say what is in it.
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("deck", args=[self.slug, self.pk])
