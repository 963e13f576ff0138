"""The site without popovers (iOS 16 and Firefox 115) and without `:has()` (Firefox 115).

Chromium cannot turn them off. So all that the server sends has their names misspelt, which leaves
it with attributes, methods and selectors that it does not know.
"""

import re

import pytest
from playwright.sync_api import expect

from games import registry
from tests.browser.players import PHONE, make_move, open_table, sign_up
from tests.browser.tables_with_chat import TableWithChat
from tests.games.earthquake.positions import position

OPENERS = "[pepovertarget]:not([pepovertargetaction]):visible"
IS_ALL_IN_SIGHT = """sheet => {
    const {left, right, top, bottom} = sheet.getBoundingClientRect();
    return [[left + 9, top + 9], [right - 9, bottom - 9], [(left + right) / 2, (top + bottom) / 2]]
        .every(point => sheet.contains(document.elementFromPoint(...point)));
}"""


def misspell(text):
    return re.sub("([Pp])opover", r"\1epover", text).replace(":has(", ":haz(")


def misspell_response(route):
    response = route.fetch(max_redirects=0)
    route.fulfill(response=response, body=misspell(response.text()))


def misspell_frames(socket):
    socket.connect_to_server().on_message(lambda frame: socket.send(misspell(frame)))


@pytest.fixture
def age():
    """Makes a page an old browser's, from the next address that it goes to."""
    pages = []

    def age_page(page):
        # Chromium takes a page that the test has rewritten for one from the internet.
        page.context.grant_permissions(["local-network-access"])
        page.route(re.compile(r"^(?!.*\.png$)"), misspell_response)
        page.route_web_socket("**/socket/**", misspell_frames)
        pages.append(page)

    yield age_page
    for page in pages:
        page.unroute_all(behavior="ignoreErrors")


def assert_sheets_open_and_close(page, at_least=1, at_most=4):
    expect(page.locator(".sheet:visible")).to_have_count(0)
    openers = page.locator(OPENERS).all()[:at_most]
    assert len(openers) >= at_least
    for opener in openers:
        sheet = page.locator(f"#{opener.get_attribute('pepovertarget')}")
        opener.click()
        expect(sheet).to_be_visible()
        assert sheet.evaluate(IS_ALL_IN_SIGHT), sheet.get_attribute("id")
        expect(sheet.locator(":focus")).to_have_count(1)
        page.keyboard.press("Escape")
        expect(sheet).to_be_hidden()


def test_the_sheets_around_the_site_open_and_close(site, new_page, age):
    page = sign_up(new_page(**PHONE), site, "mina")
    open_table(page, site)
    age(page)
    page.reload()
    assert_sheets_open_and_close(page, at_least=2)
    for game in registry.current():
        page.goto(f"{site.url}/games/{game.slug}/learn/")
        assert page.locator("#scroller").bounding_box()["height"] > 200
        assert_sheets_open_and_close(page, at_least=3)


def test_a_match_is_played_with_its_piles_log_and_chat(site, new_page, age):
    state = position("2 wizard, 3 elf", "2 goblin, soldier", discard="elf")
    table = TableWithChat(site, "earthquake", state)
    page = table.open(new_page(**PHONE), 1)
    age(page)
    page.reload()
    assert_sheets_open_and_close(page, at_least=3)

    page.locator("#eq-discard").click()
    table.move(0, "set:wizard:2:0")
    table.move(0, "set:elf:3:0")
    expect(page.locator("#match")).to_have_attribute("data-my-move", "")
    expect(page.locator("#eq-discards")).to_be_visible()
    page.touchscreen.tap(180, 20)
    expect(page.locator("#eq-discards")).to_be_hidden()
    expect(page.locator(".guide > :visible")).to_have_count(1)
    make_move(page)

    page.get_by_role("button", name="Chat and log").click()
    expect(page.locator("#log")).to_be_visible()
    page.fill("#chat-box", "Well played")
    page.press("#chat-box", "Enter")
    expect(page.locator(".chat-mine")).to_be_in_viewport()
    table.say(0, "Thanks")
    page.locator(".chat-flag").click()
    assert page.locator("#report-sheet").evaluate(IS_ALL_IN_SIGHT)
    page.locator("#report-sheet").get_by_role("button", name="Close").click()
    page.locator(".side-head").get_by_role("button", name="Close").click()
    expect(page.get_by_role("button", name="Chat and log")).to_be_focused()
