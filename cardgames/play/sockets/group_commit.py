"""Takes sockets' moves to the gate on a thread of their own. Those that wait share one commit."""

import asyncio
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from django.db import DatabaseError, connection, transaction

from cardgames.common.database_thread import drop_broken_connection
from cardgames.play import moves
from cardgames.play.moves import Proposal, Refusal

# On SQLite. On PostgreSQL a transaction that locked several matches could deadlock.
MOST_IN_A_COMMIT = 20
# Enough turns of the event loop for a commit's messages to reach their sockets and be drawn.
TURNS_TO_DRAW = 10


class _Waiting(NamedTuple):
    match_id: str
    move: Proposal
    answer: asyncio.Future[Refusal | Exception | None]


thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="moves")
# A socket waits for each answer, so this holds at most one move for each socket.
_waiting: deque[_Waiting] = deque()
_storing: asyncio.Task[None] | None = None


async def submit(match_id: str, move: Proposal) -> Refusal | None:
    """As `moves.submit`. It answers only once the commit has succeeded or failed."""
    global _storing
    _waiting.append(waiting := _Waiting(match_id, move, asyncio.Future()))
    if _storing is None or _storing.done():
        _storing = asyncio.create_task(_store_waiting_moves())
    outcome = await waiting.answer
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


async def _store_waiting_moves() -> None:
    most = MOST_IN_A_COMMIT if connection.vendor == "sqlite" else 1
    while batch := [_waiting.popleft() for _ in range(min(most, len(_waiting)))]:
        outcomes = await asyncio.get_running_loop().run_in_executor(thread, _store, batch)
        for each, outcome in zip(batch, outcomes, strict=True):
            if not each.answer.cancelled():
                each.answer.set_result(outcome)
        # Two busy threads pass the GIL between cores at each statement, so they take turns.
        for _ in range(TURNS_TO_DRAW):
            await asyncio.sleep(0)


def _store(batch: list[_Waiting]) -> list[Refusal | Exception | None]:
    """In a batch the gate's own transaction is a savepoint, so a refused move undoes no other."""
    drop_broken_connection()
    if len(batch) == 1:
        return [_attempt(batch[0])]
    try:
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
