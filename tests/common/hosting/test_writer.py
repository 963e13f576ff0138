"""The process that stores sockets' moves, on a real server."""

import asyncio
import json

import psutil
import pytest

from tests.bench.load.players import PATIENCE_SECONDS, play, seated
from tests.bench.load.sites import Site
from tests.server import wait_until

STORED = """
    import json
    from cardgames.matches.positions import position_of, replay
    assert all(list(replay(match))[-1] == position_of(match) for match in Match.objects.all())
    print(json.dumps(dict(Match.objects.values_list("pk", "last_move"))))
"""


@pytest.fixture
def site():
    with Site() as site:
        yield site


async def writer_of(site):
    """Plays until a child of the server has opened the database."""
    server = psutil.Process(site.servers[0].process.pid)
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            await play(site, 1, most_moves=5)
            for child in server.children():
                if any(file.path.endswith(".sqlite3") for file in child.open_files()):
                    return child


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def send_a_move(players):
    mover = next(player for player in players if player.actions)
    await mover.socket.send(json.dumps({"decision": mover.decision, "action": mover.actions[0]}))


async def hear_of_first_move(tables):
    for players in tables:
        for player in players:
            await player.hear_of_move_after(0)


@pytest.mark.parametrize("fate", ["has ended", "did not answer in time"])
async def test_moves_that_a_lost_writer_held_are_played_once_and_play_goes_on(site, fate):
    writer = await writer_of(site)
    async with seated(site, await site.stock("tables", 3)) as tables:
        writer.suspend()
        for players in tables:
            await send_a_move(players)
            await (await players[0].socket.ping())
        if fate == "has ended":
            writer.kill()
        await hear_of_first_move(tables)
    assert {player.number for players in tables for player in players} == {1}
    assert (await play(site, 2, most_moves=3)).moves == 8
    assert f"writer's process {fate}" in site.servers[0].output
    assert has_ended(writer)


async def test_a_burst_of_moves_outlasts_a_kill_and_the_writer_ends_with_its_server(site):
    (server,), writer = site.servers, await writer_of(site)
    stocked = await site.stock("tables", 12)
    async with seated(site, stocked) as tables:
        await asyncio.gather(*map(send_a_move, tables))
        await hear_of_first_move(tables)
    server.process.kill()
    wait_until(lambda: has_ended(writer))
    stored = json.loads(server.shell(STORED))
    assert {stored[match_id] for match_id, _sessions in stocked} == {1}


async def test_a_server_stops_quietly_even_if_its_writer_is_stuck(site):
    (server,), writer = site.servers, await writer_of(site)
    writer.suspend()
    assert server.stop() == 0
    assert server.output.endswith("Press Ctrl-C to stop.\nCardgames has stopped.\n")
