from playwright.sync_api import expect

from tests.browser.players import DESKTOP, PHONE, sign_up


def test_a_guest_joins_by_the_link_and_the_organisers_open_page_keeps_up(site, new_page):
    mina, sam = sign_up(new_page(**DESKTOP), site, "mina"), new_page(**PHONE)
    mina.get_by_role("link", name="Clubs", exact=True).click()
    mina.get_by_label("The club’s name").fill("The Owls")
    mina.get_by_role("button", name="Start the club").click()
    mina.get_by_role("button", name="QR code").click()
    sam.goto(mina.input_value("#link"))
    sam.get_by_label("Your name").fill("Owlet")
    sam.get_by_role("button", name="Join as a guest").click()
    expect(mina.get_by_text("1 person has joined you")).to_be_visible()
    expect(mina.get_by_role("heading", name="Scan to join")).to_be_visible()
    expect(sam.get_by_role("link", name="who is online")).to_be_visible()
    sam.get_by_role("button", name="Hello!").click()
    expect(mina.locator(".chat-text")).to_have_text("Hello!")
