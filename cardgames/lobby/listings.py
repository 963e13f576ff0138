"""What the home page lists, in a number of queries that does not grow with the lists."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.chat.reading import unread_count
from cardgames.lobby.models import Table
from cardgames.matches.models import Match, Seat
from cardgames.matches.names import seat_names

MOST_PUBLIC_TABLES = 20
MOST_TO_WATCH = 5
MOST_FINISHED = 5


@dataclass(frozen=True)
class MatchRow:
    match: Match
    seat: Seat | None
    """The reader's own."""
    others: list[str]
    awaited: list[str]

    @property
    def is_my_move(self) -> bool:
        return bool(self.seat and self.seat.to_move and not self.seat.bot)


@dataclass(frozen=True)
class Listings:
    my_move: list[MatchRow]
    their_move: list[MatchRow]
    finished: list[MatchRow]
    to_watch: list[MatchRow]
    invitations: list[Table]
    my_tables: list[Table]
    public_tables: list[Table]


def listings_for(user: User) -> Listings:
    mine = Match.objects.filter(seats__user=user)
    mine = mine.annotate(unread=unread_count(user.pk, "table__room"))
    running = _rows(mine.filter(ended="").order_by("moved_at"), user)
    public = Match.objects.filter(ended="", is_public=True).exclude(seats__user=user)
    tables = Table.objects.gathering().with_people().order_by("-opened_at")
    others = tables.filter(is_public=True).exclude(seats__user=user).exclude(invitations__user=user)
    if unseen := blocked_ids(user.pk):
        public, others = public.exclude(seats__user__in=unseen), others.without(unseen)
    return Listings(
        my_move=[row for row in running if row.is_my_move],
        their_move=[row for row in reversed(running) if not row.is_my_move],
        finished=_rows(mine.exclude(ended="").order_by("-moved_at")[:MOST_FINISHED], user),
        to_watch=_rows(public.order_by("-started_at")[:MOST_TO_WATCH], user),
        invitations=list(tables.filter(invitations__user=user)),
        my_tables=list(
            tables.filter(seats__user=user).annotate(unread=unread_count(user.pk, "room"))
        ),
        public_tables=[table for table in others[:MOST_PUBLIC_TABLES] if table.free_seats],
    )


def _rows(matches: QuerySet[Match], reader: User) -> list[MatchRow]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    listed: Iterable[Match] = matches.defer("snapshot", "setup", "seed").prefetch_related(seats)
    return [_row(match, reader) for match in listed]


def _row(match: Match, reader: User) -> MatchRow:
    seats = list(match.seats.all())
    named = list(zip(seats, seat_names([seat.user for seat in seats]), strict=True))
    return MatchRow(
        match=match,
        seat=next((seat for seat in seats if seat.user_id == reader.pk), None),
        others=[name for seat, name in named if seat.user_id != reader.pk],
        awaited=[name for seat, name in named if seat.to_move],
    )
