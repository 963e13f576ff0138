"""Copies of chat lines, taken when a report is made."""

from collections.abc import Iterable
from typing import TypedDict

from cardgames.accounts.models import User
from cardgames.chat.models import Line
from cardgames.chat.reading import lines_for

LINES_EACH_SIDE = 10
LATEST_LINES = 20


class Copy(TypedDict):
    speaker: str
    text: str
    sent_at: str
    is_by_player: bool
    is_reported: bool


def full_name(user: User) -> str:
    return f"{user} (@{user.username})" if user.display_name else str(user)


def around(line: Line) -> list[Copy]:
    span = (line.number - LINES_EACH_SIDE, line.number + LINES_EACH_SIDE)
    nearby = Line.objects.filter(room=line.room_id, number__range=span).select_related("author")
    return _copies(nearby.order_by("number"), line.author_id, line)


def said_to(reporter: User, player: User) -> list[Copy]:
    """The player's latest lines in the reporter's chats, including those that a block hides."""
    shared = player.chat_lines.filter(room__members__user=reporter).select_related("author")
    return _copies(list(shared.order_by("-pk")[:LATEST_LINES])[::-1], player.pk)


def readable_line(reader: User, room_id: str, number: int) -> Line | None:
    lines = lines_for(reader.pk).filter(room=room_id, room__members__user=reader, number=number)
    return lines.select_related("author", "room").first()


def _copies(lines: Iterable[Line], player_id: int, reported: Line | None = None) -> list[Copy]:
    return [
        Copy(
            speaker=full_name(line.author),
            text=line.text,
            sent_at=f"{line.sent_at:%Y-%m-%d %H:%M} UTC",
            is_by_player=line.author_id == player_id,
            is_reported=line == reported,
        )
        for line in lines
    ]
