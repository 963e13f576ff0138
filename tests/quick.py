"""The pytest plugin of `make test-quick` and `make coverage`, which leaves out slow tests.

It goes by a test's folder and by what it uses, so a new test needs no mark.
"""

from collections import defaultdict
from pathlib import Path

import pytest

from tests.server import Server
from tests.services import Service

TESTS = Path(__file__).parent
SLOW_FOLDERS = [TESTS / "bench", TESTS / "browser"]
# A plugin is imported before coverage starts, so this one must import nothing that is measured.
SLUGS = [subject.parent.name for subject in TESTS.glob("games/*/subject.py")]


def pytest_addoption(parser):
    parser.addoption("--per-file", type=int, help="Run at most so many database tests of a file.")


def pytest_ignore_collect(collection_path):
    return collection_path in SLOW_FOLDERS or None


def pytest_collection_modifyitems(config, items):
    keep_only(config, items, sample_of(items, config.getoption("per_file")))


def keep_only(config, items, kept):
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = [item for item in items if item in kept]


def sample_of(items, per_file=None):
    first_of_each_group = {}
    for item in items:
        if not _is_slow(item):
            first_of_each_group.setdefault(_group(item), item)
    return set(_thin(first_of_each_group.values(), per_file))


@pytest.fixture(scope="session", autouse=True)
def _skip_tests_that_start_servers():
    """For those whose fixture or helper makes the server, which collection cannot see."""
    with pytest.MonkeyPatch.context() as patch:
        for kind in (Server, Service):
            patch.setattr(kind, "__init__", lambda *_, **__: pytest.skip("it needs a real server"))
        yield


def _group(item):
    """Only the first test of each group runs."""
    if _commits(item):
        return item.path
    if uses_the_database(item) or item.path.parent == TESTS / "games/suite":
        games = tuple(slug for slug in SLUGS if slug in item.name)
        return item.path, item.originalname, games
    return item.nodeid


def _thin(items, per_file):
    """Each file's database tests are thinned evenly. Its one test that commits always stays."""
    by_file = defaultdict(list)
    for item in items:
        if per_file and uses_the_database(item) and not _commits(item):
            by_file[item.path].append(item)
        else:
            yield item
    for tests in by_file.values():
        count = min(per_file, len(tests))
        yield from (tests[number * len(tests) // count] for number in range(count))


def _is_slow(item):
    in_a_slow_folder = any(map(item.path.is_relative_to, SLOW_FOLDERS))
    needs_a_server = names_a_server(item) or item.get_closest_marker("xdist_group")
    return in_a_slow_folder or needs_a_server or _visits_the_whole_site(item)


def _visits_the_whole_site(item):
    """The tests at the top of `tests/` try every route, form or lock."""
    return item.path.parent == TESTS and uses_the_database(item)


def names_a_server(item):
    """Skipping such a test midway would leave open whatever it had made by then."""
    named = (getattr(item.module, name, None) for name in item.function.__code__.co_names)
    return any(isinstance(each, type) and issubclass(each, Server | Service) for each in named)


def uses_the_database(item):
    return "db" in item.fixturenames or item.get_closest_marker("django_db") or _commits(item)


def _commits(item):
    """Tests of threads and sockets do, and emptying every table after each one is slow."""
    marker = item.get_closest_marker("django_db")
    return "transactional_db" in item.fixturenames or (marker and marker.kwargs.get("transaction"))
