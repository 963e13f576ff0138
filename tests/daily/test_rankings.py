import re

import pytest

from cardgames.accounts.models import Block, User
from cardgames.daily import closing, days
from cardgames.daily.models import Try
from cardgames.daily.rankings import Ranker
from cardgames.members.personal_data import deletion
from cardgames.reviews import queue
from cardgames.reviews.models import Review
from games import registry
from tests.daily.tries import begin, on_tuesday, play, resign, scored
from tests.matches import playing
from tests.members.factories import befriend, crowd
from tests.play.pages import HTMX, client_for, words

RESULTS = "/daily/earthquake/"


def on_site(reader, **limit):
    own = reader.daily_tries.first()
    ranking = Ranker(reader).on_site("earthquake", days.today(), own, **limit)
    return [(row.rank, row.attempt.user) for row in ranking.rows]


def test_wins_rank_first_then_margins_and_an_unfinished_try_has_no_rank(db):
    quitter, narrow, routed, big, small, level = people = crowd(6, "person")
    resign(begin(quitter))
    for person, margin in zip(people[1:], (-1, -40, 30, 2, 2), strict=True):
        scored(person, margin)
    ranks = [(1, big), (2, small), (2, level), (4, narrow), (5, routed), (None, quitter)]
    assert [on_site(reader) for reader in people] == [ranks] * 6
    assert on_site(routed, most=2) == [*ranks[:2], (5, routed)]


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_a_result_is_the_place_and_the_lead_in_the_games_scores(mina, game, monkeypatch):
    monkeypatch.setattr(queue, "MAX_QUEUED_PER_PERSON", 0)
    match = play(begin(mina, game.slug))
    closing.run()
    own, bots = game.presenter.scores(game.rules.view(playing.position(match).state, None))
    result = Try.objects.get()
    assert (result.place, result.margin) == (playing.seat_of(match, 0).place, own - bots)
    assert (result.place == 1) == (result.margin >= 0)
    assert Review.objects.get().match == match


def test_blocked_banned_and_deleted_people_and_guests_leave_no_gap(mina, guest):
    blocker, banned, deleted = people = crowd(3, "person")
    for person in (*people, guest):
        scored(person, 50)
    scored(mina, 1)
    Block.objects.create(blocker=blocker, blocked=mina)
    User.objects.filter(pk=banned.pk).update(banned_until=on_tuesday(12))
    deletion.delete_account(deleted)
    assert on_site(mina) == [(1, mina)]
    assert "On the site 1st of 1" in words(client_for(mina).get(RESULTS).text)


@pytest.mark.parametrize("path", ["/", "/daily/", RESULTS])
def test_until_your_try_is_over_you_see_who_has_played_but_not_how(mina, omar, path):
    befriend(mina, omar)
    scored(omar, 37)
    begin(mina)
    page = words(client_for(mina).get(path).text)
    assert "omar has played." in page
    assert "by 37" not in page


def test_the_end_screen_has_ranks_accuracy_and_a_text_to_share_but_no_rematch(mina, omar, ines):
    befriend(mina, omar)
    scored(omar, 500)
    scored(ines, 400)
    match, client = play(begin(mina)), client_for(mina)
    end_screen = client.get(match.get_absolute_url()).text
    assert 'id="rematch"' not in end_screen
    address = re.search(r'id="daily-result"[^>]* hx-get="([^"]+)"', end_screen)[1]
    ranks = words(client.get(address, headers=HTMX).text)
    assert "Among friends 2nd of 2 On the site 3rd of 3 Accuracy Coming…" in ranks
    assert ("omar" in ranks, "ines" in ranks) == (True, False)
    assert client.get(f"{address}?waiting", headers=HTMX).status_code == 204

    review = Review.objects.get()
    Review.objects.update(steps_done=review.steps, accuracies={"0": 81.4, "1": 99.0})
    html = client.get(f"{address}?waiting", headers=HTMX).text
    assert "?waiting" not in html
    assert re.search(r"(?s)<textarea[^>]*>(.*)</textarea>", html)[1].splitlines() == [
        "Daily deal, 7 January",
        f"Earthquake · Lost by {-Try.objects.get(user=mina).margin} points · 81% accuracy",
        "http://testserver/daily/",
    ]
    assert client.get(address).url == f"{RESULTS}?day=2030-01-07"


def test_a_guests_practice_is_not_ranked_and_opens_no_results(guest, mina):
    scored(mina, 37)
    scored(guest, 5)
    client = client_for(guest)
    page = words(client.get("/daily/").text)
    assert "Practice deal, 7 January Earthquake · Won by 5" in page
    assert "On the site" not in page
    assert "by 37" not in client.get(RESULTS).text


@pytest.mark.parametrize("day", ["2030-01-08", "0001-01-01", "yesterday", "2030-02-30"])
def test_a_day_that_has_not_been_has_no_page(mina, day):
    assert client_for(mina).get(RESULTS, {"day": day}).status_code == 404
