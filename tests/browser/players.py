"""People at browsers: they sign up, gather at a table and play by tapping cards."""

import secrets
from collections import Counter

from playwright.sync_api import expect

from tests import web

PASSWORD = "correct horse battery"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}

# In a fan, the left edge of a card is the part that shows.
EDGE = {"x": 12, "y": 24}

OFFERS = """() => [...document.querySelectorAll("#actions [data-picks]:not(.follow-up)")].map(
    button => ({key: button.value, picks: button.dataset.picks.split(" ").filter(Boolean)}))"""
TABLE = """() => [...document.querySelectorAll(":is(#board, #hand) button, #log .sentence")]
    .map(each => [each.id, each.dataset.pick, each.dataset.reason, each.ariaLabel, each.textContent,
        [...each.querySelectorAll(".card")].map(card => card.outerHTML)])"""


def unique(name):
    """The shared server outlives each test, so names must not repeat."""
    return f"{name}-{secrets.token_hex(3)}"


def fill_sign_up(page, name):
    page.name = unique(name)
    page.fill("[name=username]", page.name)
    page.fill("[name=password1]", PASSWORD)
    with page.expect_navigation():
        page.press("[name=password1]", "Enter")
    return page


def sign_up(page, site, name):
    page.goto(f"{site.url}/accounts/signup/")
    return fill_sign_up(page, name)


def new_member(page, site, name):
    """As `sign_up`, but the browser only gets the cookies, and is left on no page."""
    page.name = unique(name)
    page.visitor = web.Visitor(site).sign_up(page.name)
    zone = page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")
    page.visitor.post("/settings/time-zone/", time_zone=zone)
    page.context.add_cookies(
        [{"name": each.name, "value": each.value, "url": site.url} for each in page.visitor.cookies]
    )
    return page


def friend_by_link(site, owner, newcomer, name):
    owner.goto(f"{site.url}/friends/")
    newcomer.goto(owner.input_value("#link"))
    newcomer.get_by_role("link", name="Sign up to become friends").click()
    fill_sign_up(newcomer, name)
    newcomer.get_by_role("button", name="Become friends").click()
    expect(owner.get_by_role("link", name=f"Challenge {newcomer.name}")).to_be_visible()


def open_table(page, site, slug="earthquake", *, seats=2, choose=()):
    """Returns the table's link. `choose` holds labels in the form to tap."""
    page.goto(f"{site.url}/games/{slug}/tables/new/")
    page.check(f"[name=most_seats][value='{seats}']")
    for label in choose:
        page.get_by_text(label, exact=True).click()
    page.get_by_role("button", name="Open the table").click()
    return page.input_value("#link")


def take_seat(page, link):
    page.goto(link)
    page.get_by_role("button", name="Take a seat").click()
    # The table's own nudge may overtake the form's answer, so wait for whichever page comes.
    expect(page.locator(".sit")).to_have_count(0)
    page.wait_for_load_state()


def start_match(site, host, *guests, slug="earthquake", choose=()):
    link = open_table(host, site, slug, seats=1 + len(guests), choose=choose)
    for guest in guests:
        take_seat(guest, link)
    for page in (host, *guests):
        page.wait_for_url("**/matches/*/")


def new_match(site, *pages, slug="earthquake"):
    """As `start_match` for pages of `new_member`, but the match is the only page that they load."""
    web.start_match(*(page.visitor for page in pages), slug=slug, clock="live")
    for page in pages:
        page.goto(site.url + page.visitor.path)


def mover_first(*pages):
    return sorted(pages, key=lambda page: not offers(page))


def offers(page):
    return page.evaluate(OFFERS)


def move_number(page):
    return int(page.get_attribute("#match", "data-number"))


def wait_for_move(page, number, **options):
    page.locator(f"#match[data-number='{number}']").wait_for(**options)


def pick(page, offer):
    """Taps what the offer needs, and returns its button."""
    for token, count in Counter(offer["picks"]).items():
        _pick_alike(page, token, count)
    return page.locator(f'#actions button[value="{offer["key"]}"]')


def _pick_alike(page, token, count):
    picked, spare = (
        page.locator(f'[data-pick="{token}"][aria-pressed="{state}"]:visible')
        for state in ("true", "false")
    )
    spare.first.click(position=EDGE)
    surplus = picked.count() - count
    for _ in range(-surplus if count > 1 else 0):
        spare.first.click(position=EDGE)
    if surplus > 0 and (fewer := page.locator(f'[data-keep="{count}"]')).count():
        fewer.click()
        return
    for _ in range(surplus):
        picked.last.click(position=EDGE)


def biggest(choices):
    return max(choices, key=lambda offer: len(offer["picks"]))


def make_move(page, choose=biggest):
    """Plays one move by tapping, waits for the table to show it, and returns the offer."""
    before, offer = move_number(page), choose(offers(page))
    pick(page, offer).click()
    expect(page.locator("#match")).not_to_have_attribute("data-number", str(before))
    return offer


def play_to_the_end(*pages, choose):
    """For matches with no bots. Every move must reach every page by itself."""
    while not pages[0].locator("#headline").count():
        mover = mover_first(*pages)[0]
        make_move(mover, choose)
        for page in pages:
            wait_for_move(page, move_number(mover))


def assert_same_after_a_reload(page):
    """Updates change the table in place, and must leave what a new page would show."""
    updated = page.evaluate(TABLE)
    page.reload()
    assert page.evaluate(TABLE) == updated


def log_lines(page):
    return page.locator("#log .sentence").all_text_contents()
