"""A block, which holds at once in every app. Nothing here tells the blocked person of it."""

from django.db import transaction

from cardgames.accounts.models import Block, User
from cardgames.lobby.tables import remove_people
from cardgames.members.friend_requests import delete_friendship, lock_pair
from cardgames.realtime.sockets import close_sockets


@transaction.atomic
def block(user: User, other: User) -> None:
    """A match under way plays on."""
    remove_people.lock_with_tables(user, other)
    with lock_pair(user, other):
        Block.objects.get_or_create(blocker=user, blocked=other)
        delete_friendship(user, other)
        remove_people.separate(user, other)
        _close_sockets_of(user, other)


def unblock(user: User, other: User) -> None:
    """Lifts this person's own block. What it ended stays ended."""
    with lock_pair(user, other):
        if user.blocks_made.filter(blocked=other).delete()[0]:
            _close_sockets_of(user, other)


def _close_sockets_of(*users: User) -> None:
    for user in users:
        close_sockets(user.pk)
