"""Opening a table on a phone, and the first match that follows."""

from playwright.sync_api import expect

from tests.browser.players import PHONE, friend_by_link, make_move, new_member


def test_the_length_follows_the_form_and_the_table_opens_on_its_link_and_seats(site, new_page):
    mina, omar = new_member(new_page(**PHONE), site, "mina"), new_page()
    friend_by_link(site, mina, omar, "omar")
    mina.goto(f"{site.url}/games/earthquake/tables/new/")
    mina.check("[name=friends]")
    expect(mina.locator("[name=clock][value=live]")).to_be_checked()
    mina.locator("[name=most_seats]").last.check()
    mina.check("[name=clock][value='1d']")
    expect(mina.locator("#length")).to_contain_text("at two turns a day")

    mina.get_by_role("button", name="Open the table").click()
    expect(mina.locator("#link")).to_be_in_viewport(ratio=1)
    expect(mina.locator(".table-seats")).to_be_in_viewport(ratio=1)
    mina.wait_for_load_state()
    mina.check("[name=clock][value=live]")
    expect(mina.locator("#chosen-length")).to_contain_text("minutes.")
    expect(mina.locator("#chosen-length")).to_contain_text("With 8 players")


def test_a_first_move_takes_away_the_note_on_scoring(site, new_page):
    mina = new_member(new_page(**PHONE), site, "mina")
    mina.goto(f"{site.url}/games/earthquake/play/")
    mina.locator("main .button-primary").click()
    expect(mina.locator("#first-match")).to_be_in_viewport(ratio=1)
    mina.wait_for_selector("#match[data-my-move]")
    make_move(mina)
    expect(mina.locator("#first-match")).to_have_count(0)
