from playwright.sync_api import expect

from tests.browser.players import PHONE

KEY = "[name=submission_key]"


def test_a_double_click_with_no_scripts_makes_one_guest_who_is_logged_in(site, new_page):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(f"{site.url}/games/earthquake/play/")
    page.fill("[name=name]", "Twice Over")
    box = page.locator("main form .button-primary").bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=10)
    # `wait_for_url` would fail when the second click aborts the first one's navigation.
    expect(page.locator("#hint")).to_be_visible()
    assert site.shell("print(User.objects.filter(display_name='Twice Over').count())") == "1"


def test_a_form_that_back_shows_again_has_a_new_key(site, new_page):
    page = new_page(**PHONE)
    page.goto(f"{site.url}/accounts/login/")
    used = page.input_value(KEY)
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert page.input_value(KEY) not in (used, "")
