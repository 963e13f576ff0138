"""Who hears what about a match, and when."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.matches import gate
from cardgames.matches.models import Move
from cardgames.matches.timing.clocks import Clock
from cardgames.notifications import inbox
from cardgames.notifications.models import Notice
from tests.matches.playing import BOT, finish_turn, move, seat_of, wait, work
from tests.notifications.factories import (
    YOUR_TURN,
    inbox_of,
    prefers,
    waiting_for,
    window,
    with_address,
    with_push,
)
from tests.notifications.fake_services import body
from tests.play.pages import client_for, without_what_always_differs

WARNING = "You will not hear of your turns."


@pytest.fixture
def mina(mina):
    return with_address(mina)


def test_one_notice_goes_out_after_a_minute_even_with_the_table_open(smtp, clock, mina, omar):
    match = waiting_for(omar, mina)
    finish_turn(match)
    client_for(mina).get(match.get_absolute_url())
    wait(clock, seconds=59)
    assert smtp.subjects == []
    wait(clock, seconds=1)
    wait(clock, hours=5)
    assert smtp.subjects == [YOUR_TURN]


def test_whoever_moves_in_time_hears_nothing_and_keeps_no_stale_turn(smtp, clock, mina, omar):
    match = waiting_for(mina, omar)
    wait(clock, seconds=30)
    finish_turn(match)
    wait(clock, hours=1)
    assert (smtp.subjects, inbox_of(mina)) == ([], [])


def test_half_a_turn_starts_the_delay_again(smtp, clock, mina, omar):
    match = waiting_for(mina, omar)
    wait(clock, seconds=50)
    move(match)
    wait(clock, seconds=50)
    assert smtp.subjects == []
    wait(clock, seconds=10)
    assert smtp.subjects == [YOUR_TURN]


def test_each_turn_is_told_but_the_inbox_holds_only_the_latest(smtp, clock, mina, omar):
    match = waiting_for(mina, omar)
    wait(clock, minutes=1)
    finish_turn(match)
    finish_turn(match)
    wait(clock, minutes=1)
    assert (smtp.subjects, inbox_of(mina)) == ([YOUR_TURN] * 2, [YOUR_TURN])


def test_notices_cost_a_move_one_statement_and_only_when_the_turn_passes(mina, omar):
    def cost(match):
        with CaptureQueriesContext(connection) as queries:
            move(match)
        return sum("notifications_" in query["sql"] for query in queries)

    with_omar, with_a_bot = waiting_for(mina, omar), waiting_for(mina, BOT)
    assert [cost(with_omar), cost(with_omar), cost(with_a_bot), cost(with_a_bot)] == [0, 1, 0, 0]


def test_a_long_think_against_bots_brings_no_mail(smtp, clock, mina):
    waiting_for(mina, BOT, clock=Clock.NONE)
    wait(clock, minutes=29)
    assert smtp.subjects == []
    wait(clock, minutes=1)
    assert smtp.subjects == ["It is your turn in Earthquake with Rivet."]


def test_a_live_turn_is_pushed_but_not_mailed(smtp, pushes, clock, mina, omar):
    with_push(mina, pushes)
    waiting_for(mina, omar, clock=Clock.LIVE)
    wait(clock, seconds=20)
    assert (smtp.subjects, [push["title"] for push in pushes.received]) == ([], [YOUR_TURN])
    assert pushes.headers[0]["TTL"] == "40"


def test_a_reminder_comes_once_and_replaces_the_turn(smtp, clock, mina, omar):
    waiting_for(mina, omar)
    for hours in (1, 47, 1):
        wait(clock, hours=hours)
    reminder = "Your time is running out in Earthquake with omar."
    assert (smtp.subjects, inbox_of(mina)) == ([YOUR_TURN, reminder], [reminder])
    assert "You have until 12:00 UTC on Thursday 10 January." in body(smtp.received[1])


def test_each_missed_turn_is_told_with_what_it_costs(smtp, clock, mina, omar):
    match = waiting_for(mina, omar)
    for _turn in range(2):
        wait(clock, days=3)
        finish_turn(match)
    wait(clock, days=3)
    assert smtp.subjects[:2] == [
        "You missed a turn in Earthquake with omar, so a bot played it.",
        "You missed a turn in Earthquake with omar. One more resigns it.",
    ]
    assert "which resigned Earthquake with omar" in body(smtp.received[2])
    assert "is over. You came 2nd." in body(smtp.received[2])


def test_the_end_is_told_to_all_but_the_one_who_made_it(smtp, mina, omar):
    match = waiting_for(omar, mina)
    gate.submit(match.pk, 0, 0, "resign", Move.Cause.PERSON)
    work()
    assert (smtp.subjects, inbox_of(omar)) == (["You won Earthquake with omar."], [])


def test_the_start_is_told_only_to_those_who_have_not_seen_it(smtp, clock, mina, omar, ines):
    match = waiting_for(omar, mina, with_address(ines))
    client_for(ines).get(match.get_absolute_url())
    wait(clock, minutes=1)
    assert smtp.subjects == ["Your match of Earthquake with omar, ines has started."]


def test_a_ten_second_window_sends_nothing(smtp, clock, mina, omar):
    window(omar, mina, "void", clock=Clock.LIVE)
    wait(clock, seconds=9)
    assert not Notice.objects.filter(kind="window").exists()
    assert smtp.subjects == []


def test_a_turn_that_follows_ones_own_window_is_told_too(smtp, clock, mina, omar):
    window(omar, mina, "void")
    for minutes in (1, 12 * 60, 1):
        wait(clock, minutes=minutes)
    turn = "It is your turn in Entropia with omar."
    assert smtp.subjects == ["Entropia with omar is waiting for your answer.", turn]
    assert inbox_of(mina) == [turn]


def test_what_is_sent_never_depends_on_a_hand(smtp, pushes, clock, mina, omar):
    with_push(mina, pushes)
    with_push(with_address(omar), pushes, "laptop")

    def told(hand):
        clock.move_to("2030-01-07 12:00Z", tick=False)
        match = window(omar, mina, hand)
        wait(clock, minutes=1)
        inboxes = [inbox_of(mina), inbox_of(omar)]
        move(match, "pass")
        wait(clock, minutes=1)
        mails = [(mail["To"], body(mail), body(mail, "html")) for mail in smtp.received]
        sent = without_what_always_differs(repr([mails, pushes.received]), match)
        for received in (smtp.received, pushes.received):
            assert len(received) == 2
            received.clear()
        Notice.objects.all().delete()
        return inboxes, sent

    with_a_cancel = told("void")
    assert with_a_cancel == told("storm")
    assert with_a_cancel[0] == [["Entropia with omar is waiting for your answer."], []]


def test_a_bot_that_took_over_a_seat_brings_its_person_no_turns(smtp, clock, mina, omar, ines):
    match = waiting_for(omar, mina, ines)
    gate.submit(match.pk, 1, 0, "resign", Move.Cause.PERSON)
    finish_turn(match)
    assert seat_of(match, 1).to_move
    wait(clock, minutes=5)
    assert (smtp.subjects, inbox_of(mina)) == ([], [])


def test_the_inbox_takes_no_more_queries_for_more_matches(mina, omar, django_assert_num_queries):
    for _match in range(5):
        waiting_for(mina, omar)
    with django_assert_num_queries(2):
        assert inbox.unread_count(mina) == 5


def warnings(user, match):
    return [WARNING in client_for(user).get(url).text for url in ("/", match.get_absolute_url())]


def test_whoever_cannot_be_reached_in_a_slow_match_is_warned(smtp, pushes, mina, omar):
    match = waiting_for(mina, omar)
    assert (warnings(mina, match), warnings(omar, match)) == ([False] * 2, [True] * 2)
    with_push(omar, pushes)
    prefers(mina, ways={"turn": ["push"]})
    assert (warnings(mina, match), warnings(omar, match)) == ([True] * 2, [False] * 2)


def test_nobody_is_warned_in_a_live_match_or_among_bots(mina, omar):
    assert warnings(omar, waiting_for(omar, mina, clock=Clock.LIVE)) == [False] * 2
    assert warnings(omar, waiting_for(omar, BOT, clock=Clock.NONE)) == [False] * 2
