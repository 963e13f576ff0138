"""Keeps a site that has an administrator from losing its last one."""

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused


def check_not_the_last(user: User) -> None:
    """Raises `Refused` if this person is the only administrator who can log in.

    Call it in the transaction that would close, delete, ban or demote them.
    """
    is_free = Q(banned_until=None) | Q(banned_until__lte=timezone.now())
    able = User.objects.filter(is_free, is_superuser=True, is_staff=True, is_active=True)
    if not able.filter(pk=user.pk).exists():
        return
    # If two leave at once, the second waits for this lock, finds the first gone, and is refused.
    lock(able)
    if list(able) == [user]:
        raise Refused(
            _(
                "This is the site’s only administrator, and the site cannot be run without one. "
                "Make someone else a superuser and staff first."
            )
        )
