"""Decides who is notified of a change to a match, from seats and decisions and never a hand."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from cardgames.matches.models import Match, Move, Seat, has_several_people
from cardgames.matches.notices import kinds
from cardgames.matches.notices.delays import ARRIVAL_DELAY, delay_for
from cardgames.matches.notices.incidents import RESIGNATIONS, Incident
from cardgames.matches.timing.deadlines import is_new_turn_or_window
from cardgames.notifications.kinds import Kind
from cardgames.notifications.models import Notice
from cardgames.notifications.notify import AT_ONCE, draft, notify, queue
from games.engine.contract import RESIGN, Decision


def notify_incident(incident: Incident, seats: Iterable[Seat], about: Seat | None = None) -> None:
    """Notifies the people in these seats, except those who have resigned."""
    queue(
        [kinds.draft_incident(seat, incident, about) for seat in seats if _is_active_player(seat)]
    )


def notify_stand_in(seats: Sequence[Seat], seat: Seat) -> None:
    """Notifies a seat's person, and the other players, that a bot has taken the seat over."""
    if seat.user_id:
        notify(kinds.TAKEN_OVER, seat.user_id, seat.match_id)
    notify_incident(Incident.REPLACED, (other for other in seats if other is not seat), seat)


def _is_active_player(seat: Seat) -> bool:
    return seat.user_id is not None and not seat.has_resigned


def _is_deal(moves: Sequence[Move]) -> bool:
    return bool(moves) and moves[0].cause == Move.Cause.DEAL


class PlayerNotifier:
    """Compares a match with how it was when it was locked, and drafts notices of the changes."""

    def __init__(self, match: Match, seats: Sequence[Seat], decision: Decision) -> None:
        self._match = match
        self._seats = seats
        self._decision = decision
        self._had_ended = bool(match.ended)
        self._awaited = {seat.number for seat in seats if seat.is_person_to_move}
        self._missed = [seat.missed_turns for seat in seats]

    def notices(self, pending: Decision, moves: Sequence[Move]) -> list[Notice]:
        """Returns unsaved notices for all that has changed."""
        # A tournament tells its players of their new matches itself, once for them all.
        if self._had_ended or (self._match.is_in_tournament and _is_deal(moves)):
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
                # A resignation that ends the match needs only the notice of the result, unless
                # the player has left the site.
                if not self._match.ended or incident == Incident.LEFT:
                    for seat in filter(_is_active_player, self._seats):
                        yield kinds.draft_incident(seat, incident, leaver)
                if incident in (Incident.PUT_OUT, Incident.ABSENT):
                    yield kinds.draft_incident(leaver, incident, leaver)

    def _missed_turns(self) -> Iterator[Notice]:
        if self._match.ended or self._match.is_live:
            return
        staying = list(filter(_is_active_player, self._seats))
        for late in filter(self._has_just_missed, staying):
            for seat in staying:
                if seat is not late:
                    yield kinds.draft_incident(seat, Incident.LATE, late)

    def _kinds_for(self, seat: Seat, pending: Decision, moves: Sequence[Move]) -> Iterator[Kind]:
        is_deal = _is_deal(moves)
        if self._has_just_missed(seat):
            yield kinds.MISSED
        if self._match.ended:
            if not self._knows_of_the_end(seat, moves):
                yield kinds.BOTS_FINISHED if self._match.is_left_to_bots else kinds.OVER
        elif is_deal and seat.arrive_by:
            yield kinds.EXPECTED
        elif seat.is_person_to_move and self._is_newly_asked(seat, pending):
            if pending.kind != "reaction":
                yield kinds.TURN
            elif not self._match.is_live:
                yield kinds.WINDOW
        elif is_deal and has_several_people(self._seats):
            yield kinds.STARTED

    def _has_just_missed(self, seat: Seat) -> bool:
        return seat.missed_turns > self._missed[seat.number]

    def _is_newly_asked(self, seat: Seat, pending: Decision) -> bool:
        return seat.number not in self._awaited or is_new_turn_or_window(self._decision, pending)

    def _knows_of_the_end(self, seat: Seat, moves: Sequence[Move]) -> bool:
        """Whether the seat's person probably watched the match end, or is told of a forfeit."""
        causes = {move.cause for move in moves if move.seat == seat.number}
        if causes & {Move.Cause.PERSON, Move.Cause.ABSENCE, Move.Cause.WITHDRAWAL}:
            return True
        if seat.is_played_by_bot or not moves:
            return False
        if not has_several_people(self._seats):
            # Bots answer at once, so a match against them ends by a move just after one's own.
            return True
        return self._match.is_live and bool(seat.recap_from) and not seat.missed_turns

    def _delay(self, kind: Kind) -> timedelta:
        if kind in (kinds.MISSED, kinds.OVER, kinds.BOTS_FINISHED):
            return AT_ONCE
        if kind == kinds.EXPECTED:
            return ARRIVAL_DELAY
        return delay_for(self._match, self._seats)
