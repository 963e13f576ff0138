import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import PHONE
from tests.server import ROOT

LONG_MATCH = f"""
    import sys; sys.path.insert(0, {str(ROOT)!r})
    from tests.matches.playing import move, start
    match = start(*(User.objects.create_user(f"long-{{n}}") for n in "abcd"), slug="entropia")
    for _ in range(230):
        move(match)
    print(match.get_absolute_url())
"""


@pytest.fixture(scope="module")
def address(site):
    return site.url + site.shell(LONG_MATCH)


def test_earlier_moves_are_loaded_into_the_log_and_the_focus_stays_there(new_page, address):
    page = new_page(**PHONE)
    page.goto(address)
    page.get_by_role("button", name="Log").click()
    expect(page.locator("#log > [data-move='0']")).to_have_count(0)
    page.get_by_role("link", name="Show earlier moves").press("Enter")
    expect(page.locator("#log > li").first).to_have_attribute("data-move", "0")
    expect(page.locator("#log")).to_be_focused()


def test_without_javascript_the_log_has_pages_of_its_own(new_page, address):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(address)
    for name in ("Log", "Show earlier moves"):
        page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator("main li").first).to_have_attribute("data-move", "0")
    page.get_by_role("link", name="Show later moves").click()
    expect(page.locator("main li").last).to_have_attribute("data-move", "230")


def test_the_logs_own_page_is_accessible(new_page, address):
    page = new_page(**PHONE)
    page.goto(f"{address}log/")
    assert_accessible(page)


def test_turning_a_tablet_with_the_log_open_leaves_the_table_in_sight(new_page, address):
    page = new_page(viewport={"width": 768, "height": 1024})
    page.goto(address)
    page.get_by_role("button", name="Log").click()
    expect(page.locator("#side:popover-open")).to_be_visible()
    page.set_viewport_size({"width": 1024, "height": 768})
    expect(page.locator("#side:not(:popover-open)")).to_be_visible()
