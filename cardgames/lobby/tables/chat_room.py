"""Keeps a table's chat room, which its players use before, during and after their match."""

from cardgames.chat import rooms
from cardgames.chat.models import Member
from cardgames.lobby.models import Table, TableSeat


def update_room(table: Table) -> None:
    """Sets the members of a locked table's room to whoever is seated.

    Call it after any change to the seats or the status.
    """
    seated = TableSeat.objects.filter(table=table, user__isnull=False)
    people = list(seated.values_list("user", flat=True))
    has_chat = table.is_open or (table.match_id is not None and len(people) > 1)
    rooms.set_members(table.room_id, people if has_chat else [])


def member_at(match_id: str, user_id: int | None) -> Member | None:
    """Returns the user's membership of a match's chat.

    It is `None` for a spectator, and for someone who plays only bots.
    """
    members = Member.objects.select_related("room", "user")
    return members.filter(room__table__match=match_id, user=user_id).first() if user_id else None
