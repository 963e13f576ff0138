"""A live clock runs only once everyone has come, and only while some player's page is active."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches import interventions
from cardgames.matches.admin.stuck_matches import stuck_matches
from cardgames.matches.models import Match, Seat
from cardgames.matches.updates import announce_change
from cardgames.ratings.models import RatingChange
from games import registry
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import causes, finish_turn, move, seat_of, start, visit, wait, work
from tests.matches.staffing import page, told
from tests.notifications.factories import window
from tests.play.pages import HTMX, client_for, watching, words

HANDS = earthquake("4 wizard, 3 elf", "4 goblin, 3 soldier", draw="8 skeleton, 8 elf, 8 goblin")
WAITS = "Your live match of Earthquake with omar is waiting for you to come."


def time_left(match, seat=0):
    deadline = seat_of(match, seat).deadline
    return deadline and (deadline - timezone.now()).total_seconds()


def listen(clock, match, seconds, seat=1):
    """Time passes with one player's page open, which is heard every five seconds."""
    for _beat in range(seconds // 5):
        wait(clock, seconds=5, unheard=True)
        visit(match, seat)
        work()


@pytest.fixture
def match(clock, mina, omar):
    return start(mina, omar, state=HANDS, clock="live", is_rated=True)


@pytest.fixture
def without_mina(clock, mina, omar):
    """Mina opened a table and went to send its link. Omar sat down 15 seconds later."""
    table = lifecycle.open_table(mina, registry.get("earthquake"), most_seats=2, is_rated=True)
    wait(clock, seconds=15)
    seating.sit(table.pk, omar, table.token)
    visit(match := Match.objects.get(), 1)
    return match


@pytest.mark.parametrize(("speed", "seconds"), [("30s", 30), ("live", 60), ("120s", 120)])
def test_each_live_clock_waits_for_everyone_and_then_allows_its_time(
    clock, mina, omar, speed, seconds
):
    match = start(mina, omar, state=HANDS, clock=speed, all_come=False)
    assert time_left(match) is None
    visit(match, 0, 1)
    assert (time_left(match), seat_of(match, 0).needs_witness) == (seconds, True)


def test_no_clock_runs_until_everyone_has_come_and_the_absent_are_called(
    clock, without_mina, mina, omar
):
    listen(clock, without_mina, 120)
    assert (causes(without_mina), told(mina)) == ([], [WAITS])
    assert "Waiting for mina. The clock starts" in page(omar, without_mina.get_absolute_url())
    assert "The clock starts" not in page(mina, without_mina.get_absolute_url())
    assert time_left(without_mina, Seat.objects.get(to_move=True).number) == 60
    assert WAITS not in told(mina)


def test_a_match_that_someone_never_comes_to_is_cancelled_unrated(clock, without_mina, mina, omar):
    wait(clock, minutes=4, seconds=59)
    assert not Match.objects.get().ended
    wait(clock, seconds=1)
    assert (Match.objects.get().ended, RatingChange.objects.count()) == ("cancelled", 0)
    why = "has ended with no winner. Not everyone came to it within five minutes."
    assert told(mina) + told(omar) == [f"Earthquake with {who} {why}" for who in (omar, mina)]


def test_downtime_is_not_counted_against_the_absent(clock, without_mina):
    clock.shift(timedelta(hours=1))
    work()
    assert not Match.objects.get().ended


def test_a_move_may_be_made_while_the_match_waits_and_starts_no_clock(clock, mina, omar):
    match = start(mina, omar, state=HANDS, clock="live", all_come=False)
    finish_turn(match)
    assert (seat_of(match, 0).arrive_by, time_left(match, 1)) == (None, None)
    move(match)
    assert time_left(match, 1) == 60


def test_nobody_reads_their_hand_at_home_without_coming(clock, mina, omar):
    match = start(mina, omar, slug="entropia", clock="live", all_come=False)
    assert "This live match is waiting for you." in page(mina, "/")
    assert "You were dealt" not in page(mina, "/")
    visit(match, 0)
    assert "You were dealt" in page(mina, "/")


def test_the_clock_starts_when_a_bot_takes_the_absent_seat(clock, mina, omar):
    match = start(mina, omar, state=HANDS, clock="live", all_come=False)
    visit(match, 0)
    interventions.hand_to_bot(match.pk, 1)
    assert time_left(match) == 60


def test_a_turn_runs_out_in_front_of_the_opponent(clock, match):
    listen(clock, match, 55)
    assert causes(match) == []
    listen(clock, match, 5)
    assert seat_of(match, 0).missed_turns == 1


def test_while_nobody_is_heard_nobody_misses_a_turn(clock, match):
    listen(clock, match, 55)
    for _minute in range(10):
        wait(clock, minutes=1, unheard=True)
    assert (causes(match), stuck_matches().count()) == ([], 0)
    visit(match, 1)
    work()
    assert (causes(match), time_left(match)) == ([], 60)


def test_an_outage_that_ends_just_before_the_deadline_costs_no_time(clock, match):
    wait(clock, seconds=58, unheard=True)
    visit(match, 0)
    assert time_left(match) == 60


def test_nobody_is_passed_in_a_window_while_nobody_is_heard(clock, mina, omar):
    match = window(mina, omar, "void", clock="live")
    wait(clock, seconds=30, unheard=True)
    assert causes(match) == ["person"]


def test_a_spectator_keeps_no_clock_running(clock, match, ines):
    for _beat in range(14):
        wait(clock, seconds=5, unheard=True)
        client_for(ines).get(match.get_absolute_url(), headers=HTMX)
    work()
    assert causes(match) == []


def test_a_match_that_is_never_resumed_ends_with_no_winner(clock, match, mina):
    wait(clock, hours=1, unheard=True)
    assert not Match.objects.get().ended
    wait(clock, minutes=1, unheard=True)
    assert [seat.place for seat in match.seats.all()] == [None, None]
    assert "None of its players was there for an hour." in page(mina, match.get_absolute_url())
    assert not RatingChange.objects.exists()


@pytest.mark.django_db(transaction=True)
async def test_a_socket_arrives_and_its_heartbeat_witnesses_a_deadline(mina, omar):
    match = await sync_to_async(start)(mina, omar, state=HANDS, clock="live", all_come=False)
    async with watching(match, mina) as hers:
        assert "Waiting for omar." in words(await hers.update())
        async with watching(match, omar) as his:
            assert "data-deadline" in await his.update()
            await Seat.objects.filter(to_move=True).aupdate(due_at=timezone.now())
            await sync_to_async(announce_change)(match.pk)
            await his.update()
            await his.ping()
            assert not await Seat.objects.filter(needs_witness=True).aexists()
