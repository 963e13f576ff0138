"""SolarCards, played by tapping its cards."""

from playwright.sync_api import expect

from games.solarcards.rules.cards import KIND
from tests.browser.checks import assert_accessible
from tests.browser.players import (
    DESKTOP,
    PHONE,
    assert_same_after_a_reload,
    log_lines,
    make_move,
    move_number,
    mover_first,
    new_member,
    offers,
    pick,
    wait_for_move,
)
from tests.browser.tables import tables_in
from tests.games.solarcards.positions import position

SHORT_MATCH = "804"
"""A seed with which `Climber` soon summons a Star, after every kind of move in `ONCE`."""
ONCE = ("anomaly:nebula", "anomaly:gravity-lens", "anomaly:big-bang", "defend", "attack")
LADDER = ("star", "planet", "dwarf", "moon")
# A defended card has room for one line.
WRAPPED_NAMES = """() => {
    document.querySelectorAll("details").forEach(fold => fold.open = true);
    return [...document.querySelectorAll(".sc-shelf .card:not(.sc-star, .sc-anomaly) .sc-title")]
        .filter(name => name.offsetHeight > 1.5 * parseFloat(getComputedStyle(name).fontSize)
            || name.offsetWidth > name.closest(".card").offsetWidth)
        .map(name => name.textContent);
}"""
CLIPPED_SUMMARIES = """() => [...document.querySelectorAll(".sc-anomaly .sc-caption")]
    .filter(each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
    .map(each => each.textContent)"""


class Climber:
    """Makes each kind of move in `ONCE` at the first chance, and otherwise climbs to a Star."""

    def __init__(self):
        self.untried = list(ONCE)

    def __call__(self, choices):
        for kind in self.untried:
            if fitting := [offer for offer in choices if offer["key"].startswith(kind)]:
                self.untried.remove(kind)
                return fitting[0]
        return min(choices, key=self._rank)

    @staticmethod
    def _rank(offer):
        verb, _, rest = offer["key"].partition(":")
        card = rest.partition(":")[0]
        if verb == "summon":
            return 1 + LADDER.index(KIND[card])
        if verb == "discard":
            return 6 + (KIND[card] == "star")
        return 0 if card in ("accretion", "capture") or verb == "end-turn" else 5


def deal(site, *pages):
    """Seats the players with the first two starter decks, and brings them to the table."""
    path = site.shell(f"""
        from unittest.mock import patch
        from cardgames.matches import start
        from games.engine.chance import seed_from
        from games.engine.contract import Setup
        from games.solarcards import GAME
        from games.solarcards.rules import cards

        seats = [Seat(user=User.objects.get(username=name)) for name in {[p.name for p in pages]}]
        setup = Setup(2, decks=tuple(cards.STARTERS_V1.values())[:2])
        with patch.object(start, "new_seed", lambda: seed_from("{SHORT_MATCH}")):
            print(start.start_match(GAME, setup, seats).get_absolute_url())
    """)
    for page in pages:
        page.goto(site.url + path)


def paid_summons(page):
    return [each for each in offers(page) if each["key"].startswith("summon") and each["picks"][1:]]


def is_defender_above(page):
    pair = page.locator("#board .sc-pair")
    defender, card = (pair.locator(each).bounding_box() for each in (".sc-sideways", ".sc-upright"))
    return defender["y"] < card["y"]


def assert_told_to_sacrifice(page, offer):
    pick(page, {**offer, "picks": offer["picks"][:1]})
    expect(page.locator(".guide-next:visible")).to_contain_text("on your table to sacrifice.")
    page.keyboard.press("Escape")


def test_two_players_finish_a_match_by_tapping_cards(site, new_page):
    phone = new_member(new_page(**PHONE), site, "mina")
    desktop = new_member(new_page(**DESKTOP), site, "omar")
    deal(site, phone, desktop)
    climber = Climber()
    while not phone.locator("#headline").count():
        mover = mover_first(phone, desktop)[0]
        if mover is phone and (paid := paid_summons(phone)):
            assert_told_to_sacrifice(phone, paid[0])
        was_defence = make_move(mover, climber)["key"].startswith("defend")
        for page in (phone, desktop):
            wait_for_move(page, move_number(mover))
        if was_defence:
            for page in (phone, desktop):
                assert is_defender_above(page) == (page is mover)
            assert_accessible(phone)
            assert_same_after_a_reload(phone)

    assert climber.untried == []
    assert not offers(desktop)
    for page in (phone, desktop):
        assert log_lines(page)[-1].endswith("won with a Star.")
    assert_accessible(desktop)
    assert_same_after_a_reload(desktop)


def test_a_phones_dock_keeps_its_height_whatever_is_held_or_picked(site, new_page):
    hands = ("io rhea titan eris sun", "io rhea", "")
    states = [position(f"{hand} | ganymede moon", "deimos | mercury") for hand in hands]
    page, docks = new_page(**PHONE), []
    for table in tables_in(site, "solarcards", states):
        docks.append(table.open(page, 0).locator(".dock").bounding_box())
    pick(page, next(each for each in offers(page) if each["key"].startswith("attack")))
    assert docks == [page.locator(".dock").bounding_box()] * len(hands)


def test_the_rules_page_fits_a_phone_and_leads_to_the_decks(site, new_page):
    page = new_page(**PHONE)
    page.goto(f"{site.url}/games/solarcards/")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    expect(page.get_by_role("link", name="build your own")).to_have_attribute("href", "/decks/")
    assert page.evaluate(WRAPPED_NAMES) == []
    assert page.evaluate(CLIPPED_SUMMARIES) == []
    assert_accessible(page)
