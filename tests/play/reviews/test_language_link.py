"""A mistake's page has no menu, so its bar holds the link to the languages."""

from django.urls import reverse

from cardgames.accounts.models import User
from tests.play.pages import client_for
from tests.play.replays.finished import finished
from tests.reviews.reviewing import made_up_review


def test_the_link_is_in_the_bar_and_not_on_the_table(db):
    user = User.objects.create_user("reader")
    match = finished(user, slug="earthquake")
    move = made_up_review(match).of_seat(0).mistakes[0].move
    page = client_for(user).get(f"{match.get_absolute_url()}review/{move}/").text
    bar, _, table = page.partition('<main id="main"')
    link = f'href="{reverse("language")}"'
    assert link in bar
    assert link not in table
