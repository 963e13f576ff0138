"""Loads the tables of a round, and a player's own, with who sits at each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from cardgames.accounts.models import User
from cardgames.matches.models import Seat
from cardgames.tournaments.models import Entry, Pairing, PairingSeat, Round, Tournament


@dataclass(frozen=True)
class Table:
    pairing: Pairing
    seats: Sequence[PairingSeat]
    """In turn order."""
    own_seat: PairingSeat | None
    is_my_move: bool

    @property
    def opponents(self) -> list[User]:
        return [seat.entry.user for seat in self.seats if seat != self.own_seat]

    @property
    def is_shared(self) -> bool:
        return sum(seat.place == 1 for seat in self.seats) > 1

    @property
    def is_bye(self) -> bool:
        return self.pairing.outcome == Pairing.Outcome.BYE


def rounds_of(tournament: Tournament) -> list[Round]:
    """Each has the number of its `tables`, and of those still `playing`."""
    playing = Count("pairings", filter=Q(pairings__outcome=""))
    rounds = tournament.rounds.annotate(tables=Count("pairings"), playing=playing)
    return list(rounds.order_by("number"))


def current_round(rounds: list[Round]) -> Round | None:
    """The first with a table still playing, or else the latest."""
    unfinished = (each for each in rounds if getattr(each, "playing", 0))
    return next(unfinished, rounds[-1] if rounds else None)


def tables_of(shown: Round, user_id: int | None, part: slice) -> list[Table]:
    """The reader's own table, and then this part of the round's."""
    pairings = shown.pairings.all()
    own = pairings.filter(seats__entry__user=user_id or 0)
    wanted = Q(pairing__in=pairings.values("pk")[part]) | Q(pairing__in=own.values("pk"))
    tables = _tables(PairingSeat.objects.filter(wanted), user_id)
    return sorted(tables, key=lambda table: table.own_seat is None)


def own_tables(entry: Entry) -> list[Table]:
    """The undecided tables that this player has not forfeited."""
    undecided = entry.seats.filter(pairing__outcome="", forfeit="").values("pairing")
    tables = _tables(PairingSeat.objects.filter(pairing__in=undecided), entry.user_id)
    return sorted(tables, key=lambda table: not table.is_my_move)


def sits_out(entry: Entry) -> bool:
    """Whether this player has no opponent in the latest round."""
    latest = Round.objects.filter(tournament=entry.tournament_id).order_by("-number")[:1]
    byes = entry.seats.filter(pairing__outcome=Pairing.Outcome.BYE)
    return byes.filter(pairing__round__in=latest).exists()


def _tables(seats: QuerySet[PairingSeat], user_id: int | None) -> list[Table]:
    to_move = Seat.objects.filter(match=OuterRef("pairing__match"), user=user_id or 0, to_move=True)
    seats = (
        seats.select_related("pairing__round", "entry__user")
        .defer("entry__deck")
        .annotate(is_my_move=Exists(to_move))
        .order_by("pairing__round__number", "pairing__number", "number")
    )
    tables = []
    for pairing, group in groupby(seats, key=lambda seat: seat.pairing):
        seated = list(group)
        own = next((seat for seat in seated if seat.entry.user_id == user_id), None)
        tables.append(Table(pairing, seated, own, getattr(own, "is_my_move", False)))
    return tables
