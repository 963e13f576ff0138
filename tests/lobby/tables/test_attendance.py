import pytest

from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.tables import attendance, clock_changes, lifecycle, seating
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.notifications.models import Notice
from games import registry
from tests.members.factories import befriend, notice_texts
from tests.play.pages import HTMX, client_for, words

pytestmark = pytest.mark.usefixtures("clock")

WAITING = "Your live Earthquake table is waiting for you, and cannot start without you."


def fetch(table, user):
    return client_for(user).get(table.get_absolute_url(), headers=HTMX)


@pytest.fixture
def without_omar(clock, game, mina, omar):
    """A live table for three, at which Omar sat down and then wandered off."""
    table = lifecycle.open_table(mina, game, most_seats=3)
    seating.sit(table.pk, omar, table.token)
    clock.shift(attendance.PRESENT_SECONDS + 1)
    fetch(table, mina)
    return table


def test_a_full_live_table_waits_for_the_absent_and_starts_on_their_return(
    without_omar, omar, ines
):
    seating.sit(without_omar.pk, ines, without_omar.token)
    page = words(fetch(without_omar, ines).text)
    assert "omar Away" in page
    assert "full, and waiting for omar" in page
    assert (Match.objects.count(), notice_texts(omar)) == (0, [WAITING])
    assert fetch(without_omar, omar)["HX-Redirect"] == Match.objects.get().get_absolute_url()
    assert WAITING not in notice_texts(omar)


def test_whoever_left_meanwhile_is_called_in_their_turn(clock, without_omar, mina, omar, ines):
    seating.sit(without_omar.pk, ines, without_omar.token)
    clock.shift(attendance.PRESENT_SECONDS + 1)
    fetch(without_omar, omar)
    assert (notice_texts(mina), notice_texts(omar), notice_texts(ines)) == (
        [WAITING],
        [],
        [WAITING],
    )
    assert not Match.objects.exists()


def test_start_is_refused_while_anyone_is_away_and_calls_them_once(without_omar, mina, omar):
    for due in (1, 0):
        with pytest.raises(Refused, match="sent word to omar"):
            lifecycle.start(without_omar.pk, mina)
        assert Notice.objects.filter(user=omar, due_at__isnull=False).update(due_at=None) == due
    fetch(without_omar, omar)
    assert lifecycle.start(without_omar.pk, mina).clock == Clock.LIVE


def test_sitting_down_again_takes_back_an_earlier_call(without_omar, omar):
    lifecycle.notify_absent_players(without_omar)
    seating.leave(without_omar.pk, omar)
    seating.sit(without_omar.pk, omar, without_omar.token)
    assert notice_texts(omar) == []


def test_a_background_tab_that_fetches_once_a_minute_is_present(clock, table, mina, omar):
    for _minute in range(3):
        fetch(table, mina)
        clock.shift(61)
    seating.sit(table.pk, omar, table.token)
    assert Match.objects.exists()


def test_a_slower_clock_is_shown_and_told_and_needs_nobody_there(without_omar, mina, omar):
    client_for(mina).post(f"/tables/{without_omar.pk}/clock/", {"clock": "3d"})
    assert notice_texts(omar) == ["mina changed the clock at your Earthquake table: 3 days a turn."]
    assert "3 days a turn" in fetch(without_omar, mina).text
    assert lifecycle.start(without_omar.pk, mina).clock == Clock.THREE_DAYS


def test_coming_back_to_a_slow_table_writes_nothing(clock, game, mina, django_assert_num_queries):
    table = lifecycle.open_table(mina, game, most_seats=2, clock=Clock.ONE_DAY)
    clock.shift(attendance.PRESENT_SECONDS + 1)
    with django_assert_num_queries(0):
        assert not seating.record_visit(table, mina.pk)


def test_a_new_clock_takes_back_the_call_to_a_live_table(without_omar, mina, omar):
    lifecycle.notify_absent_players(without_omar)
    clock_changes.change_clock(without_omar.pk, mina, Clock.ONE_DAY)
    assert [notice.kind for notice in omar.notices.all()] == ["new_clock"]


def test_a_new_clock_changes_nobodys_standing_order(mina, omar):
    game = registry.get("entropia")
    table = lifecycle.open_table(mina, game, most_seats=3)
    seating.sit(table.pk, omar, table.token)
    clock_changes.change_clock(table.pk, mina, Clock.THREE_DAYS)
    orders = {seat.standing_order for seat in lifecycle.start(table.pk, mina).seats.all()}
    assert orders == {game.standing_orders[0].key}


def test_only_the_host_changes_the_clock_and_only_to_a_real_one(without_omar, mina, omar):
    with pytest.raises(Refused, match="host"):
        clock_changes.change_clock(without_omar.pk, omar, "3d")
    with pytest.raises(Refused, match="clocks on offer"):
        clock_changes.change_clock(without_omar.pk, mina, "2d")


@pytest.mark.parametrize(
    ("name", "posted", "time_limit"),
    [("omar", {"clock": "3d"}, "3d"), ("omar", {}, "live"), ("ines", {"clock": "3d"}, "live")],
)
def test_inviting_keeps_the_clock_unless_asked(table, mina, omar, ines, name, posted, time_limit):
    befriend(mina, omar)
    host = client_for(mina)
    assert 'name="clock" value="3d">' in host.get(f"/tables/{table.pk}/friends/").text
    host.post(f"/tables/{table.pk}/friends/{name}/invite/", posted)
    assert Table.objects.get().clock == time_limit


def test_a_host_whose_friends_are_all_invited_is_not_asked_to_add_some(big_table, mina, omar):
    address = f"/tables/{big_table.pk}/friends/"
    assert "Add friends" in client_for(mina).get(address).text
    befriend(mina, omar)
    clock_changes.invite_with_clock(big_table.pk, mina, "", "omar")
    assert "Everyone you can invite is seated or invited" in client_for(mina).get(address).text
    assert "kept until 21 January" in words(fetch(big_table, mina).text)


def test_others_read_their_status_first_and_get_no_hosting_advice(settings, big_table, mina, omar):
    settings.ALLOWED_HOSTS = ["localhost"]
    seating.sit(big_table.pk, omar, big_table.token)
    hers, his = (
        client_for(user).get(big_table.get_absolute_url(), headers={"Host": "localhost"}).text
        for user in (mina, omar)
    )
    assert ("HOST=" in hers, "HOST=" in his) == (True, False)
    assert his.index("You are in") < his.index("Link to send")
