"""Collects the chat lines and matches that go with a report, and finds reportable lines."""

from collections.abc import Iterable

from django.db.models import QuerySet

from cardgames.accounts.models import User
from cardgames.chat.models import Line
from cardgames.chat.visibility import lines_in_rooms_of, once_shown_to
from cardgames.clubs.models import Club
from cardgames.common.i18n.languages import in_english
from cardgames.matches.models import Match
from cardgames.moderation import texts
from cardgames.moderation.models import LineCopy, Report
from cardgames.moderation.staff import shared_play
from cardgames.tournaments.models import Tournament
from games.engine.text.bidi import plain

LINES_EACH_SIDE = 10
LATEST_LINES = 20
LATEST_MATCHES = 10


def full_name(user: User) -> str:
    with in_english():
        return plain(f"{user} (@{user.username})" if user.display_name else str(user))


def lines_around(line: Line) -> list[LineCopy]:
    """Copies the reported line, and the lines on either side of it."""
    span = (line.number - LINES_EACH_SIDE, line.number + LINES_EACH_SIDE)
    nearby = Line.objects.filter(room=line.room_id, number__range=span).select_related("author")
    return _copies(nearby.order_by("number"), line.author_id, line)


def lines_said_to(reporter: User, player: User) -> list[LineCopy]:
    """Copies the player's latest lines in the reporter's present and past chats.

    It includes those that a block hides from the reporter.
    """
    shared = lines_in_rooms_of(reporter.pk).filter(author=player).select_related("author")
    return _copies(list(shared.order_by("-pk")[:LATEST_LINES])[::-1], player.pk)


def played_together(reporter: User, player: User) -> list[Match]:
    """Returns the most recently active matches that the two have shared."""
    latest = shared_play.shared_matches(reporter, player).order_by("-moved_at")
    return list(latest.only("pk")[:LATEST_MATCHES])


def matches_of(report: Report) -> QuerySet[Match]:
    """Returns a report's matches. A line's is looked up now, since it may have begun later."""
    line = report.line
    matches = Match.objects.filter(table__room=line.room_id) if line else report.matches.all()
    return matches.only("slug", "ended", "started_at").order_by("-moved_at")


def place_of(report: Report) -> Club | Tournament | None:
    """Returns the club or the tournament where the reported words are, if they are in one."""
    if line := report.line:
        tournaments = Tournament.objects.filter(rounds__pairings__match__table__room=line.room_id)
        return Club.objects.filter(room=line.room_id).first() or tournaments.first()
    text = texts.find(report.about, report.text_id)
    return text.place if text else None


def standing_text(report: Report) -> texts.Text | None:
    """Returns the reported name or reason, unless it has been changed or removed since."""
    text = texts.find(report.about, report.text_id)
    return text if text and (text.words, text.author) == (report.text, report.player) else None


def readable_line(viewer: User, room_id: str, number: int) -> Line | None:
    """Returns a line if it was ever shown to this user."""
    lines = once_shown_to(viewer.pk).filter(room=room_id, number=number)
    return lines.select_related("author", "room__club").first()


def reportable_lines(viewer: User) -> QuerySet[Line]:
    """Returns the lines by others that were ever shown to this user, the latest first."""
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
