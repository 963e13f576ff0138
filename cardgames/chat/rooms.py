"""Manages a room's members, and nudges their open pages.

Members are nudged through the socket that their page already has. While it is down, a match page
asks every 2 s and a table page every 4 s. A move runs no chat query.
"""

from collections.abc import Collection, Iterable

from cardgames.chat.models import FormerMember, Member
from cardgames.realtime import nudges


def set_members(room_id: str, user_ids: Collection[int]) -> None:
    """Makes these people the room's only members. Those who stay keep their read marks."""
    members = Member.objects.filter(room=room_id)
    present = set(members.values_list("user", flat=True))
    if leavers := present.difference(user_ids):
        gone = members.filter(user__in=leavers)
        readers = gone.filter(room__last_number__gt=0).values_list("user", "room__last_number")
        FormerMember.objects.bulk_create(
            FormerMember(room_id=room_id, user_id=pk, last_number=last) for pk, last in readers
        )
        gone.delete()
    if newcomers := set(user_ids).difference(present):
        FormerMember.objects.filter(room=room_id, user__in=newcomers).delete()
        Member.objects.bulk_create(Member(room_id=room_id, user_id=pk) for pk in newcomers)


def membership(room_id: str, user_id: int) -> Member | None:
    members = Member.objects.select_related("room", "user")
    return members.filter(room=room_id, user=user_id).first()


def topic(member: Member) -> str:
    """Returns a member's own nudge topic, so that nobody else learns even when a line is sent."""
    return f"chat.{member.room_id}.{member.user_id}"


def nudge_members(members: Iterable[Member]) -> None:
    """Makes these members' pages refetch the chat, and their home pages its unread count."""
    nudges.nudge(
        *(t for member in members for t in (topic(member), nudges.personal_topic(member.user_id)))
    )
