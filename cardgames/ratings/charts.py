"""Computes the charts of a person's ratings over time."""

import operator
from dataclasses import dataclass
from functools import reduce

from django.db.models import Q

from cardgames.accounts.models import User
from cardgames.ratings.models import Rating, RatingChange
from games import registry
from games.engine.game import AnyGame

MAX_CHARTED = 100
# The plot, in the units of the template's viewBox.
WIDTH, HEIGHT = 260, 100
# The scale's ends are multiples of this, so its middle is a whole number too.
STEP = 20


@dataclass(frozen=True)
class Chart:
    game: AnyGame
    rating: Rating
    changes: list[RatingChange]
    """The most recent changes, oldest first. There is at least one."""

    @property
    def values(self) -> list[int]:
        return [self.changes[0].before, *(change.after for change in self.changes)]

    @property
    def summary(self) -> dict[str, int]:
        values = self.values
        return {"first": values[0], "last": values[-1], "low": min(values), "high": max(values)}

    @property
    def scale(self) -> tuple[int, int, int]:
        """The y axis's top, middle and bottom values. No rating touches either end."""
        top = (max(self.values) // STEP + 1) * STEP
        bottom = (min(self.values) - 1) // STEP * STEP
        return top, (top + bottom) // 2, bottom

    @property
    def points(self) -> list[str]:
        """The line's points as SVG "x,y" pairs, one step to the right for each match."""
        top, _middle, bottom = self.scale
        across, down = WIDTH / len(self.changes), HEIGHT / (top - bottom)
        return [f"{n * across:.1f},{(top - v) * down:.1f}" for n, v in enumerate(self.values)]


def charts_of(player: User) -> list[Chart]:
    """Returns a chart for each game in which the player has finished a rated match."""
    ratings = {rating.slug: rating for rating in player.ratings.filter(played__gt=0)}
    if not ratings:
        return []
    latest = (
        Q(slug=rating.slug, number__range=(rating.played - MAX_CHARTED + 1, rating.played))
        for rating in ratings.values()
    )
    changes = list(player.rating_changes.filter(reduce(operator.or_, latest)).order_by("number"))
    return [
        Chart(game, ratings[game.slug], [each for each in changes if each.slug == game.slug])
        for game in registry.current()
        if game.slug in ratings
    ]
