"""A stranger learns a game by following the arrows."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import DESKTOP, EDGE, PHONE


def follow_the_arrows(page):
    wanted, cards = page.locator("[data-wanted]"), page.locator("[data-pick][data-pointed]")
    wanted.wait_for(state="attached")
    address = page.get_attribute("#coach", "data-address")
    while wanted.get_attribute("data-ready") is None:
        expect(cards.first).to_be_in_viewport(ratio=0.9)
        cards.first.click(position=EDGE)
    page.locator("[data-wanted][data-pointed]").click()
    expect(page.locator("#coach")).not_to_have_attribute("data-address", address)


def test_a_stranger_wins_the_lesson_and_goes_on_to_a_real_match(new_page, site):
    page = new_page(**PHONE)
    page.goto(site.url)
    page.get_by_role("link", name="Learn in 3 minutes: Earthquake").click()
    page.get_by_role("button", name="Next").click()
    follow_the_arrows(page)
    follow_the_arrows(page)
    expect(page.locator("#announcer")).to_contain_text("Nib played 3 Soldiers")
    expect(page.locator("#announcer")).to_contain_text("Tap a Soldier, then the Clone.")
    assert_accessible(page)
    for _ in range(6):
        follow_the_arrows(page)
    expect(page.get_by_role("heading", name="You win!")).to_be_focused()
    assert_accessible(page)
    page.get_by_label("Your name").fill("Noor")
    page.get_by_role("button", name="Play a real match").click()
    page.wait_for_url("**/matches/*/")
    expect(page.get_by_role("img", name="easy bot")).to_be_visible()


def test_another_move_changes_nothing_and_back_returns_to_the_last_move(new_page, site):
    page = new_page(**DESKTOP)
    page.goto(f"{site.url}/games/entropia/learn/?at=1")
    page.locator("[data-pick='dust-world']").click(position=EDGE)
    page.locator("[value='attract:dust-world']").click()
    expect(page.locator("#teaching")).to_contain_text("Attract Frozen World first.")
    expect(page.locator("[aria-pressed='true']")).to_have_count(0)
    follow_the_arrows(page)
    expect(page.locator("#progress")).to_contain_text("Step 3 of 8")
    page.reload()
    expect(page.locator("#progress")).to_contain_text("Step 3 of 8")
    page.go_back()
    expect(page.locator("#teaching")).to_contain_text("Tap Frozen World")
    expect(page.locator("[data-pointed]")).to_have_attribute("data-pick", "frozen-world")
