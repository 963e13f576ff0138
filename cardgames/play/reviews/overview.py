"""The view model of a review's own page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgames.matches.models import Move, Seat
from cardgames.play.page.roster import Roster
from cardgames.play.reviews.chart import ChanceChart, chance_chart
from cardgames.play.reviews.mistakes import Mistake, mistakes_of
from cardgames.play.reviews.verdict import Verdict, verdict_for
from cardgames.reviews.models import Review
from games.engine.records import Record
from games.engine.review.choices import choices_in
from games.engine.review.summary import SeatReview


class Progress(NamedTuple):
    done: int
    steps: int


class Player(NamedTuple):
    seat: int
    name: str
    is_finished: bool
    accuracy: int | None
    """`None` until it is finished, or if it has no judged move."""


@dataclass(frozen=True)
class Overview:
    """All that the page shows of a review, finished or not. It reads only `open_seats`."""

    roster: Roster
    own_seat: Seat
    record: Record
    review: Review
    open_seats: Sequence[int]
    seat: int
    """Whose graph and mistakes show."""
    shows_all: bool

    @property
    def is_own(self) -> bool:
        return self.seat == self.own_seat.number

    @property
    def name(self) -> str:
        return self.roster.reader.names[self.seat]

    @property
    def is_finished(self) -> bool:
        return all(player.is_finished for player in self.players)

    @property
    def is_seat_finished(self) -> bool:
        return self.review.has_finished(self.seat)

    @property
    def has_hidden_seats(self) -> bool:
        return len(self.open_seats) < len(self.roster.seats)

    @property
    def progress(self) -> Progress:
        return Progress(*self.review.progress_of(self.open_seats))

    @cached_property
    def verdict(self) -> Verdict | None:
        """It waits for every open seat, since the others' errors can overturn it."""
        if not self.is_finished:
            return None
        others = [each for each in self._reviews.values() if each.seat != self._own]
        away = self._seats_away()
        return verdict_for(
            self.record,
            self._reviews[self._own],
            # Errors that were not judged cannot be told from luck.
            [] if away or self.review.is_shortened else others,
            has_resigned=self.own_seat.has_resigned,
            was_away=self._own in away,
        )

    @cached_property
    def players(self) -> list[Player]:
        """The reader first."""
        seats = sorted(self.open_seats, key=lambda seat: seat != self._own)
        return [self._player(self._reviews[seat]) for seat in seats]

    @property
    def has_judgements(self) -> bool:
        return bool(self._reviews[self.seat].judgements)

    @cached_property
    def chart(self) -> ChanceChart:
        review = self._reviews[self.seat]
        return chance_chart(self.record, review, self.mistakes, is_finished=self.is_seat_finished)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return mistakes_of(self.roster, self._reviews[self.seat]) if self.is_seat_finished else []

    @property
    def listed_mistakes(self) -> list[Mistake]:
        return [each for each in self.mistakes if self.shows_all or each.is_among_costliest]

    @property
    def first_unlisted(self) -> Mistake | None:
        return next(iter(self.mistakes[len(self.listed_mistakes) :]), None)

    @property
    def _own(self) -> int:
        return self.own_seat.number

    @cached_property
    def _reviews(self) -> dict[int, SeatReview]:
        return {seat: self.review.of_seat(seat) for seat in self.open_seats}

    def _seats_away(self) -> set[int]:
        """The people's seats for which a timeout or a stand-in made a choice."""
        match = self.roster.match
        people = [seat.number for seat in self.roster.seats if seat.user_id]
        made = match.moves.filter(seat__in=people, cause__in=[Move.Cause.TIMEOUT, Move.Cause.BOT])
        moves = set(made.values_list("number", flat=True))
        return (
            {each.seat for each in choices_in(match.game, self.record, moves)} if moves else set()
        )

    def _player(self, review: SeatReview) -> Player:
        is_finished = self.review.has_finished(review.seat)
        accuracy = round(review.accuracy) if is_finished and review.judgements else None
        return Player(review.seat, self.roster.reader.subject(review.seat), is_finished, accuracy)
