"""The views of a table's page, reached by its id or by its join link. A GET takes no seat."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cardgames.accounts.auth import admission
from cardgames.accounts.models import User
from cardgames.chat import rooms
from cardgames.chat.excerpts import Excerpt
from cardgames.common.requests import is_htmx, redirect_page
from cardgames.common.sharing import share_context
from cardgames.lobby.forms.seat_choices import SeatChoicesForm
from cardgames.lobby.forms.table import ClockForm
from cardgames.lobby.models import Table
from cardgames.lobby.tables import attendance, held_decks, invitations, seating
from cardgames.lobby.tables.likely_length import likely_length
from cardgames.lobby.tables.locked_table import table_topic
from cardgames.lobby.tables.seat_choices import deck_refusal
from cardgames.lobby.tables.turn_order import turn_order
from cardgames.lobby.views.guest_entry import GuestEntry
from cardgames.lobby.views.invitations import friends_context
from cardgames.lobby.views.table_actions import sit
from cardgames.matches.models import Seat
from cardgames.matches.seat_names import seat_names
from cardgames.notifications.notify import mark_read
from cardgames.realtime import nudges


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table_page(request: HttpRequest, table_id: str) -> HttpResponse:
    table = get_object_or_404(Table.objects.with_people(), pk=table_id)
    viewer_id = request.user.pk
    if table.is_seated(viewer_id) or table.is_invited(viewer_id) or _is_listed(table, viewer_id):
        if request.method == "POST":
            return _sit(request, table, token="")
        if (
            viewer_id
            and table.is_open
            and table.is_seated(viewer_id)
            and seating.record_visit(table, viewer_id)
        ):
            table = Table.objects.with_people().get(pk=table_id)
        return _render_table(request, table)
    if table.status == Table.Status.CANCELLED:
        return _error_page(request, "lobby/cancelled.html", status=410)
    return _error_page(request, "lobby/not_your_table.html", status=403)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    table = Table.objects.with_people().filter(token=token).first()
    if table is None or invitations.is_hidden(table, request.user.pk):
        return _error_page(request, "lobby/dead_link.html", status=404)
    if request.method == "POST":
        return _sit(request, table, token)
    if table.is_seated(request.user.pk):
        return redirect_page(request, table.get_absolute_url())
    return _render_table(request, table)


def _is_listed(table: Table, viewer_id: int | None) -> bool:
    is_open_to_them = table.is_public or table.club_shared_with(viewer_id) is not None
    return is_open_to_them and not invitations.is_hidden(table, viewer_id)


def _sit(request: HttpRequest, table: Table, token: str) -> HttpResponse:
    if request.user.is_authenticated or not admission.takes_guests():
        return sit(request, table=table, token=token)
    entry = GuestEntry(request, table)
    has_sat = entry.sit(token)
    table = Table.objects.with_people().get(pk=table.pk)
    if has_sat:
        return redirect(table.match or table)
    return _render_table(request, table, entry=entry)


def _error_page(request: HttpRequest, template: str, status: int) -> HttpResponse:
    """Renders an error, or makes an htmx refresh load the whole page so as to show it."""
    if is_htmx(request):
        return redirect_page(request, request.path)
    return render(request, template, status=status)


def _render_table(
    request: HttpRequest, table: Table, entry: GuestEntry | None = None
) -> HttpResponse:
    if table.match_id and (table.is_seated(request.user.pk) or _is_in_tournament(table)):
        return redirect_page(request, reverse("match", args=[table.match_id]))
    context = _live_context(table, request.user.pk)
    # Someone who has gained or lost their seat needs other panels, so the whole page reloads.
    is_reseated = request.GET.get("seated") == str(not context["is_seated"])
    if is_htmx(request) and (is_reseated or not table.is_open):
        return redirect_page(request, request.path)
    if context["is_seated"]:
        context |= share_context(request, reverse("join", args=[table.token]))
    if is_htmx(request):
        return render(request, "lobby/table.html#update", context)
    if isinstance(request.user, User):
        mark_read(request.user.pk, table.pk)
        context |= _panels_context(table, request.user)
        context["club"] = table.club_shared_with(request.user.pk)
    else:
        context |= (entry or GuestEntry(request, table)).context()
        context["is_new_to_game"] = bool(table.game.lesson)
    return render(request, "lobby/table.html", context)


def _is_in_tournament(table: Table) -> bool:
    """Whether a tournament seated it. Such a table was never open, so has nothing to show."""
    return table.match is not None and table.match.is_in_tournament


def _live_context(table: Table, viewer_id: int | None) -> dict[str, Any]:
    """Builds the context of the part of the page that is redrawn whenever the table changes."""
    order = turn_order(table, awaited=list(table.invitations.all()))
    seats = order.seats
    return {
        "table": table,
        "game": table.game,
        "seats": list(zip(seats, seat_names(table.slug, seats), strict=True)),
        "first_turn": order.first_turn,
        "empty_seats": range(table.free_seats),
        "is_host": viewer_id == table.host_id,
        "is_seated": table.is_seated(viewer_id),
        "own_seat": table.seat_of(viewer_id),
        "is_invited": table.is_invited(viewer_id),
        "has_guest": any(seat.user and seat.user.is_guest for seat in seats),
        "can_start": len(seats) >= table.game.min_seats,
        "absent": [user for user in attendance.absent(table) if user.pk != viewer_id],
        "likely_length": likely_length(table),
        "nudges": nudges.socket_path(table_topic(table.pk)),
    }


def _panels_context(table: Table, user: User) -> dict[str, Any]:
    panels = _deck_context(table, user)
    if not table.is_seated(user.pk):
        is_new = table.game.lesson and not Seat.objects.of_user(user.pk, slug=table.slug).exists()
        return panels | {"is_new_to_game": is_new}
    if user.pk == table.host_id:
        panels |= friends_context(table) | {"clock_form": ClockForm(initial={"clock": table.clock})}
    return panels | _chat_context(table, user)


def _deck_context(table: Table, user: User) -> dict[str, Any]:
    """Shows a seat's deck as it will be dealt. An old starter's successor is stored only then."""
    seat, decks = table.seat_of(user.pk), table.game.decks
    if seat is None or decks is None:
        return {"choices_form": SeatChoicesForm.at(table, user)}
    held_decks.bring_up_to_date(table, seat)
    return {
        "choices_form": SeatChoicesForm.at(table, user),
        "deck_name": held_decks.deck_of(table, seat).name,
        "deck_news": held_decks.news(table.game, seat.replaced_deck_name, seat.deck_name),
        "deck_refusal": deck_refusal(decks, held_decks.deck_of(table, seat), table.options),
    }


def _chat_context(table: Table, user: User) -> dict[str, Any]:
    if member := rooms.membership(table.room_id, user.pk):
        path = nudges.socket_path(table_topic(table.pk), rooms.topic(member))
        return {"chat": Excerpt.latest(member), "nudges": path}
    return {}
