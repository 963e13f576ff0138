"""The HTTP views of a match: its page, moves, hints and log."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from django.contrib import messages
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from cardgames.accounts import guests
from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.chat.excerpts import Excerpt
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, whole_number
from cardgames.common.submissions.middleware import handles_repeats
from cardgames.lobby.tables.chat_room import member_at
from cardgames.matches import standing_orders
from cardgames.matches.bots import hints
from cardgames.matches.history.positions import detect_damage
from cardgames.matches.models import Damaged, Match, Seat, has_several_people
from cardgames.matches.notices.queries import mark_seen, would_miss_turns
from cardgames.matches.waiting import waiting_for
from cardgames.play import moves
from cardgames.play.damaged_match import damaged_page, is_from_damaged_page
from cardgames.play.moves import Refusal
from cardgames.play.page import logs
from cardgames.play.page.logs import first_move_in
from cardgames.play.page.rendering import context_for, draw_update
from cardgames.play.page.roster import load_roster
from cardgames.play.page.scene import Scene
from games.engine.presenter.interface import Pointing


@require_safe
@never_cache
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """Renders the whole page, or for htmx the update that brings a page up to date."""
    return _show(request, match_id)


@handles_repeats
@require_POST
@never_cache
def move(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.only("pk"), pk=match_id)
    seat = match.seats.filter(user=request.user.pk).first() if request.user.pk else None
    read = moves.parse_fields(seat.number if seat else None, request.POST.dict())
    refusal = read if isinstance(read, Refusal) else moves.submit(match.pk, read)
    if refusal or is_htmx(request):
        return _show(request, match_id, refusal)
    return redirect(match)


@require_POST
@never_cache
@with_user
def hint(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
    return _act_for_seat(request, user, match_id, hints.ask)


@require_POST
@never_cache
@with_user
def passing(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
    """Begins or takes back "Pass until my turn"."""
    act = partial(standing_orders.set_passing, is_passing=request.POST.get("passing") == "on")
    return _act_for_seat(request, user, match_id, act)


@require_safe
def log_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """Renders the log between the moves `after` and `before`, or its end if that is too long."""
    try:
        with detect_damage(match_id):
            roster = load_roster(match_id, request.user.pk)
            before = whole_number(request.GET.get("before", ""))
            log = logs.read(roster, first_move_in(request.GET), before)
    except Match.DoesNotExist:
        raise Http404 from None
    except Damaged as damage:
        return damaged_page(request, match_id, damage)
    template = "play/log.html#lines" if is_htmx(request) else "play/log.html"
    has_later = before is not None and before <= roster.match.last_move
    context = {
        "match": roster.match,
        "names": roster.reader.names,
        "scene": {"log": log},
        "later": has_later and (before or 0) + logs.MOVES_AT_A_TIME,
    }
    return render(request, template, context)


@require_safe
@never_cache
@with_user
def next_match(request: HttpRequest, user: User) -> HttpResponse:
    if waiting := waiting_for(user.pk):
        return redirect("match", waiting.ids[0])
    messages.info(request, _("No match is waiting for your move."))
    return redirect("home")


def _act_for_seat(
    request: HttpRequest, user: User, match_id: str, act: Callable[[str, int], object]
) -> HttpResponse:
    """Calls `act` with the match and the user's seat, and shows the table with any refusal."""
    seat = get_object_or_404(Seat, match=match_id, user=user)
    try:
        act(match_id, seat.number)
    except Refused as refusal:
        return _show(request, match_id, Refusal(str(refusal), HTTPStatus.CONFLICT))
    return _show(request, match_id) if is_htmx(request) else redirect("match", match_id)


def _show(request: HttpRequest, match_id: str, refusal: Refusal | None = None) -> HttpResponse:
    try:
        with detect_damage(match_id):
            response = _draw(request, match_id, refusal)
    except Match.DoesNotExist:
        raise Http404 from None
    except Damaged as damage:
        return damaged_page(request, match_id, damage)
    return HttpResponseClientRefresh() if is_from_damaged_page(request) else response


def _draw(request: HttpRequest, match_id: str, refusal: Refusal | None) -> HttpResponse:
    first_move = first_move_in(request.GET) if is_htmx(request) else 0
    scene = Scene.visit(match_id, request.user.pk, first_move)
    message = refusal.message if refusal else ""
    if is_htmx(request):
        return HttpResponse(draw_update(scene, message))
    status = refusal.status if refusal else None
    member = member_at(match_id, request.user.pk)
    context = context_for(scene, message) | {"chat": member and Excerpt.latest(member)}
    if member and isinstance(scene.game.presenter, Pointing):
        context["targets_url"] = reverse("chat_targets", args=[match_id])
    if scene.roster.own_seat and isinstance(request.user, User):
        with suppress(OperationalError):  # A full disk must not keep anyone from the table.
            mark_seen(request.user.pk, match_id)
        context["is_unreachable"] = would_miss_turns(request.user, scene.roster.match)
        context["needs_guest_link"] = _needs_guest_link(request.user, scene)
    return render(request, "play/match.html", context, status=status)


def _needs_guest_link(user: User, scene: Scene) -> bool:
    """Whether to show a guest their private link, since others may wait days for their return."""
    is_slow = not scene.roster.match.is_live and has_several_people(scene.roster.seats)
    return is_slow and scene.is_playing and guests.has_yet_to_see_link(user)
