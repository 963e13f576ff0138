"""A finished match as a JSON document that anyone can replay. `docs/simulate.md` has the format."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from games.engine import referee
from games.engine.chance import seed_hash
from games.engine.contract import Places, Setup
from games.engine.game import AnyGame
from games.engine.referee import Ended, Ending, IllegalMove, IllegalSetup, Step
from games.engine.words import gettext

Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class BadRecord(Exception):
    """A record that cannot be read, or that its own moves contradict. Its text names the cause."""


class RecordedMove(Struct, frozen=True):
    seat: int
    action: str
    """The action's key."""


class Record(Struct, frozen=True):
    format: Literal[1]
    game: str
    version: int
    setup: Setup
    seed: Digest
    seed_hash: Digest
    moves: tuple[RecordedMove, ...]
    places: Places | None
    """`None` when the match ended with no winner."""
    ended: Ended


def build(
    game: AnyGame, setup: Setup, seed: str, moves: Iterable[RecordedMove], ending: Ending
) -> Record:
    """The record of a match that is over. It holds the seed, and so every secret."""
    return Record(
        format=1,
        game=game.slug,
        version=game.version,
        setup=setup,
        seed=seed,
        seed_hash=seed_hash(seed),
        moves=tuple(moves),
        places=ending.places,
        ended=ending.ended,
    )


def to_json(record: Record) -> str:
    return msgspec.json.format(msgspec.json.encode(record), indent=2).decode() + "\n"


def from_json(text: str | bytes) -> Record:
    try:
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = gettext("This is not a record of a match: %(cause)s")
        raise BadRecord(message % {"cause": error}) from error


def replay(game: AnyGame, setup: Setup, seed: str, moves: Iterable[RecordedMove]) -> Iterator[Step]:
    """The position and the events of the deal, and then of each move."""
    try:
        position, events = referee.deal(game, setup, seed)
    except IllegalSetup as error:
        raise BadRecord(str(error)) from error
    yield position, events
    for number, move in enumerate(moves, start=1):
        try:
            position, events = referee.play(game, position, seed, move.seat, move.action)
        except IllegalMove as error:
            message = gettext("Move %(number)d cannot be played: %(cause)s")
            raise BadRecord(message % {"number": number, "cause": error}) from error
        yield position, events


def verify(game: AnyGame, record: Record) -> None:
    """Raises `BadRecord` unless the seed fits its hash and the moves give the recorded result."""
    if (record.game, record.version) != (game.slug, game.version):
        raise BadRecord(gettext("The record is of another game, or of another version of it."))
    if seed_hash(record.seed) != record.seed_hash:
        raise BadRecord(gettext("The seed does not match its hash."))
    *_, (position, _events) = replay(game, record.setup, record.seed, record.moves)
    # Cancelling is not a move: the moves of a cancelled match simply stop.
    ending = referee.ending(game, position) or Ending("cancelled", None)
    if ending != Ending(record.ended, record.places):
        raise BadRecord(gettext("The moves do not lead to the recorded result."))
