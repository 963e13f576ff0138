"""Ways to call on a running `Server` without a browser."""

import re
from contextlib import closing
from http.client import HTTPConnection

from websockets.sync.client import connect

ADMINISTRATORS_COOKIE = """
    from django.test import Client
    client = Client()
    client.force_login(User.objects.create_superuser("keeper"))
    print("sessionid=" + client.session.session_key)
"""


def get(server, path, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def open_socket(server, path="/echo/"):
    url = server.url.replace("http", "ws") + path
    return connect(url, origin=server.url, max_size=None, proxy=None)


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
