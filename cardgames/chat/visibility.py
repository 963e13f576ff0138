"""Which lines a member sees, and which of them they have yet to read."""

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from cardgames.accounts.models import Block
from cardgames.chat import rooms
from cardgames.chat.models import FormerMember, Line, Member
from cardgames.common.optional_writes import optional_write


def lines_for(user_id: int) -> QuerySet[Line]:
    """The lines that this person may see in any room that they are in. Filter it by room.

    A blocker sees none of the other's lines. The blocked person keeps those from before the
    block, or their vanishing would give it away, and would take their flags with them.
    """
    blocked = Block.objects.filter(blocker=user_id).values("blocked")
    blocked_by_then = _blocks_before_line().filter(blocker=OuterRef("author"), blocked=user_id)
    return Line.objects.filter(~Exists(blocked_by_then), is_hidden=False).exclude(
        author__in=blocked
    )


def said_around(user_id: int) -> QuerySet[Line]:
    """Every line of this person's rooms, and of each former one up to when they went."""
    former = FormerMember.objects.filter(user=user_id)
    rooms_now = Member.objects.filter(user=user_id).values("room")
    had_gone = former.filter(room=OuterRef("room"), last_number__lt=OuterRef("number"))
    in_their_rooms = Q(room__in=rooms_now) | Q(room__in=former.values("room"))
    return Line.objects.filter(in_their_rooms, ~Exists(had_gone))


def once_shown_to(user_id: int) -> QuerySet[Line]:
    """The lines that reached this person, whoever has since blocked whom or left the room."""
    author = OuterRef("author")
    between = Q(blocker=author, blocked=user_id) | Q(blocker=user_id, blocked=author)
    blocked_by_then = _blocks_before_line().filter(between)
    return said_around(user_id).filter(~Exists(blocked_by_then), is_hidden=False)


def _blocks_before_line() -> QuerySet[Block]:
    return Block.objects.filter(made_at__lt=OuterRef("sent_at"))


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
    with optional_write():
        if Member.objects.filter(pk=member.pk, read_up_to__lt=number).update(read_up_to=number):
            member.read_up_to = number
            rooms.tell([member])
