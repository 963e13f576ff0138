"""The same ruling twice is one sanction, even from a fresh form or from a script."""

from copy import copy
from functools import partial

import pytest
from django.contrib.admin.models import LogEntry

from cardgames.accounts.models import Sanction
from cardgames.moderation.sanctions import appeals, impose_and_lift
from cardgames.moderation.sanctions.duplicates import DUPLICATE_WINDOW
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from tests.matches import playing
from tests.moderation.factories import DAY, impose, lift
from tests.play.pages import client_for
from tests.threads import together


def stored_again(sanction, **changes):
    """As a double click once stored it."""
    twin = copy(sanction)
    twin.pk, twin.match_ids = None, []
    for field, value in changes.items():
        setattr(twin, field, value)
    twin.save()
    return twin


def grant(staff, sanction):
    page = appeals.appeal(sanction, "Sorry").admin_url
    return client_for(staff).post(page, {"decision": "grant", "reason": "Agreed"}, follow=True)


@pytest.mark.parametrize("hours", ["24", "forever"])
@pytest.mark.parametrize("kind", ["warning", "name_reset", "mute", "ban"])
def test_the_same_ruling_twice_is_stored_once(milo, omar, kind, hours):
    ruling = {"decision": kind, "reason": "Rudeness", "hours": hours}
    for _ in range(2):
        answer = client_for(milo).post(f"/admin/accounts/sanction/impose/{omar.pk}/", ruling)
        assert answer.url == "/admin/"
    assert Sanction.objects.count() == LogEntry.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_the_same_ruling_at_the_same_moment_is_stored_once(milo, hana, omar):
    ban = Ruling("ban", "Rudeness", DAY)
    together(*(partial(impose_and_lift.impose, staff, omar, ban) for staff in (milo, hana)))
    assert Sanction.objects.count() == 1


def test_a_ruling_can_be_meant_again(clock, milo, omar):
    warning, mute = impose(milo, omar, "warning"), impose(milo, omar, "mute", DAY)
    impose_and_lift.acknowledge(warning)
    assert impose(milo, omar, "warning") != warning
    assert impose(milo, omar, "mute", 7 * DAY) != mute
    clock.shift(DUPLICATE_WINDOW)
    assert impose(milo, omar, "mute", DAY) != mute
    lift(milo, ban := impose(milo, omar, "ban"))
    assert impose(milo, omar, "ban") != ban


@pytest.mark.parametrize("appealed", [0, 1])
def test_a_granted_appeal_frees_a_player_with_two_identical_bans(milo, mina, omar, appealed):
    match = playing.start(mina, omar)
    bans = [ban := impose(milo, omar, "ban", DAY), stored_again(ban)]
    other = appeals.appeal(bans[1 - appealed], "And this one")
    grant(milo, bans[appealed])
    assert client_for(omar).get("/").status_code == 200
    assert playing.seat_of(match, 1).bot == ""
    other.refresh_from_db()
    assert other.status == "granted"


def test_one_press_acknowledges_two_identical_warnings(milo, omar):
    impose_and_lift.acknowledge(stored_again(impose(milo, omar, "warning")))
    assert not Sanction.objects.new_warnings().exists()


def test_staff_are_told_when_another_ruling_keeps_the_player_banned(milo, omar):
    ban = impose(milo, omar, "ban")
    stored_again(ban, reason="Cheating")
    assert "still in force, for another ruling: Cheating" in grant(milo, ban).text
