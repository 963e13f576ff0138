"""How Chromium draws right-to-left names, and counts what is typed."""

from playwright.sync_api import expect

from tests.browser.players import (
    PHONE,
    mover_first,
    new_member,
    open_table,
    sign_up,
    start_match,
)

NAME = "שרה בת אברהם המלכה הגדולה מאוד"
# Where the first letter of each text is drawn in an element, from the element's left edge.
PLACES = """(element, texts) => texts.map(text => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(text));
    const range = new Range(), start = walker.currentNode.data.indexOf(text);
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + 1);
    return range.getBoundingClientRect().left - element.getBoundingClientRect().left;
})"""


def match_with_guest(site, new_page, name):
    mina, guest = sign_up(new_page(**PHONE), site, "mina"), new_page(**PHONE)
    guest.goto(open_table(mina, site, choose=["3 days"]))
    guest.get_by_label("Your name").fill(name)
    guest.get_by_label("Your name").press("Enter")
    mina.wait_for_url("**/matches/*/")
    return mina


def test_a_guest_with_a_right_to_left_name_is_marked_after_it(site, new_page):
    mina = match_with_guest(site, new_page, "שרה")
    plate = mina.locator(".nameplate-name:visible", has_text="שרה").first
    name, guest = plate.evaluate(PLACES, ["שרה", "(guest)"])
    assert name < guest


def test_a_right_to_left_name_comes_before_the_time_left_on_the_home_page(site, new_page):
    players = [sign_up(new_page(**PHONE), site, name) for name in ("sara", "sari")]
    for page, name in zip(players, ("שרה", "שרי"), strict=True):
        page.goto(f"{site.url}/settings/")
        page.get_by_label("Display name").fill(name)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    start_match(site, *players, choose=["3 days"])
    _mover, waiting = mover_first(*players)
    waiting.goto(site.url)
    places = waiting.get_by_text("Waiting for").evaluate(PLACES, ["Waiting", "שר", "·", "2d"])
    assert places == sorted(places)


def test_a_long_right_to_left_name_is_cut_at_its_end(site, new_page):
    mina = match_with_guest(site, new_page, NAME)
    plate = mina.locator(".nameplate-name:visible", has_text="שרה").first
    # In one step, since a redraw would take the width away again.
    narrowed = f"(plate, texts) => (plate.style.width = '80px', ({PLACES})(plate, texts))"
    first, last = plate.evaluate(narrowed, ["שרה", "מאוד"])
    assert last < 0 < first < 80


def test_a_box_takes_as_many_characters_as_the_server_and_says_when_it_has_more(site, new_page):
    mina = new_member(new_page(**PHONE), site, "mina")
    mina.goto(f"{site.url}/settings/")
    box = mina.get_by_label("Display name")
    box.fill("🚀" * 41)
    expect(box).to_have_js_property(
        "validationMessage", "This can have up to 40 characters, and it has 41."
    )
    box.fill("🚀" * 40)
    with mina.expect_navigation():
        box.press("Enter")
    expect(mina.locator(".account-button")).to_have_text("🚀" * 40)
