from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.players import DESKTOP, PHONE, make_move, sign_up

FRIEND_HAS_WON = """
    from tests.daily.tries import scored
    from tests.members.factories import befriend

    mina = User.objects.get(username=%r)
    omar = User.objects.create_user(f"{mina.username}-friend", display_name="Omar")
    befriend(mina, omar)
    scored(omar, margin=200)
"""


def test_she_plays_todays_deal_on_a_phone_and_sees_her_rank_beside_a_friends(site, new_page):
    mina = sign_up(new_page(**PHONE), site, "mina")
    site.shell(FRIEND_HAS_WON % mina.name)
    mina.reload()
    expect(mina.locator("#daily")).to_contain_text("Omar has played.")
    mina.locator("#daily-earthquake").click()
    mina.get_by_role("button", name="Play today’s Earthquake").click()

    her_move_or_the_end = mina.locator("#match[data-my-move], #headline").first
    while her_move_or_the_end.get_attribute("id") == "match":
        make_move(mina)

    ranks = mina.locator("#daily-result")
    expect(ranks.locator(".figures")).to_contain_text("2nd of 2")
    expect(ranks.get_by_role("listitem")).to_contain_text(["Won by 200 points", mina.name])
    expect(mina.get_by_text("1 day in a row")).to_be_visible()
    assert_accessible(mina)
    expect(ranks.locator(".figures")).to_contain_text("%", timeout=45_000)
    mina.set_viewport_size(DESKTOP["viewport"])
    for button in ("#copy-result", "#replay"):
        expect(mina.locator(button)).to_be_in_viewport(ratio=1)
    mina.set_viewport_size(PHONE["viewport"])
    mina.get_by_role("button", name="Copy your result").click()
    expect(mina.get_by_role("button", name="Copied")).to_be_visible()

    mina.get_by_role("link", name="Today’s deals").click()
    expect(mina.locator("#today-earthquake")).to_contain_text("2nd of 2")
    assert_accessible(mina)
