"""Reads a record from a file for a command. Each function raises `BadRecord` with the cause."""

from cardgames.common import console
from games import registry
from games.engine import records
from games.engine.game import AnyGame
from games.engine.records import BadRecord, Record

MAX_RECORD_MB = 16
LONGEST_MESSAGE = 500
"""A cause may quote the file, so it is cut to this length."""


def read_record(path: str) -> Record:
    most = MAX_RECORD_MB * 2**20
    try:
        with console.open_input(path) as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadRecord(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > most:
        raise BadRecord(f"The file is over {MAX_RECORD_MB} MB, which no record is.")
    return records.from_json(data)


def game_of(record: Record) -> AnyGame:
    slugs = [game.slug for game in registry.current()]
    if record.game not in slugs:
        raise BadRecord(f"The game {record.game[:50]!r} is not one of {', '.join(slugs)}.")
    try:
        return registry.get(record.game, record.version)
    except registry.UnknownGame:
        message = f"This release of Cardgames has no version {record.version} of {record.game}."
        raise BadRecord(message) from None
