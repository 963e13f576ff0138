"""Words the posts about a tournament that go to its club's chat app.

There is one for each round, and for rounds that are played at once, one for them all.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import wraps
from typing import Concatenate, ParamSpec

from django.db.models import Prefetch
from django.utils.translation import gettext as _

from cardgames.accounts.time_zones import local_time
from cardgames.clubs import webhooks
from cardgames.common.languages import in_language
from cardgames.tournaments.models import Pairing, PairingSeat, Round, Tournament

P = ParamSpec("P")
Post = Callable[Concatenate[Tournament, P], None]

PLACES_POSTED = 10


def _in_clubs_language(post: Post[P]) -> Post[P]:
    @wraps(post)
    def worded(tournament: Tournament, /, *args: P.args, **kwargs: P.kwargs) -> None:
        with in_language(webhooks.language_of(tournament.club_id)):
            post(tournament, *args, **kwargs)

    return worded


@_in_clubs_language
def post_new(tournament: Tournament) -> None:
    _post(tournament, _("New tournament: %(tournament)s"), [_start_line(tournament)])


@_in_clubs_language
def post_new_start(tournament: Tournament) -> None:
    _post(tournament, _("%(tournament)s has been moved"), [_start_line(tournament)])


@_in_clubs_language
def post_pairings(tournament: Tournament, round_: Round) -> None:
    deadline = _("The deadline is %(time)s.") % _time(round_.ends_at)
    if tournament.is_all_at_once:
        _post(tournament, _("The matches of %(tournament)s have begun"), [deadline])
    elif _has_webhook(tournament):
        title = _("%(tournament)s: the tables of round %(number)d")
        lines = [*map(_seating_line, _pairings(round_)), deadline]
        _post(tournament, title, lines, number=round_.number)


@_in_clubs_language
def post_results(tournament: Tournament, round_: Round) -> None:
    if tournament.is_all_at_once:
        title = _("%(tournament)s: the results are in up to round %(number)d")
        _post(tournament, title, [], number=round_.number)
    elif _has_webhook(tournament):
        title = _("%(tournament)s: the results of round %(number)d")
        _post(tournament, title, map(_result_line, _pairings(round_)), number=round_.number)


@_in_clubs_language
def post_winners(tournament: Tournament) -> None:
    if not _has_webhook(tournament):
        return
    ranked = tournament.entries.filter(rank__isnull=False).select_related("user")
    best = list(ranked.order_by("rank", "seed")[:PLACES_POSTED])
    is_shared = sum(entry.rank == 1 for entry in best) > 1
    title = (
        _("%(tournament)s ends in a shared win") if is_shared else _("%(name)s wins %(tournament)s")
    )
    _post(tournament, title, (f"{entry.rank}. {entry.user}" for entry in best), name=best[0].user)


@_in_clubs_language
def post_cancellation(tournament: Tournament) -> None:
    _post(tournament, _("%(tournament)s is cancelled"), [])


def _post(tournament: Tournament, title: str, lines: Iterable[str], **facts: object) -> None:
    if tournament.club_id:
        title %= {"tournament": tournament, **facts}
        webhooks.post(tournament.club_id, title, list(lines), tournament.get_absolute_url())


def _has_webhook(tournament: Tournament) -> bool:
    return tournament.club_id is not None and webhooks.is_on(tournament.club_id)


def _start_line(tournament: Tournament) -> str:
    facts = {"game": _(tournament.game.name), **_time(tournament.starts_at)}
    return _("The game is %(game)s, and it starts on %(time)s.") % facts


def _time(moment: datetime) -> dict[str, str]:
    return {"time": local_time(moment, UTC)}


def _pairings(round_: Round) -> Iterator[Pairing]:
    seats = Prefetch("seats", PairingSeat.objects.select_related("entry__user"))
    return (pairing for pairing in round_.pairings.prefetch_related(seats) if pairing.seats.all())


def _seating_line(pairing: Pairing) -> str:
    names = [str(seat.entry.user) for seat in pairing.seats.all()]
    if len(names) == 1:
        return _("%(name)s has no opponent.") % {"name": names[0]}
    return _table_line(pairing, names)


def _result_line(pairing: Pairing) -> str:
    seats = sorted(pairing.seats.all(), key=lambda seat: (seat.place is None, seat.place))
    return _seating_line(pairing) if len(seats) == 1 else _table_line(pairing, map(_placed, seats))


def _placed(seat: PairingSeat) -> str:
    if seat.place is None:
        return _("%(name)s (forfeit)") % {"name": seat.entry.user}
    return f"{seat.place}. {seat.entry.user}"


def _table_line(pairing: Pairing, players: Iterable[str]) -> str:
    facts = {"number": pairing.number, "players": ", ".join(players)}
    return _("Table %(number)d: %(players)s") % facts
