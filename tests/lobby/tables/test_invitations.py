import re
from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.chat.models import Line
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Invitation, Table
from cardgames.lobby.tables import expiry, invitations, lifecycle, seating
from cardgames.lobby.tables.rematches import offer_or_accept
from cardgames.matches.timing.clocks import Clock
from cardgames.realtime import loop
from tests.matches.playing import move, start
from tests.members.factories import befriend, notice_texts
from tests.play.pages import client_for, words
from tests.threads import together

NEW_TABLE = "/games/earthquake/tables/new/"
CHOICES = {"most_seats": 2, "clock": Clock.THREE_DAYS, "is_public": "no"}


@pytest.fixture(autouse=True)
def _friends(mina, omar, ines):
    befriend(mina, omar, ines)


@pytest.fixture
def later(time_machine):
    def run_the_loop_after(**duration):
        time_machine.shift(timedelta(**duration))
        loop.run_once()

    time_machine.move_to(timezone.now())
    return run_the_loop_after


def ticked(html):
    return dict(re.findall(r'<input[^>]* name="(\w+)" value="([^"]*)"[^>]* checked', html))


def test_an_invitation_keeps_a_seat_and_needs_no_link(table, mina, omar, ines):
    client_for(mina).post(f"/tables/{table.pk}/friends/omar/invite/")
    assert notice_texts(omar) == ["mina invites you to play Earthquake."]
    with pytest.raises(Refused, match="Every seat"):
        seating.sit(table.pk, ines, table.token)
    seating.sit(table.pk, omar)
    assert Table.objects.get().match
    assert "invitation" not in notice_texts(omar)


def test_inviting_twice_invites_once(table, mina, omar):
    for _ in range(2):
        invitations.invite(table.pk, mina, [omar])
    assert Invitation.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_the_last_seat_is_kept_for_only_one(table, mina, omar, ines):
    together(*(lambda f=f: invitations.invite(table.pk, mina, [f]) for f in (omar, ines)))
    assert Invitation.objects.count() == 1


def test_only_the_host_invites_and_only_friends(game, mina, omar, ines):
    table = lifecycle.open_table(omar, game, most_seats=3)
    with pytest.raises(Refused, match="Only the table’s host"):
        invitations.invite(table.pk, mina, [ines])
    for name in ("ines", "nobody-here"):
        page = client_for(omar).post(f"/tables/{table.pk}/friends/{name}/invite/", follow=True)
        assert "only your friends" in page.text
    assert client_for(mina).get(f"/tables/{table.pk}/friends/").status_code == 404


def test_the_host_is_told_of_a_decline_until_they_ask_again(table, mina, omar):
    invitations.invite(table.pk, mina, [omar])
    seating.leave(table.pk, omar)
    assert (notice_texts(mina), notice_texts(omar)) == (
        ["omar declined your invitation to play Earthquake."],
        [],
    )
    invitations.invite(table.pk, mina, [omar])
    assert notice_texts(mina) == []


@pytest.mark.parametrize("ending", ["withdrawn", "started"])
def test_the_notice_goes_with_the_invitation(big_table, mina, omar, ending):
    invitations.invite(big_table.pk, mina, [omar])
    seating.add_bot(big_table.pk, mina)
    if ending == "withdrawn":
        seating.withdraw_invitation(big_table.pk, mina, Invitation.objects.get().pk)
    else:
        lifecycle.start(big_table.pk, mina)
    assert (Invitation.objects.count(), notice_texts(omar)) == (0, [])


def test_a_table_for_friends_starts_with_the_usual_clock_and_room_for_them(mina):
    plain = ticked(client_for(mina).get(NEW_TABLE, {"friends": "stranger"}).text)
    assert (plain["clock"], plain["most_seats"]) == (Clock.LIVE, "2")
    with_two = ticked(client_for(mina).get(NEW_TABLE, {"friends": ["omar", "ines"]}).text)
    assert (with_two["clock"], with_two["most_seats"]) == (Clock.LIVE, "3")


def test_friends_chosen_with_a_new_table_are_invited(mina, omar):
    client_for(mina).post(NEW_TABLE, CHOICES | {"friends": ["omar", "omar"]})
    assert Invitation.objects.get().user == omar


@pytest.mark.parametrize(
    ("friends", "limit", "cause"),
    [
        (["ines", "omar"], 9, "room for 1 more player, and you chose 2"),
        (["sam", "omar"], 9, "sam is neither your friend nor in a club with you"),
        (["omar"], 0, "0 invitations in an hour"),
    ],
)
def test_a_refusal_opens_nothing_and_keeps_the_choices(mina, monkeypatch, friends, limit, cause):
    monkeypatch.setattr(invitations, "MAX_INVITATIONS_PER_HOUR", limit)
    page = client_for(mina).post(NEW_TABLE, CHOICES | {"friends": friends, "clock": "7d"}).text
    assert cause in page
    assert (ticked(page)["friends"], ticked(page)["clock"]) == ("omar", "7d")
    assert not Table.objects.exists()


def test_rematch_offers_count_towards_the_hourly_limit(table, mina, omar, monkeypatch, later):
    monkeypatch.setattr(invitations, "MAX_INVITATIONS_PER_HOUR", 1)
    match = start(mina, omar)
    move(match, "resign", seat=0)
    invitations.invite(table.pk, mina, [omar])
    with pytest.raises(Refused, match="in an hour"):
        offer_or_accept(match.pk, mina)
    later(minutes=61)
    assert offer_or_accept(match.pk, mina).is_invited(omar.pk)


def test_an_invitation_waits_fourteen_days_and_then_the_host_is_told(later, table, mina, omar):
    invitations.invite(table.pk, mina, [omar])
    later(days=13, hours=23)
    assert table.is_invited(omar.pk)
    later(hours=1, seconds=1)
    assert (table.is_invited(omar.pk), notice_texts(omar)) == (False, [])
    assert notice_texts(mina) == [
        "Your invitation to omar to play Earthquake ran out with no answer."
    ]
    assert Table.objects.get().is_open


def test_a_rematch_offer_that_runs_out_can_be_made_afresh(later, mina, omar):
    match = start(mina, omar)
    move(match, "resign", seat=0)
    first = offer_or_accept(match.pk, mina)
    later(days=13)
    assert "mina wants a rematch at Earthquake." in notice_texts(omar)
    later(days=2)
    assert "wants a rematch" not in client_for(omar).get(match.get_absolute_url()).text
    assert offer_or_accept(match.pk, omar) != first


def test_a_table_closes_thirty_days_after_anyone_last_touched_it(later, big_table, mina, omar):
    later(days=20)
    invitations.invite(big_table.pk, mina, [omar])
    later(days=29)
    assert Table.objects.get().is_open
    later(days=1, seconds=1)
    assert Table.objects.get().status == Table.Status.CANCELLED


def test_talk_keeps_a_table_open(later, table, mina):
    later(days=20)
    Line.objects.create(room=table.room, number=1, author=mina, text="Next week?")
    later(days=20)
    assert Table.objects.get().is_open


def test_one_bad_table_does_not_keep_the_rest_open(game, table, mina, time_machine, monkeypatch):
    lifecycle.open_table(mina, game, most_seats=2)
    close = lifecycle.close
    monkeypatch.setattr(lifecycle, "close", lambda t, why: 1 / 0 if t == table else close(t, why))
    time_machine.move_to(timezone.now() + timedelta(days=31))
    expiry.run()
    assert [*Table.objects.still_open()] == [table]


def test_the_day_that_an_invitation_ends_is_in_its_readers_zone(clock, table, mina, omar):
    omar.time_zone = "Pacific/Auckland"
    omar.save()
    invitations.invite(table.pk, mina, [omar])
    assert "kept until 21 January" in words(client_for(mina).get(table.get_absolute_url()).text)
    assert "kept until 22 January" in words(client_for(omar).get(table.get_absolute_url()).text)
