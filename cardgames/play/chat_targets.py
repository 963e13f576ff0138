"""The view that lists what a line of a match's chat can point at."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.chat.pointers import Pointer
from cardgames.lobby.tables.chat_room import member_at
from cardgames.matches.history.positions import detect_damage, position_of
from cardgames.matches.models import Damaged
from cardgames.play.page.roster import Roster, load_roster
from games.engine import referee
from games.engine.presenter import Pointing, Reader, Target


@require_safe
@never_cache
@with_user
def chat_targets(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
    member = member_at(match_id, user.pk)
    if member is None:
        raise Http404
    try:
        with detect_damage(match_id):
            targets = _public_targets(load_roster(match_id, user.pk))
    except Damaged:
        raise Http404 from None
    choices = [
        {"target": each, "pointer": Pointer(each.place, each.label).signed(member.room_id)}
        for each in targets
    ]
    return render(request, "chat/targets.html", {"choices": choices})


def _public_targets(roster: Roster) -> list[Target]:
    game = roster.match.game
    if not isinstance(game.presenter, Pointing):
        return []
    view = referee.sight(game, position_of(roster.match), None).view
    return list(game.presenter.targets(view, Reader(None, roster.reader.names)))
