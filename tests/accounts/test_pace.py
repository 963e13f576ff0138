from django.core.cache import cache

from cardgames.accounts import pace
from cardgames.common.models import RateCount
from cardgames.members import clearing


def take():
    return pace.take("requests.1", limit=2, seconds=pace.DAY)


def test_a_count_outlasts_a_restart_and_ends_with_its_period(db, clock):
    assert [take(), take()] == [True, True]
    cache.clear()
    assert not take()
    clock.shift(pace.DAY)
    assert take()


def test_a_count_is_cleared_away_after_its_period(db, clock):
    take()
    clock.shift(pace.DAY)
    clearing.run()
    assert not RateCount.objects.exists()
