"""The table when links are slow, sockets fail, servers restart and fingers tap twice."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.players import (
    assert_same_after_a_reload,
    log_lines,
    make_move,
    move_number,
    new_member,
    offers,
    pick,
    wait_for_move,
)
from tests.server import ROOT

ONE_WIZARD = {"key": "set:wizard:1:0", "picks": ["wizard"]}
RIG = """
    import sys; sys.path.insert(0, {root!r})
    from tests.games.earthquake.positions import position
    from tests.matches.playing import start
    users = [User.objects.get(username=name) for name in {names!r}]
    print(start(*users, state=position({hand!r}, "4 goblin, 3 soldier")).get_absolute_url())
"""
COUNT_STAGINGS = """() => new MutationObserver(changes => {
    const {dataset} = document.documentElement;
    const begun = changes.filter(({oldValue}) => oldValue === null).length;
    dataset.stagings = Number(dataset.stagings ?? 0) + begun;
}).observe(match, {attributeFilter: ["data-staging"], attributeOldValue: true})"""


class Wire:
    """Stands between a page and its sockets, and passes only what it is told to."""

    def __init__(self, page):
        self.passes_up = self.passes_down = lambda frame: True
        self.held = []
        page.route_web_socket("**/socket/**", self._connect)

    def _connect(self, browser):
        server = browser.connect_to_server()
        browser.on_message(lambda frame: self._carry(frame, self.passes_up, server))
        server.on_message(lambda frame: self._carry(frame, self.passes_down, browser))

    def _carry(self, frame, passes, to):
        if passes(frame):
            to.send(frame)
        else:
            self.held.append((to, frame))

    def release(self):
        self.passes_up = self.passes_down = lambda frame: True
        for to, frame in self.held:
            to.send(frame)


@pytest.fixture
def seated(new_page):
    """Mina is to play. Each page has a `wire`, and its socket has answered."""

    def seat(site, hand="4 wizard, 3 elf"):
        pages = [new_page(), new_page()]
        for page, name in zip(pages, ("mina", "omar"), strict=True):
            page.wire = Wire(page)
            new_member(page, site, name)
        path = site.shell(RIG.format(root=str(ROOT), names=[p.name for p in pages], hand=hand))
        for page in pages:
            page.goto(site.url + path)
        for page in pages:
            expect(page.locator(".dot-online")).to_have_count(2)
        return pages

    return seat


def one_wizard(_offers):
    return ONE_WIZARD


def test_a_page_that_wakes_is_current_within_three_seconds(site, seated):
    mina, omar = seated(site)
    omar.wire.passes_down = lambda frame: False
    make_move(mina, one_wizard)
    omar.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_move(omar, 1, timeout=3000)
    omar.wire.release()
    make_move(mina, one_wizard)
    wait_for_move(omar, 2)
    assert_same_after_a_reload(omar)


def test_coming_back_with_back_shows_the_current_table(site, seated):
    mina, omar = seated(site)
    omar.get_by_role("link", name="Home").click()
    make_move(mina, one_wizard)
    omar.go_back()
    wait_for_move(omar, 1, timeout=3000)
    assert_same_after_a_reload(omar)


def test_a_restart_shows_as_reconnecting_and_a_move_made_meanwhile_arrives(own_site, seated):
    mina, omar = pages = seated(own_site)
    for page in pages:
        page.allowed_errors += ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket"]
    make_move(mina, one_wizard)
    own_site.kill()
    expect(omar.get_by_text("Reconnecting…")).to_be_visible()
    pick(mina, ONE_WIZARD).click()
    own_site.start()
    for page in pages:
        wait_for_move(page, 2)
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        assert_same_after_a_reload(page)


@pytest.mark.parametrize("lost", [["passes_up", "passes_down"], ["passes_down"]], ids="+".join)
def test_when_socket_traffic_is_dropped_a_move_counts_once_and_the_page_keeps_up(
    site, seated, lost
):
    mina, omar = seated(site)
    for direction in lost:
        setattr(mina.wire, direction, lambda frame: False)
    make_move(mina, one_wizard)
    assert move_number(mina) == 1
    make_move(mina, one_wizard)
    wait_for_move(omar, 2)
    make_move(omar)
    wait_for_move(mina, 3)
    assert_same_after_a_reload(mina)


def test_a_socket_that_answers_but_hears_of_no_moves_still_keeps_up(site, seated):
    mina, omar = seated(site)
    omar.wire.passes_down = lambda frame: frame.startswith("{")
    make_move(mina, one_wizard)
    wait_for_move(omar, 1)
    assert "played 1 Wizard" in log_lines(omar)[-1]


def test_a_double_tap_on_a_slow_link_and_a_second_tab_spend_one_play(site, seated):
    mina, _omar = seated(site)
    other_tab = mina.context.new_page()
    Wire(other_tab).passes_down = lambda frame: False
    other_tab.route(re.compile(r"/matches/\w+/\?after"), lambda unanswered: None)
    other_tab.goto(mina.url)
    late = pick(other_tab, ONE_WIZARD)

    mina.wire.passes_up = lambda frame: False
    pick(mina, ONE_WIZARD).dblclick()
    mina.wire.release()
    wait_for_move(mina, 1)
    late.click()
    expect(other_tab.locator("#message")).to_contain_text("played once already")
    mina.reload()
    assert move_number(mina) == 1
    assert ONE_WIZARD in offers(mina)


def test_a_second_click_does_not_press_the_button_that_appears_under_it(site, seated):
    mina, _omar = seated(site, "time-warp, 4 wizard")
    warp = pick(mina, {"key": "special:time-warp", "picks": ["time-warp"]})
    box = warp.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    mina.clock.install()
    mina.clock.pause_at(time.time() + 1)
    mina.mouse.click(*spot)
    expect(mina.get_by_role("button", name="End turn")).to_be_visible()
    mina.clock.run_for(200)
    mina.mouse.click(*spot)
    expect(mina.locator("#move")).to_have_attribute("aria-busy", "false")
    assert move_number(mina) == 1
    mina.clock.run_for(400)
    mina.mouse.click(*spot)
    mina.clock.resume()
    wait_for_move(mina, 2)


def test_a_redraw_keeps_picked_cards_focus_and_an_open_pile(site, seated):
    mina, omar = seated(site)
    pick(omar, {"key": "", "picks": ["goblin", "goblin"]})
    omar.click("#eq-discard")
    make_move(mina, one_wizard)
    make_move(mina, one_wizard)
    wait_for_move(omar, 2)
    expect(omar.get_by_role("heading", name="Discard pile")).to_be_visible()
    expect(omar.locator("#eq-discard")).to_be_focused()
    omar.get_by_role("button", name="Close").click()
    expect(omar.locator("#actions .button:visible")).to_have_text(["Play 2 Goblins · 2 × 2 = 4"])


def test_a_move_leaves_other_cards_alone_and_a_second_score_is_staged_too(site, seated):
    mina, omar = seated(site)
    card = omar.query_selector(".eq-pile .card")
    omar.evaluate(COUNT_STAGINGS)
    for score in (1, 2):
        make_move(mina, one_wizard)
        expect(omar.locator("html")).to_have_attribute("data-stagings", str(score))
    assert card.evaluate("card => card.isConnected")
    expect(omar.locator("#eq-score-0")).to_have_text("3")


def test_a_screen_reader_hears_at_once_that_the_opponent_used_a_hint(site, seated):
    mina, omar = seated(site)
    mina.get_by_role("button", name="Ask for a hint").click()
    expect(omar.locator("#announcer")).to_have_text(f"{mina.name} used a hint.")


def test_a_move_is_not_staged_again_when_its_player_goes_offline(site, seated):
    mina, omar = seated(site)
    omar.evaluate(COUNT_STAGINGS)
    make_move(mina, one_wizard)
    expect(omar.locator("html")).to_have_attribute("data-stagings", "1")
    mina.goto(site.url)
    expect(omar.locator("#presence-0 .dot")).to_have_attribute("aria-label", "offline")
    expect(omar.locator("html")).to_have_attribute("data-stagings", "1")
