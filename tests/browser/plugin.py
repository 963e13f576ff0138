"""Runs the browser tests last, and says loudly when they were left out.

This is a plugin because a conftest below `tests` is not loaded where pytest-xdist reports.
"""

import pytest

NO_BROWSER = "no Chromium or Chrome was found"
HOW_TO_GET_ONE = """\
To run them, install Chromium or Google Chrome:
  Debian   sudo apt-get install chromium
  macOS    brew install --cask google-chrome
or name the program that you have: TEST_BROWSER=/path/to/chrome make test"""


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Once started, Playwright keeps an event loop running in the main thread, where neither
    # pytest-asyncio nor Django's ORM will then work.
    items.sort(key=lambda item: "browser" in item.fixturenames)


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if count := sum(NO_BROWSER in str(report.longrepr) for report in skipped):
        terminalreporter.write_sep("!", "THE BROWSER TESTS DID NOT RUN", yellow=True, bold=True)
        terminalreporter.write_line(f"Left out, because {NO_BROWSER}: {count}.")
        terminalreporter.write_line(HOW_TO_GET_ONE)
