"""Sockets close when a login ends with no message to this server, as while Redis is down."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.contrib.sessions.models import Session
from django.utils import timezone

from cardgames.accounts.auth import socket_logins
from cardgames.accounts.models import User
from cardgames.realtime import nudges
from cardgames.realtime.sockets import RECONNECT_CODE
from tests.play.pages import client_for, socket_to

pytestmark = pytest.mark.django_db(transaction=True)

ENDINGS = {
    "logout": lambda user, session: session.adelete(),
    "expiry": lambda user, session: session.aupdate(expire_date=timezone.now()),
    "password": lambda user, session: user.aupdate(password="another"),
    "closing": lambda user, session: user.aupdate(is_active=False),
    "rank": lambda user, session: user.aupdate(is_staff=True),
    "ban": lambda user, session: user.aupdate(banned_until=timezone.now() + timedelta(days=1)),
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
async def test_the_socket_of_an_ended_login_is_closed_and_no_other(monkeypatch, mina, omar, end):
    monkeypatch.setattr(socket_logins.login_check, "seconds", 0.01)
    clients = [await sync_to_async(client_for)(user) for user in (mina, omar)]
    hers, his = sockets = [socket_to(nudges.socket_path("any"), client) for client in clients]
    for socket in sockets:
        assert (await socket.connect())[0]
    key = clients[0].cookies["sessionid"].value
    await end(User.objects.filter(pk=mina.pk), Session.objects.filter(pk=key))
    assert await hers.closing_code() == RECONNECT_CODE
    await his.send_to("ping")
    assert await his.receive_from() == "{}"
    for socket in sockets:
        await socket.disconnect()
