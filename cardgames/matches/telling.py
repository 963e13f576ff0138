"""Who is told of a change to a match. It is decided from seats and decisions, never from a hand."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from cardgames.matches import notices
from cardgames.matches.clocks import Clock
from cardgames.matches.models import Match, Move, Seat
from cardgames.matches.scheduling import asks_afresh
from cardgames.notifications.kinds import Kind
from cardgames.notifications.notices import AT_ONCE, draft, queue
from games.engine.contract import Decision


class Telling:
    """Remembers how a match stood as it was locked, to tell people what has changed for them."""

    def __init__(self, match: Match, seats: Sequence[Seat], decision: Decision) -> None:
        self._match = match
        self._seats = seats
        self._decision = decision
        self._had_ended = bool(match.ended)
        self._awaited = {seat.number for seat in seats if notices.is_awaited(seat)}
        self._missed = [seat.missed_turns for seat in seats]

    def tell(self, pending: Decision, moves: Sequence[Move]) -> None:
        """Queues the notices in one statement, or in none if nobody has news."""
        queue(
            [
                draft(kind, seat.user_id, self._match.pk, delay=self._delay(kind))
                for seat in self._seats
                if seat.user_id and not self._had_ended
                for kind in self._kinds_for(seat, pending, moves)
            ]
        )

    def _kinds_for(self, seat: Seat, pending: Decision, moves: Sequence[Move]) -> Iterator[Kind]:
        late = [each for each in self._seats if each.missed_turns > self._missed[each.number]]
        if seat in late:
            yield notices.MISSED
        elif late and not self._match.ended and self._match.clock != Clock.LIVE:
            yield notices.OTHER_MISSED
        if self._match.ended:
            if not self._saw_the_end(seat, moves):
                yield notices.OVER
        elif notices.is_awaited(seat) and self._is_newly_asked(seat, pending):
            if pending.kind != "reaction":
                yield notices.TURN
            elif self._match.clock != Clock.LIVE:
                yield notices.WINDOW
        elif moves and moves[0].cause == Move.Cause.DEAL and notices.has_company(self._seats):
            yield notices.STARTED

    def _is_newly_asked(self, seat: Seat, pending: Decision) -> bool:
        return seat.number not in self._awaited or asks_afresh(self._decision, pending)

    def _saw_the_end(self, seat: Seat, moves: Sequence[Move]) -> bool:
        if any(move.seat == seat.number and move.cause == Move.Cause.PERSON for move in moves):
            return True
        if not notices.has_company(self._seats):
            # Bots answer at once, so a match against them ends by a move just after one's own.
            return bool(moves)
        return self._match.clock == Clock.LIVE and not seat.missed_turns

    def _delay(self, kind: Kind) -> timedelta:
        is_news = kind in (notices.MISSED, notices.OTHER_MISSED, notices.OVER)
        return AT_ONCE if is_news else notices.delay_for(self._match, self._seats)
