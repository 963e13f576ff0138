"""Pages that are left open, and pages that are come back to."""

import re
import time

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import (
    PASSWORD,
    PHONE,
    fill_sign_up,
    new_member,
    open_table,
    sign_up,
    start_match,
    take_seat,
)
from tests.browser.test_moderation import PROMOTE, log_in_again, tap

# Playwright turns the back/forward cache off, so this says what a browser says as it uses it.
COME_BACK_FROM_MEMORY = 'dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))'
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
BLOCK_STORAGE = """for (const name of ["sessionStorage", "localStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""
APPEAL = """
    from cardgames.moderation.sanctions import appeals
    from tests.moderation.factories import DAY, impose, make_moderator

    staff = make_moderator("{staff}-2")
    for name, kind in [("{muted}", "mute"), ("{banned}", "ban")]:
        sanction = impose(staff, User.objects.get(username=name), kind, DAY)
        print(appeals.appeal(sanction, "Unfair").admin_url)
"""


def tab_of(page, address):
    """Opens it, and waits out the refresh that follows the opening of its socket."""
    tab = page.context.new_page()
    with tab.expect_response(lambda response: "hx-request" in response.request.headers):
        tab.goto(address)
    return tab


def test_a_friend_request_and_a_vacation_reach_open_pages_and_spare_typing(site, new_page):
    mina, omar = (sign_up(new_page(**PHONE), site, name) for name in ("mina", "omar"))
    paths = ("games/earthquake/", "inbox/", "", "settings/vacation/", "settings/", "settings/")
    rules, inbox, home, vacation, typing, idle = (tab_of(mina, f"{site.url}/{p}") for p in paths)
    profile = tab_of(omar, f"{site.url}/players/{mina.name}/")
    typing.get_by_label("Display name").fill("Half a na")

    tap(profile, "Add friend")
    expect(rules.get_by_role("link", name="Inbox, 1 unread")).to_be_visible()
    expect(inbox.get_by_text(f"{omar.name} asks to be your friend.")).to_be_visible()

    mina.goto(vacation.url)
    mina.get_by_label("Days away").fill("3")
    tap(mina, "Start my vacation")
    for page in (home, vacation, profile):
        expect(page.get_by_text("on vacation")).to_be_visible()

    mina.goto(idle.url)
    mina.get_by_label("Display name").fill("Mina M")
    with typing.expect_response(typing.url):
        tap(mina, "Save")
    expect(idle.get_by_label("Display name")).to_have_value("Mina M")
    expect(profile.get_by_role("heading", name="Mina M")).to_be_visible()
    expect(typing.get_by_label("Display name")).to_have_value("Half a na")


def test_a_live_table_in_a_background_tab_starts_no_clock_until_it_is_looked_at(site, new_page):
    mina, omar = (new_member(new_page(**PHONE), site, name) for name in ("mina", "omar"))
    link = open_table(mina, site)
    mina.evaluate(SET_HIDDEN, True)
    take_seat(omar, link)
    expect(mina).to_have_title("(1) Your table has news")
    expect(omar.locator("#expected")).to_contain_text(mina.name)
    expect(omar.get_by_role("timer")).to_have_count(0)
    mina.evaluate(SET_HIDDEN, False)
    mina.wait_for_url("**/matches/*/")
    expect(omar.get_by_role("timer")).to_be_visible()
    expect(omar.locator("#expected")).to_have_count(0)


def test_a_revoked_link_changes_the_pages_that_show_it_and_those_it_led_to(site, new_page):
    mina, omar = (sign_up(new_page(), site, name) for name in ("mina", "omar"))
    stranger = new_page()
    stranger.allowed_errors += ["status of 404"]
    take_seat(omar, open_table(mina, site, seats=3))
    friends = tab_of(mina, f"{site.url}/friends/")
    for owner, sharer in [(mina, omar), (friends, tab_of(mina, friends.url))]:
        old = owner.input_value("#link")
        holder = tab_of(stranger, old)
        tap(owner, "Revoke this link")
        expect(holder.get_by_role("heading", name="This link no longer works")).to_be_visible()
        expect(owner.locator("#link")).not_to_have_value(old)
        expect(sharer.locator("#link")).to_have_value(owner.input_value("#link"))


def test_a_refused_appeal_shows_on_an_open_page_even_to_the_banned(site, new_page):
    milo, *players = (sign_up(new_page(), site, name) for name in ("milo", "mina", "omar"))
    for page in players:
        page.goto("about:blank")
    names = {"staff": milo.name, "muted": players[0].name, "banned": players[1].name}
    appeals = site.shell(PROMOTE.format(name=milo.name) + APPEAL.format(**names)).split()
    log_in_again(milo, site)
    for page, appeal in zip(players, appeals, strict=True):
        page.goto(f"{site.url}/standing/")
        milo.goto(site.url + appeal)
        milo.locator("main textarea").fill("It stands")
        tap(milo, "Keep it")
    for page in players:
        expect(page.get_by_text("Your appeal was turned down")).to_be_visible()


def test_back_from_the_builder_lists_the_new_deck(site, new_page):
    page = new_member(new_page(**PHONE), site, "mina")
    page.goto(f"{site.url}/decks/")
    tap(page, "Build a deck")
    page.wait_for_url("**/decks/solarcards/*/")
    assert "New deck" in page.go_back().text()
    expect(page.get_by_text("You have no decks of your own yet")).to_have_count(0)


def test_a_page_kept_in_memory_is_loaded_anew_with_what_was_typed(site, new_page):
    page = new_member(new_page(), site, "mina")
    page.goto(f"{site.url}/decks/solarcards/import/")
    page.locator("main textarea").fill("Pluto\nCeres")
    with page.expect_navigation():
        page.evaluate(COME_BACK_FROM_MEMORY)
    expect(page.locator("main textarea")).to_have_value("Pluto\nCeres")


def test_back_to_a_refused_form_shows_it_filled_in_but_for_the_password(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/accounts/signup/")
    fill_sign_up(page, "not a name!")
    page.fill("[name=password1]", PASSWORD)
    tap(page, "Show")
    page.goto(f"{site.url}/house-rules/")
    assert PASSWORD not in page.evaluate("JSON.stringify(sessionStorage)")
    page.go_back()
    expect(page.locator("[name=username]")).to_have_value(page.name)


def test_a_player_at_another_match_is_called_to_a_live_one_that_counts_down(site, new_page):
    mina, omar = (new_member(new_page(**PHONE), site, name) for name in ("mina", "omar"))
    start_match(site, mina, omar, choose=["3 days"])
    slow, link = mina.url, open_table(mina, site)
    mina.goto(slow)
    take_seat(omar, link)
    expect(mina.get_by_text("A live match is waiting for you.")).to_be_in_viewport()
    assert_accessible(mina)
    mina.clock.set_fixed_time(time.time() + 150)
    expect(mina.locator("#called")).to_contain_text("Come within 2m")

    expect(omar.locator("#expected")).to_contain_text("cancelled in 4m")
    omar.clock.set_fixed_time(time.time() + 150)
    expect(omar.locator("#expected")).to_contain_text("cancelled in 2m")

    mina.get_by_role("link", name="Go to it").click()
    mina.wait_for_url(omar.url)
    expect(omar.locator("#expected")).to_have_count(0)


def test_no_page_fails_in_a_browser_that_blocks_storage(site, new_page):
    mina, omar = new_page(**PHONE), sign_up(new_page(), site, "omar")
    mina.add_init_script(BLOCK_STORAGE)
    start_match(site, sign_up(mina, site, "mina"), omar)
    mina.goto(f"{site.url}/settings/notices/")
    mina.go_back()
    expect(mina.locator("#board")).to_be_visible()


def test_a_public_table_comes_and_goes_on_an_open_home_page_and_leaves_the_focus(site, new_page):
    mina, omar, ines = (sign_up(new_page(), site, name) for name in ("mina", "omar", "ines"))
    home = tab_of(ines, site.url)
    link = open_table(mina, site, choose=["Public"])
    home.get_by_role("link", name=re.compile(f"at .?{mina.name}.?’s table")).focus()
    take_seat(omar, link)
    expect(home.get_by_role("link", name=re.compile(f"with .?{mina.name}"))).to_be_visible()
    expect(home.locator("#others")).to_be_focused()
