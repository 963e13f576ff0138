"""The pytest plugin of `make test-postgres`: it leaves out what the database cannot change."""

from tests import quick

# These start servers, which choose their own database, or need none.
ELSEWHERE = ["bench", "browser", "demo", "games", "hosting", "releases"]
# These read only the words and headers of pages that `test_routes.py` opens on PostgreSQL too.
WORDS_AND_HEADERS = ["languages/test_whole_site.py", "test_freshness.py", "translations"]


def pytest_ignore_collect(collection_path):
    left_out = [quick.TESTS / name for name in ELSEWHERE + WORDS_AND_HEADERS]
    return collection_path in left_out or None


def pytest_collection_modifyitems(config, items):
    kept = (each for each in items if quick.uses_the_database(each))
    quick.keep_only(config, items, {each for each in kept if not quick.names_a_server(each)})
