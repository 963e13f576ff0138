"""The views of the host's list of people to invite on a table's page, and of its Invite buttons."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.lobby.models import Table
from cardgames.lobby.tables import clock_changes, invitations
from cardgames.lobby.tables.invitees import listed_for
from cardgames.lobby.views.table_actions import table_action
from cardgames.matches.timing.clocks import Clock


@require_safe
@never_cache
@with_user
def invitable(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    """Renders the fragment that lists the people whom the host can still invite."""
    table = get_object_or_404(Table.objects.with_people(), pk=table_id, host=user)
    context = {"table": table, **friends_context(table)}
    return render(request, "lobby/invitable.html#live", context)


def friends_context(table: Table) -> dict[str, Any]:
    friends, present = list(listed_for(table.host_id, table.club_id)), invitations.people_at(table)
    return {
        "invitable": [friend for friend in friends if friend.pk not in present],
        "friends": friends,
        "slow_clock": Clock.THREE_DAYS,
    }


invite = table_action(clock_changes.invite_with_clock, "clock")
