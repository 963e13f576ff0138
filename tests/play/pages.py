"""Reads match pages, and talks to their sockets, as a browser would."""

import json
import re
from contextlib import asynccontextmanager
from html import unescape

from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.test import Client

from cardgames.asgi import application
from tests.deltas import Deltas

HTMX = {"HX-Request": "true"}
PATIENCE_SECONDS = 20


def client_for(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def stamp(html, name):
    return unescape(re.search(rf'data-{name}="([^"]*)"', html)[1])


def logged_moves(html):
    return [int(number) for number in re.findall(r'data-move="(\d+)"', html)]


def sentences(html):
    return [words(text) for text in re.findall(r'<p class="sentence">(.*?)</p>', html)]


def log_sentences(html):
    return sentences("".join(re.findall(r"<li data-move=.*?</li>", html, re.DOTALL)))


def recap_rows(html):
    found = re.search(r'<ol id="recap-rows".*?</ol>', html, re.DOTALL)
    return sentences(found[0]) if found else []


def recap(html):
    return " ".join(recap_rows(html))


def without_what_always_differs(html, match):
    for text in (match.pk, match.seed_hash):
        html = html.replace(text, "")
    html = re.sub(r'submission_key" value="[^"]*"', "", html)
    return re.sub(r'(csrfmiddlewaretoken" value|data-(token|login|now|deadline))="[^"]*"', "", html)


class Socket(WebsocketCommunicator):
    def __init__(self, *args):
        super().__init__(*args)
        self._deltas, self._shown = Deltas(), None

    async def receive_output(self, timeout=1):
        """Its `text` is whole, as a page's script makes it, and `sent` is the frame itself."""
        message = await super().receive_output(timeout)
        if text := message.get("text"):
            return message | {"text": self._deltas.expand(text), "sent": text}
        return message

    async def refusal(self):
        return json.loads(await self.next_frame('{"refusal"'))["refusal"]

    async def update(self):
        """The next redraw of the table, but for those that only show who is online."""
        while True:
            before, html = self._shown, await self.next_frame('<div id="update"')
            number, online = self._shown = stamp(html, "number"), html.count("dot-online")
            if not before or number != before[0] or online == before[1]:
                return html

    async def next_frame(self, beginning):
        while not (frame := await self.receive_from(PATIENCE_SECONDS)).startswith(beginning):
            pass
        return frame

    async def ping(self):
        await self.send_to("ping")
        return json.loads(await self.next_frame("{"))

    async def nudges(self):
        """All that have come, as told by the answer to a ping that follows the deliveries."""
        await self.receive_nothing()
        nudges = []
        # A ping can overtake a nudge that is queued behind another, so ping until none comes.
        while "nudge" in (frame := await self.ping()):
            while "nudge" in frame:
                nudges.append(frame)
                frame = json.loads(await self.next_frame("{"))
        return nudges

    async def closing_code(self):
        while (sent := await self.receive_output(PATIENCE_SECONDS))["type"] != "websocket.close":
            pass
        return sent.get("code")


def socket_to(path, client, origin="http://testserver"):
    cookies = "; ".join(f"{name}={morsel.value}" for name, morsel in client.cookies.items())
    headers = {"host": "testserver", "origin": origin, "cookie": cookies}
    return Socket(application, path, [(k.encode(), v.encode()) for k, v in headers.items()])


@asynccontextmanager
async def watching(match, user, query=""):
    """An open socket. Its first update is `socket.first`, and its login `socket.client`."""
    client = await sync_to_async(client_for)(user)
    socket = socket_to(f"/matches/{match.pk}/socket/{query}", client)
    assert (await socket.connect(PATIENCE_SECONDS))[0]
    socket.client, socket.first = client, await socket.update()
    try:
        yield socket
    finally:
        await socket.disconnect(timeout=PATIENCE_SECONDS)
