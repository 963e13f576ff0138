"""Refreshes the open pages that show a user, after their name or status changes."""

from django.db.models import Q, QuerySet

from cardgames.accounts.models import Friendship, User
from cardgames.chat.moderation import redraw_lines_of
from cardgames.clubs.models import Club, club_topic
from cardgames.lobby.models import Table
from cardgames.lobby.tables.locked_table import refresh_table_pages
from cardgames.matches.updates import announce_change
from cardgames.realtime import nudges
from cardgames.tournaments.models import Tournament

MAX_TOURNAMENTS_NUDGED = 50


def show_new_name(user: User) -> None:
    """Refreshes profiles, lists, chats, clubs, tournaments, tables and matches that name them."""
    nudge_pages_showing(user.pk)
    redraw_lines_of(user)
    _nudge_tournaments(user)
    for table in Table.objects.still_open().including([user.pk]).with_people():
        refresh_table_pages(table)
    for match_id in user.seats.filter(match__ended="").values_list("match", flat=True):
        announce_change(match_id)


def nudge_pages_showing(user_id: int) -> None:
    """Nudges the user's own pages, profile and friend link, and their friends' and clubs'."""
    pairs = Friendship.objects.of(user_id).values_list("asker", "asked")
    nudges.nudge_people([user_id, *(pk for pair in pairs for pk in pair)])
    clubs = Club.objects.of(user_id).values_list("pk", flat=True)
    nudges.nudge(nudges.profile_topic(user_id), *map(club_topic, clubs))


def tournaments_naming(user: User) -> QuerySet[Tournament]:
    entered = user.tournament_entries.values("tournament")
    return Tournament.objects.filter(Q(pk__in=entered) | Q(organiser=user))


def _nudge_tournaments(user: User) -> None:
    """A page that is open on an older tournament gets the new name at its next fetch."""
    latest = tournaments_naming(user).order_by("-starts_at")[:MAX_TOURNAMENTS_NUDGED]
    nudges.nudge(*(tournament.topic for tournament in latest.only("pk")))
