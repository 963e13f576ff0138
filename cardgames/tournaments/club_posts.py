"""Words the posts about a tournament that go to its club's chat app.

There is one for each round, and for rounds that are played at once, one for them all.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import wraps
from typing import Concatenate, ParamSpec

from django.db.models import Prefetch
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.time_zones import zone_named
from cardgames.clubs import webhooks
from cardgames.common.i18n.dates import written
from cardgames.common.i18n.languages import in_language
from cardgames.tournaments.models import Pairing, PairingSeat, Round, Tournament
from games.engine.text.wording import all_of

P = ParamSpec("P")

PLACES_POSTED = 10


def _posted(
    word: Callable[Concatenate[Tournament, P], Iterable[str]],
) -> Callable[Concatenate[Tournament, P], None]:
    """Has a function's title and lines queued, if the tournament's club has a webhook that is on.

    Every post is worded here, in the webhook's language and zone, whoever's request caused it.
    """

    @wraps(word)
    def post(tournament: Tournament, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if webhook := webhooks.turned_on(tournament.club_id):
            with in_language(webhook.language), timezone.override(zone_named(webhook.time_zone)):
                title, *lines = word(tournament, *args, **kwargs)
                webhooks.post(tournament.club_id, title, lines, tournament.get_absolute_url())

    return post


@_posted
def post_new(tournament: Tournament) -> Iterator[str]:
    yield _("New tournament: %(tournament)s") % {"tournament": tournament}
    yield _start_line(tournament)


@_posted
def post_new_start(tournament: Tournament) -> Iterator[str]:
    yield _("%(tournament)s has a new starting time") % {"tournament": tournament}
    yield _start_line(tournament)


@_posted
def post_pairings(tournament: Tournament, round_: Round) -> Iterator[str]:
    facts = {"tournament": tournament, "number": round_.number}
    if tournament.is_all_at_once:
        yield _("The matches of %(tournament)s have begun") % facts
    else:
        yield _("%(tournament)s: the tables of round %(number)d") % facts
        yield from map(_seating_line, _pairings(round_))
    yield _("The deadline is %(time)s.") % _time(round_.ends_at)


@_posted
def post_results(tournament: Tournament, round_: Round) -> Iterator[str]:
    facts = {"tournament": tournament, "number": round_.number}
    if tournament.is_all_at_once:
        yield _("%(tournament)s: the results are in up to round %(number)d") % facts
    else:
        yield _("%(tournament)s: the results of round %(number)d") % facts
        yield from map(_result_line, _pairings(round_))


@_posted
def post_winners(tournament: Tournament) -> Iterator[str]:
    ranked = tournament.entries.filter(rank__isnull=False).select_related("user")
    best = list(ranked.order_by("rank", "seed")[:PLACES_POSTED])
    facts = {"tournament": tournament, "name": best[0].user}
    if sum(entry.rank == 1 for entry in best) > 1:
        yield _("%(tournament)s ends in a shared win") % facts
    else:
        yield _("%(name)s wins %(tournament)s") % facts
    yield from (f"{entry.rank}. {entry.user}" for entry in best)


@_posted
def post_cancellation(tournament: Tournament) -> Iterator[str]:
    yield _("%(tournament)s is cancelled") % {"tournament": tournament}


def _start_line(tournament: Tournament) -> str:
    facts = {"game": _(tournament.game.name), **_time(tournament.starts_at)}
    return _("The game is %(game)s, and it starts on %(time)s.") % facts


def _time(moment: datetime) -> dict[str, str]:
    """The zone has its full name, since a channel's readers may be in others."""
    local = timezone.localtime(moment)
    return {"time": f"{written(local, 'LONG_DATE_AND_TIME_FORMAT')} ({local.tzinfo})"}


def _pairings(round_: Round) -> Iterator[Pairing]:
    seats = Prefetch("seats", PairingSeat.objects.select_related("entry__user"))
    return (pairing for pairing in round_.pairings.prefetch_related(seats) if pairing.seats.all())


def _seating_line(pairing: Pairing) -> str:
    names = [str(seat.entry.user) for seat in pairing.seats.all()]
    if len(names) == 1:
        return _("%(name)s has no opponent.") % {"name": names[0]}
    return _table_line(pairing, all_of(names))


def _result_line(pairing: Pairing) -> str:
    seats = sorted(pairing.seats.all(), key=lambda seat: (seat.place is None, seat.place))
    if len(seats) == 1:
        return _seating_line(pairing)
    return _table_line(pairing, " · ".join(map(_placed, seats)))


def _placed(seat: PairingSeat) -> str:
    if seat.place is None:
        return _("%(name)s (forfeit)") % {"name": seat.entry.user}
    return f"{seat.place}. {seat.entry.user}"


def _table_line(pairing: Pairing, players: str) -> str:
    return _("Table %(number)d: %(players)s") % {"number": pairing.number, "players": players}
