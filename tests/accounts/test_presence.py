from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.core.cache import cache

from cardgames.accounts import presence
from tests.play.pages import PATIENCE_SECONDS, client_for, socket_to


def test_a_mark_that_is_not_renewed_runs_out(clock):
    presence.mark_online([1])
    assert presence.online_among([1, 2]) == {1}
    clock.shift(timedelta(seconds=presence.LIFETIME_SECONDS + 1))
    assert presence.online_among([1, 2]) == set()


@pytest.mark.django_db(transaction=True)
async def test_any_socket_is_renewed_until_it_closes(mina, monkeypatch):
    tracked, add = [], presence.renewals.add
    monkeypatch.setattr(presence.renewals, "add", lambda each: (tracked.append(each), add(each)))
    socket = socket_to("/home/socket/", await sync_to_async(client_for)(mina))
    await socket.connect(PATIENCE_SECONDS)
    cache.clear()
    await presence.renewals.check(tracked)
    assert presence.online_among([mina.pk]) == {mina.pk}
    await socket.disconnect(timeout=PATIENCE_SECONDS)
    cache.clear()
    await presence.renewals.check(tracked)
    assert presence.online_among([mina.pk]) == set()
