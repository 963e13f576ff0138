"""Coming back to a match: the recap, playing it on the table, and the log's chips."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import beats
from tests.browser.checks import assert_accessible
from tests.browser.players import DESKTOP, PHONE, move_number, wait_for_move
from tests.browser.tables import Table

# Mina has had several turns, and the last of her three opponents is to move.
LATE_IN_A_ROUND = """
    import json, secrets
    from unittest.mock import patch
    from tests.matches import playing
    from tests.play.pages import client_for

    users = [User.objects.create_user(f"{name}-{secrets.token_hex(3)}") for name in "moit"]
    with patch("cardgames.matches.start.new_seed", lambda: "5eed" * 16):
        match = playing.start(*users)
    while match.last_move < 40 or playing.mover(match) != 0:
        playing.move(match)
    while playing.mover(match) != 3:
        playing.move(match)
    logins = [client_for(user).cookies["sessionid"].value for user in users]
    print(json.dumps([match.get_absolute_url(), logins, playing.legal(match, 3)[0]]))
"""


@pytest.fixture
def late_in_a_round(site):
    """The table, and a move that seat 3 can make."""
    path, logins, key = json.loads(site.shell(LATE_IN_A_ROUND))
    return Table(site, path, logins), key


def test_the_recap_opens_in_a_tap_and_plays_on_while_a_move_arrives(new_page, late_in_a_round):
    table, key = late_in_a_round
    page = table.open(new_page(staging=beats.STEP, **PHONE), 0)
    bar, rows = page.locator("#recap").bounding_box(), page.locator("#recap-rows > li")
    page.locator("#recap-summary").tap()
    for row in rows.all():
        expect(row).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    page.get_by_role("button", name="Play these moves on the table").tap()
    expect(page.locator(".still")).to_be_visible()
    expect(rows.first).to_be_hidden()
    past, number = rows.count(), move_number(page)
    table.move(3, key)
    wait_for_move(page, number + 1)
    assert len(list(beats.beats(page))) > past
    expect(page.locator(".still")).to_have_count(0)
    assert (rows.count(), page.locator("#recap").bounding_box()["height"]) == (
        past + 1,
        bar["height"],
    )


def test_the_log_draws_only_the_cards_in_sight_and_is_one_tab_stop(new_page, late_in_a_round):
    table, key = late_in_a_round
    page = table.open(new_page(staging=beats.STEP, **DESKTOP), 0)
    page.locator("#recap-summary").click()
    number = move_number(page)
    table.move(3, key)
    wait_for_move(page, number + 1)
    expect(page.locator("#recap-rows")).to_be_visible()
    said = page.locator(f"#log [data-move='{number + 1}'] .sentence").first.inner_text()
    assert page.locator("#announcer").text_content().count(said) == 1

    chips = page.locator("#log .chip")
    expect(chips.last.locator(".card")).to_be_visible()
    expect(chips.first).to_be_empty()
    page.locator("#log .chip[tabindex='0']").press("ArrowLeft")
    expect(chips.nth(-2)).to_be_focused()
    page.keyboard.press("Enter")
    name = chips.nth(-2).get_attribute("aria-label").removeprefix("Look at ")
    expect(page.locator("#zoom .card")).to_contain_text(name)


def test_without_javascript_the_recap_opens_with_its_cards(new_page, late_in_a_round):
    table, _key = late_in_a_round
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(table.site.url + table.path)
    page.locator("#recap-summary").click()
    expect(page.locator("#recap-rows .card").first).to_be_in_viewport(ratio=1)
