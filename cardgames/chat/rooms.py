"""Manages a room's members, and nudges their open pages.

Members are nudged through the socket that their page already has. While it is down, a match page
asks every 2 s and a table page every 4 s. A move runs no chat query. A group's room is
nudged by one message, however many are in it, and only on its own page.
"""

from collections.abc import Collection, Iterable

from django.db.models import QuerySet

from cardgames.accounts.blocks import blocked_ids
from cardgames.chat.models import FormerMember, Member, Room
from cardgames.realtime import broadcast, nudges


def set_members(room_id: str, user_ids: Collection[int]) -> None:
    """Makes these people the room's only members. Those who stay keep their read marks."""
    present = set(Member.objects.filter(room=room_id).values_list("user", flat=True))
    if leavers := present.difference(user_ids):
        _remove(room_id, leavers)
    if newcomers := set(user_ids).difference(present):
        _add(room_id, newcomers)


def add_member(room_id: str, user_id: int) -> None:
    """Adds someone to a group's room. They may read its earlier lines, but none is unread."""
    _add(room_id, [user_id], read_up_to=Room.objects.get(pk=room_id).last_number)


def remove_member(room_id: str, user_id: int) -> None:
    _remove(room_id, [user_id])


def _add(room_id: str, user_ids: Collection[int], read_up_to: int = 0) -> None:
    FormerMember.objects.filter(room=room_id, user__in=user_ids).delete()
    Member.objects.bulk_create(
        Member(room_id=room_id, user_id=pk, read_up_to=read_up_to) for pk in user_ids
    )


def _remove(room_id: str, user_ids: Collection[int]) -> None:
    gone = Member.objects.filter(room=room_id, user__in=user_ids)
    readers = gone.filter(room__last_number__gt=0).values_list("user", "room__last_number")
    FormerMember.objects.bulk_create(
        FormerMember(room_id=room_id, user_id=pk, last_number=last) for pk, last in readers
    )
    gone.delete()


def membership(room_id: str, user_id: int) -> Member | None:
    members = Member.objects.select_related("room", "user")
    return members.filter(room=room_id, user=user_id).first()


def topic(member: Member) -> str:
    """Returns a member's own nudge topic, so that nobody else learns even when a line is sent."""
    return f"chat.{member.room_id}.{member.user_id}"


def channel_group(room_id: str) -> str:
    """Returns the channel group that hears `chat.changed` for a group's room.

    A socket that joins it must drop each message whose `author` is blocked by or blocks its user.
    """
    return f"chat.{room_id}"


def announce_line(room: Room, author_id: int) -> None:
    """Nudges those who may see this person's new line."""
    if room.is_group:
        _nudge_group(room.pk, author_id)
    else:
        nudge_members(room.members.exclude(user__in=blocked_ids(author_id)))


def nudge_rooms(rooms: QuerySet[Room]) -> None:
    nudge_members(Member.objects.filter(room__in=rooms.filter(is_group=False)))
    for room_id in rooms.filter(is_group=True).values_list("pk", flat=True):
        _nudge_group(room_id, None)


def _nudge_group(room_id: str, author_id: int | None) -> None:
    broadcast.send(channel_group(room_id), {"type": "chat.changed", "author": author_id})


def nudge_members(members: Iterable[Member]) -> None:
    """Makes these members' pages refetch the chat, and their home pages its unread count."""
    nudges.nudge(
        *(t for member in members for t in (topic(member), nudges.personal_topic(member.user_id)))
    )
