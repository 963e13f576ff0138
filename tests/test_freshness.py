"""Checks on every route that its page cannot go stale: after Back, or while it is left open."""

import re

import pytest

from cardgames.realtime import loop
from tests.play.pages import HTMX, words
from tests.sample_site import World, all_routes

# They are the same for everyone.
MAY_BE_STORED = {"/manifest.webmanifest", "/service-worker.js"}
LIVE_PART = re.compile(r'id="([^"]+)" class="live" hx-swap-oob="innerHTML"')
REFRESH = re.compile(r'hx-get="([^"]+)"[^>]* hx-trigger="[^"]*(?:nudge|bell) from:body')
UNLABELLED_TIME = re.compile(r"\b\d\d?:\d\d\b(?! UTC)")


def faults_of_page(client, html):
    if "common/back.js" not in html:
        yield "is not renewed after Back"
    sockets = html.count("data-nudges=")
    if sockets > 1 or ('id="bell"' in html and not sockets):
        yield f"has {sockets} nudge sockets"
    refreshes = (client.get(address, headers=HTMX) for address in REFRESH.findall(html))
    refreshed = {part for each in refreshes for part in LIVE_PART.findall(each.text)}
    if differing := refreshed ^ set(LIVE_PART.findall(html)):
        yield f"and its refreshes do not both have {differing}"


@pytest.fixture
def world(db, monkeypatch):
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    return World()


@pytest.mark.parametrize("visitor", ["stranger", "guest", "player", "moderator"])
def test_no_answer_may_be_stored_and_every_page_keeps_itself_fresh(world, visitor):
    faults = []
    for route in set(all_routes()) - MAY_BE_STORED:
        page, answer = (world.attempt(visitor, method, route)[0] for method in ("get", "post"))
        if not all("no-store" in each.get("Cache-Control", "") for each in (page, answer)):
            faults.append(f"{route} may be stored")
        if "<!DOCTYPE html>" in page.text:
            found = faults_of_page(world.client(visitor), page.text)
            faults += [f"{route} {fault}" for fault in found]
            faults += [f"{route} says {t}" for t in UNLABELLED_TIME.findall(words(page.text))]
    assert sorted(faults) == []
