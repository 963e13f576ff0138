"""What a table costs someone who has never opened the site."""

import pytest
from playwright.sync_api import expect

from games import registry
from tests.browser.players import PHONE, new_match, new_member

MOST_BYTES = 150_000
FETCHED_ANEW = """() => performance.getEntriesByType("resource")
    .filter(entry => entry.name.includes("/static/") && entry.transferSize)
    .map(entry => entry.name)"""
IMPORTED_STYLES = """() => [...document.styleSheets]
    .flatMap(sheet => [...sheet.cssRules])
    .filter(rule => rule instanceof CSSImportRule)
    .map(rule => rule.href)"""


def bytes_of(response):
    sizes = response.request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_a_table_with_chat_is_light_and_its_files_are_fetched_only_once(site, new_page, slug):
    mina, omar = (new_member(new_page(), site, name) for name in ("mina", "omar"))
    new_match(site, mina, omar, slug=slug)
    page, responses = new_page(storage_state=mina.context.storage_state(), **PHONE), []
    page.on("response", lambda response: responses.append(response))
    with page.expect_response("**/lines/**"):
        page.goto(mina.url)
    expect(page.locator("#chat")).to_be_attached()

    assert sum(map(bytes_of, responses)) < MOST_BYTES
    assert page.evaluate(IMPORTED_STYLES) == []
    lifetimes = {each.headers["cache-control"] for each in responses if "/static/" in each.url}
    assert lifetimes == {"max-age=315360000, public, immutable"}
    page.reload()
    assert page.evaluate(FETCHED_ANEW) == []
