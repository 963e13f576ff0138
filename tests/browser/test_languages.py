"""Three people read one table in three languages, and one of them changes theirs."""

from django.utils import translation
from playwright.sync_api import expect

from tests.browser.players import (
    PHONE,
    move_number,
    new_match,
    new_member,
    offers,
    pick,
    wait_for_move,
)

LANGUAGES = ("en", "ko", "ru")


def choose(page, language):
    page.click(f"button[lang={language}]")
    expect(page.locator("html")).to_have_attribute("lang", language)


def online_in(language):
    with translation.override(language):
        return translation.gettext("online")


def expect_updates_in(pages):
    mover = next(page for page in pages.values() if offers(page))
    number = move_number(mover) + 1
    pick(mover, offers(mover)[0]).click()
    for language, page in pages.items():
        wait_for_move(page, number)
        expect(page.locator(".dot-online").first).to_have_attribute(
            "aria-label", online_in(language)
        )


def test_each_reads_their_own_language_and_open_pages_follow_a_change(site, new_page):
    pages = {code: new_member(new_page(**PHONE), site, f"reader-{code}") for code in LANGUAGES}
    new_match(site, *pages.values(), slug="entropia")
    english, korean, russian = pages.values()

    korean.click(".bar > [popovertarget=menu]")
    korean.click("#menu [href^='/language/']")
    choose(korean, "ko")
    assert korean.url == english.url

    other_tab = russian.context.new_page()
    other_tab.goto(f"{site.url}/settings/")
    other_tab.click("footer [href='/language/']")
    choose(other_tab, "ru")
    assert other_tab.url == f"{site.url}/settings/"
    other_tab.close()
    expect(russian.locator("html")).to_have_attribute("lang", "ru")
    russian.wait_for_load_state()

    expect_updates_in(pages)
