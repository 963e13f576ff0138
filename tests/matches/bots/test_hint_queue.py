from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from cardgames.common.refusals import Refused
from cardgames.matches.bots import hints
from cardgames.realtime.pools import Pool
from tests.games.earthquake.positions import position as earthquake
from tests.matches.bots.pools import HeldPool
from tests.matches.playing import BOT, finish_turn, seat_of, start
from tests.server import wait_until
from tests.threads import together

FIRST_TO_PLAY = earthquake("4 wizard, 3 elf")


@pytest.fixture
def pool(monkeypatch):
    pool = HeldPool(monkeypatch, Pool.HINT)
    monkeypatch.setattr(hints, "CHECK_SECONDS", 0.01)
    yield pool
    drain(pool)


def drain(pool):
    last = hints._queue.submit(int)
    wait_until(lambda: pool.finish() or last.done())


def their_move(person):
    return start(person, BOT, state=FIRST_TO_PLAY)


def give_up_on(match):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hints, "TIMEOUT_SECONDS", 0.05)
        with pytest.raises(Refused, match="too busy"):
            hints.ask(match.pk, 0)


@pytest.fixture
def under_way(pool, mina):
    """A match of Mina's whose hint is being searched, and which she no longer waits for."""
    match = their_move(mina)
    wait_until(lambda: give_up_on(match) or pool.waiting)
    return match


@pytest.mark.django_db(transaction=True)
def test_asking_twenty_times_runs_one_search(pool, mina):
    match = their_move(mina)
    with ThreadPoolExecutor() as apart:
        asked = apart.submit(together, *[partial(hints.ask, match.pk, 0)] * 20)
        wait_until(lambda: pool.finish() or asked.done())
    assert asked.result() == [None] * 20
    assert (pool.searches, seat_of(match, 0).hints_used) == (1, 1)


def test_asking_again_after_giving_up_uses_the_same_search(pool, under_way):
    drain(pool)
    hints.ask(under_way.pk, 0)
    assert (pool.searches, seat_of(under_way, 0).hints_used) == (1, 1)


def test_a_search_that_failed_is_tried_again(pool, under_way):
    _work, answer = pool.waiting.pop()
    answer.set_exception(BrokenExecutor())
    drain(pool)
    wait_until(lambda: give_up_on(under_way) or pool.searches == 2)


def test_a_person_has_one_hint_worked_out_at_a_time(under_way, mina):
    with pytest.raises(Refused, match="Another hint"):
        hints.ask(their_move(mina).pk, 0)


def test_a_full_queue_refuses_without_waiting_until_there_is_room(
    pool, under_way, omar, monkeypatch
):
    match, waits = their_move(omar), []
    monkeypatch.setattr(hints, "MAX_WAITING_HINTS", 1)
    with monkeypatch.context() as patch:
        patch.setattr(hints, "_wait_for", waits.append)
        with pytest.raises(Refused, match="too busy"):
            hints.ask(match.pk, 0)
    assert waits == []
    drain(pool)
    wait_until(lambda: give_up_on(match) or pool.searches == 2)


def test_a_hint_whose_asker_gave_up_is_not_searched(pool, under_way, omar):
    give_up_on(their_move(omar))
    drain(pool)
    assert pool.searches == 1


@pytest.mark.django_db(transaction=True)
def test_a_hint_whose_asker_has_moved_is_not_searched(pool, under_way, omar):
    match = their_move(omar)
    with ThreadPoolExecutor(1) as apart:
        asked = apart.submit(hints.ask, match.pk, 0)
        apart.submit(lambda: connection.close())
        wait_until(lambda: omar.pk in hints._latest)
        finish_turn(match)
    assert "table changed" in str(asked.exception())
    drain(pool)
    assert pool.searches == 1
