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
NO_OTHER_BROWSER = "Firefox, WebKitGTK or a driver was not found"
HOW_TO_GET_THE_OTHERS = """\
To run them, install both browsers and their drivers. On Debian:
  sudo apt-get install firefox-esr webkit2gtk-driver xvfb
  micromamba create --prefix ./.tools --channel conda-forge geckodriver"""
NOTICES = [
    ("THE BROWSER TESTS DID NOT RUN", NO_BROWSER, HOW_TO_GET_ONE),
    ("THE TESTS IN OTHER BROWSERS DID NOT RUN", NO_OTHER_BROWSER, HOW_TO_GET_THE_OTHERS),
]


def pytest_addoption(parser):
    effect = "Save a quarter of Chromium's time. Its screenshots are then blank."
    parser.addoption("--no-drawing", action="store_true", help=effect)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Once started, Playwright keeps an event loop running in the main thread, where neither
    # pytest-asyncio nor Django's ORM will then work.
    items.sort(key=lambda item: "browser" in item.fixturenames)


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    for title, reason, advice in NOTICES:
        if count := sum(reason in str(report.longrepr) for report in skipped):
            terminalreporter.write_sep("!", title, yellow=True, bold=True)
            terminalreporter.write_line(f"Left out, because {reason}: {count}.")
            terminalreporter.write_line(advice)
