from datetime import timedelta

import pytest

from cardgames.lobby.models import Table
from cardgames.lobby.notices import DECLINED, LAPSED, TABLE_CLOSED
from cardgames.lobby.tables import expiry, invitations, lifecycle, seating
from cardgames.lobby.tables.rematches import offer_or_accept
from cardgames.notifications.recipients import Recipient
from tests.matches.playing import move, start
from tests.members.factories import befriend, notice_texts
from tests.play.pages import client_for

pytestmark = pytest.mark.usefixtures("clock")


def test_the_seated_and_the_invited_hear_of_a_cancellation(big_table, mina, omar, ines):
    befriend(mina, ines)
    seating.sit(big_table.pk, omar, big_table.token)
    invitations.invite(big_table.pk, mina, [ines])
    lifecycle.cancel(big_table.pk, mina)
    assert (notice_texts(mina), notice_texts(omar)) == (
        [],
        ["mina’s Earthquake table was cancelled."],
    )
    assert notice_texts(ines) == notice_texts(omar)
    for user in (omar, ines, None):
        assert "table was cancelled" in client_for(user).get(big_table.get_absolute_url()).text


def test_everyone_hears_of_an_expiry(clock, big_table, mina, omar):
    seating.sit(big_table.pk, omar, big_table.token)
    clock.shift(timedelta(days=31))
    expiry.run()
    closed = "mina’s Earthquake table was closed, because nobody had used it for a month."
    assert notice_texts(mina) == notice_texts(omar) == [closed]


@pytest.mark.parametrize("kind", [DECLINED, LAPSED, TABLE_CLOSED])
def test_the_end_of_an_invitation_goes_by_mail_too(mina, kind):
    assert Recipient(mina).ways_for(kind) == ["mail", "push"]


@pytest.mark.parametrize("has_accepted", [False, True])
def test_a_rematch_closes_when_the_last_of_the_others_declines(mina, omar, ines, has_accepted):
    match = start(mina, omar, ines)
    for seat in (0, 1):
        move(match, "resign", seat=seat)
    table = offer_or_accept(match.pk, mina)
    if has_accepted:
        offer_or_accept(match.pk, omar)
    seating.leave(table.pk, ines)
    assert Table.objects.get().is_open
    seating.leave(table.pk, omar)
    assert not Table.objects.get().is_open
    assert notice_texts(mina)[-1].startswith("omar declined")
    assert notice_texts(mina)[-1].endswith("and the table is closed.")
