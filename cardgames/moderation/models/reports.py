"""The models of reports and appeals."""

from datetime import datetime

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.accounts.models import MAX_REASON_LENGTH, Sanction, User
from cardgames.accounts.models.users import with_guest_translated
from cardgames.chat.models import Line
from cardgames.common.ids import ID_LENGTH
from cardgames.matches.models import Match
from games.engine.text.bidi import isolate_ltr

MAX_NOTE_LENGTH = 500
MAX_APPEAL_LENGTH = 2000


class LineCopy(msgspec.Struct, frozen=True):
    """A chat line, as it was when a report was made."""

    speaker: str
    text: str
    sent_at: datetime
    is_by_player: bool
    is_reported: bool

    @property
    def shown_name(self) -> str:
        return isolate_ltr(with_guest_translated(self.speaker))


class Report(models.Model):
    """A player's complaint.

    It keeps copies of its evidence, so it outlasts the words, the name and the account.
    """

    class About(models.TextChoices):
        LINE = "line", _("A chat line")
        NAME = "name", _("A name")
        PLAYER = "player", _("A player")
        CLUB_NAME = "club_name", _("A club’s name")
        TOURNAMENT_NAME = "tournament_name", _("A tournament’s name")
        RULING_REASON = "ruling_reason", _("An organiser’s reason")

    class Reason(models.TextChoices):
        ABUSE = "abuse", _("Insults or harassment")
        OFFENSIVE = "offensive", _("Hateful or obscene")
        SPAM = "spam", _("Spam or a scam")
        CHEATING = "cheating", _("Cheating or stalling")
        IMITATION = "imitation", _("Posing as someone else")
        OTHER = "other", _("Something else")

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("state of a report", "Open")
        UPHELD = "upheld", pgettext_lazy("state of a report", "Upheld")
        DISMISSED = "dismissed", pgettext_lazy("state of a report", "Dismissed")

    about = models.CharField(
        pgettext_lazy("what is reported", "about"), max_length=20, choices=About
    )
    reason = models.CharField(_("reason"), max_length=20, choices=Reason)
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    reporter = models.ForeignKey(User, models.SET_NULL, "reports_made", null=True, blank=True)
    player = models.ForeignKey(User, models.SET_NULL, "reports_against", null=True, blank=True)
    line = models.ForeignKey(Line, models.SET_NULL, "+", null=True, blank=True)
    text_id = models.CharField(max_length=ID_LENGTH, blank=True)
    """The id of the club, tournament or ruling whose name or reason is reported."""
    text = models.TextField(blank=True, help_text=_("A copy of the name or the reason."))
    player_name = models.CharField(_("name at the time"), max_length=100)
    evidence = models.JSONField(default=list, blank=True, help_text=_("Copies of chat lines."))
    matches = models.ManyToManyField(Match, related_name="+", blank=True)
    made_at = models.DateTimeField(_("made"), default=timezone.now)
    status = models.CharField(
        _("status"), max_length=20, choices=Status, default=Status.OPEN, db_index=True
    )
    decided_by = models.ForeignKey(User, models.SET_NULL, "+", null=True, blank=True)
    decided_at = models.DateTimeField(null=True, blank=True)
    sanctions = models.ManyToManyField(Sanction, related_name="reports", blank=True)

    class Meta:
        verbose_name = pgettext_lazy("to a moderator", "report")
        verbose_name_plural = pgettext_lazy("to a moderator", "reports")

    def __str__(self) -> str:
        return _("Report %(number)s: %(name)s") % {"number": self.pk, "name": self.shown_name}

    @property
    def shown_name(self) -> str:
        return isolate_ltr(with_guest_translated(self.player_name))

    @property
    def copies(self) -> list[LineCopy]:
        return msgspec.convert(self.evidence, list[LineCopy])

    @copies.setter
    def copies(self, copies: list[LineCopy]) -> None:
        self.evidence = msgspec.to_builtins(copies)

    @property
    def admin_url(self) -> str:
        return reverse("admin:moderation_report_change", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN


class Appeal(models.Model):
    """A request to have a sanction lifted. Each sanction can have one."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("state of an appeal", "Open")
        GRANTED = "granted", pgettext_lazy("state of an appeal", "Granted")
        REFUSED = "refused", pgettext_lazy("state of an appeal", "Refused")

    sanction = models.OneToOneField(
        Sanction, models.CASCADE, related_name="appeal", verbose_name=_("sanction")
    )
    text = models.TextField(max_length=MAX_APPEAL_LENGTH)
    made_at = models.DateTimeField(_("made"), default=timezone.now)
    status = models.CharField(
        _("status"), max_length=20, choices=Status, default=Status.OPEN, db_index=True
    )
    answer = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)

    class Meta:
        verbose_name = _("appeal")
        verbose_name_plural = _("appeals")

    def __str__(self) -> str:
        return _("Appeal against “%(sanction)s”") % {"sanction": self.sanction}

    @property
    def admin_url(self) -> str:
        return reverse("admin:moderation_appeal_change", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN
