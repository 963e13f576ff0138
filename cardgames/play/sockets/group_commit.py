"""Submits sockets' moves on worker threads. On SQLite, waiting moves share a group commit."""

import asyncio
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from django.db import DatabaseError, connection, transaction
from django.utils.translation import activate

from cardgames.common.i18n.languages import active_language
from cardgames.common.limits import MOVES_AT_ONCE_PER_ADDRESS
from cardgames.common.limits.keyed_semaphore import KeyedSemaphore
from cardgames.play import moves
from cardgames.play.moves import MoveRequest, Refusal
from cardgames.realtime.database_thread import drop_broken_connection

# SQLite has one write lock, so more threads would only queue for it. On PostgreSQL a move that
# waits for its match must not hold up other tables, and locking several matches could deadlock.
THREADS, MAX_IN_A_COMMIT = (1, 20) if connection.vendor == "sqlite" else (3, 1)
# Enough turns of the event loop for a message to reach its feed and be drawn.
TURNS_TO_DRAW = 3


class _Waiting(NamedTuple):
    match_id: str
    move: MoveRequest
    language: str
    """The mover's, in which a refusal is worded."""
    answer: asyncio.Future[Refusal | Exception | None]


threads = ThreadPoolExecutor(THREADS, thread_name_prefix="moves")
_slots_by_address = KeyedSemaphore(MOVES_AT_ONCE_PER_ADDRESS)
_waiting: deque[_Waiting] = deque()
_storing: list[asyncio.Task[None]] = []


async def submit(match_id: str, move: MoveRequest, address: str) -> Refusal | None:
    """Does what `moves.submit` does, and returns only once the commit has succeeded or failed."""
    async with _slots_by_address.slot(address):
        _waiting.append(waiting := _Waiting(match_id, move, active_language(), asyncio.Future()))
        _storing[:] = [task for task in _storing if not task.done()]
        if len(_storing) < THREADS:
            _storing.append(asyncio.create_task(_store_waiting_moves()))
        outcome = await waiting.answer
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


async def _store_waiting_moves() -> None:
    while batch := _fill([]):
        try:
            outcomes = await asyncio.get_running_loop().run_in_executor(threads, _store, batch)
        except Exception as error:
            outcomes = [error] * len(batch)
        for each, outcome in zip(batch, outcomes, strict=True):
            if not each.answer.cancelled():
                each.answer.set_result(outcome)
        # If drawing and the next batch ran at once, the two threads would pass the GIL between
        # cores at each statement, which is slower than taking turns.
        for _ in range(TURNS_TO_DRAW):
            await asyncio.sleep(0)


def _fill(batch: list[_Waiting]) -> list[_Waiting]:
    """Moves what is waiting into this batch, while it has room, and returns the same list."""
    while _waiting and len(batch) < MAX_IN_A_COMMIT:
        batch.append(_waiting.popleft())
    return batch


def _store(batch: list[_Waiting]) -> list[Refusal | Exception | None]:
    """Plays a batch in one transaction, and adds to it the moves that arrive before the commit.

    Each move has a savepoint, so a refusal undoes no other. Only one thread takes from the queue
    at a time: where batches can grow, the event loop is waiting for this.
    """
    drop_broken_connection()
    if MAX_IN_A_COMMIT == 1:
        return [_attempt(batch[0])]
    outcomes: list[Refusal | Exception | None] = []
    try:
        with transaction.atomic():
            while len(outcomes) < len(_fill(batch)):
                outcomes.append(_attempt(batch[len(outcomes)]))
            if transaction.get_rollback():
                # When the disk is full, SQLite may undo the whole transaction.
                raise DatabaseError
    except DatabaseError as error:
        return [_not_saved(each, error) for each in batch]
    return outcomes


def _attempt(waiting: _Waiting) -> Refusal | Exception | None:
    activate(waiting.language)
    try:
        return moves.submit(waiting.match_id, waiting.move)
    except Exception as error:
        return error


def _not_saved(waiting: _Waiting, error: DatabaseError) -> Refusal:
    activate(waiting.language)
    return moves.not_saved(waiting.match_id, error)
