"""Updates ratings from a match's result. Every change to a rating goes through here."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta
from itertools import permutations
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from cardgames.ratings.models import Rating, RatingChange
from cardgames.ratings.skill import Skill, after_match

MAX_NET_WINS_PER_DAY = 3
"""The net wins over one opponent, at one game in 24 hours, after which more wins do not count."""


class PlayerResult(NamedTuple):
    """One person's result in a match."""

    user_id: int
    place: int
    may_gain: bool = True
    has_played: bool = True
    """A win or a tie counts only if both people have played."""


@transaction.atomic
def record(match_id: str, slug: str, finishes: Sequence[PlayerResult]) -> None:
    """Rates each person against the opponents who count for them. With none, nothing changes.

    It is idempotent: for a match that has been rated, it does nothing.
    """
    held = lock(slug, [finish.user_id for finish in finishes])
    if RatingChange.objects.filter(match_id=match_id).exists():
        return
    leads, before = _leads_today(slug, held), {pk: rating.skill for pk, rating in held.items()}
    changes = []
    for own in finishes:
        if rivals := [other for other in finishes if other != own and _counts(own, other, leads)]:
            table = [own, *rivals]
            skills = after_match([before[f.user_id] for f in table], [f.place for f in table])
            changes.append(_apply_result(held[own.user_id], skills[0], own, match_id))
    RatingChange.objects.bulk_create(changes)
    Rating.objects.bulk_update(held.values(), ["mu", "sigma", "points", "played"])


def lock(slug: str, user_ids: Collection[int]) -> dict[int, Rating]:
    """Returns these people's ratings, created if missing, and locked until the transaction ends.

    Rows are created and locked in order of user id, so that two matches cannot deadlock.
    """
    first_ratings = [Rating(user_id=user_id, slug=slug) for user_id in sorted(user_ids)]
    Rating.objects.bulk_create(first_ratings, ignore_conflicts=True)
    rows = Rating.objects.filter(slug=slug, user__in=user_ids).order_by("user_id")
    return {rating.user_id: rating for rating in rows.select_for_update()}


def _counts(own: PlayerResult, other: PlayerResult, leads: Counter[tuple[int, int]]) -> bool:
    """Whether the result between two people counts for the first of them."""
    if not (own.has_played and other.has_played):
        # Whoever walked out still loses, or a bad hand could be dodged.
        return own.place > other.place
    winner, loser = (own, other) if own.place < other.place else (other, own)
    return own.place == other.place or leads[winner.user_id, loser.user_id] < MAX_NET_WINS_PER_DAY


def _leads_today(slug: str, user_ids: Collection[int]) -> Counter[tuple[int, int]]:
    """For each pair, the first one's wins over the second in the last day, less their losses."""
    since = timezone.now() - timedelta(days=1)
    recent = RatingChange.objects.filter(slug=slug, user__in=user_ids, made_at__gt=since)
    places: dict[str, dict[int, int]] = defaultdict(dict)
    for match_id, user_id, place in recent.values_list("match_id", "user", "place"):
        places[match_id][user_id] = place
    leads: Counter[tuple[int, int]] = Counter()
    for table in places.values():
        for one, other in permutations(table, 2):
            leads[one, other] += (table[one] < table[other]) - (table[one] > table[other])
    return leads


def _apply_result(
    rating: Rating, skill: Skill, finish: PlayerResult, match_id: str
) -> RatingChange:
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
