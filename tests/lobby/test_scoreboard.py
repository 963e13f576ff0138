"""A row on the home page shows how its match stands."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.lobby.home_lists import listings_for
from cardgames.matches.models import Match
from games import registry
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import BOT, move, start
from tests.play.pages import client_for, words


def scores_for(user):
    lists = listings_for(user)
    (row,) = lists.my_move + lists.their_move + lists.finished
    return [(score.name, score.text, score.is_ahead) for score in row.scores]


def test_the_leader_comes_first_and_is_marked(mina, omar):
    start(mina, omar, state=earthquake(scores=(12, 40)))
    assert scores_for(mina) == [("omar", "40 points", True), ("You", "12 points", False)]
    assert "omar 40 points You 12 points" in words(client_for(mina).get("/").text)


def test_nobody_leads_a_tie(mina, omar):
    start(mina, omar, state=earthquake(scores=(9, 9)))
    assert not any(is_ahead for _name, _text, is_ahead in scores_for(mina))


def test_the_winner_is_marked_whatever_the_scores(mina, omar):
    move(start(mina, omar, state=earthquake(scores=(12, 40))), "resign", 1)
    assert scores_for(mina) == [("You", "12 points", True), ("omar", "40 points", False)]


def test_a_big_table_shows_its_leaders_and_you(mina):
    start(mina, *[BOT] * 4, state=earthquake(seats=5, scores=(2, 20, 30, 40, 50)))
    texts = [text for _name, text, _is_ahead in scores_for(mina)]
    assert texts == ["50 points", "40 points", "30 points", "2 points"]


@pytest.mark.parametrize(
    "damage", [{"snapshot": "{"}, {"last_move": 7}, {"version": 99}, {"slug": "chess"}], ids=str
)
def test_a_match_that_cannot_be_read_is_listed_without_scores(mina, omar, damage):
    match = start(mina, omar)
    Match.objects.update(**damage)
    assert scores_for(mina) == []
    assert match.pk in client_for(mina).get("/").text


def test_more_matches_take_no_more_queries(mina, omar, django_assert_num_queries):
    start(mina, omar)
    with CaptureQueriesContext(connection) as few:
        listings_for(mina)
    for game in registry.current():
        start(mina, omar, slug=game.slug)
    with django_assert_num_queries(len(few)):
        lists = listings_for(mina)
    assert all(row.scores for row in lists.my_move + lists.their_move)
