"""The view that lists what a line of a match's chat can point at."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.chat.pointers import Pointer
from cardgames.common.i18n.languages import active_language, in_each_language
from cardgames.lobby.tables.chat_room import member_at
from cardgames.matches.history.positions import detect_damage, position_of
from cardgames.matches.models import Damaged, Seat
from cardgames.matches.seat_names import seat_names
from cardgames.play.page.roster import Roster, load_roster
from games.engine import referee
from games.engine.presenter.interface import Pointing, Reader, Target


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
    """Words each public target with names to choose it by, and with aliases to store."""
    game, seats = roster.match.game, roster.seats
    if not isinstance(presenter := game.presenter, Pointing):
        return []
    view = referee.sight(game, position_of(roster.match), None).view
    aliases = [_alias(seat) for seat in seats]

    def labels() -> list[str]:
        names = zip(aliases, seat_names(game.slug, seats), strict=True)
        reader = Reader(None, tuple(alias or name for alias, name in names))
        return [target.label for target in presenter.targets(view, reader)]

    by_language = in_each_language(labels)
    return [
        (target, _pointer(target, seats, {code: each[n] for code, each in by_language.items()}))
        for n, target in enumerate(presenter.targets(view, Reader(None, roster.reader.names)))
    ]


def _pointer(target: Target, seats: Sequence[Seat], labels: dict[str, str]) -> Pointer:
    seat = seats[target.seat]
    return Pointer(target.place, labels[active_language()], seat.user_id, _alias(seat), labels)


def _alias(seat: Seat) -> str:
    """A bot needs none."""
    return _("Seat %(number)d") % {"number": seat.number} if seat.user_id else ""
