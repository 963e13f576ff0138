from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.accounts.models import Block, User
from cardgames.members.personal_data.deletion import delete_account
from cardgames.ratings import leaderboards
from cardgames.ratings.leaderboards import leaderboard
from tests.members.factories import befriend, crowd
from tests.play.pages import client_for, words
from tests.ratings.results import rated

PAGE = "/leaderboards/earthquake/"


def listed(reader, **options):
    board = leaderboard("earthquake", reader, **options)
    return [(row.rank, row.rating.user.username) for row in board.ranked + board.provisional]


@pytest.fixture
def _three_rated(mina, omar, ines):
    for user, points in ((mina, 1400), (omar, 1600), (ines, 1500)):
        rated(user, points)


def test_equal_ratings_share_a_rank_and_provisional_ones_have_none(mina, omar, ines):
    lucky, unplayed, elsewhere = crowd(3)
    rated(mina, 1400), rated(omar, 1600), rated(ines, 1600), rated(lucky, 1900, played=4)
    rated(unplayed, 1500, played=0), rated(elsewhere, 2000, slug="entropia")
    assert listed(mina) == [(1, "omar"), (1, "ines"), (3, "mina"), (None, "person-0")]


@pytest.mark.usefixtures("_three_rated")
def test_deleted_people_are_left_out(mina, omar):
    delete_account(omar)
    assert listed(mina) == [(1, "ines"), (2, "mina")]


@pytest.mark.usefixtures("_three_rated")
def test_a_banned_person_is_left_out_until_the_ban_ends(mina, omar, clock):
    User.objects.filter(pk=omar.pk).update(banned_until=timezone.now() + timedelta(days=1))
    assert listed(mina) == [(1, "ines"), (2, "mina")]
    clock.shift(timedelta(days=2))
    assert listed(mina)[0] == (1, "omar")


@pytest.mark.usefixtures("_three_rated")
def test_a_block_hides_each_from_the_other_and_leaves_no_gap(mina, omar, ines):
    Block.objects.create(blocker=omar, blocked=mina)
    assert listed(mina) == [(1, "ines"), (2, "mina")]
    assert listed(omar) == [(1, "omar"), (2, "ines")]
    assert len(listed(ines)) == 3


@pytest.mark.usefixtures("_three_rated")
def test_among_friends_only_they_and_you_are_ranked(mina, ines):
    befriend(mina, ines)
    assert listed(mina, among=leaderboards.with_friends(mina)) == [(1, "ines"), (2, "mina")]
    assert "omar" not in client_for(mina).get(f"{PAGE}friends/").text


@pytest.mark.usefixtures("_three_rated")
def test_your_own_row_is_shown_however_low_it_is(mina, monkeypatch):
    monkeypatch.setattr(leaderboards, "MAX_RANKED", 1)
    monkeypatch.setattr(leaderboards, "MAX_PROVISIONAL", 1)
    high, low = crowd(2)
    rated(high, 1600, played=1), rated(low, 1300, played=1)
    assert listed(mina) == [(1, "omar"), (3, "mina"), (None, "person-0")]
    assert listed(low) == [(1, "omar"), (None, "person-0"), (None, "person-1")]


def test_an_empty_leaderboard_says_what_to_do(mina):
    client = client_for(mina)
    everyone = client.get(PAGE).text
    assert "The top spot is free" in everyone
    assert "mina You have no rating in this game yet." in words(everyone)
    assert "None of your friends" in client.get(f"{PAGE}friends/").text
    assert client.get("/games/earthquake/tables/new/?rated").context["form"]["is_rated"].value()


def test_the_menu_leads_to_your_usual_game_and_a_game_to_its_own(mina):
    rated(mina, 1500, played=1), rated(mina, 1500, played=2, slug="entropia")
    client = client_for(mina)
    page = client.get("/games/earthquake/").text
    assert 'href="/leaderboards/"' in page
    assert f'href="{PAGE}"' in page
    assert client.get("/leaderboards/").url == "/leaderboards/entropia/"
    assert client.get("/leaderboards/chess/").status_code == 404
