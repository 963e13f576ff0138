"""The server's end of the pipe to the writer's process."""

import asyncio
import atexit
import logging
import multiprocessing
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast

from django.conf import settings

from cardgames.common.database_thread import on_database_thread
from cardgames.common.writing import process
from cardgames.common.writing.process import NoResult

logger = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

LARGEST_BATCH = 10
# The first of a batch waits for the last, which pays only when there is a long queue.
WAITING_FOR_EACH_IN_A_BATCH = 3
PATIENCE_SECONDS = 5
SECONDS_BETWEEN_STARTS = 60


class _Call(NamedTuple):
    arguments: process.Arguments
    answer: asyncio.Future[Any]


class Writer(Generic[*Arguments, T]):
    """Runs a function in a process of its own, which the first call starts.

    Until that is ready, and whenever it fails, the function runs on the database thread. So the
    function must be safe to run twice, and must reach the server only through `effects`.
    """

    _pipe: Connection
    _deadline: asyncio.TimerHandle | None = None
    _process: BaseProcess | None = None

    def __init__(self, function: Callable[[*Arguments], T]) -> None:
        self._function = function
        self._is_ready = False
        self._next_start = 0.0
        self._sent: list[_Call] = []
        self._waiting: list[_Call] = []
        atexit.register(self._kill)

    async def call(self, *arguments: *Arguments) -> T:
        if self._is_ready:
            answer = asyncio.get_running_loop().create_future()
            self._waiting.append(_Call(arguments, answer))
            self._send_batch()
            if (result := await answer) is not NoResult.FAILED:
                return cast(T, result)
        elif settings.WRITER_PROCESS and not self._process and time.monotonic() >= self._next_start:
            self._start()
        return await on_database_thread(self._function, *arguments)

    def _start(self) -> None:
        try:
            self._pipe, theirs = multiprocessing.Pipe()
            with theirs:
                spawn = multiprocessing.get_context("spawn")
                child = spawn.Process(target=process.main, args=[theirs], daemon=True)
                child.start()
        except OSError as error:
            self._do_without(f"could not start ({error.strerror})")
            return
        self._process = child
        asyncio.get_running_loop().add_reader(self._pipe, self._receive)
        self._send(self._function)

    def _send_batch(self) -> None:
        """One at a time, so that neither process can wait to write while the other does."""
        if self._waiting and not self._sent:
            size = min(LARGEST_BATCH, 1 + len(self._waiting) // WAITING_FOR_EACH_IN_A_BATCH)
            self._sent, self._waiting = self._waiting[:size], self._waiting[size:]
            self._send([call.arguments for call in self._sent])
            later = asyncio.get_running_loop().call_later
            self._deadline = later(PATIENCE_SECONDS, self._give_up, "did not answer in time")

    def _send(self, message: object) -> None:
        # If the process has ended, `_receive` is about to find that out.
        with suppress(ConnectionError):
            self._pipe.send(message)

    def _receive(self) -> None:
        try:
            to_do, results = self._pipe.recv()
        except Exception as error:
            has_ended = isinstance(error, EOFError | OSError)
            self._give_up("has ended" if has_ended else "could not be understood")
            return
        answered = [] if results is None else self._finish_batch()
        for effect in to_do:
            effect()
        _answer(answered, results or [])

    def _finish_batch(self) -> list[_Call]:
        if self._deadline:
            self._deadline.cancel()
        finished, self._sent, self._is_ready = self._sent, [], True
        self._send_batch()
        return finished

    def _give_up(self, reason: str) -> None:
        asyncio.get_running_loop().remove_reader(self._pipe)
        self._pipe.close()
        if self._deadline:
            self._deadline.cancel()
        # There is none if the server is on its way out.
        if self._process:
            self._kill()
            self._do_without(reason)

    def _kill(self) -> None:
        """Whatever it had not committed is rolled back."""
        child, self._process = self._process, None
        if child:
            child.kill()
            child.join(1)

    def _do_without(self, reason: str) -> None:
        logger.warning("The writer's process %s, so the server does its work for now.", reason)
        unanswered, self._sent, self._waiting = self._sent + self._waiting, [], []
        self._is_ready, self._next_start = False, time.monotonic() + SECONDS_BETWEEN_STARTS
        _answer(unanswered, [NoResult.FAILED] * len(unanswered))


def _answer(calls: list[_Call], results: list[Any]) -> None:
    for call, result in zip(calls, results, strict=True):
        if not call.answer.cancelled():
            call.answer.set_result(result)
