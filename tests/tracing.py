"""The pytest plugin of `make test COVERAGE=yes`, which traces only the sample of `make coverage`.

Tracing doubles a test's time, and would slow the tests that wait for real servers and browsers. So
the sample runs first, and tracing then stops for good: a thread that has stopped cannot resume it.
"""

import pytest
from coverage import Coverage

from tests import quick

_traced = set()


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Comes after the plugins that order the tests, and keeps their order within each part."""
    yield
    _traced.update(item.nodeid for item in quick.sample_of(items))
    items.sort(key=lambda item: item.nodeid not in _traced)


def pytest_runtest_logstart(nodeid):
    if nodeid not in _traced and (running := Coverage.current()):
        running.stop()
