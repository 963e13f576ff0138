"""Builds the JSON download of a person's data. `docs/your-data.md` describes the format."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import msgspec
from django.db.models import Prefetch
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.matches.history.records import record_of
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.seat_names import seat_names
from cardgames.members.personal_data.inventory import PERSONAL_FIELDS, RELATED_ROWS, Export
from games.engine.records import RecordedMove
from games.engine.text.bidi import plain

# Increase it if a key is removed or changes its meaning.
FORMAT = 1
MATCHES_AT_ONCE = 50
ACCOUNT_FIELDS = (
    "username",
    "display_name",
    "email",
    "email_state",
    "time_zone",
    "language",
    "staging_speed",
    "away_until",
    "muted_until",
    "banned_until",
    "is_guest",
    "is_staff",
    "is_superuser",
    "date_joined",
    "last_login",
)


def json_chunks(user: User) -> Iterator[bytes]:
    """Yields the document in chunks. Rows are read as they are encoded, to bound memory."""
    account = {field: getattr(user, field) for field in ACCOUNT_FIELDS}
    heading = {"format": FORMAT, "made_at": timezone.now(), "account": account}
    yield _encode(heading).removesuffix(b"\n}")
    for personal in (*PERSONAL_FIELDS, *RELATED_ROWS):
        if isinstance(personal.download, Export):
            yield from _section(
                personal.download.section, personal.download.read(personal.rows_of(user))
            )
    yield from _section("matches", _matches(user))
    yield b"\n}"


def _section(name: str, rows: Iterable[dict[str, Any]]) -> Iterator[bytes]:
    yield b",\n  %s: [" % _encode(name)
    separator = b""
    for row in rows:
        yield separator + (b"\n" + _encode(row)).replace(b"\n", b"\n    ")
        separator = b","
    yield b"\n  ]" if separator else b"]"


def _encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=2)


def _matches(user: User) -> Iterator[dict[str, Any]]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    played = Match.objects.filter(seats__user=user).defer("snapshot").prefetch_related(seats)
    matches = played.order_by("started_at", "pk").iterator(MATCHES_AT_ONCE)
    while batch := list(islice(matches, MATCHES_AT_ONCE)):
        # Matches are read before moves, so that each one that has ended has all of its moves.
        moves = _moves_of_ended(batch)
        for match in batch:
            yield {
                "id": match.pk,
                "game": match.slug,
                "players": list(map(plain, seat_names(match.slug, list(match.seats.all())))),
                "clock": match.clock,
                "is_rated": match.is_rated,
                "started_at": match.started_at,
                "moved_at": match.moved_at,
                "record": record_of(match, moves[match.pk]),
            }


def _moves_of_ended(matches: Sequence[Match]) -> defaultdict[str, list[RecordedMove]]:
    rows = Move.objects.filter(match__in=matches).exclude(match__ended="")
    moves = defaultdict(list)
    for match_id, seat, key in rows.order_by("number").values_list("match", "seat", "action"):
        if seat is not None:
            moves[match_id].append(RecordedMove(seat, key))
    return moves
