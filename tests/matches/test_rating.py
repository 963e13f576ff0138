from datetime import timedelta
from functools import partial

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from cardgames.matches import interventions, sql
from cardgames.matches.models import Match, Seat
from cardgames.matches.rating import rate
from cardgames.matches.timing import absences
from cardgames.members import bans
from cardgames.members.personal_data import deletion
from cardgames.ratings import update
from cardgames.ratings.models import Rating, RatingChange
from games.engine import referee
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import finish_turn, move, mover, play_to_the_end, start, work
from tests.members.factories import crowd, downloaded
from tests.play.pages import client_for, words
from tests.ratings.results import finished, points
from tests.threads import together

HAND = "elf, goblin, wizard, soldier"


def start_rated(*people, **terms):
    """A rated match in which everyone has taken a turn."""
    match = start(*people, is_rated=True, **terms)
    for _person in people:
        finish_turn(match)
    return match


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
    match = start(mina, omar, is_rated=True)
    move(match)
    assert match.ended == Match.Ended.LIMIT
    assert not Rating.objects.exists()


def test_a_seat_that_a_bot_finished_can_lose_points_but_not_win_them(mina, omar):
    match = start_rated(mina, omar)
    interventions.hand_to_bot(match.pk, 0)
    resign(match, 1)
    assert points(mina, omar) == [1500, 1462]
    lost = Match.objects.create(slug="entropia", version=1, setup={}, is_rated=True)
    played = partial(Seat, recap_from=1)
    rate(lost, [played(user=mina, bot="normal", place=2), played(user=omar, place=1)])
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
    monkeypatch.setattr(sql, "insert_moves", lambda *_: 1 / 0)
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
    data = downloaded(mina)
    assert [rating["points"] for rating in data["ratings"]] == [1538]
    assert [(each["before"], each["after"]) for each in data["rating_changes"]] == [(1500, 1538)]


def test_those_who_play_on_are_rated_against_someone_who_deleted_their_account(mina, omar, ines):
    match = start_rated(mina, omar, ines)
    deletion.delete_account(mina)
    resign(match, 1)
    assert points(ines, omar, mina) == [1575, 1500, 1425]


def test_resigning_before_any_move_costs_the_resigner_and_ranks_nobody(mina, omar):
    for _match in range(5):
        resign(match := start(mina, omar, is_rated=True), 1)
    assert (points(mina), mina.ratings.get().played) == ([1500], 0)
    assert [change.gain < 0 for change in omar.rating_changes.all()] == [True] * 5
    assert "Not everyone took a turn" in client_for(mina).get(match.get_absolute_url()).text
    assert "mina" not in words(client_for(omar).get("/leaderboards/earthquake/").text)


@pytest.mark.parametrize("has_the_leaver_moved", [True, False])
def test_nobody_gains_until_each_player_has_taken_a_turn(mina, omar, has_the_leaver_moved):
    match = start(mina, omar, is_rated=True)
    finish_turn(match)
    leaver = 1 - mover(match) if has_the_leaver_moved else mover(match)
    resign(match, leaver)
    assert points(mina, omar) == [[1462, 1500], [1500, 1462]][leaver]


def test_nobody_gains_from_two_who_walk_out_before_the_third_has_had_a_turn(mina, omar, ines):
    match = start(mina, omar, ines, is_rated=True, state=earthquake(*[HAND] * 3, seats=3))
    finish_turn(match)
    finish_turn(match)
    resign(match, 1, 2)
    assert points(mina, omar, ines) == [1500, 1425, 1462]


def test_those_who_play_on_gain_from_each_other_but_not_from_one_who_never_played(mina, omar, ines):
    match = start(ines, mina, omar, is_rated=True, state=earthquake(*[HAND] * 3, seats=3))
    resign(match, 0)
    work()
    finish_turn(match)
    finish_turn(match)
    resign(match, 2)
    assert points(mina, omar, ines) == [1538, 1462, 1425]


def test_wins_over_one_opponent_stop_counting_for_a_day_at_three_ahead(clock, mina, omar, ines):
    def counts(winner, loser):
        match = finished({winner: 1, loser: 2})
        return RatingChange.objects.filter(match_id=match.pk).count() == 2

    assert [counts(mina, omar) for _win in range(4)] == [True, True, True, False]
    resign(match := start_rated(mina, omar), 1)
    assert "3 wins ahead" in client_for(mina).get(match.get_absolute_url()).text
    assert (counts(mina, ines), counts(omar, mina), counts(mina, omar)) == (True, True, True)
    assert not counts(mina, omar)
    clock.shift(timedelta(days=1))
    assert counts(mina, omar)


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
    [deletion.delete_account, transaction.atomic(partial(bans.remove_from_play, for_good=True))],
    ids=["leaving", "banned"],
)
def test_resigning_everywhere_does_not_deadlock_with_matches_that_are_ending(
    mina, omar, remove, monkeypatch
):
    monkeypatch.setattr(update, "MAX_NET_WINS_PER_DAY", 8)
    matches = sorted((start_rated(mina, omar) for _ in range(8)), key=lambda match: match.pk)
    together(partial(remove, mina), *(partial(resign, match, 1) for match in matches[4:]))
    assert_no_change_was_lost([mina, omar], matches_each=8)
