from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PHONE,
    friend_by_link,
    new_member,
    open_table,
    sign_up,
)


def test_a_request_is_sent_accepted_and_followed_by_a_challenge(site, new_page):
    mina = sign_up(new_page(**DESKTOP), site, "mina")
    omar = sign_up(new_page(**PHONE), site, "omar")
    for page in (mina, omar):
        page.goto(f"{site.url}/friends/")
    omar.get_by_role("searchbox").fill("half typed")
    mina.get_by_role("searchbox").press_sequentially(omar.name)
    mina.get_by_role("button", name=f"Add {omar.name} as a friend").click()
    accept = omar.get_by_role("button", name=f"Accept {mina.name}")
    expect(accept).to_be_visible()
    expect(omar.get_by_role("searchbox")).to_have_value("half typed")
    assert_accessible(omar)
    accept.click()
    mina.locator("#contacts").get_by_role("link", name=f"Challenge {omar.name}").click()
    assert_accessible(mina)
    mina.get_by_role("link", name="Play Earthquake").click()
    expect(mina.locator("[name=clock][value='live']")).to_be_checked()
    mina.check("[name=clock][value='3d']")
    assert_accessible(mina)
    mina.get_by_role("button", name="Open the table").click()
    expect(mina.get_by_text("The seat is kept until")).to_be_visible()
    omar.goto(site.url)
    omar.get_by_role("link", name=f"Earthquake at {mina.name}’s table").click()
    omar.get_by_role("button", name="Take a seat").click()
    for page in (mina, omar):
        page.wait_for_url("**/matches/*/")


def test_ticking_friends_adds_seats_and_leaves_the_clock_alone(site, new_page):
    mina = sign_up(new_page(**PHONE), site, "mina")
    for name in ("omar", "ines"):
        friend_by_link(site, mina, new_page(), name)
    mina.goto(f"{site.url}/games/earthquake/tables/new/")
    friends = mina.locator("[name=friends]")
    friends.first.check()
    expect(mina.locator("[name=clock][value='live']")).to_be_checked()
    mina.check("[name=clock][value='1d']")
    friends.last.check()
    expect(mina.locator("[name=most_seats][value='3']")).to_be_checked()
    expect(mina.locator("[name=clock][value='1d']")).to_be_checked()


def test_a_block_clears_the_other_persons_open_pages(site, new_page):
    mina, omar = new_member(new_page(**PHONE), site, "mina"), new_page(**DESKTOP)
    friend_by_link(site, mina, omar, "omar")
    omar.goto(site.url)
    open_table(mina, site)
    assert_accessible(mina)
    mina.get_by_role("button", name=f"Invite {omar.name}").click()
    invitation = omar.get_by_role("link", name=f"Earthquake at {mina.name}’s table")
    expect(invitation).to_be_visible()
    mina.get_by_role("link", name=omar.name).click()
    expect(mina.get_by_role("heading", name=omar.name)).to_be_visible()
    assert_accessible(mina)
    mina.get_by_role("button", name="Block", exact=True).click()
    mina.get_by_role("button", name=f"Block {omar.name}").click()
    expect(mina.get_by_role("button", name="Unblock")).to_be_visible()
    expect(invitation).to_have_count(0)
