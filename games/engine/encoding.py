"""Encodes positions, sights and events as JSON, for storage or for another process."""

import operator
from collections.abc import Sequence
from functools import cache, reduce
from typing import Any

import msgspec

from games.engine.contract import Event
from games.engine.game import AnyGame
from games.engine.referee import REFEREE_EVENTS, Position, Sight


def encode(value: Position[Any] | Sight[Any, Any] | Sequence[Event]) -> str:
    return msgspec.json.encode(value).decode()


def decode_position(game: AnyGame, text: str) -> Position[Any]:
    return _decoders(game).position.decode(text)


def decode_sight(game: AnyGame, text: str) -> Sight[Any, Any]:
    return _decoders(game).sight.decode(text)


def decode_events(game: AnyGame, text: str) -> tuple[Event, ...]:
    return _decoders(game).events.decode(text)


class _Decoders(msgspec.Struct, frozen=True):
    position: msgspec.json.Decoder[Position[Any]]
    sight: msgspec.json.Decoder[Sight[Any, Any]]
    events: msgspec.json.Decoder[tuple[Event, ...]]


@cache
def _decoders(game: AnyGame) -> _Decoders:
    action = reduce(operator.or_, game.action_types)
    event = reduce(operator.or_, (*game.event_types, *REFEREE_EVENTS))
    return _Decoders(
        position=_decoder(Position, game.state_type),
        sight=_decoder(Sight, game.view_type, action),
        events=_decoder(tuple, event, ...),
    )


def _decoder(generic: Any, *parameters: object) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(generic[parameters])
