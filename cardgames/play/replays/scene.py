"""The view model of a replay's page."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from cardgames.matches.history.narration import with_stand_ins
from cardgames.matches.history.replay import Replay
from cardgames.matches.updates import Entry
from cardgames.play.page.log_lines import LogLine, joined, lines_of_move
from cardgames.play.page.logs import Log
from cardgames.play.page.nameplates import Nameplate
from cardgames.play.page.result import headline_of, how_it_ended
from cardgames.play.page.roster import Roster
from cardgames.play.page.staged_moves import draw_staged_moves
from cardgames.play.replays.viewpoints import Viewpoint
from cardgames.reviews.queries import finished_seats
from games.engine import referee
from games.engine.contract import known_to
from games.engine.presenter.interface import Reader
from games.engine.referee import Position, Sight
from games.engine.review.judge import Judgement

# The log reaches this many moves each way, so that a long match draws as fast as a short one.
LOG_MOVES_EACH_WAY = 100


class Outcome(NamedTuple):
    headline: str
    how: str


@dataclass(frozen=True)
class ReplayScene:
    """All that a replay's templates show of one move, from one viewpoint."""

    roster: Roster
    replay: Replay
    viewpoint: Viewpoint
    number: int
    is_animated: bool = False

    @cached_property
    def reader(self) -> Reader:
        """Who the text addresses. The user is "You" only from their own seat's viewpoint."""
        own = self.roster.reader
        return own if own.seat == self.viewpoint.seat else Reader(None, own.names)

    @property
    def previous(self) -> int:
        return max(0, self.number - 1)

    @property
    def following(self) -> int:
        return min(self.replay.last_move, self.number + 1)

    @property
    def seats_shown(self) -> list[int]:
        """The seats whose hands are face up, ending with the one that the table is drawn from."""
        seat, seats = self.viewpoint.seat, len(self.roster.seats)
        if seat is None:
            return []
        return [(seat + n + 1) % seats for n in range(seats)] if self.viewpoint.is_open else [seat]

    @cached_property
    def mistakes(self) -> dict[int, Judgement]:
        """What the review found of the seats whose hands show, by move."""
        reviews = finished_seats(self.roster.match.pk, self.seats_shown)
        return {mistake.move: mistake for review in reviews for mistake in review.mistakes}

    @property
    def mistake(self) -> Judgement | None:
        return self.mistakes.get(self.number)

    @property
    def marked_lines(self) -> list[tuple[LogLine, Judgement | None]]:
        return [(line, self.mistakes.get(line.move)) for line in self.log.lines]

    def board_from(self, seat: int | None) -> object:
        game = self.replay.game
        fresh = known_to(seat, self.replay.events[self.number]) if self.is_animated else ()
        view = game.rules.view(self._position.state, seat)
        return game.presenter.board(view, (), fresh, self.reader)

    @property
    def staged_moves(self) -> str:
        entries = [Entry(self.number, self.replay.events[self.number])] if self.is_animated else []
        return draw_staged_moves(self.replay.game, entries, self.viewpoint.seat)

    @cached_property
    def nameplates(self) -> list[Nameplate]:
        hints = [sum(move <= self.number for move in hinted) for hinted in self.replay.hinted_moves]
        return [
            Nameplate.of(
                self.roster.match.slug,
                seat,
                self.reader,
                self._sight,
                hints_used=hints[seat.number],
            )
            for seat in self.roster.seats
        ]

    @cached_property
    def happened(self) -> str:
        told = " ".join(line.text for line in self._lines_of(self.number))
        return told or self._describe_unnarrated(self.number)

    @cached_property
    def outcome(self) -> Outcome | None:
        if not (ending := self._sight.ending):
            return None
        roster = replace(self.roster, reader=self.reader)
        winners = [seat for seat, place in enumerate(ending.places or ()) if place == 1]
        how = how_it_ended(roster, self._sight, self.replay.events[self.number])
        return Outcome(headline_of(roster, winners), how)

    @property
    def logged(self) -> range:
        last = min(self.replay.last_move, self.number + LOG_MOVES_EACH_WAY)
        return range(max(0, self.number - LOG_MOVES_EACH_WAY), last + 1)

    @cached_property
    def log(self) -> Log:
        """A line for each move that has a sentence, and for mistakes and the move shown."""
        lines = []
        for number in self.logged:
            mover = self.replay.moves[number - 1].seat if number else None
            if told := self._lines_of(number):
                line = joined(told)
                lines.append(LogLine(number, line.text, mover, line.chips))
            elif number == self.number or number in self.mistakes:
                lines.append(LogLine(number, self._describe_unnarrated(number), mover, ()))
        return Log(lines)

    @cached_property
    def _position(self) -> Position[Any]:
        return self.replay.position_after(self.number)

    @cached_property
    def _sight(self) -> Sight[Any, Any]:
        return referee.sight(self.replay.game, self._position, self.viewpoint.seat)

    def _lines_of(self, number: int) -> list[LogLine]:
        events = self.viewpoint.known(self.replay.events[number])
        return lines_of_move(self.replay.game, number, events, self.reader)

    def _describe_unnarrated(self, number: int) -> str:
        """A sentence for a move that has none, such as a pass. It keeps a secret action secret."""
        if number == 0:
            return _("The cards were dealt.")
        game, move = self.replay.game, self.replay.moves[number - 1]
        reader = with_stand_ins(self.reader, self.replay.events[number])
        name, is_you = reader.subject(move.seat), reader.is_you(move.seat)
        if move.seat not in self.seats_shown:
            return _("You made a move.") if is_you else _("%(name)s made a move.") % {"name": name}
        before = referee.sight(game, self.replay.position_after(number - 1), move.seat)
        action = next(action for action in before.actions if action.key == move.action)
        offer = game.presenter.offer(before.view, action, Reader(move.seat, self.reader.names))
        # Translators: "action" is the label of the button that was pressed.
        sentence = _("You chose “%(action)s”.") if is_you else _("%(name)s chose “%(action)s”.")
        return sentence % {"name": name, "action": offer.label}
