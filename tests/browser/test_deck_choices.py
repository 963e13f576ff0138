"""What is in sight on the pages where a deck is chosen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import new_member
from tests.decks.conftest import DEAREST, DECKS


@pytest.mark.parametrize(("width", "height"), [(360, 740), (1280, 720)])
def test_decks_and_refusals_are_in_sight(site, new_page, width, height):
    page = new_page(viewport={"width": width, "height": height})
    new_member(page, site, "chooser")
    page.goto(f"{site.url}/decks/solarcards/import/")
    page.fill("textarea", DECKS.write("Giants", DEAREST))
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#verdict")).to_have_text("Free tables only")

    page.goto(f"{site.url}/games/solarcards/play/")
    starter = page.locator(".deck-choice", has_text=DECKS.starters()[0].name).bounding_box()
    deal = page.get_by_role("button", name="Deal the cards").bounding_box()
    assert starter["y"] + starter["height"] <= deal["y"] < height
    # Until the page's end the button floats, and axe measures the radio that is under it.
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert_accessible(page)

    page.get_by_role("link", name="Open a free table for it").click()
    page.check("[name=is_rated]")
    page.get_by_role("button", name="Open the table").click()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.uncheck("[name=is_rated]")
    page.get_by_role("button", name="Open the table").click()
    expect(page.get_by_text("Free table: no price limit")).to_be_in_viewport()
