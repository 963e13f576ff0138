from playwright.sync_api import expect

from tests.browser import players
from tests.browser.players import PHONE


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def test_a_guest_joins_by_link_changes_browser_and_adds_a_password(site, new_page):
    host, phone, other = new_page(), new_page(**PHONE), new_page(**PHONE)
    phone.goto(players.open_table(players.sign_up(host, site, "host"), site))
    phone.get_by_label("Your name").fill("李雷")
    press(phone, "Take a seat")
    match = phone.url
    host.wait_for_url(match)
    expect(host.get_by_text("李雷 (guest)").filter(visible=True).first).to_be_visible()

    phone.goto(site.url)
    phone.get_by_role("link", name="save your private link").click()
    link = phone.input_value("#link")
    other.goto(link)
    press(other, "Carry on in this browser")
    other.get_by_role("link", name="add a password").click()
    players.fill_sign_up(other, "lei")

    other.goto(match)
    players.make_move(players.mover_first(host, other)[0])
    assert "(guest)" not in other.content()
    assert link.split("/")[-2] not in site.output


def test_a_stranger_plays_from_the_front_page_and_is_warned_on_leaving(site, new_page):
    page = new_page(**PHONE)
    page.goto(site.url)
    page.get_by_label("Your name").fill("Zoë")
    press(page, "Play now")
    page.wait_for_url("**/matches/*/")

    page.goto(site.url)
    page.get_by_role("button", name="Zoë (guest)").click()
    press(page, "Log out")
    expect(page.get_by_text("the only way back")).to_be_visible()
    press(page, "Log out")
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
