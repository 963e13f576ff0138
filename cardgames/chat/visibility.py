"""Queries for the lines that a person may see, and for their unread counts."""

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from cardgames.accounts.models import Block
from cardgames.chat import rooms
from cardgames.chat.models import FormerMember, Line, Member
from cardgames.common.optional_writes import optional_write


def lines_for(user_id: int) -> QuerySet[Line]:
    """Returns the lines that this person may see in any room that they are in. Filter it by room.

    A blocker sees none of the other's lines. The blocked person keeps those from before the block,
    since losing them would reveal the block and remove their links for reporting.
    """
    blocked = Block.objects.filter(blocker=user_id).values("blocked")
    blocked_by_then = _blocks_before_line().filter(blocker=OuterRef("author"), blocked=user_id)
    return Line.objects.filter(~Exists(blocked_by_then), is_hidden=False).exclude(
        author__in=blocked
    )


def lines_in_rooms_of(user_id: int) -> QuerySet[Line]:
    """Returns every line of this person's rooms, and of each former room up to when they left."""
    former = FormerMember.objects.filter(user=user_id)
    rooms_now = Member.objects.filter(user=user_id).values("room")
    had_gone = former.filter(room=OuterRef("room"), last_number__lt=OuterRef("number"))
    in_their_rooms = Q(room__in=rooms_now) | Q(room__in=former.values("room"))
    return Line.objects.filter(in_their_rooms, ~Exists(had_gone))


def once_shown_to(user_id: int) -> QuerySet[Line]:
    """Returns the lines that reached this person, even if a block or leaving came later."""
    author = OuterRef("author")
    between = Q(blocker=author, blocked=user_id) | Q(blocker=user_id, blocked=author)
    blocked_by_then = _blocks_before_line().filter(between)
    return lines_in_rooms_of(user_id).filter(~Exists(blocked_by_then), is_hidden=False)


def _blocks_before_line() -> QuerySet[Block]:
    return Block.objects.filter(made_at__lt=OuterRef("sent_at"))


def unread_count(user_id: int) -> Subquery:
    """Returns an annotation: the count of unread lines in each row's `room`, or null for none."""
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
    """Advances a member's read mark to this line: never back, and never past the last line."""
    number = min(number, member.room.last_number)
    with optional_write():
        if Member.objects.filter(pk=member.pk, read_up_to__lt=number).update(read_up_to=number):
            member.read_up_to = number
            if not member.room.is_group:
                rooms.nudge_members([member])
