import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import DESKTOP, PHONE, new_member, sign_up
from tests.decks.conftest import DECKS, LIMIT


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def new_deck(page, site):
    new_member(page, site, "builder")
    page.goto(f"{site.url}/decks/")
    press(page, "Build a deck")
    expect(page.locator("#total")).to_have_text("0/25")
    page.wait_for_load_state()
    return page


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_deck_is_built_by_tapping_cards(site, new_page, screen):
    page = new_deck(new_page(**screen), site)
    io = page.locator("#toggle-io")
    io.focus()
    scrolled = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(page.locator("#count-moon")).to_have_text("1/12")
    expect(page.locator("#count-moon")).to_be_in_viewport()
    expect(io).to_have_attribute("aria-pressed", "true")
    expect(io).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0

    page.get_by_role("searchbox").fill("pluto")
    expect(io).to_have_count(0)
    press(page, "Pluto")
    page.click("#toggle-pluto-planet")
    expect(page.get_by_role("status")).to_contain_text("editions of one body")
    press(page, "Look at Charon")
    expect(page.get_by_text("Orbits: Pluto")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Moons").check()
    expect(page.locator(".deck-tile")).to_have_count(1)
    assert_accessible(page)

    press(page, "Fill the rest")
    expect(page.locator("#total")).to_have_text("25/25")
    expect(page.locator("#verdict")).to_have_text("Ready to play")
    if screen is PHONE:
        press(page, "List")
    press(page, "Remove Io")
    expect(page.get_by_text("A deck needs 12 Moons, and this one has 11.")).to_be_visible()
    expect(page.locator("#contents :focus")).to_have_count(1)
    page.reload()
    expect(page.locator("#total")).to_have_text("24/25")
    expect(page.get_by_role("searchbox")).to_have_value("pluto")


def test_a_deck_is_built_within_the_limit_and_tried(site, new_page):
    page = new_deck(new_page(**PHONE), site)
    dearest = max(DECKS.pool(), key=lambda card: card.price)
    page.get_by_label("Fits").check()
    press(page, dearest.name)
    expect(page.locator("#budget")).to_contain_text(f"{LIMIT - dearest.price} left")
    expect(page.locator("#budget")).to_be_in_viewport()
    press(page, "Fill the rest")
    expect(page.locator("#verdict")).to_have_text("Ready to play")
    page.reload()
    toggle = page.locator(f"#toggle-{dearest.id}")
    shown = page.locator(".deck-tile").count()
    toggle.click()
    expect(page.locator(".deck-tile")).not_to_have_count(shown)
    toggle.click()

    press(page, "Try this deck")
    expect(page.get_by_role("status")).to_contain_text("The bots are playing")
    # The whole trial would take too long, so the test sees its first round and ends it.
    expect(page.locator(".trial-row")).to_have_count(len(DECKS.starters()))
    assert_accessible(page)
    site.shell("from cardgames.decks.models import Trial; Trial.objects.all().delete()")


def test_quick_taps_are_saved_a_stray_one_is_not_and_a_lost_one_is_reported(site, new_page):
    page = new_deck(new_page(**PHONE), site)
    taps = "cards => cards.forEach(card => document.getElementById(`toggle-${card}`).click())"
    page.evaluate(taps, ["sun", "mars", "io", "rhea", "eclipse"])
    expect(page.locator("#total")).to_have_text("5/25")

    press(page, "List")
    page.locator("#toggle-vega").evaluate("card => scrollBy(0, card.getBoundingClientRect().top)")
    page.touchscreen.tap(60, 90)
    expect(page.locator("#deck-list")).to_be_hidden()

    page.allowed_errors.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    press(page, "Titan")
    expect(page.get_by_role("status")).to_contain_text("not saved")
    page.context.set_offline(False)
    press(page, "Titan")
    expect(page.locator("#total")).to_have_text("6/25")
    expect(page.locator("#toggle-titan")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#toggle-vega")).to_have_attribute("aria-pressed", "false")


def test_a_deck_is_built_renamed_and_deleted_without_javascript(site, new_page):
    page = new_deck(new_page(java_script_enabled=False, **PHONE), site)
    page.get_by_role("radio", name="Moons").check()
    press(page, "Show")
    press(page, "Puck")
    expect(page.locator("#count-moon")).to_have_text("1/12")
    expect(page.locator("#toggle-puck")).to_be_in_viewport()
    expect(page.locator("#toggle-sun")).to_have_count(0)
    press(page, "Fill the rest")
    expect(page.locator("#verdict")).to_have_text("Ready to play")

    press(page, "Manage")
    page.get_by_label("Name", exact=True).fill("Pebbles")
    press(page, "Rename")
    expect(page.get_by_role("heading", name="Pebbles")).to_be_visible()
    press(page, "Manage")
    page.get_by_role("link", name="Delete").click()
    press(page, "Delete the deck")
    expect(page.get_by_text("You have no decks of your own yet.")).to_be_visible()


def test_a_starter_is_copied_as_text_and_a_typo_is_put_right_on_import(site, new_page):
    page = sign_up(new_page(permissions=["clipboard-read"], **PHONE), site, "importer")
    page.click(".account-button")
    page.get_by_role("link", name="Decks", exact=True).click()
    starter = DECKS.starters()[0]
    page.get_by_role("link", name=starter.name).click()
    assert_accessible(page)
    page.get_by_role("link", name="Export").click()
    press(page, "Copy")
    expect(page.get_by_text("Copied")).to_be_visible()
    text = page.evaluate("navigator.clipboard.readText()")

    page.goto(f"{site.url}/decks/solarcards/import/")
    box = page.get_by_label("Paste a list")
    box.fill("Io " * 30_000)
    assert box.evaluate("box => box.validationMessage") == "A deck list can be at most 64 KB."
    longest = max(text.splitlines()[2:], key=len)
    line = text.splitlines().index(longest) + 1
    box.fill(text.replace(longest, f"Q{longest}"))
    press(page, "Import")
    expect(page.get_by_role("alert")).to_contain_text(f"Line {line}: there is no card “Q")
    assert_accessible(page)
    box.fill(box.input_value().replace(f"Q{longest}", longest))
    press(page, "Import")
    expect(page.get_by_role("heading", name=starter.name)).to_be_visible()
    expect(page.locator("#verdict")).to_have_text("Ready to play")
