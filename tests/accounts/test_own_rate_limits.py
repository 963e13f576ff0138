import pytest
from django.core.cache import cache

from cardgames.accounts import rate_limits
from cardgames.accounts.rate_limits import DAY, HOUR
from cardgames.common.models import RateLimitUse
from cardgames.members.personal_data import retention
from tests.threads import together


def take(user):
    return rate_limits.take(user, "requests", limit=2, seconds=DAY)


def test_a_count_outlasts_a_restart_and_ends_with_its_period(mina, omar, clock):
    assert [take(mina), take(mina)] == [True, True]
    cache.clear()
    assert (take(mina), take(omar)) == (False, True)
    clock.shift(DAY)
    assert take(mina)


def test_no_stretch_of_the_period_has_more_than_the_limit(mina, clock):
    take(mina)
    clock.shift(DAY - 1)
    take(mina)
    clock.shift(1)
    assert [take(mina), take(mina)] == [True, False]


def test_a_clock_that_is_set_back_neither_locks_anyone_out_nor_ends_the_limit(mina, clock):
    take(mina), take(mina)
    clock.shift(-30 * DAY)
    assert [take(mina), take(mina), take(mina)] == [True, True, False]
    clock.shift(30 * DAY + HOUR)
    assert take(mina)


def test_a_server_whose_clock_is_a_little_behind_counts_the_same_uses(mina, clock):
    take(mina), take(mina)
    clock.shift(-2)
    assert not take(mina)


@pytest.mark.django_db(transaction=True)
def test_requests_at_once_share_the_limit(mina):
    assert sum(together(*[lambda: take(mina)] * 6)) == 2


def test_a_use_is_cleared_away_after_its_period(mina, clock):
    take(mina)
    clock.shift(DAY)
    retention.run()
    assert not RateLimitUse.objects.exists()
