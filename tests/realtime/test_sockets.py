import asyncio
from unittest.mock import AsyncMock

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
