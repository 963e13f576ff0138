"""Takes sockets' moves to the gate on a thread of their own. Those that wait share one commit."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import NamedTuple

from django.db import DatabaseError, connection, transaction

from cardgames.common.database_thread import drop_broken_connection
from cardgames.play import moves
from cardgames.play.moves import Proposal, Refusal

# On SQLite. On PostgreSQL a transaction that locked several matches could deadlock.
MOST_IN_A_COMMIT = 10


class _Waiting(NamedTuple):
    match_id: str
    move: Proposal
    answer: Future[Refusal | None]


thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="moves")
# A socket waits for each answer, so this holds at most one move for each socket.
_waiting: SimpleQueue[_Waiting] = SimpleQueue()


async def submit(match_id: str, move: Proposal) -> Refusal | None:
    """As `moves.submit`. It answers only once the commit has succeeded or failed."""
    _waiting.put(waiting := _Waiting(match_id, move, Future()))
    thread.submit(_store_waiting_moves)
    return await asyncio.wrap_future(waiting.answer)


def _store_waiting_moves() -> None:
    most = MOST_IN_A_COMMIT if connection.vendor == "sqlite" else 1
    taken = [_waiting.get() for _ in range(min(most, _waiting.qsize()))]
    if batch := [each for each in taken if each.answer.set_running_or_notify_cancel()]:
        for each, outcome in zip(batch, _store(batch), strict=True):
            if isinstance(outcome, Exception):
                each.answer.set_exception(outcome)
            else:
                each.answer.set_result(outcome)


def _store(batch: list[_Waiting]) -> list[Refusal | Exception | None]:
    """The gate's own transaction becomes a savepoint, so a refused move undoes no other."""
    try:
        drop_broken_connection()
        with transaction.atomic():
            outcomes = list(map(_attempt, batch))
            if transaction.get_rollback():
                # When the disk is full, SQLite may undo the whole transaction.
                raise DatabaseError
    except DatabaseError as error:
        return [moves.not_saved(each.match_id, error) for each in batch]
    return outcomes


def _attempt(waiting: _Waiting) -> Refusal | Exception | None:
    try:
        return moves.submit(waiting.match_id, waiting.move)
    except Exception as error:
        return error
