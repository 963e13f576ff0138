"""What a try looks like on its table, its end screen and its player's other pages."""

import pytest

from cardgames.daily import closing
from cardgames.daily.models import Try
from cardgames.daily.wording import result_text
from cardgames.realtime import background, broadcast
from cardgames.reviews.models import Review
from tests.daily.tries import MONDAY, begin, is_sealed, on_tuesday, play, resign, scored
from tests.play.pages import HTMX, client_for, words
from tests.reviews.reviewing import made_up_review


def text_of(path, user, **request):
    return words(client_for(user).get(path, **request).text)


def test_a_try_is_still_a_daily_deal_once_it_is_unsealed(mina, omar, clock):
    match = resign(begin(mina))
    clock.move_to(on_tuesday(0))
    closing.run()
    assert not is_sealed(match)
    table, client = match.get_absolute_url(), client_for(mina)
    for path in (table, "/players/mina/"):
        assert "Daily deal" in text_of(path, mina)
    assert "· Daily deal" in text_of("/", mina)
    assert "By link" not in text_of("/players/mina/", mina)
    assert f"{table}daily/" in client.get(table).text
    assert f"/daily/earthquake/?day={MONDAY}" in client.get(f"{table}daily/", headers=HTMX).text
    assert f"{table}daily/" not in client_for(omar).get(table).text


def test_a_guests_table_is_a_practice_deal_with_no_rank_to_lose(guest):
    page = text_of(begin(guest).get_absolute_url(), guest)
    assert "Earthquake Practice deal" in page
    assert "Finish it by 8 Jan, 02:00 UTC , and it counts towards your streak." in page
    assert "no rank" not in page


def test_an_accuracy_is_coming_on_every_page_until_its_review_fails(mina):
    match = play(begin(mina))
    paths = ["/daily/", "/daily/earthquake/", f"{match.get_absolute_url()}daily/"]
    for path in paths:
        assert "Accuracy Coming…" in text_of(path, mina, headers=HTMX)
    Review.objects.update(failures=background.MAX_FAILURES, due_at=None)
    for path in paths:
        assert "Accuracy –" in text_of(path, mina, headers=HTMX)


def test_an_accuracy_does_not_wait_for_the_bots_and_its_player_is_nudged_once(mina, monkeypatch):
    match, sent = play(begin(mina)), []
    with monkeypatch.context() as patch:
        patch.setattr(broadcast, "send_all", sent.extend)
        review = made_up_review(match, seats=[0])
    assert not review.is_done
    assert f"Accuracy {round(review.of_seat(0).accuracy)}%" in text_of("/daily/", mina)
    assert sent == [(f"user.{mina.pk}", {"type": "nudge"})]


@pytest.mark.parametrize(
    ("slug", "margin", "text"),
    [
        ("earthquake", 1, "Won by 1 point"),
        ("earthquake", -30, "Lost by 30 points"),
        ("entropia", 2, "Won by 2 planets"),
        ("entropia", -1, "Lost by 1 planet"),
        ("solarcards", -12, "Lost by 12 points"),
        ("solarcards", 0, "Shared the win"),
    ],
)
def test_a_margin_is_in_its_games_unit(mina, slug, margin, text):
    scored(mina, margin, slug)
    assert result_text(Try.objects.get()) == text


def test_the_end_screen_shows_the_scores_behind_the_margin(mina):
    match = play(begin(mina, "entropia"))
    page = text_of(f"{match.get_absolute_url()}daily/", mina, headers=HTMX)
    attempt = Try.objects.get()
    assert f"{result_text(attempt)} You {min(4, 4 + attempt.margin)}, " in page
    assert "The score is the planets in orbit" in page


@pytest.mark.parametrize("path", ["/daily/", "/daily/solarcards/"])
def test_what_a_star_is_worth_is_said_beside_the_ranking(mina, path):
    scored(mina, 5, "solarcards")
    assert "A Star adds 20 points to a table" in text_of(path, mina)
