"""More seats are due than the bots can think for."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.matches import interventions
from cardgames.matches.bots import due_seats, hints
from cardgames.matches.models import Heartbeat, Move, Seat
from cardgames.realtime import loop
from cardgames.realtime.pools import Pool
from tests.games.earthquake.positions import position as earthquake
from tests.matches.bots.pools import HeldPool
from tests.matches.playing import BOT, causes, finish_turn, seat_of, start, wait, work

FIRST_TO_PLAY = earthquake("4 wizard, 3 elf")


@pytest.fixture
def pool(monkeypatch, clock):
    return HeldPool(monkeypatch, Pool.SEARCH)


def due(person, count=1, bot="hard", **terms):
    return [start(bot, person, state=FIRST_TO_PLAY, **terms) for _ in range(count)]


def go_quiet(clock, minutes=10):
    """Time passes with nothing done, and nobody moves."""
    clock.shift(timedelta(minutes=minutes))
    Heartbeat.objects.update(at=timezone.now())


def served(pool, clock, count):
    """The matches of the next moves."""
    known = list(Move.objects.values_list("pk", flat=True))
    due_seats.run()
    for _ in range(count):
        pool.finish()
        clock.shift(due_seats.REREAD_AFTER)
        due_seats.run()
    return [move.match for move in Move.objects.exclude(pk__in=known).order_by("pk")]


def test_only_the_seat_that_is_thought_for_is_claimed(pool, mina):
    due(mina, 5)
    work()
    assert pool.searches == Seat.objects.exclude(claimed_until=None).count() == 1


def test_a_backlog_costs_one_search_for_each_move_however_long_it_waits(pool, mina, clock):
    matches = due(mina, 3)
    for _ in range(10):
        wait(clock, minutes=1)
        pool.finish()
    assert [causes(match) for match in matches] == [["bot", "bot"]] * 3
    assert pool.searches == 6


def test_a_search_that_outlasts_its_claim_is_not_begun_again(pool, mina, clock, monkeypatch):
    monkeypatch.setattr(Pool, "size", 2)
    due(mina)
    for _ in range(3):
        wait(clock, minutes=1)
    assert pool.searches == 1


def test_a_match_that_ends_while_it_waits_is_not_searched(pool, mina):
    matches = due(mina, 4)
    work()
    for match in matches:
        interventions.cancel(match.pk, "Enough.")
    pool.finish()
    work()
    assert pool.searches == 1


def test_a_search_that_is_under_way_holds_up_no_other_bot_and_no_hint(pool, mina, clock):
    due(mina, 3)
    [easy] = due(mina, bot="easy")
    for _ in range(2):
        wait(clock, seconds=1)
    assert causes(easy) == ["bot", "bot"]
    hints.ask(easy.pk, 1)
    assert seat_of(easy, 1).hints_used == 1


def test_a_live_clock_goes_first(pool, mina, clock):
    due(mina, 3)
    go_quiet(clock)
    [live] = due(mina, clock="live")
    go_quiet(clock, minutes=3)
    assert served(pool, clock, 1) == [live]


def test_a_match_whose_person_has_just_moved_goes_first(pool, mina, clock):
    due(mina, 3)
    quick = start(mina, "hard", state=FIRST_TO_PLAY)
    go_quiet(clock)
    finish_turn(quick)
    assert served(pool, clock, 1) == [quick]


def test_one_persons_many_matches_take_turns_with_anothers_one(pool, mina, omar, clock):
    due(mina, 6)
    go_quiet(clock)
    [his] = due(omar)
    go_quiet(clock)
    assert his in served(pool, clock, 2)


def test_a_slow_match_gets_one_start_in_five(pool, mina, omar, clock):
    [slow] = due(mina)
    go_quiet(clock)
    due(omar, 6, clock="live")
    order = served(pool, clock, 10)
    assert [place for place, match in enumerate(order, 1) if match == slow] == [5, 10]


def test_a_timeout_goes_before_every_bot(mina, omar, clock, monkeypatch):
    pool = HeldPool(monkeypatch, Pool.QUICK)
    late = start(mina, omar, clock="1d")
    due(mina, 3, bot=BOT, clock="live")
    go_quiet(clock, minutes=24 * 60)
    assert served(pool, clock, 1) == [late]


@pytest.mark.parametrize("waiting", [3, 30])
def test_a_round_that_starts_a_search_makes_few_queries(
    waiting, pool, mina, django_assert_num_queries
):
    due(mina, waiting)
    Heartbeat.objects.create(pk=1, at=timezone.now())
    # The heartbeat, two for the due seats, the claim, and the match with its seats and its moves.
    with django_assert_num_queries(7):
        due_seats.run()
    with django_assert_num_queries(1):
        assert due_seats.run() == timezone.now() + due_seats.REREAD_AFTER


def test_healthz_says_when_bots_are_behind_and_still_answers_200(
    pool, mina, clock, client, monkeypatch
):
    def health():
        response = client.get("/healthz")
        return response.status_code, response.json()["bots"]

    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    due(mina, 2)
    wait(clock, seconds=4)
    assert health() == (200, "ok")
    wait(clock, seconds=2)
    assert health() == (200, "behind")
    served(pool, clock, 4)
    assert health() == (200, "ok")
