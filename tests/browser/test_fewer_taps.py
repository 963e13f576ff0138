"""The ways to save taps, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    EDGE,
    PHONE,
    mover_first,
    new_match,
    new_member,
    pick,
    wait_for_move,
)
from tests.browser.tables import tables_in
from tests.browser.tables_with_chat import TableWithChat
from tests.games.earthquake.positions import position as earthquake
from tests.games.entropia.positions import position as entropia
from tests.games.solarcards.positions import position as solarcards

CUT_OFF = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "WebSocket"]


def test_one_tap_picks_a_suit_and_one_more_any_smaller_count(site, new_page):
    (table,) = tables_in(site, "earthquake", [earthquake("4 wizard, elf, 2 clone")])
    page = table.open(new_page(**PHONE), 0)
    ready, wizards = page.locator("#actions [data-ready]"), page.locator("[data-pick=wizard]")
    wizards.nth(2).click(position=EDGE)
    expect(ready).to_contain_text("Play 4 Wizards ·")
    page.locator("[data-pick=clone]").first.click(position=EDGE)
    page.get_by_role("button", name="Only 1").press("Space")
    expect(ready).to_contain_text("Play 1 Wizard and 1 Clone ·")
    expect(page.get_by_role("button", name="Only 1", pressed=True)).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Space")
    wizards.first.click(position=EDGE)
    expect(ready).to_contain_text("Play 3 Wizards and 1 Clone ·")
    page.locator("[data-pick=elf]").click(position=EDGE)
    expect(page.locator("#actions button:visible")).to_have_text(["Play 1 Elf · 1 × 1 = 1"])


def test_an_action_and_the_end_of_the_turn_survive_a_reload_together(site, new_page):
    (table,) = tables_in(site, "solarcards", [solarcards("io rhea | titan | moon")])
    page = new_page(**PHONE)
    page.allowed_errors += CUT_OFF
    table.open(page, 0)
    page.route_web_socket("**/socket/**", lambda socket: None)
    page.route("**/moves/**", lambda route: route.abort())
    page.reload()
    pick(page, {"key": "summon:io", "picks": ["hand-io"]})
    page.get_by_role("button", name="Summon and end turn").click()
    page.reload()
    expect(page.locator("#actions button:visible")).to_have_text(
        ["Summon Io", "Summon and end turn"]
    )
    page.unroute("**/moves/**")
    wait_for_move(page, 2)


@pytest.fixture
def entropians(site, new_page):
    pages = [new_member(new_page(**PHONE), site, name) for name in ("mina", "omar")]
    new_match(site, *pages, slug="entropia")
    return mover_first(*pages)


def test_passing_until_your_turn_shows_and_can_be_taken_back(entropians):
    _mover, page = entropians
    page.get_by_role("button", name="Your standing order").click()
    page.get_by_role("button", name="Pass until my turn").click()
    expect(page.locator("#announcer")).to_contain_text("You are passing until your turn.")
    assert_accessible(page)
    page.get_by_role("button", name="Stop passing").click()
    expect(page.locator(".passing")).to_have_count(0)


def test_a_line_of_chat_lights_what_it_points_at(entropians):
    mina, omar = entropians
    mina.get_by_role("button", name="Propose a target").click()
    mina.locator("#chat-targets").get_by_role("button", name=omar.name).click()
    assert_accessible(mina)
    mina.get_by_role("button", name="Send").click()
    expect(omar.locator("#chat-latest .chat-chip")).to_have_text(omar.name)
    omar.locator("#chat-latest .chat-speaker").click()
    omar.locator("#chat").get_by_role("link", name=omar.name, exact=True).click()
    expect(omar.locator("#side")).to_be_hidden()
    expect(omar.locator("[data-pointed-at]")).to_have_attribute(
        "data-place", re.compile(r"\bseat-\d")
    )


def test_what_a_line_points_at_is_scrolled_into_sight(site, new_page):
    boards = {0: "dust, ringed, void", 1: "dust, ringed, void"}
    table = TableWithChat(site, "entropia", entropia("dust", "dust", boards=boards))
    mina = table.open(new_page(viewport={"width": 1280, "height": 500}), 0)
    omar = table.open(new_page(viewport={"width": 320, "height": 500}), 1)
    mina.click("#chat-point")
    planet = mina.locator("#chat-targets button").nth(1)
    expect(planet).to_be_visible()
    expect(mina.locator("#chat-send")).to_be_in_viewport(ratio=1)
    planet.click()
    omar.evaluate("scroller.scrollTop = scroller.scrollHeight")
    mina.click("#chat-send")
    lit = omar.locator("[data-pointed-at]")
    expect(lit).to_be_in_viewport(ratio=0.9)

    omar.evaluate("scroller.scrollTop = scroller.scrollHeight")
    omar.locator("#chat-latest .chat-chip").dispatch_event("click")
    expect(lit).to_be_in_viewport(ratio=0.9)
    expect(omar.locator("#side")).to_be_hidden()
