"""Selects the lines of a room that a page shows: the latest, older ones, or only the new ones."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.accounts.models.users import shown_name
from cardgames.chat.models import Line, Member, Room
from cardgames.chat.moderation import mute_message
from cardgames.chat.text import PHRASES, READY_MADE
from cardgames.chat.visibility import lines_for
from cardgames.common.i18n.languages import active_language
from games.engine.text.bidi import plain

PAGE_LINES = 50
EDITION_WEIGHT = 10**9
NAMED_BY = ("username", "display_name", "is_guest")


class DisplayedLine(NamedTuple):
    line: Line
    speaker: str
    is_mine: bool
    label: str
    """The words for what it points at, with the present name of whoever they mention."""
    words: str
    """What was typed, or the phrase in the reader's language."""


class Cursor(NamedTuple):
    """Identifies the lines that a page already has."""

    last: int
    checksum: int
    """The sum of the numbers of the recent lines that the user could see, up to `last`.

    It changes when a line is hidden from them or shown again, as by a block, and when the room's
    `edition` or `recent_after` rises.
    """


@dataclass(frozen=True)
class Excerpt:
    """Some consecutive lines of a room, as one member sees them."""

    member: Member
    visible: QuerySet[Line]
    lines: list[Line]
    cursor: Cursor
    has_older: bool = False
    is_addition: bool = False
    """True if these lines are appended to the page's, and False if they replace them."""

    phrases = PHRASES

    @classmethod
    def latest(cls, member: Member, before: int | None = None) -> Self:
        return cls._latest_of(member, _visible(member), before)

    @classmethod
    def _latest_of(cls, member: Member, visible: QuerySet[Line], before: int | None = None) -> Self:
        wanted = visible.filter(number__lt=before) if before else visible
        lines = list(wanted.order_by("-number")[:PAGE_LINES])[::-1]
        room, earlier = member.room, visible.filter(number__lt=lines[0].number if lines else 0)
        older = _sum(earlier, room) if lines else 0
        has_older = older > 0 or (room.recent_after > 0 and earlier.exists())
        start = Cursor(0, older + room.edition * EDITION_WEIGHT)
        return cls(member, visible, lines, _after(start, lines, room), has_older=has_older)

    @classmethod
    def since(cls, member: Member, cursor: Cursor) -> Self:
        """Returns the lines after the cursor, or the latest if it is far behind or out of date."""
        room, visible = member.room, _visible(member)
        lines = list(visible.filter(number__gt=cursor.last).order_by("number")[: PAGE_LINES + 1])
        drawn = cursor.checksum - room.edition * EDITION_WEIGHT
        if len(lines) > PAGE_LINES or drawn != _sum(visible.filter(number__lte=cursor.last), room):
            return cls._latest_of(member, visible)
        return cls(member, visible, lines, _after(cursor, lines, room), is_addition=True)

    @property
    def mute(self) -> str:
        return mute_message(self.member.user)

    @cached_property
    def unread(self) -> int:
        unread = self.visible.filter(number__gt=self.member.read_up_to)
        return unread.exclude(author=self.member.user_id).count()

    @cached_property
    def displayed_lines(self) -> list[DisplayedLine]:
        names = self._names() if self.lines else {}
        return [self._displayed(line, names) for line in self.lines]

    def _displayed(self, line: Line, names: dict[int, str]) -> DisplayedLine:
        is_mine = line.author_id == self.member.user_id
        label = (line.labels or {}).get(active_language(), line.label)
        if line.mentioned_id:
            label = label.replace(line.alias, names[line.mentioned_id], 1)
        speaker = _("You") if is_mine else names[line.author_id]
        words = str(READY_MADE.get(line.phrase, line.typed))
        return DisplayedLine(line, speaker, is_mine, label, words)

    def _names(self) -> dict[int, str]:
        # Display names need not be unique, and nobody may speak as someone else.
        people = {line.author for line in self.lines}
        people.update(line.mentioned for line in self.lines if line.mentioned)
        # A room may have hundreds of members, so the rest are read without building their models.
        rest = User.objects.filter(chats__room=self.member.room_id).exclude(
            pk__in=[each.pk for each in people]
        )
        shown = [shown_name(*row) for row in rest.filter(is_deleted=False).values_list(*NAMED_BY)]
        uses = Counter(map(_key, [*shown, *(str(each) for each in people if not each.is_deleted)]))
        return {
            each.pk: f"{each} (@{each.isolated_name})" if uses[_key(str(each))] > 1 else str(each)
            for each in people
        }


def _key(name: str) -> str:
    return plain(name).casefold()


def _visible(member: Member) -> QuerySet[Line]:
    lines = lines_for(member.user_id).filter(room=member.room_id)
    return lines.select_related("author", "mentioned")


def _sum(lines: QuerySet[Line], room: Room) -> int:
    recent = lines.filter(number__gt=room.recent_after)
    return int(recent.aggregate(total=Sum("number", default=0))["total"])


def _after(cursor: Cursor, lines: list[Line], room: Room) -> Cursor:
    numbers = [line.number for line in lines]
    added = sum(number for number in numbers if number > room.recent_after)
    return Cursor(max(numbers, default=cursor.last), cursor.checksum + added)
