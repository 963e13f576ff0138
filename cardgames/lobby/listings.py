"""What the home page lists, in a number of queries that does not grow with the lists."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import F, Prefetch, QuerySet

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.chat.reading import unread_count
from cardgames.lobby.models import Table
from cardgames.matches.countdowns import Countdown, countdown_for
from cardgames.matches.damage import Damaged
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.names import seat_names
from cardgames.matches.narration import narrate
from games.engine.contract import RESIGN, known_to
from games.engine.encoding import decode_events
from games.engine.presenting import Reader

MOST_PUBLIC_TABLES = 20
MOST_TO_WATCH = 5
MOST_FINISHED = 5
# Some moves, such as passing, are not worth a sentence, so what happened last may lie further back.
RECENT_MOVES = 6


@dataclass(frozen=True)
class MatchRow:
    match: Match
    seat: Seat | None
    """The reader's own."""
    others: list[str]
    awaited: list[str]
    countdown: Countdown | None
    latest: str
    """What happened last."""
    has_resigned: bool

    @property
    def deadline(self) -> datetime | None:
        return self.countdown.deadline if self.countdown else None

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
    running = sorted(_rows(mine.filter(ended=""), user), key=_urgency)
    public = Match.objects.filter(ended="", is_public=True).exclude(seats__user=user)
    tables = Table.objects.gathering().with_people().order_by("-opened_at")
    others = tables.filter(is_public=True).exclude(seats__user=user).exclude(invitations__user=user)
    if unseen := blocked_ids(user.pk):
        public, others = public.exclude(seats__user__in=unseen), others.without(unseen)
    return Listings(
        my_move=[row for row in running if row.is_my_move],
        their_move=[row for row in running if not row.is_my_move],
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
    recent = Move.objects.filter(number__gt=F("match__last_move") - RECENT_MOVES)
    moves = Prefetch("moves", recent.only("match", "events").order_by("-number"))
    found = list(matches.defer("snapshot", "setup", "seed").prefetch_related(seats, moves))
    resignations = _resignations(found, reader)
    return [_row(match, reader, resignations) for match in found]


def _resignations(matches: Sequence[Match], reader: User) -> set[tuple[str, int | None]]:
    """By match and seat. Only the moves tell a resigned seat from one that a bot is minding."""
    seats = (seat for match in matches for seat in match.seats.all())
    with_a_bot = [seat.match_id for seat in seats if seat.bot and seat.user_id == reader.pk]
    return set(
        Move.objects.filter(match__in=with_a_bot, action=RESIGN).values_list("match", "seat")
    )


def _row(match: Match, reader: User, resignations: set[tuple[str, int | None]]) -> MatchRow:
    seats = list(match.seats.all())
    names = seat_names([seat.user for seat in seats])
    named = list(zip(seats, names, strict=True))
    own = next((seat for seat in seats if seat.user_id == reader.pk), None)
    return MatchRow(
        match=match,
        seat=own,
        others=[name for seat, name in named if seat.user_id != reader.pk],
        awaited=[name for seat, name in named if seat.to_move],
        countdown=countdown_for(own, match.clock, seats, [seat.deadline for seat in seats]),
        latest=_latest(match, Reader(own.number if own else None, names)),
        has_resigned=own is not None and (match.pk, own.number) in resignations,
    )


def _latest(match: Match, reader: Reader) -> str:
    told = (_told(match, move.events, reader) for move in match.moves.all())
    return next(filter(None, told), "")


def _told(match: Match, stored_events: str, reader: Reader) -> str:
    try:
        events = known_to(reader.seat, decode_events(match.game, stored_events))
        return " ".join(filter(None, (narrate(match.game, event, reader) for event in events)))
    except (Damaged, msgspec.DecodeError, LookupError, ValueError):
        return ""


def _urgency(row: MatchRow) -> tuple[bool, datetime]:
    """The nearest deadline first, and then whatever has waited longest."""
    return row.deadline is None, row.deadline or row.match.moved_at
