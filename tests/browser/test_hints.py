import pytest
from playwright.sync_api import expect

from games import registry
from tests.browser.checks import assert_accessible
from tests.browser.players import PHONE, move_number, new_member

IS_UNCOVERED = """box => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const isOnTop = y => box.contains(document.elementFromPoint((left + right) / 2, y));
    return [top + 4, bottom - 4].every(isOnTop);
}"""


def against_a_bot(page, site, slug):
    new_member(page, site, "mina").goto(f"{site.url}/games/{slug}/")
    page.get_by_role("button", name="Play a bot").click()
    page.wait_for_selector("#match[data-my-move]")
    return page


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_a_hint_is_shown_on_the_cards_and_played_only_by_its_button(site, new_page, slug):
    page = against_a_bot(new_page(**PHONE), site, slug)
    before = move_number(page)
    page.get_by_role("button", name="Ask for a hint").click()
    expect(page.locator("[data-hinted]")).to_be_visible()
    expect(page.locator("#advice")).to_contain_text("chance of winning")
    assert page.locator("#advice").evaluate(IS_UNCOVERED)
    assert_accessible(page)
    page.reload()
    assert move_number(page) == before
    page.locator("[data-hinted]").click()
    expect(page.locator("#log")).to_contain_text("You used a hint.")


def test_the_end_screen_checks_the_seed_against_the_fingerprint_first_seen(site, new_page):
    page = against_a_bot(new_page(**PHONE), site, "earthquake")
    page.get_by_role("button", name="Menu").click()
    page.get_by_text("Resign", exact=True).click()
    page.get_by_role("button", name="Yes, resign").click()
    tick, warning = page.get_by_role("img", name="Checked: the seed"), page.locator("#seed-differs")
    expect(tick).to_be_visible()
    expect(warning).to_be_hidden()
    site.shell(f"Match.objects.filter(pk={page.url.split('/')[-2]!r}).update(seed='ab' * 32)")
    page.reload()
    expect(warning).to_be_visible()
    expect(warning).to_contain_text("does not fit")
    expect(tick).to_be_hidden()
