from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PHONE,
    make_move,
    move_number,
    mover_first,
    new_member,
    offers,
    start_match,
    wait_for_move,
)


def test_a_rated_match_reaches_the_end_screen_the_leaderboard_and_the_profile(site, new_page):
    mina = new_member(new_page(**PHONE), site, "mina")
    omar = new_member(new_page(**DESKTOP, color_scheme="dark"), site, "omar")
    start_match(site, mina, omar, choose=["Rated"])
    expect(mina.locator("#rated")).to_be_in_viewport(ratio=1)
    for mover in mover_first(mina, omar):
        while offers(mover):
            make_move(mover)
        for page in (mina, omar):
            wait_for_move(page, move_number(mover))
    omar.get_by_role("button", name="Menu").click()
    omar.get_by_text("Resign", exact=True).click()
    omar.get_by_role("button", name="Yes, resign this match").click()
    expect(mina.locator(".result-rows li").first).to_contain_text("+38")
    assert_accessible(mina)

    mina.get_by_role("link", name=omar.name).click()
    expect(mina.get_by_text("From 1500 to 1462 in 1 rated match.")).to_be_visible()
    expect(mina.get_by_text("You won 1, tied 0 and lost 0")).to_be_visible()
    assert_accessible(mina)
    mina.get_by_role("link", name="All matches").click()
    mina.get_by_role("link", name="Entropia").click()
    expect(mina.get_by_text("No matches of this game yet.")).to_be_visible()

    omar.goto(site.url)
    omar.get_by_role("link", name="Leaderboards").click()
    expect(omar.locator(".leaders [aria-current]")).to_contain_text("1462")
    expect(omar.get_by_role("link", name=mina.name)).to_contain_text("1538")
    assert_accessible(omar)
