"""In every window, all that must be read or pressed can be scrolled to, and nothing covers it."""

import json

import pytest
from playwright.sync_api import expect

from cardgames.lobby.first_match import cookie_name
from games import registry
from tests.browser.players import EDGE, biggest, offers, pick
from tests.browser.windows import (
    DESKTOP,
    LARGE_TEXT_PHONE,
    PHONE,
    WINDOWS,
    Window,
    faults_in,
    resize,
)

DEAL = """
    import json
    from tests.games.earthquake.positions import position as earthquake
    from tests.games.entropia.positions import play, position as entropia
    from tests.games.solarcards.positions import position as solarcards
    from tests.matches.playing import start
    from tests.play.pages import client_for
    from tests.play.replays.finished import finished, replay_url

    users = [User.objects.create_user(f"window-{number}") for number in range(8)]
    sets = dict.fromkeys([1, 3, 5, 7], "skeleton; elf; goblin; soldier")
    crowded = earthquake("4 wizard, 3 elf", *["wizard"] * 7, seats=8, sets=sets)
    reacting = play(entropia("void, dust", "ringed, 2 dust", turn=1), "fuse:ringed-giant")
    choosing = play(entropia("ringed, 2 dust", "", "", "", ""), "fuse:ringed-giant")
    posts = "phobos>mars titan>earth europa"
    defended = solarcards(f"io eclipse wormhole ceres | {posts}", *[f"deimos | {posts}"] * 3)
    waiting = earthquake("elf", seats=4, sets={1: "2 wizard; 2 goblin", 2: "elf"})
    ended = finished(users[0], bot="easy")
    matches = {
        "crowded": start(*users, state=crowded),
        "reaction": start(*users[:2], slug="entropia", state=reacting),
        "choice": start(*users[:5], slug="entropia", state=choosing),
        "defended": start(*users[:4], slug="solarcards", state=defended),
        "two cards": start(*users[:2], state=earthquake("elf, wizard")),
        "called away": start(*users[4:], state=waiting, clock="3d"),
        "end": ended,
    }
    start(*users[5:7], clock="live", all_come=False)
    paths = {name: match.get_absolute_url() for name, match in matches.items()}
    paths["replay"] = replay_url(ended, move=ended.last_move // 2, view="all")
    paths |= {"lesson": "/games/entropia/learn/?at=1", "home": "/", "decks": "/decks/"}
    print(json.dumps([paths, [client_for(user).cookies["sessionid"].value for user in users]]))
"""
CARD_WIDTH = "document.querySelector('#hand .card').offsetWidth"
TOLD_SIZE = """["width", "height"].map(side =>
    parseFloat(getComputedStyle(board).getPropertyValue(`--board-${side}`)))"""
# The words that are split between two lines.
BROKEN_WORDS = """parts => parts.flatMap(part => {
    const text = part.firstChild, range = new Range();
    return [...text.data.matchAll(/[a-z]+/gi)].filter(({0: word, index}) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word);
})"""


@pytest.fixture(scope="module")
def dealt(site):
    return json.loads(site.shell(DEAL))


@pytest.fixture
def visit(site, new_page, dealt):
    """Opens one of the pages in `DEAL` on a phone, as one of its users."""
    paths, logins = dealt
    page = new_page(reduced_motion="reduce")

    def open_page(name, user=0, window=PHONE):
        cookies = {cookie_name(game.slug): "1" for game in registry.current()}
        cookies["sessionid"] = logins[user]
        page.context.add_cookies(
            [{"name": key, "value": value, "url": site.url} for key, value in cookies.items()]
        )
        resize(page, window)
        page.goto(site.url + paths[name])
        return page

    return open_page


@pytest.mark.parametrize(
    "name", ["crowded", "reaction", "choice", "defended", "lesson", "end", "replay"]
)
def test_nothing_on_a_table_is_covered_or_out_of_reach(visit, name):
    page = visit(name)
    if choices := offers(page):
        expect(pick(page, biggest(choices))).to_be_visible()
    assert not [fault for window in WINDOWS for fault in faults_in(page, window)]


def test_a_button_that_becomes_ready_is_scrolled_into_sight(visit):
    page = visit("crowded", window=LARGE_TEXT_PHONE)
    page.locator("[data-pick=elf]").first.click(position=EDGE)
    expect(page.locator("#actions [data-ready]").first).to_be_in_viewport(ratio=0.98)

    visit("reaction", window=LARGE_TEXT_PHONE)
    expect(page.locator("#actions [data-ready]").first).to_be_in_viewport(ratio=0.98)


def test_no_games_name_breaks_on_the_home_page(visit):
    page = visit("home")
    for window in (Window(320, 500), PHONE, LARGE_TEXT_PHONE):
        resize(page, window)
        assert not page.locator(".tile h3").evaluate_all(BROKEN_WORDS)


def test_a_banner_and_a_warning_leave_the_readers_side_in_sight(visit):
    page = visit("called away", user=5)
    for part in ("#called", ".unreachable", "#board [role=group] >> nth=-1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.98)


def test_a_board_is_told_its_room_and_a_small_hand_grows(visit):
    page = visit("two cards")
    for window in (PHONE, DESKTOP):
        resize(page, window)
        assert page.evaluate(TOLD_SIZE) == page.evaluate("[board.offsetWidth, board.offsetHeight]")
        assert page.evaluate(CARD_WIDTH) >= 96


def test_large_text_breaks_no_word_of_a_home_row_and_keeps_the_builders_counts_apart(visit):
    page = visit("home")
    assert not faults_in(page, LARGE_TEXT_PHONE, whole=".site-header .button")
    assert not page.locator(".row-text > b").evaluate_all(BROKEN_WORDS)

    visit("decks").get_by_role("button", name="Build a deck").click()
    page.wait_for_url("**/decks/*/*/")
    assert not faults_in(page, LARGE_TEXT_PHONE, whole=".deck-counts input, .deck-dock .button")
    assert not page.locator("h1 bdi, .deck-counts label > span").evaluate_all(BROKEN_WORDS)
    counts = page.locator(".deck-counts label")
    assert counts.evaluate_all("all => all.every(each => each.scrollWidth <= each.clientWidth)")
