"""In every language, words fit each card's face and the fullest tables on a phone."""

import pytest
from django.conf import settings

from tests.browser.players import PHONE, biggest, offers, pick
from tests.browser.tables import tables_in
from tests.browser.text_fit import misfits
from tests.games.earthquake.positions import position as earthquake
from tests.games.entropia.positions import play
from tests.games.entropia.positions import position as entropia
from tests.games.solarcards.positions import position as solarcards

LANGUAGES = [code for code, _name in settings.LANGUAGES]
# The least width of each of a game's layouts, where its words have the least room.
CARD_WIDTHS = {
    "earthquake": (48, 92, 140),
    "entropia": (51, 96, 145),
    "solarcards": (44, 56, 96, 132),
}
KEEP_ONE_OF_EACH_CARD = """main => {
    const cards = [...main.querySelectorAll(".card")].map(card => [card.textContent, card]);
    main.replaceChildren(...new Map(cards).values());
}"""
SET_CARD_WIDTH = "(main, width) => main.style.setProperty('--card-width', `${width}px`)"
DEPTHS_IN_CARDS = """counts => counts.map(count => count.getBoundingClientRect().bottom
    - count.previousElementSibling.getBoundingClientRect().top)"""

SPECIALS = "2 skeleton, clone, earthquake, prosper, time-warp, opportunity"
SETS = dict.fromkeys([1, 3], "skeleton; elf; goblin; soldier")
PLANETS = {0: "drifter, rogue", 1: "ocean, lava, ringed", 2: "storm, tidal", 3: "twin, dying"}
HAND = "void, storm, lava, glass, drifter, frozen, hungry"
POSTS = "phobos>mars epimetheus>trappist-1-g makemake"
FULLEST = {
    "earthquake": earthquake(SPECIALS, *["wizard"] * 7, seats=8, sets=SETS),
    "entropia": play(
        entropia(HAND, "rogue", "dust", "dust", "dust", boards=PLANETS, turn=1),
        "fuse:rogue-giant:2:storm-world",
    ),
    "solarcards": solarcards(
        f"io time-dilation capture big-bang proxima-centauri | {POSTS}", *[f"deimos | {POSTS}"] * 3
    ),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_words_fit_every_card_at_every_size(site, new_page, language):
    page, found = new_page(**PHONE, locale=language), []
    for slug, widths in CARD_WIDTHS.items():
        page.goto(f"{site.url}/games/{slug}/")
        assert page.get_attribute("html", "lang") == language
        page.locator("main").evaluate(KEEP_ONE_OF_EACH_CARD)
        assert page.locator(".card").count() >= 10
        for width in widths:
            page.locator("main").evaluate(SET_CARD_WIDTH, width)
            found += [f"{slug} at {width} px: {misfit}" for misfit in misfits(page, "main")]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_words_fit_the_fullest_tables(site, new_page, language):
    page, found = new_page(**PHONE, locale=language, reduced_motion="reduce"), []
    for slug, state in FULLEST.items():
        [table] = tables_in(site, slug, [state])
        pick(table.open(page, seat=0), biggest(offers(page)))
        assert page.get_attribute("html", "lang") == language
        found += [f"{slug}: {misfit}" for misfit in misfits(page)]
    assert not found, "\n".join(found)


def test_counts_of_copies_and_of_a_large_hand_fit_in_a_deck_search(site, new_page):
    ten_cards = "3 dust, 3 drifter, 2 storm, 2 tidal"
    state = play(entropia("ringed", ten_cards), "fuse:ringed-giant", "pass")
    [table] = tables_in(site, "entropia", [state])
    page = table.open(new_page(**PHONE, locale="ru", reduced_motion="reduce"), seat=0)
    depths = page.locator(".en-choices .en-number").evaluate_all(DEPTHS_IN_CARDS)
    assert len(depths) == 16
    assert max(depths) <= 2.5
    assert misfits(page) == []


def test_each_kind_of_misfit_is_found(new_page):
    page = new_page()
    page.set_content("""
        <p class="narrow" style="width: 30px; overflow-wrap: anywhere">Землетрясение</p>
        <p class="button" style="width: 30px">Притяжение</p>
        <p class="card">해골 <b style="position: absolute; left: 8px">병사</b></p>
        <p class="card" style="width: 30px; overflow: clip; text-overflow: ellipsis">Странник</p>
        <div class="hand">
          <button id="first"><b class="card">Клон</b></button>
          <button id="second" style="margin-left: -30px"><b class="card">Маг</b></button>
        </div>
    """)
    assert misfits(page) == [
        "“Землетрясение” is split in .narrow",
        "“Притяжение” overflows in .button",
        "“병사” lies on another word in .card",
        "“Странник” ends in an ellipsis in .card",
        "“Клон” is under the next card in .card",
    ]
