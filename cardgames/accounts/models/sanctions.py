"""The record of each warning, mute, ban, name reset and hidden chat line."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cardgames.accounts import names
from cardgames.accounts.models.users import User
from cardgames.common.ids import ID_LENGTH

MAX_REASON_LENGTH = 500


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self) -> "SanctionQuerySet":
        return self.filter(lifted_at=None).exclude(ends_at__lte=timezone.now())

    def new_warnings(self) -> "SanctionQuerySet":
        return self.in_force().filter(kind=Sanction.Kind.WARNING, acknowledged_at=None)


class Sanction(models.Model):
    """An action that staff took against a person, with the data that is needed to undo it."""

    class Kind(models.TextChoices):
        WARNING = "warning", pgettext_lazy("kind of sanction", "Warning")
        HIDDEN_LINE = "hidden_line", _("Chat line hidden")
        CLUB_NAME = "club_name", _("Club’s name reset")
        TOURNAMENT_NAME = "tournament_name", _("Tournament’s name reset")
        RULING_REASON = "ruling_reason", _("Organiser’s reason removed")
        DISPLAY_NAME_RESET = "display_name_reset", _("Display name reset")
        NAME_RESET = "name_reset", _("Name reset")
        MUTE = "mute", pgettext_lazy("kind of sanction", "Mute")
        BAN = "ban", pgettext_lazy("kind of sanction", "Ban")

    TIMED_KINDS = (Kind.MUTE, Kind.BAN)
    TEXT_REMOVALS = (Kind.CLUB_NAME, Kind.TOURNAMENT_NAME, Kind.RULING_REASON)
    RESETS = (Kind.DISPLAY_NAME_RESET, Kind.NAME_RESET)

    user = models.ForeignKey(User, models.CASCADE, "sanctions", verbose_name=_("player"))
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    reason = models.CharField(_("reason"), max_length=MAX_REASON_LENGTH)
    imposed_by = models.ForeignKey(
        User, models.SET_NULL, "+", null=True, blank=True, verbose_name=_("imposed by")
    )
    imposed_at = models.DateTimeField(_("imposed at"), default=timezone.now)
    ends_at = models.DateTimeField(
        _("ends at"), null=True, blank=True, help_text=_("Empty if it is for good.")
    )
    acknowledged_at = models.DateTimeField(null=True, blank=True)
    lifted_at = models.DateTimeField(null=True, blank=True)
    lift_reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    # What the sanction removed. Lines and matches belong to higher apps, so these are plain ids.
    old_name = models.CharField(max_length=names.MAX_NAME_LENGTH, blank=True)
    old_display_name = models.CharField(max_length=names.MAX_DISPLAY_NAME_LENGTH, blank=True)
    line_id = models.BigIntegerField(null=True, blank=True)
    text_id = models.CharField(max_length=ID_LENGTH, blank=True)
    """The id of the club, tournament or ruling whose name or reason it removed."""
    line_text = models.TextField(blank=True)
    """The words of that line, name or reason."""
    match_ids = models.JSONField(
        default=list, blank=True, help_text=_("The matches in which it gave their seat to a bot.")
    )

    objects = SanctionQuerySet.as_manager()

    class Meta:
        verbose_name = _("sanction")
        verbose_name_plural = _("sanctions")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.user.isolated_name}"

    @property
    def reason_text(self) -> str:
        """The reasons that the site suggests are stored in English, and translated."""
        return gettext(self.reason)

    @property
    def is_timed_kind(self) -> bool:
        return self.kind in self.TIMED_KINDS

    @property
    def is_in_force(self) -> bool:
        return not self.lifted_at and (self.ends_at is None or self.ends_at > timezone.now())
