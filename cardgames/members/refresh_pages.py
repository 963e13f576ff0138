"""Takes a name that has changed to the pages that are showing the old one."""

from cardgames.accounts.models import User
from cardgames.chat.moderation import redraw_lines_of
from cardgames.lobby.models import Table
from cardgames.lobby.tables.changes import announce
from cardgames.matches.updates import announce_change
from cardgames.members.nudging import nudge_pages_showing


def show_new_name(user: User) -> None:
    nudge_pages_showing(user.pk)
    redraw_lines_of(user)
    for table in Table.objects.gathering().including([user.pk]).with_people():
        announce(table)
    for match_id in user.seats.filter(match__ended="").values_list("match", flat=True):
        announce_change(match_id)
