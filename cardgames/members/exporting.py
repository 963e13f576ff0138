"""All that the site holds about a person, as one document. `docs/your-data.md` describes it."""

from collections import defaultdict
from typing import Any

from django.db.models import Prefetch
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.names import seat_names
from cardgames.matches.recording import record_of
from cardgames.members.holdings import HOLDINGS, Export
from games.engine.bidi import plain
from games.engine.records import RecordedMove

# It rises if a key is removed or changes its meaning.
FORMAT = 1
ACCOUNT_FIELDS = (
    "username",
    "display_name",
    "email",
    "email_state",
    "time_zone",
    "away_until",
    "muted_until",
    "banned_until",
    "is_guest",
    "is_staff",
    "is_superuser",
    "date_joined",
    "last_login",
)


def all_about(user: User) -> dict[str, Any]:
    sections = {
        held.download.section: held.download.read(held.rows_of(user))
        for held in HOLDINGS
        if isinstance(held.download, Export)
    }
    account = {field: getattr(user, field) for field in ACCOUNT_FIELDS}
    heading = {"format": FORMAT, "made_at": timezone.now(), "account": account}
    return heading | sections | {"matches": _matches(user)}


def _matches(user: User) -> list[dict[str, Any]]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    played = Match.objects.filter(seats__user=user).defer("snapshot").prefetch_related(seats)
    # Matches are read before moves, so that each one that has ended has all of its moves.
    matches = list(played.order_by("started_at", "pk"))
    moves = _moves_of_ended_matches(user)
    return [
        {
            "id": match.pk,
            "game": match.slug,
            "players": list(map(plain, seat_names([seat.user for seat in match.seats.all()]))),
            "clock": match.clock,
            "is_rated": match.is_rated,
            "started_at": match.started_at,
            "moved_at": match.moved_at,
            "record": record_of(match, moves[match.pk]),
        }
        for match in matches
    ]


def _moves_of_ended_matches(user: User) -> defaultdict[str, list[RecordedMove]]:
    rows = Move.objects.filter(match__seats__user=user).exclude(match__ended="")
    moves = defaultdict(list)
    for match_id, seat, key in rows.order_by("number").values_list("match", "seat", "action"):
        if seat is not None:
            moves[match_id].append(RecordedMove(seat, key))
    return moves
