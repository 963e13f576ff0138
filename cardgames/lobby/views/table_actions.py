"""The POST views behind a table's buttons and the rematch button. Each acts, then redirects."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import showing_refusal
from cardgames.lobby.forms.seat_choices import SeatChoicesForm
from cardgames.lobby.models import Table
from cardgames.lobby.tables import clock_changes, held_decks, lifecycle, rematches, seating
from cardgames.lobby.tables.seat_choices import SeatChoices
from cardgames.matches.models import Match


def table_action(
    change: Callable[..., object], *fields: str, then: str = ""
) -> Callable[..., HttpResponse]:
    """Builds a view that calls `change(table_id, user, ...)` with these posted fields.

    The view redirects to the route `then`, or else back to the table.
    """

    @require_POST
    @with_user
    def view(request: HttpRequest, user: User, table_id: str, **kwargs: Any) -> HttpResponse:
        table = get_object_or_404(Table, pk=table_id)
        with showing_refusal(request):
            change(table.pk, user, *(request.POST.get(name, "") for name in fields), **kwargs)
            return redirect(then or table)
        return redirect(table)

    return view


leave = table_action(seating.leave, then="home")
add_bot = table_action(seating.add_bot, "bot")
remove_seat = table_action(seating.remove_seat)
withdraw_invitation = table_action(seating.withdraw_invitation)
change_clock = table_action(clock_changes.change_clock, "clock")
start = table_action(lifecycle.start)
cancel = table_action(lifecycle.cancel, then="home")
replace_link = table_action(lifecycle.replace_link)


@with_user
def sit(request: HttpRequest, user: User, table: Table, token: str) -> HttpResponse:
    """Seats a logged-in user who posted to the table's page or to its join link."""
    try:
        seating.sit(table.pk, user, token, _posted_choices(request, table, user))
    except Refused as refusal:
        messages.error(request, _("You were not seated. %(reason)s") % {"reason": refusal})
        return redirect(request.path)
    return redirect(table)


@require_POST
@with_user
def change_choices(request: HttpRequest, user: User, table_id: str) -> HttpResponse:
    table = get_object_or_404(Table, pk=table_id, seats__user=user)
    with showing_refusal(request):
        seating.change_choices(table.pk, user, _posted_choices(request, table, user))
        messages.success(request, _("Your choice is saved."))
    return redirect(table)


@require_POST
@with_user
def rematch(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id)
    with showing_refusal(request):
        table = rematches.offer_or_accept(match.pk, user, request.POST.get("bot", ""))
        # An open table's own page tells of a replaced deck.
        if table.match_id and (seat := table.seat_of(user.pk)) and seat.replaced_deck_name:
            news = held_decks.news(table.game, seat.replaced_deck_name, seat.deck_name)
            messages.info(request, news)
        return redirect(table)
    return redirect(match)


def _posted_choices(request: HttpRequest, table: Table, user: User) -> SeatChoices:
    form = SeatChoicesForm.at(table, user, request.POST)
    if not form.is_valid():
        raise Refused(" ".join(str(error) for errors in form.errors.values() for error in errors))
    return form.choices()
