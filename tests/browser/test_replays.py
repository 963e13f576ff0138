"""A finished match, watched again."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PHONE,
    make_move,
    mover_first,
    new_match,
    new_member,
    wait_for_move,
)

LAST = 7
QUICK_DRAG = """moves => moves.forEach(move => {
    scrubber.value = move;
    scrubber.dispatchEvent(new Event("input"));
})"""


@pytest.fixture
def player(new_page, site):
    """At the end screen of a match that was resigned at move `LAST`."""
    mina, omar = new_member(new_page(**PHONE), site, "mina"), new_member(new_page(), site, "omar")
    new_match(site, mina, omar)
    mina.fingerprint = mina.input_value("#fingerprint")
    for number in range(1, LAST):
        make_move(mover_first(mina, omar)[0], lambda offers: offers[0])
        wait_for_move(mina, number)
        wait_for_move(omar, number)
    omar.get_by_role("button", name="Menu").click()
    omar.get_by_text("Resign", exact=True).click()
    omar.get_by_role("button", name="Yes, resign").click()
    return mina


def test_a_player_steps_through_the_replay_and_verifies_the_deal(player, site):
    page = player
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    said = site.run("verify", download.value.path(), "--hash", page.fingerprint).stdout
    assert said.startswith("Verified: Earthquake")
    assert len(json.loads(download.value.path().read_text())["moves"]) == LAST

    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".shown-hand")).to_have_count(2)
    page.get_by_label("Next move").click()
    wait_for_move(page, 1)
    expect(page.locator("#happened")).to_contain_text("played")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"\?move=3&view=all$"))
    page.locator(".shown-hand [data-card]").first.click()
    expect(page.locator("#zoom .card")).to_be_visible()
    page.keyboard.press("Escape")
    assert_accessible(page)

    page.get_by_role("button", name="Log").click()
    expect(page.locator("#log [aria-current]")).to_have_id("line-3")
    page.click("#line-5")
    wait_for_move(page, 5)
    page.click("#viewpoint")
    page.get_by_role("link", name="Your seat").click()
    expect(page.locator(".shown-hand")).to_have_count(1)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#outcome")).to_have_text("You win!")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_replay_keeps_up_with_a_drag_survives_going_offline_and_needs_no_script(player, new_page):
    page, asked = player, []
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".shown-hand")).to_have_count(2)
    page.wait_for_load_state()
    page.on("request", lambda request: asked.extend(re.findall(r"move=(\d+)&.*after", request.url)))
    page.evaluate(QUICK_DRAG, [6, 2, 5, 3])
    wait_for_move(page, 3)
    expect(page.locator("#log [aria-current]")).to_have_id("line-3")
    assert asked == ["6", "3"]

    page.allowed_errors.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    page.get_by_label("Next move").click()
    expect(page.locator("#message")).to_contain_text("could not be fetched")
    expect(page.locator("#counter")).to_have_text("3")

    plain = new_page(java_script_enabled=False, **DESKTOP)
    plain.goto(page.input_value("#link"))
    expect(plain.locator("#viewpoint")).to_contain_text("Spectator")
    plain.get_by_label("Next move").click()
    wait_for_move(plain, 4)
    plain.click("#line-1")
    wait_for_move(plain, 1)
    plain.focus("#scrubber")
    plain.keyboard.press("End")
    plain.get_by_role("button", name="Go").click()
    expect(plain.locator("#outcome")).to_contain_text("wins")
