"""The views of a finished match's replay and record, and the page on fairness."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, whole_number
from cardgames.matches.history.records import moves_of, record_of
from cardgames.matches.history.replay import Replay, check_ended, replay_of
from cardgames.matches.models import Damaged, Match
from cardgames.play.page.logs import first_move_in
from cardgames.play.page.roster import Roster, load_roster
from cardgames.play.replays import viewpoints
from cardgames.play.replays.rendering import context_for, refusal_page
from cardgames.play.replays.scene import ReplayScene
from games.engine import records


@require_safe
@never_cache
def replay_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """Renders the whole page at one move, or for its script the regions that a move changes."""
    roster = _roster(request, match_id)
    try:
        replay = replay_of(roster.match)
    except Refused as refusal:
        return refusal_page(request, roster.match, refusal, HTTPStatus.FORBIDDEN)
    try:
        scene = _scene(roster, replay, request.GET)
    except Refused as refusal:
        return refusal_page(request, roster.match, refusal, HTTPStatus.BAD_REQUEST)
    context = context_for(scene) | {
        "viewpoints": viewpoints.available_to(roster),
        "address": request.build_absolute_uri(request.path),
    }
    template = "play/replay_regions.html" if is_htmx(request) else "play/replay.html"
    return render(request, template, context)


@require_safe
@never_cache
def record(request: HttpRequest, match_id: str) -> HttpResponse:
    roster = _roster(request, match_id)
    try:
        text = _record_for(roster)
    except Refused as refusal:
        return refusal_page(request, roster.match, refusal, HTTPStatus.FORBIDDEN)
    disposition = content_disposition_header(True, f"{roster.match.slug}-{match_id}.json")
    return HttpResponse(text, "application/json", headers={"Content-Disposition": disposition})


@require_safe
def fairness(request: HttpRequest) -> HttpResponse:
    return render(request, "play/fairness.html")


def _roster(request: HttpRequest, match_id: str) -> Roster:
    try:
        return load_roster(match_id, request.user.pk)
    except Match.DoesNotExist:
        raise Http404 from None


def _scene(roster: Roster, replay: Replay, query: QueryDict) -> ReplayScene:
    viewpoint = viewpoints.chosen(roster, query.get("view", ""))
    move = whole_number(query.get("move") or "0")
    if move is None or move > replay.last_move:
        message = _("This match has no such move. They run from 0 to %(last)d.")
        raise Refused(message % {"last": replay.last_move})
    is_one_step_on = 0 < first_move_in(query) == move
    return ReplayScene(roster, replay, viewpoint, move, is_animated=is_one_step_on)


def _record_for(roster: Roster) -> str:
    check_ended(roster.match)
    if not roster.own_seat:
        raise Refused(_("A record shows every hand, so only the match’s players can download it."))
    if roster.match.is_sealed:
        raise Refused(_("Others may still play this deal, so its record is sealed for now."))
    if not (made := record_of(roster.match, moves_of(roster.match))):
        raise Damaged(_("What is stored of this match cannot be read, so it has no record."))
    return records.to_json(made)
