"""Helpers that send requests to a running `Server` without a browser."""

import re
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count

from websockets.sync.client import connect

from tests.web import Visitor, start_match

_numbers = count(100)

ADMINISTRATORS_COOKIE = """
    from django.test import Client
    client = Client()
    client.force_login(User.objects.create_superuser("keeper"))
    print("sessionid=" + client.session.session_key)
"""
HANDSHAKE = (
    b"GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def get(server, path, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def open_socket(server, path="/echo/", visitor=None):
    url = server.url.replace("http", "ws") + path
    cookies = [f"{each.name}={each.value}" for each in visitor.cookies] if visitor else []
    headers = {"Cookie": "; ".join(cookies)}
    return connect(url, origin=server.url, additional_headers=headers, max_size=None, proxy=None)


def two_players(server, other_server=None, **form):
    """They are at the start of a match. The first is the one to move."""
    names = (f"player{next(_numbers)}" for _ in range(2))
    players = [Visitor(each).sign_up(next(names)) for each in (server, other_server or server)]
    start_match(*players, **form)
    return sorted(players, key=lambda player: not player.actions)


def make_a_move(*players):
    """By whoever is to move, whom it returns."""
    mover = next(player for player in players if player.get().actions)
    before = mover.move_number
    assert mover.move(mover.actions[0]).move_number > before
    return mover


def assets_of(server, path, **headers):
    page = get(server, path, **headers)
    assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page.body.decode())
    assert page.status == 200
    assert assets
    return assets


def broken_assets(server):
    """The styles, scripts and images of the front page and the admin that cannot be fetched."""
    cookie = server.shell(ADMINISTRATORS_COOKIE)
    assets = assets_of(server, "/") + assets_of(server, "/admin/", Cookie=cookie)
    return [asset for asset in assets if get(server, asset).status != 200]


@contextmanager
def stalled(echo_server, echo):
    """Has the echo site send "stalling", and then hold up its event loop until the block ends."""
    echo.send("stall")
    try:
        yield
    finally:
        (echo_server.data_dir / "go-on").touch()
