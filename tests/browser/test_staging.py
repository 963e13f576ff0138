"""Moves are shown on the table, and showing them never stands between a player and the table."""

import pytest
from playwright.sync_api import expect

from games import registry
from tests.browser.beats import STEP, beats, beats_of_moment
from tests.browser.players import PHONE, assert_same_after_a_reload, offers, pick, wait_for_move
from tests.browser.tables import tables_in
from tests.games.earthquake.positions import position as earthquake
from tests.games.suite.moments import moments_of

MISSING_PLACES = """() => {
    const table = document.querySelector(".still") ?? board;
    const isThere = word => word == "centre" || [stage, table, hand].some(
        part => part.querySelector(`[data-place~="${word}"]`));
    return [...stage.querySelectorAll("[data-effect]")]
        .flatMap(({dataset}) => [dataset.source, dataset.target])
        .filter(place => place && !place.split(" ").some(isThere));
}"""
LEFT_BEHIND = ".still, #stage > *, [data-mark], [data-counting], .shard"
COUNT_SOUNDS = """window.tones = window.buzzes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++;
    navigator.vibrate = () => buzzes++"""

QUAKE, WIZARD = "special:earthquake", "set:wizard:1:0"
BEFORE_A_QUAKE = earthquake("earthquake, wizard, 5 elf", "7 goblin", sets={1: "4 soldier"})


@pytest.fixture(scope="module")
def tables(site):
    return tables_in(site, "earthquake", [BEFORE_A_QUAKE] * 4)


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_every_moment_finds_its_places_and_leaves_nothing_behind(site, new_page, slug):
    page, moments = new_page(staging=STEP, **PHONE), moments_of(slug)
    tables = tables_in(site, slug, [moment.state for moment in moments.values()])
    for (name, moment), table in zip(moments.items(), tables, strict=True):
        table.open(page, moment.reader)
        missing = [page.evaluate(MISSING_PLACES) for _ms in beats_of_moment(page, table, moment)]
        assert missing, name
        assert not any(missing), (name, missing)
        expect(page.locator(LEFT_BEHIND)).to_have_count(0)


def test_the_true_table_is_underneath_and_a_tap_uncovers_it_and_does_nothing_else(new_page, tables):
    table = tables.pop()
    page = table.open(new_page(staging=STEP, **PHONE), seat=1)
    table.move(0, QUAKE)
    expect(page.locator("#stage .card")).to_contain_text("Earthquake")
    expect(page.locator("#stage")).to_contain_text("Mina")
    expect(page.locator(".still .eq-set")).to_have_count(1)
    expect(page.locator("#board .eq-set")).to_have_count(0)
    expect(page.locator("#announcer")).to_contain_text("played Earthquake")

    pile = page.locator("#eq-discard").bounding_box()
    page.touchscreen.tap(pile["x"] + 10, pile["y"] + 10)
    expect(page.locator(LEFT_BEHIND)).to_have_count(0)
    expect(page.locator("#eq-discards")).to_be_hidden()
    assert_same_after_a_reload(page)


def test_a_backlog_is_hurried_and_a_player_can_move_in_the_middle_of_it(new_page, tables):
    table = tables.pop()
    page = table.open(new_page(staging=STEP, **PHONE), seat=1)
    table.move(0, WIZARD)
    table.move(0, QUAKE)
    wait_for_move(page, 2)
    page.evaluate("endBeat()")
    assert page.evaluate("beatMs * 2 == stage.firstElementChild.dataset.ms")
    pick(page, offers(page)[0]).click()
    wait_for_move(page, 3)


def test_with_reduced_motion_a_spectator_gets_the_same_facts_as_stills(new_page, tables):
    table = tables.pop()
    page = table.open(new_page(staging=STEP, reduced_motion="reduce", **PHONE), seat=None)
    table.move(0, QUAKE)
    expect(page.locator("#stage .card")).to_be_in_viewport(ratio=1)
    assert {page.evaluate("document.getAnimations().length") for _ms in beats(page)} == {0}


def test_one_control_mutes_sound_and_buzzing_and_is_remembered(new_page, tables):
    table = tables.pop()
    page = new_page(**PHONE)
    page.add_init_script(COUNT_SOUNDS)
    table.open(page, seat=0)
    pick(page, offers(page)[0]).click()
    wait_for_move(page, 1)
    assert page.evaluate("tones > 0 && buzzes > 0")

    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Sound and vibration").uncheck()
    page.reload()
    pick(page, offers(page)[0]).click()
    wait_for_move(page, 2)
    assert page.evaluate("tones + buzzes") == 0


def test_nothing_gives_the_result_away_until_the_finale_is_over(site, new_page):
    finale = moments_of("earthquake")["finale"]
    (table,) = tables_in(site, "earthquake", [finale.state])
    page = table.open(new_page(staging=STEP, **PHONE), finale.reader)
    dock = page.locator(".dock").bounding_box()
    for _ms in beats_of_moment(page, table, finale):
        assert page.locator(".dock").bounding_box() == dock
        assert not page.locator("#headline").count()
    expect(page.locator("#headline")).to_have_text("Mina wins")
    expect(page.locator(".dock")).to_be_hidden()


def test_a_lesson_stages_its_moves_but_not_a_step_back(site, new_page):
    page = new_page(staging=STEP, **PHONE)
    page.goto(f"{site.url}/games/earthquake/learn/")
    while not page.locator("[data-wanted]").count():
        step = page.get_attribute("#coach", "data-address")
        page.click("#next")
        expect(page.locator("#coach")).not_to_have_attribute("data-address", step)
    wanted = page.get_attribute("[data-wanted]", "value")
    pick(page, next(offer for offer in offers(page) if offer["key"] == wanted)).click()
    expect(page.locator("#stage .beat")).to_be_visible()
    assert list(beats(page))
    page.go_back()
    expect(page.locator("[data-wanted]")).to_have_attribute("value", wanted)
    expect(page.locator("#stage")).to_be_hidden()
