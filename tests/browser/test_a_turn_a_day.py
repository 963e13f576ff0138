"""Two friends who are never on the site together, and a server that keeps restarting."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import DESKTOP, PHONE, fill_sign_up, make_move, offers
from tests.notifications.fake_services import MailServer, links_in
from tests.server import wait_until
from tests.time_travel_server import AgingServer


@pytest.fixture
def post(browser):
    with MailServer() as smtp, AgingServer({"CARDGAMES_EMAIL_URL": smtp.url}) as site:
        yield site, smtp


def open_mail(page, smtp, subject):
    """Taps the first link in the mail with this subject, once it has come."""

    def arrived():
        return [m for m in smtp.received if m["To"] == page.address and subject in m["Subject"]]

    mail = wait_until(arrived, lambda: smtp.subjects)[0]
    smtp.received.remove(mail)
    page.goto(links_in(mail)[0])


def join_with_an_address(page, site, smtp, name):
    page.address = f"{name}@example.org"
    page.goto(f"{site.url}/accounts/signup/")
    page.fill("[name=email]", page.address)
    fill_sign_up(page, name)
    open_mail(page, smtp, "Confirm")
    page.get_by_role("button", name="Confirm my address").click()
    return page


def take_turn_and_leave(page):
    while offers(page):
        make_move(page)
    page.goto("about:blank")


def test_an_offline_friend_is_invited_takes_a_turn_and_you_hear_of_it(post, new_page):
    site, smtp = post
    mina = join_with_an_address(new_page(**DESKTOP), site, smtp, "mina")
    omar = join_with_an_address(new_page(**PHONE), site, smtp, "omar")
    mina.goto(f"{site.url}/friends/")
    omar.goto(mina.input_value("#link"))
    with omar.expect_navigation():
        omar.get_by_role("button", name="Become friends").click()
    omar.goto("about:blank")

    mina.get_by_role("link", name=f"Challenge {omar.name}").click()
    mina.get_by_role("link", name="Play Earthquake").click()
    mina.get_by_text("3 days", exact=True).click()
    mina.get_by_role("button", name="Open the table").click()
    expect(mina.get_by_text("3 days a turn")).to_be_visible()
    mina.goto("about:blank")
    site.restart_after(hours=9)

    open_mail(omar, smtp, "invites you")
    omar.get_by_role("button", name="Take a seat").click()
    omar.wait_for_url("**/matches/*/")
    table = omar.url
    if not offers(omar):
        mina.goto(table)
        take_turn_and_leave(mina)
        omar.wait_for_selector("#match[data-my-move]")
    expect(omar.get_by_role("timer")).to_contain_text("2d 23h")
    assert_accessible(omar)
    take_turn_and_leave(omar)
    site.restart_after(hours=9)

    open_mail(mina, smtp, "your turn")
    assert mina.url == table
    expect(mina.locator("#recap")).to_contain_text(f"{omar.name} played")
    assert offers(mina)
    mina.goto("about:blank")
