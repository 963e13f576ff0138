"""A game night of five people, from the founding of their club to a named winner."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PHONE,
    make_move,
    move_number,
    mover_first,
    sign_up,
    unique,
    wait_for_move,
)

GUESTS = ("Omar", "Ines", "Tariq", "Yuna")


def found_a_club(page):
    page.get_by_role("link", name="Clubs", exact=True).click()
    page.get_by_label("The club’s name").fill("The Owls")
    page.get_by_role("button", name="Start the club").click()
    return page.input_value("#link")


def join_as_guest(page, link, name):
    page.name = unique(name)
    page.goto(link)
    page.get_by_label("Your name").fill(page.name)
    page.get_by_role("button", name="Join as a guest").click()
    expect(page.get_by_role("heading", name="Tournaments")).to_be_visible()
    return page


def enter_from_the_club(page):
    page.get_by_role("link", name="Earthquake night").click()
    page.get_by_role("button", name="Enter the tournament").click()
    expect(page.locator("#own-entry")).to_be_visible()


def go_to_matches(pages, number):
    """Each who is paired takes one tap from wherever they are. Returns them, table by table."""
    tables = {}
    for page in pages:
        if "/matches/" not in page.url:
            expect(page.get_by_role("heading", name=f"Round {number} of 3")).to_be_visible()
        way_on = page.locator("#my-match, #next-round")
        expect(way_on.or_(page.get_by_text("You have a bye"))).to_be_visible()
        if way_on.count():
            way_on.click()
            expect(page.locator("#match[data-playing]")).to_be_visible()
            tables.setdefault(page.url, []).append(page)
    return list(tables.values())


def play_a_few_moves(table):
    for _move in range(3):
        mover = mover_first(*table)[0]
        make_move(mover)
        for page in table:
            wait_for_move(page, move_number(mover))


def resign(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_text("Resign", exact=True).click()
    page.get_by_role("button", name="Yes, resign this match").click()
    expect(page.locator("#headline")).to_be_visible()


def back_to_the_tournament(pages):
    for page in pages:
        if "/matches/" in page.url:
            page.locator("#to-tournament").click()
            page.wait_for_url("**/tournaments/*/")


def test_five_people_play_a_game_night_and_the_site_names_its_winner(site, new_page):
    mina = sign_up(new_page(**DESKTOP), site, "mina")
    link = found_a_club(mina)
    *punctual, latecomer = guests = [join_as_guest(new_page(**PHONE), link, n) for n in GUESTS]
    everyone = [mina, *guests]

    mina.get_by_role("link", name="Game night", exact=True).click()
    mina.get_by_label("Players you expect").fill("20")
    expect(mina.locator("#estimate")).to_contain_text("Rounds5")
    mina.get_by_role("button", name="Create").click()
    mina.get_by_role("button", name="Enter the tournament").click()
    for guest in punctual:
        enter_from_the_club(guest)
    expect(mina.get_by_text("4 have checked in")).to_be_visible()
    wall = new_page(storage_state=mina.context.storage_state(), **DESKTOP)
    wall.goto(f"{mina.url}projector/")
    mina.get_by_role("button", name="Start now").click()
    mina.get_by_role("button", name="Yes, start").click()

    played, other = go_to_matches([mina, *punctual], 1)
    expect(wall.get_by_role("heading", name="Round 1 of 3")).to_be_visible()
    enter_from_the_club(latecomer)
    expect(latecomer.get_by_text("will show here")).to_be_visible()
    play_a_few_moves(played)
    champion, beaten = sorted(played, key=lambda page: page is mina)
    resign(beaten)
    expect(champion.locator("#onward")).to_contain_text("1 other table is still playing")
    resign(other[0])

    for number in (2, 3):
        # The champion goes from end screen to match, and the others by the tournament's page.
        back_to_the_tournament(page for page in everyone if page is not champion)
        mina.get_by_role("button", name="Start the next round now").click()
        for table in go_to_matches(everyone, number):
            resign(next(page for page in table if page is not champion))

    expect(wall.locator("#winner")).to_contain_text(champion.name)
    champion.get_by_role("link", name="See who won the tournament").click()
    expect(champion.get_by_role("heading", name="You win the tournament!")).to_be_visible()
    expect(champion.locator(".standings li")).to_have_count(5)
    expect(champion.locator(".standings li").first).to_contain_text("Won 3, lost 0")
    champion.emulate_media(reduced_motion="reduce")
    assert champion.evaluate("document.getAnimations().length") == 0
    assert_accessible(champion)
