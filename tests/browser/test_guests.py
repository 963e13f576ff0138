from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser import players
from tests.browser.checks import assert_accessible
from tests.browser.players import PHONE
from tests.server import wait_until


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def test_a_guest_joins_by_link_changes_browser_and_adds_a_password(site, new_page):
    host, phone, other = new_page(), new_page(**PHONE), new_page(**PHONE)
    phone.goto(players.open_table(players.new_member(host, site, "host"), site))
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


def test_a_guest_in_tokyo_has_local_times_and_the_way_back_on_the_first_page(site, new_page):
    host = players.new_member(new_page(), site, "host")
    guest = new_page(**PHONE, timezone_id="Asia/Tokyo")
    guest.goto(players.open_table(host, site, choose=["3 days"]))
    host.fill("#chat-box", "Welcome")
    host.press("#chat-box", "Enter")
    expect(host.locator(".chat-line")).to_have_count(1)
    guest.get_by_label("Your name").fill("Aiko")
    press(guest, "Take a seat")
    host.wait_for_url(guest.url)
    host.fill("#chat-box", "Good luck")
    host.press("#chat-box", "Enter")

    expect(guest.locator(".chat-line time")).to_have_count(2)
    for time in guest.locator(".chat-line time").all():
        sent = datetime.fromisoformat(time.get_attribute("datetime"))
        assert time.text_content().endswith(f"{sent.astimezone(ZoneInfo('Asia/Tokyo')):%H:%M}")
    assert_accessible(guest)
    # The match's page is the only one that she has seen since she sat down.
    wait_until(lambda: 'data-zone="Asia/Tokyo"' in guest.request.get(site.url).text())
    guest.get_by_role("link", name="save your private link").click()
    expect(guest.get_by_label("Your private link")).to_be_visible()
