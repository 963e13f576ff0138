"""Blocks and unblocks a user, with immediate effect in every app. They are never notified."""

from django.db import transaction

from cardgames.accounts.models import Block, User
from cardgames.lobby.tables import remove_people
from cardgames.members.friend_requests import delete_friendship, lock_pair
from cardgames.realtime.sockets import close_sockets


@transaction.atomic
def block(user: User, other: User) -> None:
    """Ends the two users' friendship and separates them at open tables. Running matches go on."""
    remove_people.lock_with_tables(user, other)
    with lock_pair(user, other):
        Block.objects.get_or_create(blocker=user, blocked=other)
        delete_friendship(user, other)
        remove_people.separate(user, other)
        _close_sockets_of(user, other)


def unblock(user: User, other: User) -> None:
    """Removes this user's own block. It restores no friendship or seat."""
    with lock_pair(user, other):
        if user.blocks_made.filter(blocked=other).delete()[0]:
            _close_sockets_of(user, other)


def _close_sockets_of(*users: User) -> None:
    for user in users:
        close_sockets(user.pk)
