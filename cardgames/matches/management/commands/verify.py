"""The `verify` command: replays a match's record, and checks its seed against the hash."""

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from cardgames.common import console
from cardgames.matches.history.record_files import LONGEST_MESSAGE, game_of, read_record
from games.engine import records
from games.engine.contract import RESIGN
from games.engine.game import AnyGame
from games.engine.records import BadRecord, Record
from games.engine.referee import ABANDON


class Command(BaseCommand):
    help = "Replays a match's record against the hash of its seed. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="A record, or - to read input.")
        parser.add_argument(
            "--hash", help="The fingerprint that the match showed at its start: all 64 characters."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            shown = None if options["hash"] is None else _fingerprint(options["hash"])
            record = read_record(options["file"])
            game = game_of(record)
            _check_fingerprint(record, shown)
            records.verify(game, record)
        except BadRecord as fault:
            console.write_printable(self.stdout, f"Not verified. {fault}"[:LONGEST_MESSAGE])
            sys.exit(1)
        for line in _report(game, record, shown):
            console.write_printable(self.stdout, line)


def _fingerprint(typed: str) -> str:
    digits = "".join(typed.split()).lower()
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise BadRecord("--hash needs the whole fingerprint: 64 characters, each 0-9 or a-f.")
    return digits


def _check_fingerprint(record: Record, shown: str | None) -> None:
    if shown and shown != record.seed_hash:
        raise BadRecord(f"The record's hash is {record.seed_hash}, not the fingerprint given.")


def _report(game: AnyGame, record: Record, shown: str | None) -> Iterator[str]:
    yield f"Verified: {game.name}, version {game.version}, {record.setup.seats} seats."
    yield f"The seed matches its hash, {record.seed_hash}."
    if shown:
        yield "That is the fingerprint given."
    else:
        yield "Compare that with the fingerprint shown at the start, or give it with --hash."
    yield f"Moves replayed from that seed, all legal: {len(record.moves)}."
    if record.ended == "cancelled":
        yield "The match was cancelled, so nothing shows whether later moves are missing."
    else:
        places = json.dumps(record.places) if record.places else "none"
        yield f"They give the recorded result. Ended: {record.ended}. Places by seat: {places}."
    for number, move in enumerate(record.moves, start=1):
        if move.action == RESIGN:
            yield (
                f"Move {number} is a resignation by seat {move.seat}, which cannot be proved: "
                "a seat may resign at any time, so nothing shows that it did."
            )
        elif move.action == ABANDON:
            yield (
                f"Move {number} ends the match because only bots were left, which cannot be "
                "proved: a record does not say which seats were bots."
            )
