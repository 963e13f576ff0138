"""Seeded matches of random play, with every position kept."""

from collections import Counter
from functools import cache
from itertools import chain
from typing import NamedTuple

from games.engine import referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import Action, Event, known_to
from games.engine.records import RecordedMove
from games.engine.referee import Position

EVENLY_SPREAD = 12
OF_EACH_SHAPE = 2


class Moment(NamedTuple):
    """A position, the events that led to it, and the move made from it unless it is the last."""

    position: Position
    events: tuple[Event, ...]
    seat: int | None
    action: Action | None


class Playout(NamedTuple):
    seed: str
    moments: tuple[Moment, ...]
    """Indexed by move number: the deal is first."""

    @property
    def moves(self):
        return [RecordedMove(moment.seat, moment.action.key) for moment in self.moments[:-1]]

    def known_events(self, seat, moment):
        """All that a seat has learnt, from the deal up to this moment."""
        so_far = self.moments[: moment.position.number + 1]
        return known_to(seat, list(chain.from_iterable(each.events for each in so_far)))

    def highlights(self):
        """Moments for slow checks: an even spread, and both sides of every shape of move.

        A move's shape is the types of its action and events, so rare ones are not missed.
        """
        last = len(self.moments) - 1
        numbers = {*range(0, last, max(1, last // EVENLY_SPREAD)), last}
        seen = Counter()
        for number, moment in enumerate(self.moments[:-1]):
            shape = (type(moment.action), frozenset(map(type, self.moments[number + 1].events)))
            seen[shape] += 1
            if seen[shape] <= OF_EACH_SHAPE:
                numbers |= {number, number + 1}
        return [self.moments[number] for number in sorted(numbers)]


@cache
def playout(case, run=0):
    """A whole match. Where several seats are asked at once, any of them may answer first."""
    game, seed = case.game, seed_from(f"{case}:{run}")
    chance = Chance(seed_from(f"{seed}:players"))
    position, events = referee.deal(game, case.setup, seed)
    moments = []
    while not referee.ending(game, position):
        seat = chance.choice(referee.decision(game, position).seats)
        action = chance.choice(game.rules.legal_actions(position.state, seat))
        moments.append(Moment(position, events, seat, action))
        position, events = referee.play(game, position, seed, seat, action.key)
    return Playout(seed, (*moments, Moment(position, events, None, None)))
