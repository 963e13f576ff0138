from functools import partial

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from cardgames.matches import absences, interventions, sitting
from cardgames.matches.models import Match, Seat
from cardgames.matches.rating import rate
from cardgames.members import banning, exporting, leaving
from cardgames.ratings.models import Rating, RatingChange
from games.engine import referee
from tests.matches.playing import move, play_to_the_end, start
from tests.members.circles import crowd
from tests.play.pages import client_for, words
from tests.ratings.results import points
from tests.threads import together


def start_rated(*people, **terms):
    return start(*people, is_rated=True, **terms)


def resign(match, *seats):
    for seat in seats:
        move(match, "resign", seat)


def test_a_match_played_to_its_end_moves_only_that_games_ratings(mina, omar):
    match = start_rated(mina, omar)
    play_to_the_end(match)
    ranked = [seat.user for seat in match.seats.order_by("place")]
    assert points(*ranked) == [1538, 1462]
    assert set(Rating.objects.values_list("slug", "played")) == {("earthquake", 1)}


def test_the_first_to_resign_loses_most_and_nothing_changes_until_the_end(mina, omar, ines):
    match = start_rated(mina, omar, ines)
    resign(match, 1)
    assert not Rating.objects.exists()
    resign(match, 0)
    assert points(ines, mina, omar) == [1575, 1500, 1425]


def test_resigning_never_raises_a_rating(db):
    people = crowd(4)
    resign(start_rated(*people), 0, 1, 2)
    assert points(*people) == [1387, 1462, 1500, 1613]


def test_an_unrated_match_changes_no_rating(mina, omar):
    resign(start(mina, omar), 0)
    assert not Rating.objects.exists()


def test_a_cancelled_match_changes_no_rating_and_says_so(mina, omar):
    match = start_rated(mina, omar)
    interventions.cancel(match.pk, "A fault.")
    assert not Rating.objects.exists()
    assert "Nobody’s rating has changed." in client_for(mina).get(match.get_absolute_url()).text


def test_a_match_that_reaches_the_limit_changes_no_rating(mina, omar, monkeypatch):
    monkeypatch.setattr(referee, "MAX_MOVES", 1)
    match = start_rated(mina, omar)
    move(match)
    assert match.ended == Match.Ended.LIMIT
    assert not Rating.objects.exists()


def test_a_seat_that_a_bot_finished_can_lose_points_but_not_win_them(mina, omar):
    match = start_rated(mina, omar)
    interventions.hand_to_bot(match.pk, 0)
    resign(match, 1)
    assert points(mina, omar) == [1500, 1462]
    lost = Match.objects.create(slug="entropia", version=1, setup={}, is_rated=True)
    rate(lost, [Seat(user=mina, bot="normal", place=2), Seat(user=omar, place=1)])
    assert points(mina, omar, slug="entropia") == [1462, 1538]


def test_a_seat_that_was_taken_back_is_rated_as_usual(mina, omar):
    match = start_rated(mina, omar)
    interventions.hand_to_bot(match.pk, 0)
    absences.take_seat_back(match.pk, 0)
    resign(match, 1)
    assert points(mina) == [1538]


def test_a_match_is_rated_once_however_often_it_is_rebuilt(mina, omar):
    match = start_rated(mina, omar)
    resign(match, 1)
    interventions.rebuild(match.pk)
    Match.objects.update(ended="")
    interventions.rebuild(match.pk)
    assert Match.objects.get().ended == Match.Ended.RESIGNED
    assert (points(mina, omar), RatingChange.objects.count()) == ([1538, 1462], 2)


def test_a_last_move_that_is_not_stored_changes_no_rating(mina, omar, monkeypatch):
    match = start_rated(mina, omar)
    monkeypatch.setattr(sitting.Sitting, "_save_seat", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        resign(match, 1)
    assert not Rating.objects.exists()


def test_other_moves_do_not_touch_ratings(mina, omar):
    match = start_rated(mina, omar)
    with CaptureQueriesContext(connection) as queries:
        move(match)
    assert [query for query in queries if "ratings_" in query["sql"]] == []


def test_the_end_screen_shows_each_change(mina, omar):
    match = start_rated(mina, omar)
    resign(match, 1)
    page = words(client_for(omar).get(match.get_absolute_url()).text)
    assert "Rating 1538 ? (provisional) +38" in page
    assert "Rating 1462 ? (provisional) \N{MINUS SIGN}38" in page


def test_the_download_has_your_own_ratings(mina, omar):
    resign(start_rated(mina, omar), 1)
    data = exporting.all_about(mina)
    assert [rating["points"] for rating in data["ratings"]] == [1538]
    assert [(each["before"], each["after"]) for each in data["rating_changes"]] == [(1500, 1538)]


def test_those_who_play_on_are_rated_against_someone_who_deleted_their_account(mina, omar, ines):
    match = start_rated(mina, omar, ines)
    leaving.delete_account(mina)
    resign(match, 1)
    assert points(ines, omar, mina) == [1575, 1500, 1425]


def assert_no_change_was_lost(people, matches_each):
    for person in people:
        changes = list(person.rating_changes.order_by("number"))
        assert len(changes) == matches_each
        befores = [change.before for change in changes]
        assert befores + points(person) == [1500, *(change.after for change in changes)]


@pytest.mark.django_db(transaction=True)
def test_matches_of_the_same_people_that_end_at_once_all_count(mina, omar, ines):
    pairs = [(mina, omar), (omar, ines), (ines, mina), (omar, mina), (ines, omar), (mina, ines)]
    together(*(partial(resign, start_rated(*pair), 0) for pair in pairs))
    assert_no_change_was_lost([mina, omar, ines], matches_each=4)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "remove",
    [leaving.delete_account, transaction.atomic(partial(banning.shut_out, for_good=True))],
    ids=["leaving", "banned"],
)
def test_resigning_everywhere_does_not_deadlock_with_matches_that_are_ending(mina, omar, remove):
    matches = sorted((start_rated(mina, omar) for _ in range(8)), key=lambda match: match.pk)
    together(partial(remove, mina), *(partial(resign, match, 1) for match in matches[4:]))
    assert_no_change_was_lost([mina, omar], matches_each=8)
