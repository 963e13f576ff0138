"""Which lines a member sees, and which of them they have yet to read."""

from django.db.models import Count, F, OuterRef, QuerySet, Subquery

from cardgames.accounts.blocks import blocked_ids
from cardgames.chat import rooms
from cardgames.chat.models import Line, Member


def lines_for(user_id: int) -> QuerySet[Line]:
    """The lines that this person may see in any room that they are in. Filter it by room."""
    return Line.objects.filter(is_hidden=False).exclude(author__in=blocked_ids(user_id))


def unread_count(user_id: int) -> Subquery:
    """For `annotate`: the lines unread in each row's `room`, or null for none."""
    unread = (
        lines_for(user_id)
        .exclude(author=user_id)
        .filter(
            room=OuterRef("room"),
            room__members__user=user_id,
            number__gt=F("room__members__read_up_to"),
        )
    )
    return Subquery(unread.values("room").annotate(count=Count("pk")).values("count"))


def mark_read(member: Member, number: int) -> None:
    """Moves a member's mark on to this line: never back, and never past the last line."""
    number = min(number, member.room.last_number)
    if Member.objects.filter(pk=member.pk, read_up_to__lt=number).update(read_up_to=number):
        member.read_up_to = number
        rooms.tell([member])
