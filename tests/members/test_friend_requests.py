from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.accounts.friendships import Relationship, friends_of, relationships_of
from cardgames.accounts.models import Friendship
from cardgames.common.refusals import Refused
from cardgames.members import friend_requests
from tests.members.factories import befriend, crowd, notice_texts
from tests.threads import together


def test_a_request_waits_until_it_is_accepted(mina, omar):
    friend_requests.ask(mina, omar)
    assert (relationships_of(mina.pk), relationships_of(omar.pk)) == (
        {omar.pk: Relationship.ASKED},
        {mina.pk: Relationship.ASKING},
    )
    assert notice_texts(omar) == ["mina asks to be your friend."]
    friend_requests.accept(omar, mina)
    assert ([*friends_of(mina.pk)], [*friends_of(omar.pk)]) == ([omar], [mina])
    assert (notice_texts(mina), notice_texts(omar)) == (["omar is now your friend."], [])


def test_nobody_accepts_their_own_request(mina, omar):
    friend_requests.ask(mina, omar)
    friend_requests.ask(mina, omar)
    with pytest.raises(Refused, match="no longer asking"):
        friend_requests.accept(mina, omar)
    assert relationships_of(mina.pk) == {omar.pk: Relationship.ASKED}


def test_nobody_is_their_own_friend(mina):
    with pytest.raises(Refused, match="your own account"):
        friend_requests.ask(mina, mina)


@pytest.mark.django_db(transaction=True)
def test_requests_that_cross_make_friends(mina, omar):
    together(lambda: friend_requests.ask(mina, omar), lambda: friend_requests.ask(omar, mina))
    assert Friendship.objects.get().accepted_at


@pytest.mark.parametrize("by_the_asker", [True, False])
def test_a_declined_or_cancelled_request_goes_with_its_notice(mina, omar, by_the_asker):
    friend_requests.ask(mina, omar)
    friend_requests.drop_request(*((mina, omar) if by_the_asker else (omar, mina)))
    assert (relationships_of(mina.pk), notice_texts(mina), notice_texts(omar)) == ({}, [], [])
    with pytest.raises(Refused, match="no longer asking"):
        friend_requests.accept(omar, mina)


def test_a_late_cancel_does_not_end_the_friendship(mina, omar):
    friend_requests.ask(mina, omar)
    friend_requests.accept(omar, mina)
    friend_requests.drop_request(mina, omar)
    assert [*friends_of(mina.pk)] == [omar]


def test_removing_a_friend_holds_for_both_and_tells_nobody(mina, omar):
    friend_requests.follow_link(omar, mina)
    friend_requests.remove(omar, mina)
    assert (relationships_of(mina.pk), relationships_of(omar.pk), notice_texts(mina)) == (
        {},
        {},
        [],
    )


def test_a_closed_account_is_nobodys_friend(mina, omar):
    befriend(mina, omar)
    omar.is_active = False
    omar.save()
    assert not friends_of(mina.pk)


def test_one_person_can_be_asked_only_so_often_in_a_day(mina, omar, ines, time_machine):
    for _ in range(friend_requests.MAX_REQUESTS_TO_ONE_PER_DAY):
        friend_requests.ask(mina, omar)
        friend_requests.drop_request(omar, mina)
    with pytest.raises(Refused, match="asked omar 3 times in a day"):
        friend_requests.ask(mina, omar)
    friend_requests.ask(mina, ines)
    time_machine.move_to(timezone.now() + timedelta(days=1, seconds=1))
    friend_requests.ask(mina, omar)
    assert relationships_of(omar.pk) == {mina.pk: Relationship.ASKING}


@pytest.mark.parametrize(
    ("limit", "words"),
    [("MAX_WAITING_REQUESTS", "2 requests waiting"), ("MAX_REQUESTS_PER_DAY", "2 friend requests")],
)
def test_requests_are_limited(mina, omar, monkeypatch, limit, words):
    monkeypatch.setattr(friend_requests, limit, 2)
    for other in crowd(2):
        friend_requests.ask(mina, other)
    with pytest.raises(Refused, match=words):
        friend_requests.ask(mina, omar)
    assert (relationships_of(omar.pk), notice_texts(omar)) == ({}, [])


def test_the_limit_on_friends_holds_for_both_and_keeps_the_request(mina, omar, ines, monkeypatch):
    monkeypatch.setattr(friend_requests, "MAX_FRIENDS", 1)
    friend_requests.ask(ines, mina)
    befriend(mina, omar)
    with pytest.raises(Refused, match="Remove one first"):
        friend_requests.accept(mina, ines)
    with pytest.raises(Refused, match="mina has no room"):
        friend_requests.follow_link(ines, mina)
    assert relationships_of(ines.pk) == {mina.pk: Relationship.ASKED}
