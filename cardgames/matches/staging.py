"""Gives the beats that stage a move, and the time that bots and live clocks allow for them."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.conf import settings

from cardgames.matches.models import Seat
from games.engine.contract import Event, known_to
from games.engine.game import AnyGame
from games.engine.presenter.staging import Beat, milliseconds_of


def beats_of(game: AnyGame, events: Sequence[Event], seat: int | None) -> Sequence[Beat]:
    """The beats of one move. A game sees only what the seat may know of the events."""
    return game.staging.beats(known_to(seat, events), seat) if game.staging else ()


def time_to_stage(game: AnyGame, moves: Iterable[Sequence[Event]]) -> timedelta:
    """How long a spectator's page takes. Anyone can time a pause, so it must be public."""
    milliseconds = sum(milliseconds_of(beats_of(game, events, None)) for events in moves)
    return timedelta(milliseconds=milliseconds)


def bot_pause(seats: Sequence[Seat], staging: timedelta) -> timedelta:
    """How long a bot waits, after moves that take `staging` to show."""
    if not settings.BOT_PAUSE:
        return timedelta()
    pause = max(staging, timedelta(seconds=settings.BOT_PAUSE))
    match [seat for seat in seats if seat.user_id]:
        case [only] if only.user:
            return pause / only.user.staging_speed
    return pause
