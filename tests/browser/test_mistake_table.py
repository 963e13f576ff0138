"""A mistake's table shows the seats that its words speak of, under their whole names."""

import json

import pytest
from playwright.sync_api import expect

from games import registry
from tests.browser.players import DESKTOP, PHONE

MISTAKE = """
    import json, secrets
    from django.urls import reverse
    from cardgames.reviews.models import record_to_review
    from cardgames.reviews.plan import plan_review
    from games.engine.review.choices import choices_in
    from games.engine.review.judge import Judgement
    from tests.play.pages import client_for
    from tests.play.replays.finished import finished

    slug, seats, played, better = json.loads(%r)
    user = User.objects.create_user(f"mina-{secrets.token_hex(3)}", display_name="Mina")
    match = finished(user, slug=slug, seats=seats)
    judgement = next(
        Judgement(choice.move, 0, own.key, other.key, 0.3, 0.1, "blunder")
        for choice in choices_in(match.game, record_to_review(match))
        for own in choice.sight.actions
        for other in choice.sight.actions
        if choice.seat == 0 and own != other
        if own.key.startswith(played) and other.key.startswith(better)
    )
    review = plan_review(match, match.seats.get(number=0))
    review.add_result([judgement])
    review.steps_done, review.due_at = review.steps, None
    review.save()
    path = reverse("review_mistake", args=[match.pk, judgement.move])
    print(json.dumps([path, client_for(user).cookies["sessionid"].value]))
"""
IS_CLIPPED_AS = """(plate, name) => {
  plate.textContent = name;
  return plate.scrollWidth > plate.clientWidth;
}"""


def open_mistake(page, site, slug, seats, played="", better=""):
    """Opens the first position that has actions whose keys start with these."""
    path, login = json.loads(site.shell(MISTAKE % json.dumps([slug, seats, played, better])))
    page.context.add_cookies([{"name": "sessionid", "value": login, "url": site.url}])
    page.goto(site.url + path)
    return page


def clipped_names(page, slug):
    """The names of the game's bots that the second seat's nameplate could not show whole."""
    plate = page.locator("[data-place='name-1']")
    names = [name for each in registry.get(slug).characters.values() for name in each.names]
    return [name for name in names if plate.evaluate(IS_CLIPPED_AS, name)]


def test_three_seats_fit_a_phone_under_the_reasons(new_page, site):
    page = open_mistake(new_page(**PHONE), site, "entropia", 3, "annihilate", "attract")
    for seat in range(3):
        expect(page.locator(f"[data-place='seat-{seat}']")).to_be_in_viewport(ratio=0.99)
    assert clipped_names(page, "entropia") == []


def test_a_board_that_must_scroll_shows_what_the_played_move_was_aimed_at(new_page, site):
    page = new_page(**PHONE | {"viewport": {"width": 360, "height": 560}})
    open_mistake(page, site, "entropia", 5, "annihilate", "draw")
    expect(page.locator("#scroller")).to_have_attribute("data-overflows", "")
    expect(page.locator("[data-aimed-at]")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("slug", ["earthquake", "solarcards"])
def test_a_bots_level_makes_way_for_its_name(new_page, site, slug):
    page = open_mistake(new_page(**DESKTOP), site, slug, 2)
    assert clipped_names(page, slug) == []
