import asyncio
from contextlib import nullcontext
from unittest.mock import AsyncMock

import pytest
from channels.exceptions import StopConsumer
from channels.layers import get_channel_layer

from cardgames.realtime import broadcast, sockets


async def test_a_queue_of_sends_is_not_taken_for_a_lost_redis(settings, monkeypatch):
    async def wait_in_the_queue(_group, _message):
        await asyncio.Event().wait()

    settings.REDIS_URL = "redis://unused"
    monkeypatch.setattr(get_channel_layer(), "group_send", wait_in_the_queue)
    monkeypatch.setattr(sockets, "PROBE_SECONDS", 0)
    socket = AsyncMock()
    await sockets._close_if_redis_is_down([socket])
    assert not broadcast.is_layer_down()
    socket.close.assert_not_called()


@pytest.mark.django_db  # So that `make test-postgres` runs it on Redis too.
@pytest.mark.parametrize(("nudges", "error"), [(1, None), (3, None), (1, OSError)])
async def test_a_socket_that_ends_just_as_it_gets_a_message_frees_its_channel(nudges, error):
    class Leaver(sockets.SiteSocket):
        async def connect(self):
            for _ in range(nudges):
                await self.channel_layer.send(self.channel_name, {"type": "nudge"})

        async def nudge(self, message):
            raise StopConsumer

        async def clean_up(self):
            await super().clean_up()
            if error:
                raise error

    socket, from_browser = Leaver(), asyncio.Queue()
    from_browser.put_nowait({"type": "websocket.connect"})
    with pytest.raises(error) if error else nullcontext():
        await asyncio.wait_for(socket({"user": None}, from_browser.get, AsyncMock()), 30)
    assert socket.channel_name not in get_channel_layer().channels
