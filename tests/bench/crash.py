"""Kills a server again and again while people play, and looks for a lost move.

Run it with `python -m tests.bench.crash [--kills N] [--tables N] [--seed S]`.
"""

import json
import random
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import cycle
from urllib.error import HTTPError

from websockets.exceptions import WebSocketException

from tests.hosting.http_requests import open_socket
from tests.server import PATIENCE_SECONDS, REAL_SETTINGS, Server, wait_until
from tests.web import Visitor, start_match

LONGEST_RUN_SECONDS = 4
STORED = """
    import json
    from cardgames.matches.history.positions import all_positions, corrected_events, position_of
    def replays(match):
        return list(all_positions(match))[-1] == position_of(match) and not corrected_events(match)
    print(json.dumps({
        "moves": list(Move.objects.values_list("match", "decision", "action")),
        "replays": [replays(match) for match in Match.objects.all()],
    }))
"""


class Table:
    """Two people who play match after match, and note each move that the server acknowledges."""

    def __init__(self, server, number, seed):
        self.players = [Visitor(server).sign_up(f"{name}{number}") for name in ("mina", "omar")]
        self.chance = random.Random(f"{seed}/{number}")
        self.acknowledged = []
        self.path = None

    def play_until_the_crash(self):
        try:
            while True:
                self._take_a_turn()
        except HTTPError:
            raise
        except (OSError, HTTPException, WebSocketException):
            return

    def _take_a_turn(self):
        if not self.path:
            start_match(*self.players)
            self.path = self.players[0].path
        mover = next((each for each in self.players if each.get(self.path).actions), None)
        if not mover:
            self.path = None
        while mover and mover.actions:
            decision = int(mover.find(r'name="decision" value="(\d+)"')[0])
            action = self.chance.choice(mover.actions)
            self._send(mover, {"decision": decision, "action": action})
            self.acknowledged.append((self.path.split("/")[2], decision, action))

    def _send(self, mover, move):
        mover.post(f"{self.path}moves/", **move)


class SocketTable(Table):
    """Here a move is acknowledged once the opponent's socket has shown it."""

    def _send(self, mover, move):
        (opponent,) = (each for each in self.players if each is not mover)
        with self._socket_of(mover) as own, self._socket_of(opponent) as theirs:
            shown = f'<div id="update" data-number="{mover.move_number + 1}"'
            own.send(json.dumps(move))
            while not theirs.recv(PATIENCE_SECONDS).startswith(shown):
                pass
        # The page is now out of date. With no buttons left, it is fetched again.
        mover.html = ""

    def _socket_of(self, player):
        return open_socket(player.server, f"{self.path}socket/", player)


def crash_once(server, tables, chance):
    """The kill comes at a random moment."""

    def count():
        return sum(len(table.acknowledged) for table in tables)

    before = count()
    with ThreadPoolExecutor(len(tables)) as threads:
        playing = [threads.submit(table.play_until_the_crash) for table in tables]
        try:
            wait_until(lambda: count() > before, lambda: server.output)
            time.sleep(chance.uniform(0, LONGEST_RUN_SECONDS))
        finally:
            server.kill()
    for table in playing:
        table.result()


def run(kills, table_count, seed):
    chance = random.Random(seed)
    with Server(REAL_SETTINGS) as server:
        kinds = zip(cycle([SocketTable, Table]), range(table_count))
        tables = [kind(server, number, seed) for kind, number in kinds]
        for _ in range(kills):
            crash_once(server, tables, chance)
            server.start()
    stored = json.loads(server.shell(STORED))
    acknowledged = [move for table in tables for move in table.acknowledged]
    kept = {tuple(move) for move in stored["moves"]}
    return {
        "kills": kills,
        "acknowledged": len(acknowledged),
        # A move that was lost may have been acknowledged again after the restart.
        "lost": len(acknowledged) - len(kept.intersection(acknowledged)),
        "matches": len(stored["replays"]),
        "not_replaying": stored["replays"].count(False),
    }


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    began = time.monotonic()
    result = run(options.kills, options.tables, options.seed)
    print(json.dumps(result | {"seconds": round(time.monotonic() - began)}))
    sys.exit(bool(result["lost"] or result["not_replaying"]))


if __name__ == "__main__":
    main()
