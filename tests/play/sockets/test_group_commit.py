import asyncio
from contextlib import ExitStack

import pytest
from asgiref.sync import sync_to_async
from django.db import OperationalError, connection

from cardgames.common.limits import MOVES_AT_ONCE_PER_ADDRESS
from cardgames.matches import locked_match, sql
from cardgames.matches.models import Move
from cardgames.play.moves import MoveRequest
from cardgames.play.sockets import group_commit
from cardgames.realtime import broadcast
from tests.games.earthquake.positions import position as earthquake
from tests.matches import playing
from tests.play.pages import PATIENCE_SECONDS
from tests.server import wait_until

pytestmark = pytest.mark.django_db(transaction=True)
only_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="Only it shares commits.")

PLAY = MoveRequest(seat=0, decision=0, action="set:wizard:1:0")


@pytest.fixture
def ids(mina, omar):
    state = earthquake("4 wizard, 3 elf", "4 goblin, 3 soldier")
    return [playing.start(mina, omar, state=state).pk for _ in range(3)]


@pytest.fixture
def told(ids, monkeypatch):
    """For each time that anyone is told anything, how many moves were committed by then."""
    counts = []

    def hand_over(letters):
        assert not connection.in_atomic_block
        counts.append(Move.objects.filter(number=1).count())

    monkeypatch.setattr(broadcast, "_schedule_delivery", hand_over)
    return counts


def submit(match_id, move, address="192.0.2.1"):
    return group_commit.submit(match_id, move, address)


async def submit_together(*moves):
    return await asyncio.gather(*(submit(*m) for m in moves), return_exceptions=True)


@sync_to_async
def moved():
    return set(Move.objects.filter(number=1).values_list("match_id", flat=True))


def interrupted_in(match_id, interrupt):
    insert = sql.insert_moves

    def insert_moves(cursor, moves):
        insert(cursor, moves)
        if moves[0].match_id == match_id:
            interrupt()

    return insert_moves


@only_sqlite
async def test_waiting_moves_share_a_commit_and_nobody_hears_before_it(ids, told):
    assert await submit_together(*((each, PLAY) for each in ids)) == [None] * 3
    assert set(told) == {3}


@only_sqlite
async def test_a_move_that_arrives_while_another_is_played_shares_its_commit(
    ids, told, monkeypatch
):
    loop, late = asyncio.get_running_loop(), []

    def arrive():
        late.append(asyncio.run_coroutine_threadsafe(submit(ids[1], PLAY), loop))
        wait_until(lambda: group_commit._waiting)

    monkeypatch.setattr(sql, "insert_moves", interrupted_in(ids[0], arrive))
    assert await submit(ids[0], PLAY) is None
    assert await asyncio.wrap_future(late[0]) is None
    assert set(told) == {2}


async def test_a_repeat_among_waiting_moves_is_refused_and_undoes_no_other(ids):
    first, repeat, other = await submit_together((ids[0], PLAY), (ids[0], PLAY), (ids[1], PLAY))
    if connection.vendor == "postgresql" and first:
        first, repeat = repeat, first  # They run on two threads, so either may get the lock.
    assert (first, other) == (None, None)
    assert "once already" in repeat.message
    assert await moved() == set(ids[:2])


async def test_a_fault_in_one_match_undoes_only_its_move(ids, monkeypatch):
    monkeypatch.setattr(sql, "insert_moves", interrupted_in(ids[1], lambda: 1 / 0))
    before, faulty, after = await submit_together(*((each, PLAY) for each in ids))
    assert (before, bool(faulty), after) == (None, True, None)
    assert await moved() == {ids[0], ids[2]}


@only_sqlite
async def test_if_the_whole_transaction_is_lost_every_move_is_refused(ids, told, monkeypatch):
    def fill_the_disk():
        connection.connection.rollback()
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(sql, "insert_moves", interrupted_in(ids[1], fill_the_disk))
    refusals = await submit_together(*((each, PLAY) for each in ids))
    assert all("could not save" in refusal.message for refusal in refusals)
    assert (await moved(), told) == (set(), [])
    monkeypatch.undo()
    assert await submit_together((ids[0], PLAY)) == [None]


async def test_a_move_is_stored_though_its_socket_closes_while_it_waits(ids):
    leaving = asyncio.create_task(submit(ids[0], PLAY))
    await asyncio.sleep(0)
    leaving.cancel()
    assert await submit_together((ids[1], PLAY)) == [None]
    await asyncio.gather(*group_commit._storing)
    assert await moved() == set(ids[:2])


async def test_a_move_passes_the_backlog_of_another_address(monkeypatch):
    played = []
    monkeypatch.setattr(group_commit.moves, "submit", lambda match_id, _: played.append(match_id))
    await asyncio.gather(*(submit("busy", PLAY) for _ in range(100)), submit("calm", PLAY, "::1"))
    assert len(played) == 101
    assert played.index("calm") < 2 * MOVES_AT_ONCE_PER_ADDRESS


async def test_any_error_answers_every_move_that_waited(ids, monkeypatch):
    monkeypatch.setattr(group_commit, "drop_broken_connection", lambda: 1 / 0)
    errors = await submit_together(*((each, PLAY) for each in ids))
    assert list(map(type, errors)) == [ZeroDivisionError] * 3


@pytest.mark.skipif(connection.vendor == "sqlite", reason="It has only one lock.")
async def test_a_locked_match_holds_up_no_other(ids):
    locking = ExitStack()
    await sync_to_async(lambda: locking.enter_context(locked_match.lock_match(ids[0])))()
    try:
        held_up = asyncio.create_task(submit(ids[0], PLAY))
        other = asyncio.create_task(submit(ids[1], PLAY))
        assert await asyncio.wait_for(other, PATIENCE_SECONDS) is None
        assert not held_up.done()
    finally:
        await sync_to_async(locking.close)()
    assert await held_up is None
