"""Pairs of positions that a viewer must not be able to tell apart."""

from typing import NamedTuple

from msgspec.structs import replace

from games.engine.chance import Chance, seed_from
from games.engine.referee import Position
from tests.games.suite.playouts import Moment, playout
from tests.games.suite.subjects import subject_of


class Twins(NamedTuple):
    viewer: int | None
    moment: Moment
    twin: Position
    """The moment's position, with all that the viewer cannot see rearranged."""

    @property
    def position(self):
        return self.moment.position


def twins(case, run=0):
    """For every seat and a spectator, at each highlight of the case's playout."""
    subject = subject_of(case.game)
    chance = Chance(seed_from(f"{case}:{run}:twins"))
    for moment in playout(case, run).highlights():
        for viewer in case.viewers:
            state = subject.rearranged(moment.position.state, viewer, chance)
            yield Twins(viewer, moment, replace(moment.position, state=state))
