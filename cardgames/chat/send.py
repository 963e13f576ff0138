"""Adds a line to a room. Every line goes through here."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.models import User
from cardgames.chat import rooms
from cardgames.chat.models import MAX_KEY_LENGTH, Line, Room
from cardgames.chat.moderation import mute_message
from cardgames.chat.pointers import Pointer
from cardgames.chat.text import READY_MADE, clean
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused

MAX_BURST_LINES = 10
BURST_SECONDS = 10


class TooFast(Refused):
    """The author is over the rate limit, and may retry in a few seconds."""


@transaction.atomic
def say(
    room_id: str,
    author: User,
    typed: str,
    key: str = "",
    pointer: Pointer | None = None,
    *,
    phrase: str = "",
) -> Line:
    """Adds a member's line. A retry, with the same text and key, returns the first line."""
    place, label, mentioned_id, alias, labels = pointer or Pointer("", "")
    label = label and clean(label)
    text, key = clean(f"[{label}] {typed}" if pointer else typed), key[:MAX_KEY_LENGTH]
    # The author's lock holds off a mute, and the room's keeps its lines in order. A change to the
    # mentioned person's name waits for this line, and then has it drawn again.
    lock(User.objects.with_ids(author.pk, mentioned_id), Room.objects.filter(pk=room_id))
    author, room = User.objects.get(pk=author.pk), Room.objects.get(pk=room_id)
    if author.is_muted:
        raise Refused(mute_message(author))
    if not room.members.filter(user=author).exists():
        raise Refused(_("You are no longer in this chat."))
    recent = room.lines.filter(number__gt=room.recent_after)
    if key and (first := recent.filter(author=author, key=key, text=text).first()):
        return first
    _check_rate(author)
    room.last_number += 1
    room.save(update_fields=["last_number"])
    rooms.announce_line(room, author.pk)
    return room.lines.create(
        number=room.last_number,
        author=author,
        text=text,
        phrase=phrase,
        place=place,
        label_length=len(label),
        labels=labels and {language: clean(each) for language, each in labels.items()},
        mentioned_id=mentioned_id,
        alias=alias,
        key=key,
    )


def say_phrase(room_id: str, author: User, phrase: str, key: str = "") -> Line:
    """Adds a ready-made phrase, which everyone reads in their own language."""
    return say(room_id, author, str(READY_MADE.get(phrase, "")), key, phrase=phrase)


def _check_rate(author: User) -> None:
    if not rate_limits.take(author, "chat", limit=MAX_BURST_LINES, seconds=BURST_SECONDS):
        # Translators: The form follows "lines". Abbreviate "seconds", so that it suits any
        # number.
        message = ngettext(
            "You can send %(lines)d message in %(seconds)d seconds. Wait a moment, then send "
            "this one again.",
            "You can send %(lines)d messages in %(seconds)d seconds. Wait a moment, then send "
            "this one again.",
            MAX_BURST_LINES,
        )
        raise TooFast(message % {"lines": MAX_BURST_LINES, "seconds": BURST_SECONDS})
