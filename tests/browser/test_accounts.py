import pytest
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


def assert_fit_for_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], page.url
    assert_accessible(page)


def test_a_newcomer_fails_a_login_signs_up_and_lands_where_they_were_going(site, new_page):
    page = new_page(viewport=PHONE)
    page.goto(f"{site.url}/settings/")
    page.get_by_label("Name").fill("newcomer")
    page.get_by_label("Password").fill("a guess")
    press(page, "Log in")
    expect(page.get_by_text("do not match")).to_be_visible()
    assert_fit_for_a_phone(page)

    page.get_by_role("link", name="New here?").click()
    page.get_by_label("Name").fill("newcomer")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Show")
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    assert_fit_for_a_phone(page)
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
        """form => [1, 2].map(() => form.dispatchEvent(new Event("submit", {cancelable: true})))"""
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


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_account_pages_are_accessible(site, new_page, scheme):
    page = new_page(viewport=PHONE, color_scheme=scheme)
    page.allowed_errors.append("status of 404")
    sign_up(page, site, f"reader-{scheme}")
    for path in ("email", "password/change", "password/reset", "logout", "missing"):
        page.goto(f"{site.url}/accounts/{path}/")
        assert_fit_for_a_phone(page)
    press(page, f"reader-{scheme}")
    assert_fit_for_a_phone(page)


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

    player.goto(host.locator(".reset-link").inner_text())
    assert_fit_for_a_phone(player)
    player.get_by_label("New password").fill("nine purple otters")
    press(player, "Save it and log in")
    expect(player.get_by_role("button", name="forgetful")).to_be_visible()
