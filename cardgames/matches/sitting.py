"""A locked match while moves are added to it, and the writing of all that they changed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from cardgames.common import loop, nudges
from cardgames.matches import updates
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.positions import position_of
from cardgames.matches.updates import Entry
from games.engine import referee
from games.engine.bots import NORMAL
from games.engine.contract import RESIGN, Decision, Event
from games.engine.encoding import encode
from games.engine.referee import Position

_SEAT_FIELDS = ("bot", "to_move", "due_at", "recap_from", "place")


class Sitting:
    """Collects moves in memory. `save` writes them, and tells the pages once they are on disk."""

    def __init__(self, match: Match, seats: Sequence[Seat], position: Position[Any]) -> None:
        self.match = match
        self.game = match.game
        self.seats = seats
        self.position = position
        self.now = timezone.now()
        self._moves: list[Move] = []
        self._entries: list[Entry] = []
        self._stored_seats = [_fields_of(seat) for seat in seats]

    @property
    def decision(self) -> Decision:
        return referee.decision(self.game, self.position)

    def record_deal(self, events: tuple[Event, ...]) -> None:
        self._record(events, cause=Move.Cause.DEAL)
        self._schedule(answered=None)

    def play(self, seat: Seat, key: str, cause: Move.Cause) -> None:
        """Raises `IllegalMove`, and changes nothing, unless the rules allow the move."""
        answered = self.decision
        self.position, events = referee.play(
            self.game, self.position, self.match.seed, seat.number, key
        )
        self._record(events, seat=seat.number, decision=answered.number, action=key, cause=cause)
        if key == RESIGN:
            seat.bot = NORMAL
            seat.to_move = False
        elif cause == Move.Cause.PERSON and answered.kind != "reaction":
            seat.recap_from = self.position.number + 1
        self._schedule(answered)

    def save(self) -> None:
        self._save_match()
        Move.objects.bulk_create(self._moves)
        self._save_seats()
        updates.publish(self.match, self.seats, self.position, self._entries)

    def _record(self, events: tuple[Event, ...], **fields: Any) -> None:
        number = self.position.number
        self._entries.append(Entry(number, events))
        self._moves.append(
            Move(match=self.match, number=number, events=encode(events), made_at=self.now, **fields)
        )

    def _schedule(self, answered: Decision | None) -> None:
        pending = self.decision
        is_new = answered is None or answered.number != pending.number
        for seat in self.seats:
            if seat.number not in pending.seats:
                seat.to_move, seat.due_at = False, None
            elif is_new or not seat.to_move:
                seat.to_move, seat.due_at = True, self._due_time(seat)

    def _due_time(self, seat: Seat) -> datetime | None:
        return self.now + timedelta(seconds=settings.BOT_PAUSE) if seat.bot else None

    def _save_match(self) -> None:
        match = self.match
        match.snapshot = encode(self.position)
        match.last_move = self.position.number
        match.moved_at = self.now
        if ending := referee.ending(self.game, self.position):
            match.ended = ending.ended
            for seat, place in zip(self.seats, ending.places or (), strict=False):
                seat.place = place
        match.save(update_fields=["snapshot", "last_move", "moved_at", "ended"])

    def _save_seats(self) -> None:
        for seat, stored in zip(self.seats, self._stored_seats, strict=True):
            if changed := [name for name, was in stored.items() if getattr(seat, name) != was]:
                seat.save(update_fields=changed)
            if seat.due_at and "due_at" in changed:
                loop.wake_after_commit()
            is_news = "to_move" in changed or self.match.ended or not self.match.last_move
            if seat.user_id and is_news:
                nudges.nudge(nudges.home_topic(seat.user_id))


@contextmanager
def locked(match_id: str) -> Iterator[Sitting]:
    """Opens a transaction and locks the match, and saves the sitting unless the block raises."""
    with transaction.atomic():
        match = Match.objects.select_for_update().get(pk=match_id)
        sitting = Sitting(match, list(match.seats.all()), position_of(match))
        yield sitting
        sitting.save()


def _fields_of(seat: Seat) -> dict[str, object]:
    return {name: getattr(seat, name) for name in _SEAT_FIELDS}
