"""Computes new ratings from a match's finishing places, with openskill and no database."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

INITIAL_RATING = 1500
INITIAL_SIGMA = 150

# This model compares every pair of players. The library's usual one, Plackett-Luce, gives third
# place of five more than it gives two who share the win.
_MODEL = BradleyTerryFull(mu=INITIAL_RATING, sigma=INITIAL_SIGMA, beta=150, tau=5)


class Skill(NamedTuple):
    mu: float = INITIAL_RATING
    """The estimated strength."""
    sigma: float = INITIAL_SIGMA
    """The uncertainty of that estimate."""


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Returns the new skills, in the order given. Place 1 is first, and equal places are a tie."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, ranks=[*places])]
