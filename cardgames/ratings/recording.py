"""The one way that ratings change."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db import transaction

from cardgames.ratings.models import Rating, RatingChange
from cardgames.ratings.skill import Skill, after_match


class Finish(NamedTuple):
    user_id: int
    place: int
    may_gain: bool = True


@transaction.atomic
def record(match_id: str, slug: str, finishes: Sequence[Finish]) -> None:
    """Rates the people of one match. For a match that has been rated, it does nothing."""
    held = lock(slug, [finish.user_id for finish in finishes])
    if RatingChange.objects.filter(match_id=match_id).exists():
        return
    ratings = [held[finish.user_id] for finish in finishes]
    skills = after_match([r.skill for r in ratings], [finish.place for finish in finishes])
    RatingChange.objects.bulk_create(
        _move(rating, skill, finish, match_id)
        for rating, skill, finish in zip(ratings, skills, finishes, strict=True)
    )
    Rating.objects.bulk_update(ratings, ["mu", "sigma", "points", "played"])


def lock(slug: str, user_ids: Collection[int]) -> dict[int, Rating]:
    """These people's ratings, made if need be, and locked until the transaction ends.

    Rows are made and locked in order of person, so two matches cannot each wait for the other.
    """
    first_ratings = [Rating(user_id=user_id, slug=slug) for user_id in sorted(user_ids)]
    Rating.objects.bulk_create(first_ratings, ignore_conflicts=True)
    rows = Rating.objects.filter(slug=slug, user__in=user_ids).order_by("user_id")
    return {rating.user_id: rating for rating in rows.select_for_update()}


def _move(rating: Rating, skill: Skill, finish: Finish, match_id: str) -> RatingChange:
    before = rating.points
    if finish.may_gain or skill.mu < rating.mu:
        rating.mu, rating.sigma = skill
    rating.points = round(rating.mu)
    rating.played += 1
    return RatingChange(
        user_id=rating.user_id,
        slug=rating.slug,
        match_id=match_id,
        number=rating.played,
        place=finish.place,
        before=before,
        after=rating.points,
    )
