"""After a loss, on a phone: the verdict, the costliest moves, and trying one again."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import PHONE, offers, pick
from tests.browser.short_matches import short_match
from tests.browser.tables import Table

ALMOST_OVER = """
    import json, secrets
    from tests.matches.playing import move, start
    from tests.play.pages import client_for

    tag = secrets.token_hex(3)
    users = [User.objects.create_user(f"{n}-{tag}", display_name=n) for n in ("Mina", "Omar")]
    match = start(*users)
    for seat, key in json.loads(%r):
        move(match, key, seat)
    logins = [client_for(user).cookies["sessionid"].value for user in users]
    print(json.dumps([match.get_absolute_url(), logins]))
"""


def test_a_loser_learns_why_and_tries_a_mistake_again(new_page, site):
    *moves, last = [(move.seat, move.action) for move in short_match("earthquake")]
    table = Table(site, *json.loads(site.shell(ALMOST_OVER % json.dumps(moves))))
    page = table.open(new_page(**PHONE), seat=1)
    table.move(*last)
    expect(page.get_by_role("heading", name="Mina wins")).to_be_visible()
    page.get_by_role("link", name="Review").click()

    expect(page.get_by_role("link", name="accuracy")).to_have_count(2, timeout=90_000)
    expect(page.locator(".verdict")).to_contain_text("It was")
    for part in (".verdict", ".accuracies", ".chances"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    better = page.locator(".compared-better dd b").first.inner_text()
    page.get_by_role("link", name="See the table").first.click()
    expect(page.locator("#hand .card").first).to_be_in_viewport()
    assert_accessible(page)

    page.get_by_role("link", name="Try again").click()
    expect(page.locator("#teaching")).to_contain_text("Find a better move.")
    labels = page.locator("#actions [data-picks]").all_text_contents()
    pick(page, offers(page)[labels.index(better)]).click()
    expect(page.locator("#announcer")).to_contain_text("That is the best move")
    assert_accessible(page)

    page.get_by_role("link", name="Another deal").click()
    expect(page.locator("#teaching")).to_contain_text("Find a better move.")
    task = page.inner_text("#teaching")
    other = next(n for n, label in enumerate(labels) if label != better and label not in task)
    pick(page, offers(page)[other]).click()
    expect(page.locator("#teaching")).to_contain_text("than the one in the match")
    page.get_by_role("button", name="Play on").click()
    expect(page.locator("#teaching")).not_to_contain_text("than the one in the match")
