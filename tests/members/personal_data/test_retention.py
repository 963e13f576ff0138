"""The loop clears away guests who never played, and expired logins."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session

from cardgames.accounts.models import User
from cardgames.chat.models import Room
from cardgames.decks.models import Deck
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.models import Match, Move
from cardgames.members import friend_requests
from cardgames.members.personal_data import retention
from games import registry

GAME = registry.get("earthquake")
LONG = timedelta(days=retention.IDLE_GUEST_DAYS)


@pytest.fixture
def zoe(db, clock):
    return User.objects.create_user("guest-bcdf", display_name="Zoë", is_guest=True)


def test_a_guest_who_never_moved_goes_with_their_match_and_tables(zoe, mina, clock):
    lifecycle.play_a_bot(zoe, GAME)
    lifecycle.cancel(lifecycle.open_table(zoe, GAME, most_seats=2).pk, zoe)
    minas = lifecycle.open_table(mina, GAME, most_seats=3)
    seating.sit(minas.pk, zoe, minas.token)
    lifecycle.cancel(minas.pk, mina)
    clock.shift(LONG - timedelta(hours=2))
    retention.run()
    assert User.objects.count() == 2
    clock.shift(timedelta(hours=2))
    retention.run()
    assert (User.objects.get(), Match.objects.count(), Room.objects.count()) == (mina, 0, 1)


def moved(zoe, mina):
    lifecycle.play_a_bot(zoe, GAME).moves.create(number=1, cause=Move.Cause.PERSON)


def met_someone(zoe, mina):
    table = lifecycle.open_table(mina, GAME, most_seats=2)
    seating.sit(table.pk, zoe, table.token)


def waits_at_a_table(zoe, mina):
    lifecycle.open_table(zoe, GAME, most_seats=2)


def built_a_deck(zoe, mina):
    Deck.objects.create(owner=zoe, slug="solarcards", name="Mine", cards=[])


@pytest.mark.parametrize(
    "did", [moved, met_someone, waits_at_a_table, built_a_deck, friend_requests.follow_link]
)
def test_a_guest_with_something_to_lose_stays(zoe, mina, clock, did, caplog):
    did(zoe, mina)
    clock.shift(10 * LONG)
    retention.run()
    assert User.objects.filter(pk=zoe.pk).exists()
    assert not caplog.records


def test_a_guest_who_has_just_come_back_stays(client, zoe, clock):
    clock.shift(LONG)
    client.force_login(zoe)
    retention.run()
    assert User.objects.exists()


def test_expired_logins_go(client, mina, clock):
    client.force_login(mina)
    clock.shift(timedelta(days=366))
    retention.run()
    assert not Session.objects.exists()


def test_a_backlog_takes_several_rounds_and_then_the_job_rests(
    db, clock, django_assert_num_queries
):
    for number in range(retention.BATCH + 1):
        User.objects.create_user(f"guest-{number}", is_guest=True)
    clock.shift(LONG)
    for left in (1, 0):
        retention.run()
        assert User.objects.count() == left
    with django_assert_num_queries(0):
        retention.run()


@pytest.mark.parametrize(
    ("did", "is_for_good"), [(moved, True), (met_someone, True), (built_a_deck, False)]
)
def test_a_guest_who_has_played_is_not_looked_at_again(zoe, mina, clock, did, is_for_good):
    did(zoe, mina)
    clock.shift(LONG)
    retention.run()
    assert User.objects.get(pk=zoe.pk).is_kept_guest == is_for_good
