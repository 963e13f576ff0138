"""Helpers that call ASGI middleware, with a stub application behind it."""

import asyncio


async def settle():
    """Lets every task go as far as it can without time passing."""
    for _ in range(20):
        await asyncio.sleep(0)


class Call:
    """A request or a socket. If it gets in, it stays until its `end` has a result or an error."""

    def __init__(self, application, scope):
        self.sent, self.got_in, self.end = [], False, asyncio.Future()
        self.task = asyncio.create_task(
            application(scope | {"call": self}, self._receive, self._send)
        )

    @property
    def is_inside(self):
        return self.got_in and not self.task.done()

    async def _receive(self):
        return {"type": "websocket.connect"}

    async def _send(self, message):
        self.sent.append(message)


async def stand_in(scope, receive, send):
    scope["call"].got_in = True
    await scope["call"].end


def inside(calls):
    return sum(call.is_inside for call in calls)


async def finish(calls):
    for call in calls:
        if not call.end.done():
            call.end.set_result(None)
    await asyncio.gather(*(call.task for call in calls))


async def cancel(calls):
    for call in calls:
        call.task.cancel()
    await asyncio.gather(*(call.task for call in calls), return_exceptions=True)


async def fail(calls):
    for call in calls:
        call.end.set_exception(RuntimeError())
    await asyncio.gather(*(call.task for call in calls), return_exceptions=True)
