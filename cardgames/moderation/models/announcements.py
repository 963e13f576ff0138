"""The model of a site-wide announcement."""

from django.db import models
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from games.engine.text.bidi import isolate

MAX_ANNOUNCEMENT_LENGTH = 300


class Announcement(models.Model):
    """A line at the top of every page. Of those that have not ended, the newest is shown."""

    text = models.CharField(
        _("text"),
        max_length=MAX_ANNOUNCEMENT_LENGTH,
        help_text=_("Plain text, which everyone sees. Changing it shows it again to all."),
    )
    ends_at = models.DateTimeField(
        _("ends"), null=True, blank=True, help_text=_("In UTC. Leave it empty for never.")
    )

    class Meta:
        verbose_name = _("announcement")
        verbose_name_plural = _("announcements")

    def __str__(self) -> str:
        # The admin's log keeps 200 characters of this, which must include the closing bidi mark.
        return isolate(Truncator(self.text).chars(190))
