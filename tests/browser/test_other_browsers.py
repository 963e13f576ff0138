"""A whole match of each game, played by tapping in Firefox and in WebKit."""

import os

import pytest
from selenium.webdriver import Keys

from games import registry
from tests.browser import drivers
from tests.browser.plugin import HOW_TO_GET_THE_OTHERS, NO_OTHER_BROWSER
from tests.browser.relay import Relay
from tests.browser.selenium_player import Player
from tests.browser.short_matches import seed_text, short_match
from tests.browser.tables_with_chat import TableWithChat

BROWSERS = {
    "firefox": (drivers.firefox, drivers.firefox_programs),
    "webkit": (drivers.webkit, drivers.webkit_programs),
}
COUNT_BEATS = """window.beatsShown = 0;
    const stage = document.getElementById("stage");
    const isShown = () => stage.offsetHeight > 0 && stage.children.length > 0;
    new MutationObserver(() => window.beatsShown += isShown())
        .observe(stage, {childList: true})"""


@pytest.fixture
def relay(site):
    with Relay(site) as relay:
        yield relay


@pytest.fixture(params=BROWSERS)
def player(request, relay, tmp_path):
    start, programs = BROWSERS[request.param]
    if not all(programs()):
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(f"CI must run these, but {NO_OTHER_BROWSER}.\n{HOW_TO_GET_THE_OTHERS}")
        pytest.skip(NO_OTHER_BROWSER)
    with start(tmp_path) as driver:
        yield Player(driver)


def say(player, text):
    is_in_a_sheet = not player.shown("#chat-box")
    player.tap_until(".bar-log", lambda: player.shown("#chat-box"))
    player.shown("#chat-box").send_keys(text, Keys.ENTER)
    player.wait_for(".chat-mine", text)
    if is_in_a_sheet:
        player.tap_until(".side-head button", lambda: not player.shown("#chat-box"))


def play(player, table, moves):
    for move in moves:
        if move.seat == 0:
            player.play(move.action)
        else:
            before = player.move_number
            table.move(1, move.action)
            player.wait_for(f"#match[data-number='{before + 1}']")


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_a_match_is_won_by_tapping_with_chat_and_a_lost_connection(site, relay, player, slug):
    moves = short_match(slug)
    missed = max(number for number, move in enumerate(moves) if move.seat == 1)
    table = TableWithChat(site, slug, seed_text=seed_text(slug))
    player.log_in(relay.url, table.sessions[0])
    player.driver.get(relay.url + table.path)
    player.driver.execute_script(COUNT_BEATS)

    say(player, "Good luck")
    play(player, table, moves[:missed])

    with relay.cut():
        player.wait_for("#reconnecting")
        table.move(1, moves[missed].action)
        table.say(1, "Still there?")
    player.wait_until(lambda: not player.shown("#reconnecting"), "a new socket")
    player.wait_for("[data-my-move]")
    chat = player.driver.find_element("id", "chat-history")
    player.wait_until(lambda: "Still there?" in chat.get_property("textContent"), "the answer")

    play(player, table, moves[missed + 1 :])
    # Nothing taps the stage, so the finale plays to its end.
    player.wait_for("#match:not([data-staging]) #headline", "You win")
    player.wait_for("#seed-fits")
    assert player.driver.execute_script("return window.beatsShown") > 0
    assert player.shown(".result-key").value_of_css_property("height") == "8px"
    assert player.errors == []
