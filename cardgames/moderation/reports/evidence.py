"""What goes with a report: copies of chat lines, and the matches that it may be about."""

from collections.abc import Iterable

from django.db.models import QuerySet

from cardgames.accounts.models import User
from cardgames.chat.models import Line
from cardgames.chat.visibility import once_shown_to, said_around
from cardgames.matches.models import Match
from cardgames.moderation.models import LineCopy, Report
from cardgames.moderation.staff import shared_play
from games.engine.bidi import plain

LINES_EACH_SIDE = 10
LATEST_LINES = 20
LATEST_MATCHES = 10


def full_name(user: User) -> str:
    return plain(f"{user} (@{user.username})" if user.display_name else str(user))


def lines_around(line: Line) -> list[LineCopy]:
    span = (line.number - LINES_EACH_SIDE, line.number + LINES_EACH_SIDE)
    nearby = Line.objects.filter(room=line.room_id, number__range=span).select_related("author")
    return _copies(nearby.order_by("number"), line.author_id, line)


def lines_said_to(reporter: User, player: User) -> list[LineCopy]:
    """The player's latest lines in the reporter's chats, past ones too, whatever a block hides."""
    shared = said_around(reporter.pk).filter(author=player).select_related("author")
    return _copies(list(shared.order_by("-pk")[:LATEST_LINES])[::-1], player.pk)


def played_together(reporter: User, player: User) -> list[Match]:
    """Those of their matches that moved last."""
    latest = shared_play.shared_matches(reporter, player).order_by("-moved_at")
    return list(latest.only("pk")[:LATEST_MATCHES])


def matches_of(report: Report) -> QuerySet[Match]:
    """A line's match is looked up now, since it may have begun after the report."""
    line = report.line
    matches = Match.objects.filter(table__room=line.room_id) if line else report.matches.all()
    return matches.only("slug", "ended", "started_at").order_by("-moved_at")


def readable_line(viewer: User, room_id: str, number: int) -> Line | None:
    lines = once_shown_to(viewer.pk).filter(room=room_id, number=number)
    return lines.select_related("author", "room").first()


def reportable_lines(viewer: User) -> QuerySet[Line]:
    """What others have said to this person, the latest first."""
    lines = once_shown_to(viewer.pk).exclude(author=viewer).exclude(text="")
    return lines.select_related("author").order_by("-sent_at", "-pk")


def _copies(lines: Iterable[Line], player_id: int, reported: Line | None = None) -> list[LineCopy]:
    return [
        LineCopy(
            speaker=full_name(line.author),
            text=line.text,
            sent_at=line.sent_at,
            is_by_player=line.author_id == player_id,
            is_reported=line == reported,
        )
        for line in lines
    ]
