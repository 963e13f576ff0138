from types import SimpleNamespace

import pytest

from cardgames.common.limits import throttle
from cardgames.common.limits.throttle import Throttle


@pytest.fixture(autouse=True)
def now(monkeypatch):
    now = SimpleNamespace(seconds=1000.0)
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    return now


def allowed(rate, key=None, tries=1000):
    return sum(rate.allows(key) for _ in range(tries))


@pytest.mark.parametrize(("burst", "per_second"), [(1, 1 / 60), (3, 10), (50, 2), (300, 20)])
def test_exactly_the_burst_is_allowed_at_once(burst, per_second):
    assert allowed(Throttle(burst, per_second)) == burst


def test_after_the_burst_comes_the_rate_and_refusals_cost_nothing(now):
    rate = Throttle(10, 2)
    allowed(rate)
    now.seconds += 3
    assert allowed(rate) == 6


def test_a_long_rest_earns_no_more_than_the_burst(now):
    rate = Throttle(10, 2)
    rate.allows()
    now.seconds += 3600
    assert allowed(rate) == 10


def test_each_key_has_its_own_count():
    rate = Throttle(10, 2)
    assert [allowed(rate, key) for key in ("mina", "omar", "mina")] == [10, 10, 0]


def test_reserving_gives_each_use_its_wait_until_that_is_too_long(now):
    rate = Throttle(2, 2)
    waits = [rate.reserve("mina", longest_wait=1) for _ in range(6)]
    assert waits == [0, 0, 0.5, 1, None, None]
    now.seconds += 0.5
    assert rate.reserve("mina", longest_wait=1) == 1


def test_past_the_most_keys_the_one_longest_unused_is_forgotten(monkeypatch):
    monkeypatch.setattr(throttle, "MAX_KEYS", 2)
    rate = Throttle(2, 1)
    for key in ("mina", "omar", "omar", "mina", "ines"):
        assert rate.allows(key)
    assert not rate.allows("mina")
    assert rate.allows("omar")
