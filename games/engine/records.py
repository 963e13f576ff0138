"""Writes, reads and verifies the JSON record of a finished match. See `docs/simulate.md`."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct

from games.engine import referee
from games.engine.chance import seed_hash
from games.engine.contract import RESIGN, Places, Setup
from games.engine.game import AnyGame
from games.engine.referee import Ended, Ending, IllegalMove, IllegalSetup, Position, Transition
from games.engine.text.translation import gettext

FORMAT: Final = 1

Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class BadRecord(Exception):
    """A record that cannot be read, or that its own moves contradict. Its text names the cause."""


class _FormatOnly(Struct):
    """The one field that a record of any format holds."""

    format: int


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
        format=FORMAT,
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


def from_json(data: str | bytes) -> Record:
    """Parses a record. Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        if (found := msgspec.json.decode(text, type=_FormatOnly).format) != FORMAT:
            message = gettext("The record is in format %(found)d. Only format %(known)d is known.")
            raise BadRecord(message % {"found": found, "known": FORMAT})
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = gettext("This is not a record of a match: %(cause)s")
        cause = re.sub(
            r"`str` matching regex '.*'", gettext("64 characters of 0-9 and a-f"), str(error)
        )
        raise BadRecord(message % {"cause": cause}) from error


def replay(
    game: AnyGame, setup: Setup, seed: str, moves: Iterable[RecordedMove]
) -> Iterator[Transition]:
    """Yields the position and the events after the deal, and then after each move."""
    try:
        position, events = referee.deal(game, setup, seed)
    except IllegalSetup as error:
        message = gettext("The set-up cannot be played: %(cause)s")
        raise BadRecord(message % {"cause": error}) from error
    yield position, events
    for move in moves:
        try:
            position, events = referee.play(game, position, seed, move.seat, move.action)
        except IllegalMove as error:
            message = gettext("Move %(number)d cannot be played: %(cause)s")
            facts = {"number": position.number + 1, "cause": _why_illegal(game, position, move)}
            raise BadRecord(message % facts) from error
        yield position, events


def verify(game: AnyGame, record: Record) -> None:
    """Raises `BadRecord` unless the seed fits its hash and the moves give the recorded result."""
    if (record.game, record.version) != (game.slug, game.version):
        raise BadRecord(gettext("The record is of another game, or of another version of it."))
    if seed_hash(record.seed) != record.seed_hash:
        raise BadRecord(gettext("The seed does not match its hash."))
    [(position, _events)] = deque(replay(game, record.setup, record.seed, record.moves), maxlen=1)
    ending = referee.ending(game, position)
    # Cancelling is not a move: the moves of a cancelled match simply stop.
    if ending is None and record.ended != "cancelled":
        message = gettext("The moves stop after move %(number)d, before the match is over.")
        raise BadRecord(message % {"number": position.number})
    ending = ending or Ending("cancelled", None)
    _compare("ended", record.ended, ending.ended)
    _compare("places", record.places, ending.places)


def _why_illegal(game: AnyGame, position: Position[Any], move: RecordedMove) -> str:
    movers = referee.decision(game, position).seats
    if not movers:
        cause = gettext("the match is over after move %(last)d.")
    elif move.seat not in range(position.seats):
        cause = gettext("there is no seat %(seat)d.")
    elif move.action == RESIGN:
        cause = gettext("seat %(seat)d has already resigned.")
    elif move.seat not in movers:
        cause = gettext("it is by seat %(seat)d, but the match is waiting for seat %(movers)s.")
    else:
        cause = gettext("the rules do not allow seat %(seat)d the action %(action).200r there.")
    waiting = ", ".join(map(str, movers))
    facts = {"last": position.number, "seat": move.seat, "action": move.action, "movers": waiting}
    return cause % facts


def _compare(field: str, recorded: object, replayed: object) -> None:
    if recorded != replayed:
        message = gettext("The record gives `%(field)s` as %(said)s, but its moves give %(true)s.")
        facts = {"field": field, "said": json.dumps(recorded), "true": json.dumps(replayed)}
        raise BadRecord(message % facts)
