"""The buttons of a table's page, and the rematch. Each acts and then leads to the next page."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.lobby import rematches, seating, tables
from cardgames.lobby.models import Table
from cardgames.matches.models import Match


def table_action(change: Callable[..., object], then: str = "") -> Callable[..., HttpResponse]:
    """A view that calls `change(table_id, user, ...)`, and goes to `then` or back to the table."""

    @require_POST
    @with_user
    def view(request: HttpRequest, user: User, table_id: str, **kwargs: Any) -> HttpResponse:
        table = get_object_or_404(Table, pk=table_id)
        try:
            change(table.pk, user, **kwargs)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(table)
        return redirect(then or table)

    return view


sit = table_action(seating.sit)
leave = table_action(seating.leave, then="home")
add_bot = table_action(seating.add_bot)
remove_seat = table_action(seating.remove_seat)
withdraw_invitation = table_action(seating.withdraw_invitation)
start = table_action(tables.start)
cancel = table_action(tables.cancel, then="home")
replace_link = table_action(tables.replace_link)


@require_POST
@with_user
def rematch(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id)
    try:
        return redirect(rematches.offer_or_accept(match.pk, user))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(match)
