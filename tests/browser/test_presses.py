"""A press does what the player meant, whatever the table or the page does meanwhile."""

import json
import secrets
import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import PHONE, log_lines, move_number, offers, pick, wait_for_move
from tests.server import wait_until

SET_UP = """
    import json
    from tests.games.earthquake.positions import position as earthquake
    from tests.games.entropia.positions import play, position as entropia
    from tests.games.solarcards.positions import position as solarcards
    from tests.matches.playing import start
    from tests.play.pages import client_for

    users = [User.objects.create_user(name) for name in {names!r}]

    def of_three(state):
        return start(*users, slug="entropia", state=state, orders=["ask"] * 3)

    def of_two(state, slug="earthquake", **terms):
        return start(*users[:2], slug=slug, state=state, **terms)

    def summoning():
        return of_two(solarcards("enceladus rhea | | io"), "solarcards")

    hands = ("rogue, dust", "void, dust", "dark, dust")
    planets = {{1: "drifter, dust, lava", 2: "tidal, ocean, twin"}}
    crowded = entropia("storm, lava, rogue, dying", "dust", "dust", "dust", "dust", boards=planets)
    matches = {{
        "chain": of_three(play(entropia(*hands, boards=planets), "fuse:rogue-giant:1:drifter")),
        "waiting": of_three(entropia(*hands, boards=planets)),
        "aiming": of_three(entropia("storm, lava, rogue, drifter", "dust", "dust", boards=planets)),
        "crowded": start(*users, "normal", "normal", slug="entropia", state=crowded),
        "attacking": of_two(solarcards("eris | titan io", "io | phobos>mars moon"), "solarcards"),
        "slow": of_two(earthquake("time-warp, 2 elf", "7 goblin"), clock="3d"),
        "live": of_two(earthquake("7 elf", "7 goblin"), clock="live"),
        "winning": of_two(earthquake("7 elf", "7 goblin", scores=(99, 0))),
        "drawing": of_two(entropia("dust", "dust", boards={{1: "twin"}}), "entropia"),
        **{{f"summoning {{number}}": summoning() for number in range(5)}},
    }}
    paths = {{name: match.get_absolute_url() for name, match in matches.items()}}
    cookies = [{{n: m.value for n, m in client_for(user).cookies.items()}} for user in users]
    print(json.dumps([paths, cookies]))
"""
NAMES = [f"{name}-{secrets.token_hex(2)}" for name in ("ada", "ben", "cleo")]
ADA, BEN, CLEO = range(3)
CUT_OFF = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "WebSocket"]
MISSED_TARGETS = """() => [...document.querySelectorAll("[data-lit]")].filter(thing => {
    thing.scrollIntoView({ block: "center" });
    const { x, y, width, height } = thing.getBoundingClientRect();
    return !thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map(thing => thing.id)"""


@pytest.fixture(scope="module")
def dealt(site):
    return json.loads(site.shell(SET_UP.format(names=NAMES)))


@pytest.fixture
def visit(site, new_page, dealt):
    """Opens one of the matches in `SET_UP`, or else a path, on a player's phone."""
    paths, cookies = dealt

    def open_page(player, name):
        page = new_page(**PHONE, reduced_motion="reduce")
        own = cookies[player].items()
        page.context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in own])
        page.goto(site.url + paths.get(name, name))
        return page

    return open_page


def button_for(page, key):
    return pick(page, next(offer for offer in offers(page) if offer["key"] == key))


def play(page, key):
    before = move_number(page)
    button_for(page, key).click()
    wait_for_move(page, before + 1)


def picked(page):
    return page.locator("[data-pick][aria-pressed=true]")


def middle_of(thing):
    box = wait_until(thing.bounding_box)  # It has none in the instant that a refresh replaces it.
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_time(page):
    """The taps that follow are as far apart as the test says, however slow the machine."""
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    page.clock.install()
    page.clock.pause_at(time.time() + 1)


def is_pressed_by_a_tap(page, spot):
    """Taps, and tells whether a link or a button acted. It is kept from leaving the page."""
    page.evaluate("""() => {
        window.isPressed = false;
        document.onclick = event => {
            window.isPressed = !event.defaultPrevented && !!event.target.closest("a, button");
            event.preventDefault();
        };
    }""")
    page.touchscreen.tap(*spot)
    return page.evaluate("() => (document.onclick = null) || isPressed")


def assert_ignores_a_finger_that_taps_on(page, spot):
    for _tap in range(4):
        page.clock.run_for(200)
        assert not is_pressed_by_a_tap(page, spot)
    page.clock.run_for(400)
    assert is_pressed_by_a_tap(page, spot)


def test_a_new_window_drops_the_pick_and_its_buttons_say_what_they_allow(visit):
    ben, cleo = visit(BEN, "chain"), visit(CLEO, "chain")
    fusion = f"{NAMES[ADA]}’s Rogue Giant at your Drifter"
    cancel = button_for(ben, "cancel:void-world")
    expect(cancel).to_have_text(f"Stop {fusion}, with Void World")
    play(cleo, "cancel:dark-world")
    wait_for_move(ben, 1)
    expect(picked(ben)).to_have_count(0)
    expect(ben.locator("#actions button:visible")).to_have_text(
        [f"Pass: {fusion} stays cancelled", "Pass until my turn"]
    )
    expect(button_for(ben, "cancel:void-world")).to_contain_text(f"Allow {fusion}")


def test_a_pick_made_while_waiting_is_kept_for_the_turn_and_not_for_a_window(visit):
    ada, ben, cleo = (visit(player, "waiting") for player in (ADA, BEN, CLEO))
    pick(ben, {"key": "", "picks": ["void-world"]})
    play(ada, "fuse:dust-world")
    wait_for_move(ben, 1)
    expect(picked(ben)).to_have_count(0)

    # Another's pass leaves the window, and so the pick, as it is.
    wait_for_move(cleo, 1)
    button_for(cleo, "cancel:dark-world")
    play(ben, "pass")
    wait_for_move(cleo, 2)
    expect(picked(cleo)).to_have_count(1)

    pick(ben, {"key": "", "picks": ["dust-world"]})
    cleo.keyboard.press("Escape")
    play(cleo, "pass")
    expect(ben.get_by_role("button", name="Attract Dust World")).to_be_visible()


def test_a_player_and_their_planets_are_never_targets_at_once(visit):
    ada = visit(ADA, "aiming")
    shown, planet = ada.locator("#actions button:visible"), ada.locator("#en-planet-1-dust-world-0")
    pick(ada, {"key": "", "picks": ["storm-world"]})
    expect(ada.locator(".en-planet[data-lit]")).to_have_count(0)
    assert_accessible(ada)
    ada.touchscreen.tap(*middle_of(planet))
    expect(shown).to_have_text([f"Fuse Storm World: {NAMES[BEN]} discards 1"])

    ada.locator("#en-seat-1").click()
    ada.get_by_role("button", name="Annihilate a planet").click()
    expect(ada.locator(".en-aim:visible")).to_have_count(0)
    planet.click()
    expect(shown).to_have_text([f"Annihilate {NAMES[BEN]}’s Dust World with Storm World"])


@pytest.mark.parametrize("name", ["aiming", "crowded", "attacking"])
def test_a_tap_on_the_middle_of_whatever_glows_lands_on_it(visit, name):
    ada = visit(ADA, name)
    firsts = {offer["picks"][0] for offer in offers(ada) if len(offer["picks"]) > 1}
    assert len(firsts) > 1
    for token in sorted(firsts):
        pick(ada, {"key": "", "picks": [token]})
        assert ada.evaluate(MISSED_TARGETS) == []
        ada.keyboard.press("Escape")


def press_while_offline(page, key="summon:enceladus"):
    page.allowed_errors += CUT_OFF
    page.context.set_offline(True)
    button_for(page, key).click()
    expect(page.locator("#waiting")).to_contain_text("Waiting to send “Summon Enceladus”.")


def test_a_move_made_offline_is_named_and_locks_picking_until_it_is_sent(visit):
    ada = visit(ADA, "summoning 0")
    press_while_offline(ada)
    pick(ada, {"key": "", "picks": ["hand-rhea"]})
    ada.keyboard.press("Escape")
    expect(ada.locator("#actions button:visible")).to_have_text(["Summon Enceladus"])
    assert_accessible(ada)
    ada.context.set_offline(False)
    wait_for_move(ada, 1)
    expect(ada.locator("#waiting")).to_be_hidden()
    assert "You summoned Enceladus." in log_lines(ada)


def test_a_withdrawn_move_is_never_sent_and_frees_the_picks(visit):
    ada = visit(ADA, "summoning 1")
    press_while_offline(ada)
    ada.get_by_role("button", name="Withdraw").click()
    expect(ada.locator("#message")).to_contain_text("You withdrew “Summon Enceladus”.")
    button_for(ada, "summon:rhea").click()
    ada.context.set_offline(False)
    wait_for_move(ada, 1)
    assert "You summoned Rhea." in log_lines(ada)


def test_a_waiting_move_outlasts_a_reload(visit):
    ada = visit(ADA, "summoning 2")
    table = ada.url
    press_while_offline(ada)
    ada.goto("about:blank")
    ada.context.set_offline(False)
    ada.goto(table)
    wait_for_move(ada, 1)
    assert "You summoned Enceladus." in log_lines(ada)


def test_a_waiting_move_that_comes_too_late_is_named_as_not_played(visit):
    ada, elsewhere = visit(ADA, "summoning 3"), visit(ADA, "summoning 3")
    press_while_offline(ada)
    play(elsewhere, "summon:rhea")
    ada.context.set_offline(False)
    expect(ada.locator("#message")).to_contain_text("“Summon Enceladus”. The table changed")


def test_a_move_that_is_turned_away_is_named_after_the_reload_and_not_sent_again(visit):
    ada = visit(ADA, "summoning 4")
    ada.allowed_errors.append("403")
    ada.route("**/moves/*", lambda route: route.fulfill(status=403))
    ada.route_web_socket("**/socket/**", lambda silent: None)
    ada.reload()
    button_for(ada, "summon:enceladus").click()
    expect(ada.locator("#message")).to_contain_text("“Summon Enceladus” could not be sent")
    assert move_number(ada) == 0


def test_tapping_on_after_a_turn_does_not_open_the_warning_about_notices(visit):
    ada = visit(ADA, "slow")
    play(ada, "special:time-warp")
    spot = middle_of(ada.get_by_role("button", name="End turn"))
    stop_time(ada)
    ada.touchscreen.tap(*spot)
    expect(ada.get_by_role("link", name="Set up notices")).to_be_visible()
    assert_ignores_a_finger_that_taps_on(ada, spot)


def test_next_match_is_not_offered_during_live_play(visit):
    ben = visit(BEN, "live")
    assert ben.title().startswith("(")
    expect(ben.get_by_role("link", name="Next match")).to_have_count(0)


def test_the_end_screen_ignores_a_finger_that_was_on_its_way(visit):
    ada, ben = visit(ADA, "winning"), visit(BEN, "winning")
    stop_time(ben)
    play(ada, "set:elf:1:0")
    assert_ignores_a_finger_that_taps_on(ben, middle_of(ben.locator("#rematch")))


def test_closing_a_card_or_a_sheet_does_not_press_what_lies_under_it(visit):
    ada = visit(ADA, "drawing")
    spot = middle_of(ada.get_by_role("button", name="Draw a card"))
    ada.get_by_role("button", name="Menu").click()
    assert not is_pressed_by_a_tap(ada, middle_of(ada.get_by_role("link", name="Home")))
    expect(ada.locator("#menu")).to_be_hidden()

    ada.locator(".en-planet").click()
    stop_time(ada)
    ada.touchscreen.tap(*spot)
    expect(ada.locator("#zoom")).to_be_hidden()
    assert_ignores_a_finger_that_taps_on(ada, spot)


def test_a_lessons_next_button_is_not_pressed_twice(visit):
    page = visit(ADA, "/games/entropia/learn/?at=1")
    spot = middle_of(button_for(page, "attract:frozen-world"))
    stop_time(page)
    page.touchscreen.tap(*spot)
    expect(page.locator("#next")).to_be_visible()
    page.clock.run_for(200)
    assert not is_pressed_by_a_tap(page, spot)


def test_a_nudge_disables_the_buttons_that_it_moves_and_no_others(visit):
    ada = visit(ADA, "/friends/")
    ada.set_viewport_size({"width": 360, "height": 1200})
    revoke = ada.get_by_role("button", name="Revoke this link")
    ben = visit(BEN, f"/friends/?q={NAMES[ADA]}")
    stop_time(ada)
    ben.get_by_role("button", name=f"Add {NAMES[ADA]}").click()
    accept = ada.get_by_role("button", name=f"Accept {NAMES[BEN]}")
    wait_until(lambda: ada.clock.run_for(10) or accept.is_visible())
    expect(revoke).to_be_disabled()
    expect(ada.get_by_role("button", name="Find")).to_be_enabled()
    assert_ignores_a_finger_that_taps_on(ada, middle_of(accept))


def test_the_second_half_of_a_double_tap_presses_nothing_on_the_next_page(visit):
    cleo = visit(CLEO, f"/friends/?q={NAMES[BEN]}")
    spot = middle_of(cleo.get_by_role("button", name=f"Add {NAMES[BEN]}"))
    stop_time(cleo)
    with cleo.expect_navigation():
        cleo.touchscreen.tap(*spot)
    assert_ignores_a_finger_that_taps_on(cleo, spot)


def test_a_double_tap_adds_a_card_once_and_a_quick_tap_on_another_counts(visit):
    cleo = visit(CLEO, "/decks/")
    cleo.set_viewport_size({"width": 360, "height": 1200})
    cleo.get_by_role("button", name="Build a deck").click()
    cleo.wait_for_url("**/decks/solarcards/*/")
    cleo.get_by_role("searchbox").fill("pluto")
    expect(cleo.locator("#toggle-sun")).to_have_count(0)
    planet, dwarf = (cleo.locator(f"#toggle-{card}") for card in ("pluto-planet", "pluto"))
    stop_time(cleo)
    cleo.touchscreen.tap(*middle_of(planet))
    expect(planet).to_have_attribute("aria-pressed", "true")
    assert_ignores_a_finger_that_taps_on(cleo, middle_of(planet))

    # The other edition's words change from "Clash" to "Add", but its effect does not.
    cleo.touchscreen.tap(*middle_of(planet))
    expect(planet).to_have_attribute("aria-pressed", "false")
    cleo.touchscreen.tap(*middle_of(dwarf))
    expect(dwarf).to_have_attribute("aria-pressed", "true")


def test_a_button_redrawn_under_the_finger_with_its_id_and_another_meaning_is_ignored(visit):
    cleo = visit(CLEO, "/decks/")
    button = cleo.get_by_role("button", name="Build a deck")
    button.evaluate("button => button.id = 'kept'")
    spot = middle_of(button)
    stop_time(cleo)
    assert is_pressed_by_a_tap(cleo, spot)
    button.evaluate("button => button.outerHTML = button.outerHTML.replace('Build', 'Scrap')")
    assert_ignores_a_finger_that_taps_on(cleo, spot)
