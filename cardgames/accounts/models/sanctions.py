from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cardgames.accounts import names
from cardgames.accounts.models.users import User

MAX_REASON_LENGTH = 500


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self) -> "SanctionQuerySet":
        return self.filter(lifted_at=None).exclude(ends_at__lte=timezone.now())

    def new_warnings(self) -> "SanctionQuerySet":
        return self.in_force().filter(kind=Sanction.Kind.WARNING, acknowledged_at=None)


class Sanction(models.Model):
    """Something that staff did about a person, with what is needed to undo it."""

    class Kind(models.TextChoices):
        WARNING = "warning", _("Warning")
        HIDDEN_LINE = "hide", _("Chat line hidden")
        DISPLAY_NAME = "display", _("Display name reset")
        NAME = "name", _("Name reset")
        MUTE = "mute", _("Mute")
        BAN = "ban", _("Ban")

    TIMED_KINDS = (Kind.MUTE, Kind.BAN)
    RESETS = (Kind.DISPLAY_NAME, Kind.NAME)

    user = models.ForeignKey(User, models.CASCADE, "sanctions", verbose_name=_("player"))
    kind = models.CharField(max_length=8, choices=Kind)
    reason = models.CharField(max_length=MAX_REASON_LENGTH)
    imposed_by = models.ForeignKey(User, models.SET_NULL, "+", null=True, blank=True)
    imposed_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(null=True, blank=True, help_text=_("Empty if it is for good."))
    lifted_at = models.DateTimeField(null=True, blank=True)
    acknowledged_at = models.DateTimeField(null=True, blank=True)
    lift_reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    old_name = models.CharField(max_length=names.MAX_NAME_LENGTH, blank=True)
    old_display_name = models.CharField(max_length=names.MAX_DISPLAY_NAME_LENGTH, blank=True)
    taken = models.JSONField(
        default=dict, blank=True, help_text=_("The line that it hid, or the seats that it took.")
    )

    objects = SanctionQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.user.username}"

    @property
    def is_timed_kind(self) -> bool:
        return self.kind in self.TIMED_KINDS

    @property
    def is_in_force(self) -> bool:
        return not self.lifted_at and (self.ends_at is None or self.ends_at > timezone.now())
