from datetime import timedelta

import pytest

from cardgames.accounts.models import User
from cardgames.matches.timing.countdowns import short_duration
from cardgames.members import vacations
from tests.games.solarcards.positions import position as solarcards
from tests.matches.playing import legal, seat_of, start, wait
from tests.notifications.factories import inbox_of, waiting_for
from tests.play.pages import client_for, words

pytestmark = pytest.mark.usefixtures("clock")


def read(user, address):
    return words(client_for(user).get(address).text)


@pytest.mark.parametrize(
    ("minutes", "text"), [(4319, "2d 23h"), (1440, "1d 0h"), (61, "1h 1m"), (5, "5m"), (-5, "0m")]
)
def test_time_left_is_given_in_its_two_largest_units(minutes, text):
    assert short_duration(timedelta(minutes=minutes)) == text


def test_a_paused_clock_says_so_to_both_players_until_it_resumes(clock, mina, omar):
    table = waiting_for(mina, omar, clock="7d").get_absolute_url()
    User.objects.filter(pk=omar.pk).update(time_zone="Pacific/Auckland")
    vacations.begin(mina.pk, 6)
    wait(clock, days=1)
    assert "Your clock is paused until 13 January UTC , with 7d 0h left." in read(mina, table)
    assert "mina is on vacation. Their clock is paused until 14 January" in read(omar, table)
    assert "Clock paused until 13 January" in read(mina, "/")
    assert "Clock paused until 14 January" in read(omar, "/")
    wait(clock, days=5, minutes=1)
    assert "6d 23h left" in read(omar, "/")
    assert "paused" not in read(omar, table).lower()


def test_a_vacation_pauses_no_live_clock(mina, omar):
    table = waiting_for(mina, omar, clock="live").get_absolute_url()
    vacations.begin(mina.pk, 6)
    assert "paused" not in read(omar, table).lower()


def test_time_running_out_on_a_forced_discard_gives_a_legal_one(clock, mina, omar):
    state = solarcards("sun mars | | io titan", "rhea | metis")
    match = start(mina, omar, slug="solarcards", state=state, clock="1d")
    discards = legal(match, 0)
    assert discards == ["discard:sun", "discard:mars"]
    wait(clock, days=1)
    first, second = match.moves.filter(number__in=[1, 2]).order_by("number")
    assert (first.action in discards, first.cause, second.action) == (True, "timeout", "summon:io")
    assert (seat_of(match, 0).missed_turns, seat_of(match, 1).to_move) == (1, True)


def test_when_a_deadline_passes_everyone_is_told(clock, mina, omar, ines):
    match = waiting_for(mina, omar, ines)
    wait(clock, days=3)
    news = "Time ran out for mina in Earthquake, so a bot stood in."
    assert inbox_of(mina) == [
        "You missed a turn in Earthquake with omar, ines, so a bot played it."
    ]
    assert set(inbox_of(omar)) == {news, "It is your turn in Earthquake with mina, ines."}
    assert news in inbox_of(ines)
    assert "mina ran out of time" in read(ines, match.get_absolute_url())
