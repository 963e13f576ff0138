"""Views for what a player can do besides moving. Each redirects to the match."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.requests import showing_refusal
from cardgames.matches import standing_orders
from cardgames.matches.models import Seat
from cardgames.matches.timing import absences


def seat_action(change: Callable[..., None], *fields: str) -> Callable[..., HttpResponse]:
    """Builds a view that calls `change(match_id, seat_number, ...)` with these posted fields."""

    @require_POST
    @with_user
    def view(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
        seat = get_object_or_404(Seat, match=match_id, user=user)
        with showing_refusal(request):
            change(match_id, seat.number, *(request.POST.get(name, "") for name in fields))
        return redirect("match", match_id)

    return view


change_order = seat_action(standing_orders.change_order, "standing_order")
replace_silent_players = seat_action(absences.replace_silent_players)
cancel_silent_match = seat_action(absences.cancel_silent_match)
take_seat_back = seat_action(absences.take_seat_back)
