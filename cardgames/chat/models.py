"""Chat rooms, their present and former members, and their lines."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.ids import ID_LENGTH, new_id

MAX_LINE_LENGTH = 500
MAX_KEY_LENGTH = 32
MAX_PLACE_LENGTH = 100
MAX_ALIAS_LENGTH = 50
MAX_PHRASE_LENGTH = 20
RECENT_LINES = 250


class Room(models.Model):
    """One conversation, which only its members can read or add to."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    page = models.CharField(max_length=200, help_text=_("The page that this chat belongs to."))
    last_number = models.PositiveIntegerField(_("lines said"), default=0)
    edition = models.PositiveIntegerField(
        default=0, help_text=_("Rises when lines that were drawn already must be drawn again.")
    )
    is_group = models.BooleanField(default=False, db_default=False)
    """It belongs to a lasting group and not to a table, so may have hundreds of members."""

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("chat", args=[self.id])

    @property
    def recent_after(self) -> int:
        """The number after which lines are recent. Saying or fetching a line reads no earlier one.

        It rises in steps of `RECENT_LINES`, and leaves at least that many.
        """
        return max(0, self.last_number // RECENT_LINES - 1) * RECENT_LINES


class Member(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chats")
    read_up_to = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [models.UniqueConstraint(fields=["room", "user"], name="in_a_room_once")]

    def __str__(self) -> str:
        return f"{self.user} in {self.room_id}"


class FormerMember(models.Model):
    """Someone who has left a room. They can still report the lines that they saw there."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="former_members", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="former_chats")
    last_number = models.PositiveIntegerField()
    """The number of the room's last line when they left."""

    class Meta:
        verbose_name = _("former member")
        verbose_name_plural = _("former members")
        constraints = [models.UniqueConstraint(fields=["room", "user"], name="left_a_room_once")]

    def __str__(self) -> str:
        return f"{self.user} once in {self.room_id}"


class Line(models.Model):
    """One chat message. It is never edited, and it stays when its author leaves the room."""

    room = models.ForeignKey(
        Room, models.CASCADE, related_name="lines", db_index=False, verbose_name=_("room")
    )
    number = models.PositiveIntegerField(_("number"))
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="chat_lines",
        db_index=False,
        verbose_name=_("author"),
    )
    text = models.CharField(_("text"), max_length=MAX_LINE_LENGTH)
    """All of it, as its author read it. A pointer's label comes first, in brackets."""
    phrase = models.CharField(max_length=MAX_PHRASE_LENGTH, blank=True, default="", db_default="")
    """The key of the ready-made phrase that it is, if any. Each reader has it in their language."""
    place = models.CharField(max_length=MAX_PLACE_LENGTH, blank=True)
    """What it points at, if anything: a word in a `data-place` of the room's page."""
    label_length = models.PositiveSmallIntegerField(default=0)
    labels = models.JSONField(null=True, blank=True)
    """The label in each language. Its thing may be gone when the line is read."""
    mentioned = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="chat_mentions",
        verbose_name=_("player pointed at"),
    )
    alias = models.CharField(max_length=MAX_ALIAS_LENGTH, blank=True)
    """What the label calls `mentioned`. Their name is never stored, since it may be taken away."""
    key = models.CharField(max_length=MAX_KEY_LENGTH, blank=True)
    """An idempotency key from the sender's page, so that a retry adds no second line."""
    sent_at = models.DateTimeField(_("sent at"), default=timezone.now)
    is_hidden = models.BooleanField(_("hidden by staff"), default=False)

    class Meta:
        verbose_name = pgettext_lazy("of chat", "line")
        verbose_name_plural = pgettext_lazy("of chat", "lines")
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="line_numbered")]
        indexes = [models.Index(fields=["author", "sent_at"], name="line_by_author")]

    def __str__(self) -> str:
        return f"{self.room_id} #{self.number}"

    @property
    def label(self) -> str:
        """The words for what it points at, as its author read them."""
        return self.text[len("[") :][: self.label_length]

    @property
    def typed(self) -> str:
        """The text without the label."""
        return self.text.removeprefix(f"[{self.label}]").lstrip() if self.place else self.text
