"""A match and the pages around it, with no pointer: the focus is never lost, hidden or misled."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from games import registry
from tests.browser.checks import MOST_TABS, tab_to
from tests.browser.players import (
    PHONE,
    friend_by_link,
    new_member,
    offers,
    open_table,
    wait_for_move,
)
from tests.browser.short_matches import seed_text, short_match
from tests.browser.tables_with_chat import TableWithChat

IS_AFTER_THE_FOCUS = """element => Boolean(
    document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING)"""


def test_a_host_fills_a_table_and_a_friend_answers_by_keyboard(site, new_page):
    mina, omar = new_member(new_page(**PHONE), site, "mina"), new_page()
    friend_by_link(site, mina, omar, "omar")
    open_table(mina, site, seats=4)

    # Enter on the box must not press the form's first button, which invites someone.
    tab_to(mina, "#slow-down input")
    mina.keyboard.press("Enter")
    tab_to(mina, "[popovertarget=qr]")
    mina.keyboard.press("Enter")
    tab_to(mina, "#qr button")
    mina.keyboard.press("Tab")
    expect(mina.locator("#qr")).to_be_hidden()

    tab_to(mina, "#add-easy")
    # The new page refreshes itself once its socket is open, which may move what is on it.
    with mina.expect_navigation():
        mina.keyboard.press("Enter")
    mina.wait_for_load_state("networkidle")
    expect(mina.locator("#add-easy")).to_be_focused()
    tab_to(mina, "#chat-box")

    tab_to(mina, f"#invite-{omar.name}", "Shift+Tab")
    with mina.expect_navigation():
        mina.keyboard.press("Enter")
    expect(mina.locator("main:focus, main :focus")).to_have_count(1)
    omar.goto(site.url)
    tab_to(omar, "#mine .row")
    tab_to(mina, "#cancel")
    mina.keyboard.press("Space")
    expect(omar.locator("#mine .row")).to_have_count(0)
    expect(omar.locator("main:focus, main :focus")).to_have_count(1)


def play_by_keyboard(page, key):
    (offer,) = (each for each in offers(page) if each["key"] == key)
    for token, count in Counter(offer["picks"]).items():
        picked = page.locator(f'[data-pick="{token}"][aria-pressed=true]')
        while picked.count() < count:
            press(page, f'[data-pick="{token}"][aria-pressed=false]')
        if picked.count() > count:
            press(page, f'[data-keep="{count}"]')
    press(page, f'#actions button[value="{key}"]')


def press(page, selector):
    """Tabs to it, in whichever direction it lies."""
    if not (focused := page.locator(f"{selector}:focus")).count():
        is_ahead = page.locator(f"{selector}:visible").first.evaluate(IS_AFTER_THE_FOCUS)
        for _press in range(MOST_TABS):
            page.keyboard.press("Tab" if is_ahead else "Shift+Tab")
            if focused.count():
                break
    expect(focused).to_be_enabled()
    page.keyboard.press("Space")


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_a_whole_match_is_played_by_keyboard_with_reduced_motion_and_is_read_out(
    site, new_page, slug
):
    moves = short_match(slug)
    table = TableWithChat(site, slug, seed_text=seed_text(slug))
    page = table.open(new_page(staging="", reduced_motion="reduce"), seat=0)
    for number, move in enumerate(moves, start=1):
        if move.seat == 0:
            play_by_keyboard(page, move.action)
        else:
            table.move(1, move.action)
        wait_for_move(page, number)
        heard = page.text_content("#announcer")
        logged = page.locator(f'#log [data-move="{number}"] .sentence').all_text_contents()
        assert [sentence for sentence in logged if sentence not in heard] == []
    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator("#headline")).to_have_text("You win!")
