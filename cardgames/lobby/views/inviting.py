"""The host's list of friends on a table's page, and its buttons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.lobby import invitations
from cardgames.lobby.models import Table
from cardgames.lobby.views.table_actions import table_action


@require_safe
@never_cache
@with_user
def invitable(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    table = get_object_or_404(Table.objects.with_people(), pk=table_id, host=user)
    context = {"table": table, "invitable": invitations.invitable(table)}
    return render(request, "lobby/invitable.html#live", context)


invite = table_action(invitations.invite_named)
