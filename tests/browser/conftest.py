import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import seeded_server
from tests.browser import beats, presses
from tests.browser.checks import unexpected_errors, watch
from tests.browser.plugin import HOW_TO_GET_ONE, NO_BROWSER
from tests.browser.shared_server import SharedServer
from tests.server import Server

BROWSERS = [
    # The same engine without a window around it, at a fraction of the cost.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    *(
        f"{folder}/{name}.app/Contents/MacOS/{name}"
        for folder in ("/Applications", os.path.expandvars("$HOME/Applications"))
        for name in ("Google Chrome", "Chromium")
    ),
]
PATIENCE_MS = 15_000


def find_browser():
    chosen = os.environ.get("TEST_BROWSER")
    return next(filter(None, map(shutil.which, [chosen] if chosen else BROWSERS)), None)


@pytest.fixture(scope="session")
def chromium_flags(pytestconfig):
    # No page lives long enough to repay an optimising compiler.
    flags = ["--js-flags=--max-opt=1"]
    if pytestconfig.getoption("no_drawing"):
        # With no memory for tiles it draws none, and still lays out, animates and takes taps.
        flags.append("--force-gpu-mem-available-mb=0")
    return flags


@pytest.fixture(scope="session")
def browser(chromium_flags):
    if not (program := find_browser()):
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(f"CI must run the browser tests, but {NO_BROWSER}.\n{HOW_TO_GET_ONE}")
        pytest.skip(NO_BROWSER)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        presses.repeat_ignored_presses(patch)
        browser = playwright.chromium.launch(executable_path=program, args=chromium_flags)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def site(browser):
    """A server that all tests share: give your users names that no other test uses."""
    with SharedServer() as server:
        yield server


@pytest.fixture
def own_site(browser):
    """A running server for this test alone, to stop, kill or start again with another `env`."""
    with Server(program=seeded_server.PROGRAM) as server:
        yield server


@pytest.fixture
def new_page(browser, request):
    """Opens a page with cookies of its own; keywords go to Playwright's `new_context`.

    It skips the staging of moves, unless `staging` is `beats.STEP`, or "" to let it play.

    A console error, an uncaught exception or a breach of the Content-Security-Policy, in the page
    or in another tab of its context, fails the test unless its text contains one of the strings
    in the list `page.allowed_errors`.
    """
    if "own_site" in request.fixturenames:
        # Set up first means torn down last: no page sees its server go.
        request.getfixturevalue("own_site")
    pages = []

    def open_page(staging=beats.SKIP, **context_options):
        context = browser.new_context(**context_options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(staging)
        presses.note_ignored_presses(context)
        pages.append(watch(context.new_page()))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()
    errors = [error for page in pages for error in unexpected_errors(page)]
    assert not errors, "The browser reported:\n" + "\n".join(errors)
