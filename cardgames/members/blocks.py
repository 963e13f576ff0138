"""A block, which holds at once in every app. Nothing here tells the blocked person of it."""

from django.db import transaction

from cardgames.accounts.models import Block, User
from cardgames.lobby.tables import remove_people
from cardgames.members.friend_requests import changing_pair, dissolve
from cardgames.realtime.sockets import close_sockets


@transaction.atomic
def block(user: User, other: User) -> None:
    """A match under way plays on."""
    remove_people.lock_with_tables(user, other)
    with changing_pair(user, other):
        Block.objects.get_or_create(blocker=user, blocked=other)
        dissolve(user, other)
        remove_people.part(user, other)
        _refresh_pages(user, other)


def unblock(user: User, other: User) -> None:
    """Lifts this person's own block. What it ended stays ended."""
    with changing_pair(user, other):
        if user.blocks_made.filter(blocked=other).delete()[0]:
            _refresh_pages(user, other)


def _refresh_pages(*users: User) -> None:
    for user in users:
        close_sockets(user.pk)
