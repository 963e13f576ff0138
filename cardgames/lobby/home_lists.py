"""Loads the lists of matches and tables for the home page and a club's, in a few queries."""

from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from cardgames.accounts.blocks import blocked_ids
from cardgames.accounts.models import User
from cardgames.chat.visibility import unread_count
from cardgames.clubs.models import Club
from cardgames.lobby.models import Table, TableQuerySet, people_prefetches
from cardgames.lobby.scoreboard import Score, scoreboard
from cardgames.matches.history.narration import narrate
from cardgames.matches.models import Damaged, Match, Move, Seat
from cardgames.matches.seat_names import seat_names
from cardgames.matches.timing.countdowns import Countdown, countdown_for, short_duration
from games.engine.contract import known_to
from games.engine.encoding import decode_events
from games.engine.presenter.interface import Reader
from games.engine.referee import Resigned

MAX_PUBLIC_TABLES = 20
MAX_TO_WATCH = 5
MAX_TO_WATCH_IN_CLUB = 8
MAX_FINISHED = 5
OVERFETCH = 3
# Some moves, such as passing, have no narration, so several are read to find one that has.
RECENT_MOVES = 6


@dataclass(frozen=True)
class MatchRow:
    """One match in a list on the home page."""

    match: Match
    seat: Seat | None
    """The viewer's seat, if they play in it."""
    others: list[str]
    awaited: list[str]
    countdown: Countdown | None
    latest: str
    """The narration of the latest move that has any."""
    resigned: list[str]
    """The names of the other players who have resigned."""
    expected: list[str]
    """The names of the other players who have not yet arrived at a live match."""
    scores: list[Score]
    """How the match stands, if the viewer plays in it."""

    @property
    def deadline(self) -> datetime | None:
        return self.countdown.deadline if self.countdown else None

    @property
    def is_my_move(self) -> bool:
        return bool(self.seat and self.seat.is_awaited)

    @property
    def time_to_arrive(self) -> str:
        arrive_by = self.seat and self.seat.arrive_by
        return short_duration(arrive_by - timezone.now()) if arrive_by else ""

    @property
    def has_resigned(self) -> bool:
        return bool(self.seat and self.seat.has_resigned)


@dataclass(frozen=True)
class Listings:
    """All the lists on one user's home page."""

    my_move: list[MatchRow]
    their_move: list[MatchRow]
    resigned: list[MatchRow]
    """Matches that the viewer has resigned from, and that others are still playing."""
    finished: list[MatchRow]
    to_watch: list[MatchRow]
    invitations: list[Table]
    my_tables: list[Table]
    public_tables: list[Table]


def listings_for(user: User) -> Listings:
    hidden_ids, unread = {user.pk, *blocked_ids(user.pk)}, unread_count(user.pk)
    mine, to_watch = _rows(
        user.pk, _own_matches(user).annotate(unread=unread), _to_watch(hidden_ids)[:MAX_TO_WATCH]
    )
    running = sorted((row for row in mine if not row.match.ended), key=_urgency)
    own = list(_open_tables().including([user.pk]).annotate(unread=unread))
    public = list(_public_tables().without(hidden_ids)[:MAX_PUBLIC_TABLES])
    prefetch_related_objects([*own, *public], *people_prefetches())
    return Listings(
        my_move=[row for row in running if row.is_my_move],
        their_move=[row for row in running if not (row.is_my_move or row.has_resigned)],
        resigned=[row for row in running if row.has_resigned],
        finished=[row for row in mine if row.match.ended],
        to_watch=to_watch,
        invitations=[table for table in own if table.is_invited(user.pk)],
        my_tables=[table for table in own if table.is_seated(user.pk)],
        public_tables=public,
    )


def public_listings() -> tuple[list[Table], list[MatchRow]]:
    """Loads the public tables and matches once for all viewers.

    It fetches more than a page shows, because each viewer's own and blocked ones are then removed.
    """
    tables = list(_public_tables().with_people()[: OVERFETCH * MAX_PUBLIC_TABLES])
    (to_watch,) = _rows(None, _to_watch(set())[: OVERFETCH * MAX_TO_WATCH])
    return tables, to_watch


def club_listings(club: Club, user: User) -> tuple[list[Table], list[MatchRow]]:
    """Loads a club's tables that have room, and the running matches that were last moved in."""
    hidden_ids = blocked_ids(user.pk)
    with_room = _open_tables().open_to(club.pk).with_free_seats().without(hidden_ids)
    # With a plain filter, SQLite reads every running match on the site.
    own = Match.objects.filter(pk=OuterRef("match"), ended="")
    is_open_to_club = Exists(club.memberships.filter(user=OuterRef("host")))
    is_in_tournament = Exists(own.filter(occasion=Match.Occasion.TOURNAMENT))
    playing = club.tables.filter(Exists(own), is_open_to_club | is_in_tournament)
    running = Match.objects.without_secrets().filter(pk__in=playing.values("match"))
    latest = running.exclude(seats__user__in=hidden_ids).order_by("-moved_at")
    (to_watch,) = _rows(None, latest[:MAX_TO_WATCH_IN_CLUB])
    return list(with_room.with_people()[:MAX_PUBLIC_TABLES]), to_watch


def _open_tables() -> TableQuerySet:
    return Table.objects.still_open().select_related("host").order_by("-opened_at")


def _public_tables() -> TableQuerySet:
    return _open_tables().filter(is_public=True).with_free_seats()


def _own_matches(user: User) -> QuerySet[Match]:
    """Returns the user's running matches and last few finished ones, the latest first."""
    running = Seat.objects.of_user(user.pk, ended="").values("match")
    ended = user.seats.exclude(match__ended="").order_by("-match__moved_at")
    finished = ended.values("match")[:MAX_FINISHED]
    matches = Match.objects.defer("seed", "setup").filter(Q(pk__in=running) | Q(pk__in=finished))
    return matches.annotate(room=F("table__room")).order_by("-moved_at")


def _to_watch(hidden_ids: set[int]) -> QuerySet[Match]:
    public = Match.objects.without_secrets().filter(ended="", is_public=True)
    return public.exclude(seats__user__in=hidden_ids).order_by("-started_at")


def _rows(viewer_id: int | None, *lists: QuerySet[Match]) -> list[list[MatchRow]]:
    """Builds the rows of each list, fetching the seats and recent moves of all lists together."""
    matches = [match for each in lists for match in each]
    recent = Move.objects.filter(number__gt=F("match__last_move") - RECENT_MOVES)
    prefetch_related_objects(
        matches,
        Prefetch("seats", Seat.objects.select_related("user")),
        Prefetch("moves", recent.only("match", "events").order_by("-number")),
    )
    return [[_row(match, viewer_id) for match in each] for each in lists]


def _row(match: Match, viewer_id: int | None) -> MatchRow:
    seats = list(match.seats.all())
    names = seat_names(match.slug, seats)
    named = list(zip(seats, names, strict=True))
    own = next((seat for seat in seats if viewer_id and seat.user_id == viewer_id), None)
    own_number = own.number if own else None
    others = [(seat, name) for seat, name in named if seat != own]
    reader = Reader(own_number, names)
    return MatchRow(
        match=match,
        seat=own,
        others=[name for _seat, name in others],
        awaited=[name for seat, name in named if seat.to_move],
        countdown=countdown_for(own, match.clock, seats, [seat.deadline for seat in seats]),
        # Hidden until the player arrives, or they could read a bad hand here and let the match
        # lapse.
        latest="" if own and own.arrive_by else _latest_narration(match, reader),
        resigned=[name for seat, name in others if seat.has_resigned],
        expected=[name for seat, name in others if seat.arrive_by],
        scores=scoreboard(match, seats, reader) if own else [],
    )


def _latest_narration(match: Match, reader: Reader) -> str:
    sentences = (_narrate_move(match, move.events, reader) for move in match.moves.all())
    return next(filter(None, sentences), "")


def _narrate_move(match: Match, stored_events: str, reader: Reader) -> str:
    try:
        events = known_to(reader.seat, decode_events(match.game, stored_events))
        # The row names those who have resigned in a line of its own.
        news = [event for event in events if not isinstance(event, Resigned)]
        return " ".join(narrate(match.game, news, reader))
    except (Damaged, msgspec.DecodeError, LookupError, ValueError):
        return ""


def _urgency(row: MatchRow) -> tuple[int, datetime]:
    """Sorts live matches that await the viewer first, then by deadline, then by longest wait."""
    if row.seat and row.seat.arrive_by:
        return 0, row.seat.arrive_by
    return (1, row.deadline) if row.deadline else (2, row.match.moved_at)
