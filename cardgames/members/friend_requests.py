"""Sends, accepts and drops friend requests, and ends friendships. Each of these is idempotent."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.blocks import is_blocked
from cardgames.accounts.models import FriendLink, Friendship, User
from cardgames.accounts.models.relationships import FriendshipQuerySet
from cardgames.common.ids import new_token
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.members.notices import FRIEND_REQUEST, NEW_FRIEND, person_subject
from cardgames.notifications.notify import notify, withdraw
from cardgames.realtime import nudges

MAX_FRIENDS = 500
MAX_WAITING_REQUESTS = 50
MAX_REQUESTS_PER_DAY = 60
MAX_REQUESTS_TO_ONE_PER_DAY = 3


@contextmanager
def lock_pair(user: User, other: User) -> Iterator[FriendshipQuerySet]:
    """Locks two users, and yields a queryset of the friendship or request between them.

    If both act at once, the second waits here and then sees what the first did.
    """
    if user == other:
        raise Refused(_("That is your own account."))
    with transaction.atomic():
        lock(both := User.objects.with_ids(user.pk, other.pk))
        if both.filter(is_active=True).count() < 2:
            raise Refused(_("That account has been closed."))
        nudges.nudge(nudges.personal_topic(user.pk), nudges.personal_topic(other.pk))
        yield Friendship.objects.between(user.pk, other.pk)


def ask(user: User, other: User) -> None:
    """Sends a request. If the other has already sent one, the two become friends."""
    with lock_pair(user, other) as pair:
        _check_not_blocked(user, other)
        if pair.waiting().filter(asker=other).exists():
            _befriend(user, other)
        elif not pair.exists():
            _check_friend_limit(user)
            _check_may_ask(user, other)
            Friendship.objects.create(asker=user, asked=other)
            notify(FRIEND_REQUEST, other.pk, person_subject(user))


def accept(user: User, other: User) -> None:
    with lock_pair(user, other) as pair:
        if pair.waiting().filter(asker=other).exists():
            _befriend(user, other)
        elif not pair.accepted().exists():
            raise Refused(_("%(name)s is no longer asking to be your friend.") % {"name": other})


def follow_link(user: User, owner: User) -> None:
    """Makes the user a friend of the owner of a friend link, with no request."""
    with lock_pair(user, owner) as pair:
        _check_not_blocked(user, owner)
        if not pair.accepted().exists():
            _befriend(user, owner)


def drop_request(user: User, other: User) -> None:
    """Declines or cancels a request, with no notice. One accepted meanwhile stays accepted."""
    with lock_pair(user, other) as pair:
        if pair.waiting().exists():
            delete_friendship(user, other)


def remove(user: User, other: User) -> None:
    with lock_pair(user, other) as pair:
        if pair.accepted().exists():
            delete_friendship(user, other)


def delete_friendship(user: User, other: User) -> None:
    """Deletes a locked pair's friendship or request, and its notices."""
    Friendship.objects.between(user.pk, other.pk).delete()
    for kind in (FRIEND_REQUEST, NEW_FRIEND):
        withdraw(kind, person_subject(user), other.pk)
        withdraw(kind, person_subject(other), user.pk)


def link_of(user: User) -> FriendLink:
    return FriendLink.objects.get_or_create(user=user)[0]


def replace_link(user: User) -> None:
    FriendLink.objects.update_or_create(user=user, defaults={"token": new_token()})
    nudges.nudge(nudges.personal_topic(user.pk), nudges.profile_topic(user.pk))


def _befriend(user: User, other: User) -> None:
    _check_friend_limit(user)
    if _is_at_friend_limit(other):
        raise Refused(_("%(name)s has no room for more friends.") % {"name": other})
    delete_friendship(user, other)
    Friendship.objects.create(asker=other, asked=user, accepted_at=timezone.now())
    notify(NEW_FRIEND, other.pk, person_subject(user))


def _check_not_blocked(user: User, other: User) -> None:
    if is_blocked(user.pk, other.pk):
        raise Refused(_("%(name)s cannot be added as a friend.") % {"name": other})


def _is_at_friend_limit(user: User) -> bool:
    return Friendship.objects.of(user.pk).accepted().count() >= MAX_FRIENDS


def _check_friend_limit(user: User) -> None:
    if _is_at_friend_limit(user):
        message = ngettext(
            "You have %(limit)d friend, which is the limit. Remove one first.",
            "You have %(limit)d friends, which is the limit. Remove one first.",
            MAX_FRIENDS,
        )
        raise Refused(message % {"limit": MAX_FRIENDS})


def _check_may_ask(user: User, other: User) -> None:
    if user.is_guest:
        raise Refused(_("Guests cannot send requests. Add a password, or send your friend link."))
    waiting = Friendship.objects.waiting().filter(asker=user, asked__is_active=True)
    if waiting.count() >= MAX_WAITING_REQUESTS:
        message = ngettext(
            "You have %(limit)d request waiting, which is the limit. Cancel one first.",
            "You have %(limit)d requests waiting, which is the limit. Cancel one first.",
            MAX_WAITING_REQUESTS,
        )
        raise Refused(message % {"limit": MAX_WAITING_REQUESTS})
    take = partial(rate_limits.take, user, seconds=rate_limits.DAY)
    if not take(f"requests-to-{other.pk}", limit=MAX_REQUESTS_TO_ONE_PER_DAY):
        message = ngettext(
            "You have asked %(name)s %(limit)d time in a day. Try again tomorrow.",
            "You have asked %(name)s %(limit)d times in a day. Try again tomorrow.",
            MAX_REQUESTS_TO_ONE_PER_DAY,
        )
        raise Refused(message % {"name": other, "limit": MAX_REQUESTS_TO_ONE_PER_DAY})
    if not take("requests", limit=MAX_REQUESTS_PER_DAY):
        message = ngettext(
            "You have sent %(limit)d friend request in a day. Try again tomorrow.",
            "You have sent %(limit)d friend requests in a day. Try again tomorrow.",
            MAX_REQUESTS_PER_DAY,
        )
        raise Refused(message % {"limit": MAX_REQUESTS_PER_DAY})
