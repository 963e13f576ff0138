import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.conftest import PASSWORD

PHONE = {"width": 360, "height": 740}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_up(page, site, name):
    page.goto(f"{site.url}/accounts/signup/?next=/settings/")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")
    expect(page).to_have_url(f"{site.url}/settings/")


def test_a_newcomer_fails_a_login_signs_up_and_lands_where_they_were_going(site, new_page):
    page = new_page(viewport=PHONE)
    page.goto(f"{site.url}/settings/")
    page.get_by_label("Name").fill("newcomer")
    page.get_by_label("Password").fill("a guess")
    press(page, "Log in")
    expect(page.get_by_text("do not match")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="New here?").click()
    page.get_by_label("Name").fill("newcomer")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Show")
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    press(page, "Sign up")
    expect(page).to_have_url(f"{site.url}/settings/")


def test_the_first_mistake_takes_the_focus(site, new_page):
    page = new_page(viewport=PHONE)
    page.goto(f"{site.url}/accounts/signup/")
    page.get_by_label("Name").fill("hasty")
    page.get_by_label("Password", exact=True).fill("short")
    press(page, "Sign up")
    expect(page.get_by_label("Password", exact=True)).to_be_focused()


def test_a_double_tap_sends_a_form_once(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/accounts/signup/")
    sent = page.locator("main form").evaluate(
        """form => [1, 2].map(
            () => form.dispatchEvent(new Event("submit", {bubbles: true, cancelable: true})))"""
    )
    assert sent == [True, False]


def test_the_menu_fits_a_long_name_and_logs_out_without_javascript(site, new_page):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    sign_up(page, site, "W" * 30)
    button = page.get_by_role("button", name="W" * 30)
    box = button.bounding_box()
    assert box["x"] + box["width"] <= PHONE["width"]
    button.click()
    press(page, "Log out")
    expect(page.get_by_text("You are logged out.")).to_be_visible()


def test_the_menu_leads_by_keyboard_to_the_settings_and_back(site, new_page):
    page = new_page(viewport=PHONE, color_scheme="dark")
    sign_up(page, site, "typist")
    page.goto(site.url)
    page.get_by_role("button", name="typist").press("Enter")
    assert_accessible(page)
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Close")).to_be_focused()
    page.get_by_role("link", name="Settings").press("Enter")
    for setting in ("Notices", "Vacation", "Password", "E-mail address"):
        page.get_by_role("link", name=re.compile(f"^{setting}")).press("Enter")
        page.get_by_role("link", name="Back").press("Enter")
        expect(page).to_have_url(f"{site.url}/settings/")


def test_the_host_makes_a_reset_link_in_the_admin_and_a_player_uses_it(site, new_page):
    site.shell(f"""
        User.objects.create_superuser("keyholder", password="{PASSWORD}")
        User.objects.create_user("forgetful", password="long forgotten")
    """)
    host, player = new_page(), new_page(viewport=PHONE)
    host.goto(f"{site.url}/admin/accounts/user/?q=forgetful")
    host.get_by_label("Name").fill("keyholder")
    host.get_by_label("Password").fill(PASSWORD)
    press(host, "Log in")
    host.get_by_role("link", name="forgetful").click()
    press(host, "Make a password reset link")

    player.goto(host.locator(".link-to-send").inner_text())
    assert_accessible(player)
    player.get_by_label("New password").fill("nine purple otters")
    press(player, "Save it and log in")
    expect(player.get_by_role("button", name="forgetful")).to_be_visible()
