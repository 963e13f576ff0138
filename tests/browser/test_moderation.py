from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, tab_to
from tests.browser.players import (
    DESKTOP,
    PASSWORD,
    PHONE,
    new_match,
    new_member,
    open_table,
    take_seat,
)

PROMOTE = """
    user = User.objects.get(username="{name}")
    user.is_staff = True
    user.save()
    user.groups.add(Group.objects.get(name="Moderators"))
"""


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def log_in_again(page, site):
    page.goto(f"{site.url}/accounts/login/")
    page.fill("[name=login]", page.name)
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    expect(page.locator(".account-button")).to_be_visible()


def say(page, text):
    page.fill("#chat-box", text)
    page.press("#chat-box", "Enter")


def test_a_line_is_reported_and_its_sender_muted_banned_and_forgiven(site, new_page):
    mina, milo = (new_member(new_page(**PHONE), site, name) for name in ("mina", "milo"))
    omar = new_member(new_page(**DESKTOP), site, "omar")
    # A banned player's open page learns of the ban by being refused.
    omar.allowed_errors += ["403"]
    site.shell(PROMOTE.format(name=milo.name))
    log_in_again(milo, site)
    new_match(site, mina, omar)
    mina.click(".bar-log")
    say(mina, "Good luck!")
    expect(omar.locator(".chat-text")).to_have_count(1)
    say(omar, "You play like a turnip")

    tap(mina, "Report this message", "link")
    assert_accessible(mina)
    tap(mina, "Insults or harassment")
    expect(mina.locator("#report-answer")).to_contain_text("Thank you")
    mina.locator("#report-sheet").get_by_role("button", name="Close").click()

    milo.goto(f"{site.url}/admin/")
    milo.get_by_role("link", name=f"{omar.name}: Insults").click()
    expect(milo.locator(".evidence .case-words")).to_contain_text(["Good luck!", "turnip"])
    # Enter on the box must not choose a ruling.
    milo.press("[name=hide]", "Enter")
    tab_to(milo, "[value=mute]")
    with milo.expect_navigation():
        milo.keyboard.press("Enter")
    expect(mina.locator(".chat-text")).to_have_text(["Good luck!"])
    expect(omar.locator("#chat-mute")).to_contain_text("muted you until")
    expect(omar.locator("#chat-box")).to_be_hidden()

    milo.goto(f"{site.url}/admin/accounts/user/?q={omar.name}")
    tap(milo, omar.name, "link")
    tap(milo, "See their record, or sanction them", "link")
    sanctions_page = milo.url
    milo.fill("[name=reason]", "Play on, please")
    tap(milo, "Warn")
    expect(omar.locator("#warning")).to_contain_text("Play on, please")
    assert_accessible(omar)
    omar.get_by_role("button", name="I understand").press("Enter")
    expect(omar.locator("#warning")).to_be_hidden()
    expect(omar.locator("#scroller")).to_be_focused()

    milo.goto(sanctions_page)
    milo.fill("[name=reason]", "Stalling out of spite")
    tap(milo, "Ban")
    expect(omar.locator("h1")).to_have_text("You are banned")
    expect(omar.locator(".sanction").first).to_contain_text("Stalling out of spite")
    assert_accessible(omar)
    omar.get_by_role("link", name="Appeal").first.click()
    omar.fill("[name=text]", "My train went into a tunnel.")
    tap(omar, "Send my appeal")
    expect(omar.locator(".sanction").first).to_contain_text("waiting for a moderator")

    # Milo imposed the ban, so its appeal is for a colleague.
    nora = new_member(new_page(**PHONE), site, "nora")
    site.shell(PROMOTE.format(name=nora.name))
    log_in_again(nora, site)
    nora.goto(f"{site.url}/admin/")
    nora.locator(".queues").get_by_role("link", name=f"Ban: {omar.name}").click()
    nora.fill("[name=reason]", "We believe you.")
    tap(nora, "Lift the sanction")
    expect(nora.locator(".messagelist")).to_contain_text("The appeal is answered")
    expect(omar.locator("h1")).to_have_text("Your standing", timeout=15_000)
    omar.goto(f"{site.url}/inbox/")
    expect(omar.locator("main")).to_contain_text("has lifted a sanction")
    mina.goto(f"{site.url}/inbox/")
    expect(mina.locator("main")).to_contain_text(f"agreed with your report about {omar.name}")


def test_a_threat_is_reported_after_its_author_blocks(site, new_page):
    omar, mina = (new_member(new_page(**PHONE), site, name) for name in ("omar", "mina"))
    mina.allowed_errors += ["403"]
    take_seat(mina, open_table(omar, site, seats=3))
    omar.fill("#chat-box", "I know where you live")
    omar.press("#chat-box", "Enter")
    expect(mina.locator(".chat-text")).to_have_count(1)
    omar.goto(f"{site.url}/players/{mina.name}/")
    omar.click("#block")
    omar.click("#block-sheet .button-danger")
    mina.get_by_role("link", name="Report a message").click()
    assert_accessible(mina)
    mina.get_by_role("link", name="Report this message").click()
    mina.get_by_role("button", name="Insults or harassment").click()
    expect(mina.locator("main")).to_contain_text("Thank you")
