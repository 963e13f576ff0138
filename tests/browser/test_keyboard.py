"""The pages around a match, with no pointer: the focus is never lost, hidden or misled."""

from playwright.sync_api import expect

from tests.browser.checks import tab_to
from tests.browser.players import PHONE, friend_by_link, open_table, sign_up


def test_a_host_fills_a_table_and_a_friend_answers_by_keyboard(site, new_page):
    mina, omar = sign_up(new_page(**PHONE), site, "mina"), new_page()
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
