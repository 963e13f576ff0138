"""Ways for one address to overload the benchmark's own server, which `nuisances` runs.

The site must believe that it is behind a proxy, since a header gives the storm its address.
"""

import asyncio
import secrets
from contextlib import closing, suppress
from functools import partial

from tests.bench.load.players import Player, play_out

ADDRESS = "192.0.2.1"
HANDSHAKE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


async def fast_tables(server, stocked, tabs=1):
    """Each table plays as fast as it is answered, with so many tabs for each player."""

    async def sit(match_id, session):
        sitting = (Player.sit(server, match_id, session, ADDRESS) for _ in range(tabs))
        return (await asyncio.gather(*sitting))[0]

    tables = [[await sit(match_id, each) for each in sessions] for match_id, sessions in stocked]
    return map(play_out, tables)


async def raw_requests(server, stocked, connections, talk):
    async def again_and_again():
        while True:
            with suppress(OSError):
                reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
                with closing(writer):
                    await talk(reader, partial(ask, writer))

    def ask(writer, path, headers=""):
        writer.write(
            f"GET /matches/{stocked[0][0]}/{path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
            f"Origin: {server.url}\r\nX-Forwarded-For: {ADDRESS}\r\n{headers}\r\n".encode()
        )

    return (again_and_again() for _ in range(connections))


async def abandon_a_handshake(reader, ask):
    ask("socket/", HANDSHAKE)
    await asyncio.sleep(0.02)


async def fetch_as_a_new_browser(reader, ask):
    ask("", f"Cookie: csrftoken={secrets.token_hex(16)}\r\nConnection: close\r\n")
    await reader.read()


async def keep_asking(reader, ask):
    ask("")
    while await reader.read(1_000_000):
        ask("")


# For each storm: how many matches it needs, and what starts it.
STORMS = {
    "tabs": (3, partial(fast_tables, tabs=49)),
    "tables": (300, fast_tables),
    "handshakes": (1, partial(raw_requests, connections=50, talk=abandon_a_handshake)),
    "pages": (1, partial(raw_requests, connections=50, talk=fetch_as_a_new_browser)),
    "requests": (1, partial(raw_requests, connections=1500, talk=keep_asking)),
}
