"""Limits how many open tables and running matches one person may have."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.matches.models import Seat

MAX_OPEN_TABLES = 50
MAX_RUNNING_MATCHES = 200


def check_table_limits(user: User) -> None:
    """Locks the user, and refuses a closed or banned account, or one at either limit."""
    # Read the user again, since a ban or a deletion may have come since the request began.
    stored = User.objects.lock(user.pk)
    if not stored.is_active:
        raise Refused(_("This account has been closed, so it cannot sit at a table."))
    if stored.is_banned:
        raise Refused(_("You are banned, so you cannot sit at a table."))
    tables = Table.objects.still_open().filter(seats__user=user).count()
    if tables >= MAX_OPEN_TABLES:
        message = ngettext(
            "You are at %(limit)d open table, which is the limit. Leave or cancel one.",
            "You are at %(limit)d open tables, which is the limit. Leave or cancel one.",
            MAX_OPEN_TABLES,
        )
        raise Refused(message % {"limit": MAX_OPEN_TABLES})
    # Open tables count, because they become matches without another check.
    matches = Seat.objects.of_user(user.pk, ended="").filter(has_resigned=False).count()
    if tables + matches >= MAX_RUNNING_MATCHES:
        message = ngettext(
            "You have %(limit)d match under way, which is the limit. Finish one first.",
            "You have %(limit)d matches under way, which is the limit. Finish one first.",
            MAX_RUNNING_MATCHES,
        )
        raise Refused(message % {"limit": MAX_RUNNING_MATCHES})
