"""The fullest tables on a phone: they fit, or show what matters and that there is more."""

import json
import re

import pytest
from playwright.sync_api import expect

from cardgames.lobby.first_match import cookie_name
from games import registry
from tests.browser.checks import assert_accessible, tab_to
from tests.browser.players import PHONE, make_move, offers, wait_for_move

DEAL = """
    import json
    from games import registry
    from tests.games.earthquake.positions import position as earthquake
    from tests.games.entropia.positions import play, position as entropia
    from tests.matches.playing import start
    from tests.play.pages import client_for
    from tests.play.replays.finished import finished, replay_url

    users = [User.objects.create_user(f"crowd-{number}") for number in range(8)]

    def with_four_sets(*seats):
        sets = dict.fromkeys(seats, "skeleton; elf; goblin; soldier")
        state = earthquake("4 wizard, 3 elf", *["wizard"] * 7, seats=8, sets=sets)
        return start(*users, state=state)

    choosing = play(entropia("ringed, 2 dust", "", "", "", ""), "fuse:ringed-giant")
    matches = {
        "earthquake": with_four_sets(1, 3),
        "entropia": start(*users[:5], slug="entropia", state=choosing),
        "overfull": with_four_sets(1, 3, 5, 7),
        "roomy": start(*users[:2], state=earthquake("7 elf")),
        "banner": start(*users[:2], state=earthquake("7 elf", sets={0: "elf", 1: "wizard"})),
    }
    matches["banner"].seats.update(missed_turns=1)
    paths = {name: match.get_absolute_url() for name, match in matches.items()}
    for game in registry.current():
        match = finished(users[0], slug=game.slug, seats=game.max_seats)
        paths[f"{game.slug} replay"] = replay_url(match, move=match.last_move // 2, view="all")
    cookies = {name: morsel.value for name, morsel in client_for(users[0]).cookies.items()}
    print(json.dumps([paths, cookies]))
"""
HIDDEN_PX = "scroller.scrollHeight - scroller.clientHeight"
SMALLEST_TARGET_PX = """Math.min(...[...document.querySelectorAll(":is(#board, #hand) button")]
    .flatMap(button => [button.offsetWidth, button.offsetHeight]).filter(Boolean))"""
EDGES = """["above", "below"].filter(edge => scroller.hasAttribute(`data-more-${edge}`)).join()"""


@pytest.fixture(scope="module")
def dealt(site):
    return json.loads(site.shell(DEAL))


@pytest.fixture
def visit(site, new_page, dealt):
    """Opens one of the tables in `DEAL`, from its first seat."""
    paths, cookies = dealt
    cookies = cookies | {cookie_name(game.slug): "1" for game in registry.current()}
    page = new_page(**PHONE, reduced_motion="reduce")
    page.context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in cookies.items()])

    def open_table(name):
        page.goto(site.url + paths[name])
        return page

    return open_table


def expect_in_sight(page, name):
    side = page.locator("#board").get_by_role("group", name=re.compile(name))
    expect(side).to_be_in_viewport(ratio=0.98)


def expect_more(page, edges):
    page.wait_for_function(f"edges => {EDGES} == edges", arg=edges)


@pytest.mark.parametrize("name", ["earthquake", "entropia", "banner"])
def test_a_crowded_table_fits_with_every_card_large_enough_to_tap(visit, name):
    page = visit(name)
    assert page.evaluate(HIDDEN_PX) == 0
    assert page.evaluate(SMALLEST_TARGET_PX) >= 44


def test_an_overfull_table_shows_the_reader_and_the_mover_until_it_is_scrolled(visit):
    page = visit("overfull")
    expect_in_sight(page, "You")
    expect_more(page, "above")

    page.evaluate("scroller.scrollTop = 0")
    expect_more(page, "below")
    make_move(page)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("scroller.scrollTop") == 0

    page.set_viewport_size({"width": 360, "height": 640})
    page.reload()
    expect_in_sight(page, "You")
    while offers(page):
        make_move(page)
    expect_in_sight(page, "to move")
    expect_more(page, "above,below")


def test_a_card_on_its_way_to_the_table_is_not_marked_as_more(visit):
    page = visit("roomy")
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("""() => {
        window.marks = 0;
        new MutationObserver(() => marks++)
            .observe(scroller, { attributeFilter: ["data-more-above", "data-more-below"] });
    }""")
    make_move(page)
    page.wait_for_function("() => document.getAnimations().every(a => a.playState != 'running')")
    assert page.evaluate("marks") == 0


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_a_replay_with_every_hand_open_shows_the_reader_and_passes_axe(visit, slug):
    page = visit(f"{slug} replay")
    expect(page.locator(".shown-hand")).to_have_count(registry.get(slug).max_seats)
    expect_in_sight(page, "You")
    expect_more(page, "below" if page.evaluate(HIDDEN_PX) else "")
    # Until the end, the mover's hand is pinned over part of another.
    page.evaluate("scroller.scrollTop = scroller.scrollHeight")
    assert_accessible(page)


def test_the_keyboard_keeps_its_place_among_a_replays_hands(visit):
    page = visit("solarcards replay")
    page.locator("#hands button").first.focus()
    tab_to(page, "#happened")
    tab_to(page, "#board [data-card]:has(.card)", "Shift+Tab")
    page.keyboard.press("Home")
    wait_for_move(page, 0)
    expect(page.locator("#scroller")).to_be_focused()
