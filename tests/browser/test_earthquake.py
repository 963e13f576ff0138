"""From signing up to a rematch, as people play it."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PASSWORD,
    PHONE,
    biggest,
    fill_sign_up,
    log_lines,
    make_move,
    move_number,
    mover_first,
    new_match,
    new_member,
    offers,
    open_table,
    pick,
    play_to_the_end,
    sign_up,
    take_seat,
    wait_for_move,
)
from tests.browser.short_matches import short_match

FITS = """() => {
    const inView = id => document.getElementById(id).getBoundingClientRect().bottom <= innerHeight;
    const isNarrow = document.documentElement.scrollWidth <= innerWidth;
    return isNarrow && ["prompt", "hand", "move"].every(inView);
}"""


def quickest_way():
    """Chooses the moves of a short match from the server's deal, one after another."""
    keys = (move.action for move in short_match("earthquake"))
    return lambda choices: {offer["key"]: offer for offer in choices}[next(keys)]


def test_two_friends_play_to_the_end_and_take_a_rematch(site, new_page):
    mina, omar = sign_up(new_page(**PHONE), site, "mina"), new_page(**DESKTOP)
    assert_accessible(mina)
    link = open_table(mina, site)
    assert_accessible(mina)

    omar.goto(link)
    assert_accessible(omar)
    omar.get_by_role("link", name="Log in").first.click()
    omar.fill("[name=login]", "nobody-at-all")
    omar.fill("[name=password]", PASSWORD)
    omar.press("[name=password]", "Enter")
    expect(omar.locator(".errorlist")).to_be_visible()
    omar.locator("main a[href*=signup]").first.click()
    fill_sign_up(omar, "omar")
    assert omar.url == link
    take_seat(omar, link)

    mina.wait_for_url(omar.url)
    expect(mina.get_by_role("img", name="online", exact=True)).to_have_count(2)
    for page in (mina, omar):
        assert page.evaluate(FITS)
        assert_accessible(page)
    play_to_the_end(mina, omar, choose=quickest_way())

    headlines = [page.inner_text("#headline") for page in (mina, omar)]
    assert headlines in (["You win!", f"{mina.name} wins"], [f"{omar.name} wins", "You win!"])
    assert_accessible(mina)
    first_match = mina.url
    mina.get_by_role("button", name="Rematch").dblclick()
    omar.get_by_role("button", name="Accept the rematch").click()
    omar.wait_for_url(lambda url: "/matches/" in url and url != first_match)
    mina.wait_for_url(omar.url)
    assert move_number(mina) == 0


def test_a_newcomer_is_playing_a_bot_one_click_after_signing_up(site, new_page):
    page = sign_up(new_page(**PHONE), site, "ines")
    page.get_by_role("button", name="Play a bot").first.click()
    for _move in range(4):
        page.wait_for_selector("#match[data-my-move]")
        make_move(page, lambda choices: choices[0])
    assert any(line.startswith("Rivet played") for line in log_lines(page))


def test_a_spectator_follows_a_match_until_someone_resigns(site, new_page):
    mina, omar = (new_member(new_page(), site, name) for name in ("mina", "omar"))
    new_match(site, mina, omar)
    spectator = new_page(**PHONE)
    spectator.goto(mina.url)
    make_move(mover_first(mina, omar)[0])
    wait_for_move(spectator, 1)
    assert_accessible(spectator)
    omar.get_by_role("button", name="Menu").click()
    assert_accessible(omar)
    omar.get_by_text("Resign", exact=True).click()
    omar.get_by_role("button", name="Yes, resign").click()
    expect(spectator.locator("#headline")).to_have_text(f"{mina.name} wins")


def test_the_home_page_updates_by_itself(site, new_page):
    mina, omar = (sign_up(new_page(), site, name) for name in ("mina", "omar"))
    open_table(mina, site, choose=["Public"])
    omar.get_by_role("link", name=f"Earthquake at {mina.name}’s table").click()
    take_seat(omar, omar.url)
    mina.wait_for_url(omar.url)
    first, second = mover_first(mina, omar)
    second.goto(site.url)
    while offers(first):
        make_move(first)
    expect(second.get_by_role("heading", name="Your move")).to_be_visible()
    expect(second).to_have_title("(1) Home · Cardgames")
    assert_accessible(second)


def test_a_turn_is_played_by_keyboard_and_announced_to_the_other(site, new_page):
    players = [new_member(new_page(), site, name) for name in ("mina", "omar")]
    new_match(site, *players)
    first, second = mover_first(*players)
    # One key picks a whole suit.
    offer = biggest(each for each in offers(first) if len(set(each["picks"])) == 1)
    while first.evaluate("document.activeElement.dataset.pick") != offer["picks"][0]:
        first.keyboard.press("Tab")
    first.keyboard.press("Space")
    while first.evaluate("document.activeElement.value") != offer["key"]:
        first.keyboard.press("Tab")
    first.locator("#actions :focus").press("Enter")
    wait_for_move(first, 1)
    expect(first.locator("#hand :focus")).to_have_count(1)
    expect(second.locator("#announcer")).to_contain_text(f"{first.name} played")


def test_focus_stays_in_an_open_pile_when_its_card_leaves(site, new_page):
    players = [new_member(new_page(), site, name) for name in ("mina", "omar")]
    new_match(site, *players)
    first, second = mover_first(*players)
    second.click("#eq-discard")
    # The next update has no such button, as when the pile is shuffled into a new one.
    second.locator("#eq-discards").evaluate(
        "pile => pile.appendChild(document.createElement('button')).focus()"
    )
    make_move(first)
    wait_for_move(second, 1)
    expect(second.locator("#eq-discards :focus")).to_have_count(1)


def test_the_magnifier_goes_with_a_played_card_though_its_twin_stays(site, new_page):
    page = sign_up(new_page(), site, "ines")
    page.get_by_role("button", name="Play a bot").first.click()

    def one_of_several(choices):
        picks = [offer["picks"] for offer in choices]
        return max(choices, key=lambda offer: offer["picks"] * 2 in picks)

    page.wait_for_selector("#match[data-my-move]")
    button = pick(page, one_of_several(offers(page)))
    expect(page.locator("#look")).to_be_visible()
    button.click()
    expect(page.locator("#look")).to_be_hidden()


def test_a_match_is_played_to_its_end_with_javascript_off(site, new_page):
    pages = [sign_up(new_page(java_script_enabled=False), site, name) for name in ("mina", "omar")]
    take_seat(pages[1], open_table(pages[0], site))
    match, choose = pages[1].url, quickest_way()
    while not pages[0].locator("#headline").count():
        for page in reversed(pages):
            page.goto(match)
            while offers(page):
                with page.expect_navigation():
                    page.click(f'#actions [value="{choose(offers(page))["key"]}"]')
    assert "win" in pages[0].inner_text("#headline")


def test_leaving_a_table_or_declining_a_rematch_leads_home(site, new_page):
    mina, omar = (new_member(new_page(**PHONE), site, name) for name in ("mina", "omar"))
    link = open_table(mina, site, seats=3)
    take_seat(omar, link)
    omar.get_by_role("button", name="Leave the table").click()
    omar.wait_for_url(f"{site.url}/")
    take_seat(omar, link)
    mina.get_by_role("button", name="Start with 2").click()
    mina.get_by_role("button", name="Menu").click()
    mina.get_by_text("Resign", exact=True).click()
    mina.get_by_role("button", name="Yes, resign").click()
    mina.get_by_role("button", name="Rematch").click()
    expect(mina.get_by_text("The rematch starts when everyone accepts")).to_be_visible()
    omar.get_by_role("button", name="Decline").click()
    omar.wait_for_url(f"{site.url}/")
