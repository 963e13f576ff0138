import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PHONE,
    assert_same_after_a_reload,
    log_lines,
    make_move,
    move_number,
    new_member,
    wait_for_move,
)
from tests.browser.tables import tables_in
from tests.games.entropia.positions import position

START = """
    from unittest.mock import patch
    from cardgames.matches.start import start_match
    from games.engine.chance import seed_from
    from games.engine.contract import Setup
    from games.entropia import GAME

    seats = [Seat(user=User.objects.get(username=name), standing_order="ask") for name in {names}]
    with patch("cardgames.matches.start.new_seed", return_value=seed_from("nebula 102")):
        print(start_match(GAME, Setup(2, ("one-round",)), seats).get_absolute_url())
"""


def deal_known_cards(site, *pages):
    path = site.shell(START.format(names=[page.name for page in pages]))
    for page in pages:
        page.goto(site.url + path)


def test_two_friends_finish_a_match_by_tapping_cards(site, new_page):
    mina = new_member(new_page(**PHONE), site, "mina")
    omar = new_member(new_page(**DESKTOP), site, "omar")
    deal_known_cards(site, mina, omar)

    def play(mover, key):
        make_move(mover, lambda offers: {offer["key"]: offer for offer in offers}[key])
        for page in (mina, omar):
            wait_for_move(page, move_number(mover))

    drifter = mina.locator("#en-hand-drifter-0")
    for words in ("Attraction", "Draw 1", "When you attract this planet"):
        expect(drifter.get_by_text(words)).to_be_visible()
    drifter.click()
    expect(mina.locator(".guide-next:visible")).to_contain_text("To attract, tap a pile.")
    assert_accessible(mina)
    mina.keyboard.press("Escape")

    play(mina, "attract:drifter:deck")
    play(omar, "annihilate:storm-world:0:drifter")
    play(mina, "attract:drifter:discard")
    play(omar, "fuse:dying-giant:1")
    expect(mina.locator("#prompt")).to_have_text(
        f"{omar.name} fused Dying Giant at mass 1. To stop it, tap your Dark World."
    )
    expect(mina.locator(".en-planet.en-target")).to_have_count(1)
    play(mina, "cancel:dark-world")
    expect(omar.locator(".en-link")).to_have_count(2)
    assert_accessible(omar)
    play(omar, "pass")
    assert "Dying Giant was cancelled, and did nothing." in log_lines(mina)
    expect(omar.locator(".en-planet")).to_have_count(1)

    play(mina, "attract:drifter:deck")
    play(omar, "fuse:ringed-giant")
    play(mina, "pass")
    expect(omar.locator(".en-choices")).to_be_visible()
    expect(omar.locator(".guide-first")).to_have_text("Tap a card to read it before you take it.")
    expect(mina.locator(".en-choices")).to_have_count(0)
    play(omar, "take:dying-giant")
    assert_same_after_a_reload(omar)

    play(mina, "attract:ocean-world")
    play(omar, "attract:dying-giant")
    play(mina, "attract:hungry-giant")
    expect(mina.locator("#result")).to_contain_text("You filled all four orbits first.")
    expect(omar.locator("#result")).to_contain_text(f"{mina.name} filled all four orbits first.")
    assert_accessible(mina)


def test_on_a_phone_neither_the_hands_size_nor_a_pick_moves_the_planets(site, new_page):
    hands = "", "storm", "2 dust, storm, void, lava, rogue, dying"
    states = [position(hand, "dust", boards={0: "lava", 1: "dust"}) for hand in hands]
    page, boxes = new_page(**PHONE, reduced_motion="reduce"), []
    for hand, table in zip(hands, tables_in(site, "entropia", states), strict=True):
        planet = table.open(page, seat=0).locator("#en-planet-0-lava-world-0")
        boxes.append(planet.bounding_box())
        if hand:
            page.locator("#en-hand-storm-world-0").press("Enter")
            expect(page.locator("#en-planet-1-dust-world-0[data-lit]")).to_be_visible()
            boxes.append(planet.bounding_box())
    assert boxes == [pytest.approx(boxes[0], abs=1)] * 5


def test_the_rules_page_fits_a_phone_and_is_accessible(site, new_page):
    page = new_page(**PHONE)
    page.goto(f"{site.url}/games/entropia/")
    expect(page.locator(".rules-gallery .card")).to_have_count(16)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(page)
