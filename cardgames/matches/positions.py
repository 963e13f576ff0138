"""Reads a match's position, from its snapshot or from its moves."""

import logging
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from cardgames.matches.models import Match
from games.engine import referee
from games.engine.contract import Setup
from games.engine.encoding import decode_position
from games.engine.referee import Position

logger = logging.getLogger(__name__)


def setup_of(match: Match) -> Setup:
    return msgspec.convert(match.setup, Setup)


def position_of(match: Match) -> Position[Any]:
    """The position after `match.last_move`. A damaged snapshot is passed over for the moves."""
    try:
        position = decode_position(match.game, match.snapshot)
    except msgspec.DecodeError:
        position = None
    if position is None or position.number != match.last_move:
        logger.warning("Match %s has a damaged snapshot. Replaying its moves.", match.pk)
        *_, position = replay(match)
        position = replace(position, cancelled=match.ended == Match.Ended.CANCELLED)
    return position


def replay(match: Match) -> Iterator[Position[Any]]:
    """Every position of the match, from the deal to `match.last_move`."""
    game = match.game
    position, _ = referee.deal(game, setup_of(match), match.seed)
    yield position
    moves = match.moves.filter(number__range=(1, match.last_move)).order_by("number")
    for seat, key in moves.values_list("seat", "action"):
        assert seat is not None, "Only the deal has no seat."
        position, _ = referee.play(game, position, match.seed, seat, key)
        yield position
