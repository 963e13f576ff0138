"""Refreshes the open pages that show a user, after their name or status changes."""

from cardgames.accounts.models import Friendship, User
from cardgames.chat.moderation import redraw_lines_of
from cardgames.lobby.models import Table
from cardgames.lobby.tables.locked_table import refresh_table_pages
from cardgames.matches.updates import announce_change
from cardgames.realtime import nudges


def show_new_name(user: User) -> None:
    """Refreshes the profiles, lists, chats, tables and running matches that name the user."""
    nudge_pages_showing(user.pk)
    redraw_lines_of(user)
    for table in Table.objects.still_open().including([user.pk]).with_people():
        refresh_table_pages(table)
    for match_id in user.seats.filter(match__ended="").values_list("match", flat=True):
        announce_change(match_id)


def nudge_pages_showing(user_id: int) -> None:
    """Nudges the user's own pages, their profile and friend link, and their friends' lists."""
    pairs = Friendship.objects.of(user_id).values_list("asker", "asked")
    nudges.nudge_people([user_id, *(pk for pair in pairs for pk in pair)])
    nudges.nudge(nudges.profile_topic(user_id))
