"""Who is told of a change to a match. It is decided from seats and decisions, never from a hand."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from cardgames.matches.models import Match, Move, Seat, has_several_people
from cardgames.matches.notices import kinds
from cardgames.matches.notices.incidents import Incident
from cardgames.matches.timing.clocks import Clock
from cardgames.matches.timing.deadlines import asks_afresh
from cardgames.notifications.kinds import Kind
from cardgames.notifications.models import Notice
from cardgames.notifications.notify import AT_ONCE, draft, notify, queue
from games.engine.contract import RESIGN, Decision

# Someone who is on the table's page reaches its match well within this.
ARRIVAL_DELAY = timedelta(seconds=10)

RESIGNATIONS: dict[str, Incident] = {
    Move.Cause.PERSON: Incident.RESIGNED,
    Move.Cause.TIMEOUT: Incident.TIMED_OUT,
    Move.Cause.BAN: Incident.PUT_OUT,
    Move.Cause.LEAVING: Incident.LEFT,
}


def tell_of(incident: Incident, seats: Iterable[Seat], about: Seat | None = None) -> None:
    """Tells the people in these seats, but not those who are out."""
    queue([kinds.draft_incident(seat, incident, about) for seat in seats if _is_in(seat)])


def tell_of_stand_in(seats: Sequence[Seat], seat: Seat) -> None:
    """For a seat that a bot holds until its person takes it back."""
    if seat.user_id:
        notify(kinds.TAKEN_OVER, seat.user_id, seat.match_id)
    tell_of(Incident.REPLACED, (other for other in seats if other is not seat), seat)


def _is_in(seat: Seat) -> bool:
    return seat.user_id is not None and not seat.has_resigned


class PlayerNotifier:
    """Remembers how a match stood as it was locked, to tell people what has changed for them."""

    def __init__(self, match: Match, seats: Sequence[Seat], decision: Decision) -> None:
        self._match = match
        self._seats = seats
        self._decision = decision
        self._had_ended = bool(match.ended)
        self._awaited = {seat.number for seat in seats if seat.is_person_to_move}
        self._missed = [seat.missed_turns for seat in seats]

    def notices(self, pending: Decision, moves: Sequence[Move]) -> list[Notice]:
        """Unsaved ones, for those who have news."""
        if self._had_ended:
            return []
        own_news = [
            draft(kind, seat.user_id, self._match.pk, delay=self._delay(kind))
            for seat in self._seats
            if seat.user_id
            for kind in self._kinds_for(seat, pending, moves)
        ]
        return [*self._resignations(moves), *self._missed_turns(), *own_news]

    def _resignations(self, moves: Sequence[Move]) -> Iterator[Notice]:
        for move in moves:
            if move.action == RESIGN and move.seat is not None:
                leaver, incident = self._seats[move.seat], RESIGNATIONS[move.cause]
                # The result speaks for a resignation that ends the match, but not for a leaving.
                if not self._match.ended or incident == Incident.LEFT:
                    for seat in filter(_is_in, self._seats):
                        yield kinds.draft_incident(seat, incident, leaver)
                if incident == Incident.PUT_OUT:
                    yield kinds.draft_incident(leaver, incident, leaver)

    def _missed_turns(self) -> Iterator[Notice]:
        if self._match.ended or self._match.clock == Clock.LIVE:
            return
        staying = list(filter(_is_in, self._seats))
        for late in filter(self._has_just_missed, staying):
            for seat in staying:
                if seat is not late:
                    yield kinds.draft_incident(seat, Incident.LATE, late)

    def _kinds_for(self, seat: Seat, pending: Decision, moves: Sequence[Move]) -> Iterator[Kind]:
        is_deal = bool(moves) and moves[0].cause == Move.Cause.DEAL
        if self._has_just_missed(seat):
            yield kinds.MISSED
        if self._match.ended:
            if not self._saw_the_end(seat, moves):
                yield kinds.OVER
        elif is_deal and seat.arrive_by:
            yield kinds.EXPECTED
        elif seat.is_person_to_move and self._is_newly_asked(seat, pending):
            if pending.kind != "reaction":
                yield kinds.TURN
            elif self._match.clock != Clock.LIVE:
                yield kinds.WINDOW
        elif is_deal and has_several_people(self._seats):
            yield kinds.STARTED

    def _has_just_missed(self, seat: Seat) -> bool:
        return seat.missed_turns > self._missed[seat.number]

    def _is_newly_asked(self, seat: Seat, pending: Decision) -> bool:
        return seat.number not in self._awaited or asks_afresh(self._decision, pending)

    def _saw_the_end(self, seat: Seat, moves: Sequence[Move]) -> bool:
        if any(move.seat == seat.number and move.cause == Move.Cause.PERSON for move in moves):
            return True
        if seat.is_played_by_bot or not moves:
            return False
        if not has_several_people(self._seats):
            # Bots answer at once, so a match against them ends by a move just after one's own.
            return True
        return self._match.clock == Clock.LIVE and bool(seat.recap_from) and not seat.missed_turns

    def _delay(self, kind: Kind) -> timedelta:
        if kind in (kinds.MISSED, kinds.OVER):
            return AT_ONCE
        if kind == kinds.EXPECTED:
            return ARRIVAL_DELAY
        return kinds.delay_for(self._match, self._seats)
