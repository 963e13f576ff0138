"""A table's page, as its people and the holders of its link see it. Looking takes no seat."""

from typing import Any

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cardgames.accounts import admission
from cardgames.accounts.models import User
from cardgames.chat import rooms
from cardgames.chat.excerpts import Excerpt
from cardgames.common import nudges
from cardgames.common.requests import go_to, is_htmx, public_url
from cardgames.lobby import attendance, invitations, seating
from cardgames.lobby.changes import table_topic
from cardgames.lobby.forms import ClockForm, KitForm
from cardgames.lobby.length import likely_length
from cardgames.lobby.models import Table
from cardgames.lobby.views.arriving import Newcomer
from cardgames.lobby.views.inviting import friends_context
from cardgames.lobby.views.table_actions import sit
from cardgames.matches.levels import Level
from cardgames.matches.models import Seat
from cardgames.matches.names import seat_names
from cardgames.notifications.notices import mark_read


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table_page(request: HttpRequest, table_id: str) -> HttpResponse:
    table = get_object_or_404(Table.objects.with_people(), pk=table_id)
    reader = request.user.pk
    is_listed = table.is_public and not _is_hidden(table, reader)
    if is_listed or table.is_seated(reader) or table.is_invited(reader):
        if request.method == "POST":
            return _sit(request, table, token="")
        if reader and table.is_open and table.is_seated(reader) and seating.attend(table, reader):
            table = Table.objects.with_people().get(pk=table_id)
        return _show(request, table)
    if table.status == Table.Status.CANCELLED:
        return _closed(request, "lobby/cancelled.html", status=410)
    return _closed(request, "lobby/not_your_table.html", status=403)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    table = Table.objects.with_people().filter(token=token).first()
    if table is None or _is_hidden(table, request.user.pk):
        return _closed(request, "lobby/dead_link.html", status=404)
    if request.method == "POST":
        return _sit(request, table, token)
    if table.is_seated(request.user.pk):
        return go_to(request, table.get_absolute_url())
    return _show(request, table)


def _sit(request: HttpRequest, table: Table, token: str) -> HttpResponse:
    if request.user.is_authenticated or not admission.takes_guests():
        return sit(request, table=table, token=token)
    newcomer = Newcomer(request, table)
    has_sat = newcomer.sit(token)
    table = Table.objects.with_people().get(pk=table.pk)
    if has_sat:
        return redirect(table.match or table)
    return _show(request, table, newcomer=newcomer)


def _is_hidden(table: Table, reader: int | None) -> bool:
    """A block hides a table in the same way as a revoked link, so that it gives nothing away."""
    return not table.is_seated(reader) and invitations.is_barred(table, reader)


def _closed(request: HttpRequest, template: str, status: int) -> HttpResponse:
    if is_htmx(request):
        return go_to(request, request.path)
    return render(request, template, status=status)


def _show(request: HttpRequest, table: Table, newcomer: Newcomer | None = None) -> HttpResponse:
    is_seated = table.is_seated(request.user.pk)
    if table.match_id and is_seated:
        return go_to(request, reverse("match", args=[table.match_id]))
    if is_htmx(request) and not table.is_open:
        return go_to(request, request.path)
    seats = list(table.seats.all())
    context = {
        "table": table,
        "game": table.game,
        "seats": list(zip(seats, seat_names([seat.user for seat in seats]), strict=True)),
        "empty_seats": range(table.free_seats),
        "is_host": request.user.pk == table.host_id,
        "is_seated": is_seated,
        "own_seat": next((s for s in seats if is_seated and s.user_id == request.user.pk), None),
        "is_invited": table.is_invited(request.user.pk),
        "can_start": len(seats) >= table.game.min_seats,
        "absent": [user for user in attendance.absent(table) if user != request.user],
        "likely_length": likely_length(table),
        "levels": Level,
        "nudges": nudges.socket_path(table_topic(table.pk)),
    }
    if is_htmx(request):
        return render(request, "lobby/table.html#update", context)
    if is_seated:
        context |= _sharing(request, table) | _chat(request, table)
    elif table.game.lesson:
        context["is_new_to_game"] = not _has_played(request.user.pk, table)
    if isinstance(request.user, User):
        context["kit_form"] = KitForm.at(table, request.user)
        mark_read(request.user.pk, table.pk)
    else:
        context |= (newcomer or Newcomer(request, table)).context()
    if context["is_host"]:
        context |= friends_context(table) | {"clock_form": ClockForm(table)}
    return render(request, "lobby/table.html", context)


def _has_played(reader: int | None, table: Table) -> bool:
    return bool(reader) and Seat.objects.filter(user=reader, match__slug=table.game.slug).exists()


def _chat(request: HttpRequest, table: Table) -> dict[str, Any]:
    if request.user.pk and (member := rooms.membership(table.room_id, request.user.pk)):
        path = nudges.socket_path(table_topic(table.pk), rooms.topic(member))
        return {"chat": Excerpt.latest(member), "nudges": path}
    return {}


def _sharing(request: HttpRequest, table: Table) -> dict[str, Any]:
    link = public_url(request, reverse("join", args=[table.token]))
    code = segno.make(link, error="m").svg_inline(omitsize=True, border=3, light="#fff")
    host = request.get_host().rpartition(":")[0] or request.get_host()
    return {
        "link": link,
        "qr_code": mark_safe(code),
        "is_local_link": host in {"localhost", "127.0.0.1", "[::1]"} and host in link,
    }
