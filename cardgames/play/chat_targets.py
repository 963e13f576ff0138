"""The view that lists what a line of a match's chat can point at."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.chat.pointers import Pointer
from cardgames.lobby.tables.chat_room import member_at
from cardgames.matches.history.positions import detect_damage, position_of
from cardgames.matches.models import Damaged, Seat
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
            targets = _targets_and_pointers(load_roster(match_id, user.pk))
    except Damaged:
        raise Http404 from None
    choices = [
        {"target": target, "pointer": pointer.signed(member.room_id)} for target, pointer in targets
    ]
    return render(request, "chat/targets.html", {"choices": choices})


def _targets_and_pointers(roster: Roster) -> list[tuple[Target, Pointer]]:
    """Words each public target twice: with names to choose it by, and with aliases to store."""
    game = roster.match.game
    if not isinstance(game.presenter, Pointing):
        return []
    view = referee.sight(game, position_of(roster.match), None).view
    names = roster.reader.names
    aliases = tuple(_alias(seat) or names[seat.number] for seat in roster.seats)
    named = game.presenter.targets(view, Reader(None, names))
    aliased = game.presenter.targets(view, Reader(None, aliases))
    pointers = (_pointer(target, roster.seats[target.seat]) for target in aliased)
    return list(zip(named, pointers, strict=True))


def _pointer(aliased: Target, seat: Seat) -> Pointer:
    return Pointer(aliased.place, aliased.label, seat.user_id, _alias(seat))


def _alias(seat: Seat) -> str:
    """A bot needs none."""
    return _("Seat %(number)d") % {"number": seat.number} if seat.user_id else ""
