"""Matches written out move by move, which with `pins.txt` pin each version of each game.

To record both for a new game or version: python -m tests.games.suite.transcripts SLUG
"""

import argparse
import hashlib
import re
from pathlib import Path

import msgspec

from games import registry
from games.engine import records, referee
from games.engine.contract import Setup
from games.engine.records import RecordedMove
from tests.games.suite import pins
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import VERSIONS, cases_of

MOVE_LINE = re.compile(r"^\d+\. seat (\d+): (\S+)", re.MULTILINE)


def folder_of(game):
    return Path(__file__).parents[1] / game.slug / "transcripts" / f"v{game.version}"


def write_out(game, setup, seed, moves):
    """Each move with its events, and a fingerprint of the actions that it was chosen from."""
    steps = list(records.replay(game, setup, seed, moves))
    lines = [f"setup: {_json(setup)}", f"seed: {seed}", "0. deal", *_event_lines(steps[0][1])]
    for number, move in enumerate(moves, start=1):
        choice = _fingerprint(game.rules.legal_actions(steps[number - 1][0].state, move.seat))
        lines += [f"{number}. seat {move.seat}: {move.action} {choice}"]
        lines += _event_lines(steps[number][1])
    return "\n".join([*lines, f"ending: {_json(referee.ending(game, steps[-1][0]))}", ""])


def read(text):
    """The setup, the seed and the moves: all that is needed to write the transcript again."""
    setup, seed = (line.partition(": ")[2] for line in text.splitlines()[:2])
    moves = [RecordedMove(int(seat), key) for seat, key in MOVE_LINE.findall(text)]
    return msgspec.json.decode(setup, type=Setup), seed, moves


def record(game, folder):
    """Records the fewest seats with each option and with none, and the most seats."""
    folder.mkdir(parents=True)
    (folder / pins.FILE).write_text(pins.write_out(game), encoding="utf-8")
    for case in cases_of(game):
        if case.seats == game.min_seats or (case.seats == game.max_seats and not case.options):
            match = playout(case)
            text = write_out(game, case.setup, match.seed, match.moves)
            (folder / f"{case}.txt").write_text(text, encoding="utf-8")


def _event_lines(events):
    return [f"    {event!r}" for event in events]


def _fingerprint(actions):
    keys = " ".join(action.key for action in actions)
    return f"(of {len(actions)}, #{hashlib.sha256(keys.encode()).hexdigest()[:6]})"


def _json(value):
    return msgspec.json.encode(value).decode()


def main():
    parser = argparse.ArgumentParser(description="Records a game's versions that have no record.")
    parser.add_argument("slug", choices=[game.slug for game in registry.current()])
    slug = parser.parse_args().slug
    new = [game for game in VERSIONS if game.slug == slug and not folder_of(game).exists()]
    if not new:
        folder = folder_of(registry.get(slug))
        parser.error(f"{folder} exists. Add a version or, if this one is unreleased, delete it.")
    for game in new:
        record(game, folder_of(game))
        print(f"Recorded in {folder_of(game)}")


if __name__ == "__main__":
    main()
