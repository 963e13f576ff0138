"""A review's page, its mistakes on the table and in the replay, and who may see them."""

import re

import pytest
from django.urls import reverse

from cardgames.matches.models import Match, Move
from cardgames.realtime import background
from cardgames.reviews import queue
from cardgames.reviews.models import Review
from games import registry
from tests.play.pages import client_for, without_what_always_differs, words
from tests.play.replays.finished import finished, replay_url
from tests.reviews.reviewing import made_up_review

TABLES = [
    pytest.param(game.slug, seats, id=f"{game.slug}-{seats}")
    for game in registry.current()
    for seats in sorted({game.min_seats, game.max_seats})
]


def review_url(match, **query):
    return reverse("review", args=[match.pk], query=query)


def mistake_url(match, move, route="review_mistake"):
    return reverse(route, args=[match.pk, move])


def listed(page):
    return [int(move) for move in re.findall(r'<li id="move-(\d+)"', page.text)]


def moves_of(review, seat):
    return [each.move for each in review.of_seat(seat).mistakes]


def test_the_end_screen_the_history_and_the_replay_lead_players_to_it(mina, ines):
    match = finished(mina)
    Match.objects.update(is_public=True)
    for path in (match.get_absolute_url(), replay_url(match), "/players/mina/"):
        assert review_url(match) in client_for(mina).get(path).text
        assert review_url(match) not in client_for(ines).get(path).text


def test_the_first_visit_queues_it_and_shows_progress_even_with_no_script(mina):
    page = client_for(mina).get(review_url(finished(mina)))
    assert "Your moves are being judged." in page.text
    assert '<progress value="0"' in page.text
    assert '<noscript><meta http-equiv="refresh"' in page.text
    assert Review.objects.get().due_at


def test_the_readers_seat_shows_while_the_others_are_being_judged(mina):
    match = finished(mina)
    review = made_up_review(match, seats=[0])
    page = client_for(mina).get(review_url(match))
    assert listed(page) == moves_of(review, 0)[:3]
    assert "The others’ are being judged." in page.text
    assert page.context["overview"].verdict is None


def test_a_move_that_the_clock_made_is_not_put_down_to_the_cards(mina):
    match, client = finished(mina), client_for(mina)
    move = moves_of(made_up_review(match), 0)[0]
    assert "What swung the match" in client.get(review_url(match)).text
    match.moves.filter(number=move).update(cause=Move.Cause.TIMEOUT)
    page = client.get(review_url(match)).text
    assert "Some moves were made for you" in page
    assert "What swung the match" not in page


def test_an_absent_opponents_moves_are_not_called_luck(mina, omar):
    match = finished(mina, omar)
    move = moves_of(made_up_review(match), 1)[0]
    match.moves.filter(number=move).update(cause=Move.Cause.TIMEOUT)
    assert "Luck and others’ errors" in client_for(mina).get(review_url(match)).text


@pytest.mark.parametrize(("slug", "seats"), TABLES)
def test_a_mistake_is_listed_and_shown_on_its_table_with_the_better_cards_marked(mina, slug, seats):
    match, client = finished(mina, slug=slug, seats=seats), client_for(mina)
    review = made_up_review(match)
    page = client.get(review_url(match, seat=seats - 1))
    assert listed(page) == moves_of(review, seats - 1)[:3]
    assert page.text.count("</b> accuracy") == seats
    assert "http-equiv" not in page.text
    for mistake in page.context["overview"].listed_mistakes:
        table = client.get(mistake.url).text
        for said in (mistake.played.label, mistake.better.label, mistake.drawback, mistake.merit):
            assert said in words(table)
        marked = re.findall(r'data-pick="([^"]*)"[^>]* data-pointed', table)
        assert sorted(marked) == sorted(mistake.better.picks)


def test_the_rest_of_the_mistakes_come_on_request(mina):
    match = finished(mina)
    moves, client = moves_of(made_up_review(match), 0), client_for(mina)
    assert f"Show all {len(moves)} mistakes" in client.get(review_url(match)).text
    assert listed(client.get(review_url(match, all=1))) == moves


def test_a_refused_or_failed_review_can_be_asked_for_again(mina, monkeypatch):
    match, client = finished(mina), client_for(mina)
    with monkeypatch.context() as patch:
        patch.setattr(queue, "MAX_QUEUED", 0)
        assert "too many reviews under way" in client.get(review_url(match)).text
    client.post(review_url(match))
    Review.objects.update(failures=background.MAX_FAILURES, due_at=None)
    assert "Ask again" in client.get(review_url(match)).text
    assert "Ask again" not in client.post(review_url(match), follow=True).text


def test_only_its_players_see_a_review_or_its_marks_in_the_replay(mina, ines):
    match = finished(mina)
    move = moves_of(made_up_review(match), 0)[0]
    paths = [review_url(match), mistake_url(match, move), mistake_url(match, move, "review_retry")]
    for outsider in (ines, None):
        assert [client_for(outsider).get(path).status_code for path in paths] == [403] * 3
        assert "grade-" not in client_for(outsider).get(replay_url(match, move=move, view=0)).text
    replay = client_for(mina).get(replay_url(match, move=move)).text
    assert mistake_url(match, move) in replay
    assert f'd="M{move} 0v1"' in replay


def test_nothing_of_another_seat_shows_while_the_match_is_sealed(mina):
    match, client = finished(mina), client_for(mina)
    Match.objects.update(is_sealed=True)
    paths = [review_url(match), replay_url(match, move=2, view="all")]

    def pages():
        return [without_what_always_differs(client.get(path).text, match) for path in paths]

    made_up_review(match, seats=[0])
    before = pages()
    Review.objects.all().delete()
    theirs = moves_of(made_up_review(match), 1)[0]
    assert pages() == before
    assert client.get(review_url(match, seat=1)).status_code == 400
    for route in ("review_mistake", "review_retry"):
        assert "no mistake at that move" in client.get(mistake_url(match, theirs, route)).text


def test_a_bad_seat_a_bad_move_and_a_damaged_match_are_refused_plainly(mina):
    match, client = finished(mina), client_for(mina)
    paths = [review_url(match, seat="x"), review_url(match, seat=2), mistake_url(match, 10**30)]
    assert [client.get(path).status_code for path in paths] == [400] * 3
    damaged = finished(mina)
    damaged.moves.filter(number=3).update(action="nonsense")
    assert client.get(review_url(damaged)).status_code == 409
