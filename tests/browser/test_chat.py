import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PHONE,
    make_move,
    move_number,
    mover_first,
    new_match,
    new_member,
    offers,
    open_table,
    pick,
    take_seat,
    wait_for_move,
)

AWKWARD = [
    "w" * 300,
    "\u202eמה נשמע?",
    "Z" + "\u0301\u0316" * 120,
    "👩\u200d👩\u200d👧 <b>hi</b>",
]
FILL = """
    room = Room.objects.get(members__user__username="{name}")
    author = User.objects.get(username="{name}")
    long_ago = "2020-01-01T12:00Z"
    Line.objects.bulk_create(
        Line(room=room, number=n, author=author, text=f"old {{n}}", sent_at=long_ago)
        for n in range(1, 71)
    )
    Room.objects.filter(pk=room.pk).update(last_number=70)
"""


@pytest.fixture
def pair(site, new_page):
    """Starts a match between two pages with these options."""

    def start(first=DESKTOP, second=DESKTOP, slug="earthquake"):
        mina = new_member(new_page(**first), site, "mina")
        omar = new_member(new_page(**second), site, "omar")
        new_match(site, mina, omar, slug=slug)
        return mina, omar

    return start


def write(page, text):
    page.fill("#chat-box", text)
    page.press("#chat-box", "Enter")


def lines(page):
    return page.locator(".chat-text")


def test_talk_at_the_table_carries_into_the_match_with_its_draft(site, new_page):
    mina, omar = (new_member(new_page(**PHONE), site, name) for name in ("mina", "omar"))
    take_seat(omar, open_table(mina, site, seats=3))
    write(mina, "Shall we start?")
    expect(lines(omar)).to_have_text(["Shall we start?"])
    assert_accessible(omar)
    omar.fill("#chat-box", "Wait for In")
    mina.click("#start")
    omar.wait_for_url("**/matches/*/")
    expect(lines(omar)).to_have_text(["Shall we start?"])
    expect(omar.locator("#chat-box")).to_have_value("Wait for In")


def test_a_phone_peeks_at_a_line_and_counts_it_until_it_is_read(pair):
    mina, omar = pair(second=PHONE)
    hand, count = omar.locator("#hand").bounding_box(), omar.locator(".bar [data-chat-unread]")
    mina.get_by_role("button", name="Good luck!").click()
    expect(omar.locator("#chat-peek")).to_have_text(f"{mina.name} Good luck!")
    peek = omar.locator("#chat-peek").bounding_box()
    assert peek["y"] + peek["height"] < hand["y"]
    assert omar.locator("#hand").bounding_box() == hand
    expect(omar.locator("#chat-announcer")).to_have_text(f"{mina.name} Good luck!")
    omar.reload()
    expect(count).to_have_text("1")
    with omar.expect_response("**/read/"):
        omar.get_by_role("button", name="Chat and log").click()
    assert_accessible(omar)
    omar.get_by_role("radio", name="Log").check()
    expect(omar.locator(".log")).to_be_visible()
    omar.reload()
    expect(count).to_be_hidden()


def test_moves_and_lines_leave_typing_scrolling_and_picks_alone(site, pair):
    mover, waiter = mover_first(*pair())
    site.shell(FILL.format(name=mover.name))
    waiter.reload()
    waiter.get_by_role("link", name="Earlier messages").click()
    expect(lines(waiter)).to_have_count(70)
    for card in waiter.locator("#hand [data-pick]").all()[:2]:
        card.click(position={"x": 12, "y": 24})
    picked = waiter.locator("#hand [aria-pressed=true]").count()
    waiter.fill("#chat-box", "half a mess")
    waiter.press("#chat-box", "ArrowLeft")
    reading = waiter.get_by_text("old 30", exact=True)
    reading.scroll_into_view_if_needed()
    place = reading.bounding_box()
    write(mover, "your go soon")
    expect(lines(waiter)).to_have_count(71)
    assert waiter.locator("#hand [aria-pressed=true]").count() == picked > 0
    make_move(mover)
    wait_for_move(waiter, move_number(mover))
    assert reading.bounding_box() == pytest.approx(place, abs=1)
    waiter.keyboard.type("!")
    expect(waiter.locator("#chat-box")).to_have_value("half a mes!s")
    waiter.get_by_role("button", name="New messages").click()
    expect(lines(waiter).last).to_be_in_viewport()


def test_keys_in_the_chat_neither_confirm_a_move_nor_cut_a_composition_short(pair):
    mover, _waiter = mover_first(*pair())
    button = pick(mover, offers(mover)[0])
    mover.focus("#chat-box")
    keys = mover.context.new_cdp_session(mover)
    enter = {"type": "keyDown", "key": "Enter", "text": "\r"}
    keys.send("Input.imeSetComposition", {"text": "にほん", "selectionStart": 3, "selectionEnd": 3})
    keys.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 13})
    keys.send("Input.insertText", {"text": "日本"})
    # Safari sends this after the composition has ended.
    keys.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 229})
    mover.keyboard.insert_text("語")
    for key in ("Escape", "Enter", "Enter"):
        mover.keyboard.press(key)
    expect(lines(mover)).to_have_text(["日本語"])
    expect(button).to_be_visible()
    assert move_number(mover) == 0


def test_a_double_tap_or_a_retry_makes_one_line_and_a_refusal_keeps_the_text(pair):
    mina, omar = pair()
    mina.allowed_errors += ["ERR_FAILED", "422"]
    send = mina.get_by_role("button", name="Send")
    mina.route("**/say/", lambda route: (route.fetch(), route.abort()), times=1)
    mina.fill("#chat-box", "once")
    send.click()
    expect(mina.locator("#chat-problem")).to_contain_text("may not have been sent")
    expect(mina.locator("#chat-box")).to_have_value("once")
    send.dblclick()
    mina.get_by_role("button", name="Hello!").dblclick()
    write(mina, "x" * 501)
    expect(mina.locator("#chat-problem")).to_contain_text("up to 500 characters")
    expect(mina.locator("#chat-box")).to_have_value("x" * 501)
    write(mina, "last")
    expect(lines(omar)).to_have_text(["once", "Hello!", "last"])


def test_awkward_text_stays_inside_its_line(pair):
    mina, _omar = pair()
    for text in AWKWARD:
        write(mina, text)
    expect(lines(mina)).to_have_text([text.lstrip("\u202e") for text in AWKWARD])
    expect(lines(mina).nth(1)).to_have_css("direction", "rtl")
    assert lines(mina).evaluate_all("all => all.every(p => p.scrollWidth <= p.clientWidth)")
    assert mina.evaluate("document.documentElement.scrollHeight") == 720
    expect(mina.locator(".log")).to_be_in_viewport(ratio=1)
    assert_accessible(mina)


def draw(choices):
    return next(offer for offer in choices if offer["key"] == "draw")


def test_a_game_won_by_talk_keeps_the_latest_line_beside_the_cards(pair):
    mina, omar = pair(second=PHONE, slug="entropia")
    write(mina, "Will you stop her?")
    expect(omar.locator("#chat-latest")).to_have_text(f"{mina.name} Will you stop her?")
    assert_accessible(omar)
    yes = omar.locator(".chat-strip").get_by_role("button", name="Say “Yes”")
    if offers(mina):
        make_move(mina, draw)
    expect(omar.locator("#action-draw")).to_be_visible()
    expect(yes).to_be_hidden()
    make_move(omar, draw)
    yes.tap()
    expect(lines(mina).last).to_have_text("Yes")
    omar.tap("#chat-answer")
    expect(omar.locator("#chat-box")).to_be_focused()
    omar.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", {value: 330});
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    box = omar.locator("#chat-box").bounding_box()
    assert 0 < box["y"] < 330 - box["height"]


def test_a_block_clears_its_makers_open_page_at_once(site, pair):
    mina, omar = pair()
    write(mina, "hers")
    expect(lines(omar)).to_have_count(1)
    write(omar, "his")
    expect(lines(mina)).to_have_count(2)
    profile = mina.context.new_page()
    profile.goto(f"{site.url}/players/{omar.name}/")
    profile.click("#block")
    profile.click("#block-sheet .button-danger")
    expect(lines(mina)).to_have_text(["hers"])
    write(omar, "his, since")
    expect(lines(omar)).to_have_text(["hers", "his", "his, since"])


def test_lines_arrive_without_a_socket(pair):
    mina, omar = pair()
    omar.route_web_socket("**/socket/**", lambda socket: None)
    omar.reload()
    write(omar, "can you hear me")
    expect(lines(omar)).to_have_count(1)
    write(mina, "yes")
    expect(lines(omar)).to_have_text(["can you hear me", "yes"])


def test_the_chat_works_without_javascript(pair, new_page):
    mover, waiter = mover_first(*pair())
    plain = new_page(java_script_enabled=False, storage_state=waiter.context.storage_state())
    plain.goto(waiter.url)
    plain.get_by_role("link", name="Write a message").click()
    write(plain, "no scripts here")
    expect(lines(mover)).to_have_text(["no scripts here"])
    expect(plain.locator("meta[http-equiv=refresh]")).to_have_count(0)
    plain.get_by_role("link", name="Back to the table").click()
    expect(plain).to_have_url(waiter.url)
