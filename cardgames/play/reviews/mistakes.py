"""A mistake, with its position and its words, and whose mistakes a reader may see."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches.history.positions import SITE_EVENTS
from cardgames.matches.history.replay import Replay, check_ended, replay_of
from cardgames.play.page.roster import Roster
from cardgames.play.replays import viewpoints
from games.engine import referee
from games.engine.contract import Event, known_to
from games.engine.game import AnyGame
from games.engine.presenter.interface import Offer, Reader
from games.engine.review.choices import Choice
from games.engine.review.judge import Judgement
from games.engine.review.summary import SeatReview

COSTLIEST = 3
"""How many mistakes a review lists until the rest are asked for."""


def seats_open_to(roster: Roster) -> list[int]:
    """The seats whose judgements this reader may see. Raises `Refused` if there are none."""
    check_ended(roster.match)
    seats = {each.seat for each in viewpoints.available_to(roster) if each.seat is not None}
    if not seats:
        raise Refused(_("A review shows the hands, so only the match’s players can see it."))
    return sorted(seats)


def percent(chance: float) -> int:
    """Only a certainty is 100."""
    return round(100 * chance) if chance == 1 else min(99, round(100 * chance))


@dataclass(frozen=True)
class Mistake:
    roster: Roster
    judgement: Judgement
    rank: int
    """1 for its seat's costliest."""

    @property
    def game(self) -> AnyGame:
        return self.roster.match.game

    @property
    def move(self) -> int:
        return self.judgement.move

    @property
    def seat(self) -> int:
        return self.judgement.seat

    @property
    def name(self) -> str:
        return self.roster.reader.names[self.seat]

    @property
    def is_among_costliest(self) -> bool:
        return self.rank <= COSTLIEST

    @property
    def url(self) -> str:
        return reverse("review_mistake", args=[self.roster.match.pk, self.move])

    @property
    def retry_url(self) -> str:
        return reverse("review_retry", args=[self.roster.match.pk, self.move])

    @property
    def percent_if_better(self) -> int:
        return max(self.cost, percent(min(1, self.judgement.chance + self.judgement.loss)))

    @property
    def percent_as_played(self) -> int:
        return self.percent_if_better - self.cost

    @property
    def cost(self) -> int:
        """In percentage points. It is rounded down, so that it never reaches the next grade's."""
        return max(1, int(100 * self.judgement.loss))

    @cached_property
    def replay(self) -> Replay:
        return replay_of(self.roster.match)

    @cached_property
    def choice(self) -> Choice:
        sight = referee.sight(self.game, self.replay.position_after(self.move - 1), self.seat)
        return Choice(sight, self.events_known_to(self.seat), self.seat, self.judgement.played)

    @cached_property
    def mover(self) -> Reader:
        return Reader(self.seat, self.roster.reader.names)

    @property
    def played(self) -> Offer:
        return self._offer(self.judgement.played)

    @property
    def better(self) -> Offer:
        return self._offer(self.judgement.better)

    @property
    def drawback(self) -> str:
        played, better = map(self.choice.action, (self.judgement.played, self.judgement.better))
        return self.game.presenter.drawback(self.choice.sight.view, played, better, self.mover)

    @property
    def merit(self) -> str:
        better = self.choice.action(self.judgement.better)
        return self.game.presenter.merit(self.choice.sight.view, better, self.mover)

    def events_known_to(self, seat: int | None) -> tuple[Event, ...]:
        """The rules' events before this move."""
        earlier = (event for events in self.replay.events[: self.move] for event in events)
        return known_to(seat, [event for event in earlier if not isinstance(event, SITE_EVENTS)])

    def _offer(self, key: str) -> Offer:
        view, action = self.choice.sight.view, self.choice.action(key)
        return self.game.presenter.offer(view, action, self.mover)


def mistakes_of(roster: Roster, review: SeatReview) -> list[Mistake]:
    """The costliest first."""
    return [Mistake(roster, each, rank) for rank, each in enumerate(review.mistakes, 1)]
