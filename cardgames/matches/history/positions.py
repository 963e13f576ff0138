"""Reads a match's position and events, and replays its moves if what is stored is damaged."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any

import msgspec
from django.db import DatabaseError
from django.utils.translation import gettext as _
from msgspec.structs import replace

from cardgames.common.refusals import Refused
from cardgames.matches.models import Damaged, Match
from games.engine import referee
from games.engine.contract import Event, Setup
from games.engine.encoding import decode_events, decode_position
from games.engine.referee import (
    BotsStoodIn,
    Forfeited,
    Position,
    RanOutOfTime,
    Transition,
    UsedHint,
)

logger = logging.getLogger(__name__)

Events = tuple[Event, ...]

MOVES_BETWEEN_CHECKPOINTS = 16
CACHED_CHECKPOINTS = 256

SITE_EVENTS = (RanOutOfTime, Forfeited, UsedHint, BotsStoodIn)
"""Events that the site stores before a move's own. Replaying the move does not produce them."""


def setup_of(match: Match) -> Setup:
    try:
        return msgspec.convert(match.setup, Setup)
    except msgspec.ValidationError:
        raise Damaged(_("The set-up of this match is damaged.")) from None


def position_of(match: Match) -> Position[Any]:
    """The position after `match.last_move`: from the snapshot, or by replay if that is damaged."""
    if position := _stored_position(match):
        return position
    logger.warning("Match %s has a damaged snapshot. Replaying its moves.", match.pk)
    return replayed_position(match)


def replayed_position(match: Match) -> Position[Any]:
    *_earlier, position = all_positions(match)
    return replace(position, cancelled=match.ended == Match.Ended.CANCELLED)


def events_of(
    match: Match, first_move: int = 0, before: int | None = None
) -> list[tuple[int, Events]]:
    """Each move's number and events: as stored, or by replay if those are damaged."""
    game, end = match.game, match.last_move + 1 if before is None else before
    moves = match.moves.filter(number__gte=first_move, number__lt=end).order_by("number")
    try:
        return [(n, decode_events(game, text)) for n, text in moves.values_list("number", "events")]
    except msgspec.DecodeError:
        logger.warning("Match %s has damaged events. Replaying its moves.", match.pk)
        return [(position.number, events) for position, events in replay_steps(match)][
            first_move:end
        ]


def all_positions(match: Match) -> Iterator[Position[Any]]:
    """Every position of the match, from the deal to `match.last_move`. May raise `Damaged`."""
    return (position for position, _events in replay_steps(match))


def recent_positions(match: Match, first_move: int) -> dict[int, Position[Any]]:
    """The positions from `first_move` on, by move number. May raise `Damaged`."""
    start = _checkpoint(match, first_move - first_move % MOVES_BETWEEN_CHECKPOINTS)
    positions = [start, *(position for position, _events in _steps_after(match, start))]
    # Moves that lead elsewhere may deal other cards, which are not this reader's to see.
    if positions[-1].state != position_of(match).state:
        raise Damaged(_("What is stored of this match does not fit its moves."))
    return {position.number: position for position in positions if position.number >= first_move}


# A match hashes by its id, and a move never changes once it is stored.
@lru_cache(maxsize=CACHED_CHECKPOINTS)
def _checkpoint(match: Match, number: int) -> Position[Any]:
    return next(islice(all_positions(match), number, None))


def corrected_events(match: Match) -> dict[int, Events]:
    """The replayed events of each move whose stored events differ from them, by move number."""
    stored = dict(match.moves.values_list("number", "events"))
    return {
        position.number: events
        for position, events in replay_steps(match)
        if _rules_events(match, stored.get(position.number, "")) != events
    }


@contextmanager
def detect_damage(match_id: str) -> Iterator[None]:
    """Turns an unexpected error into `Damaged`, if the stored match does not fit its moves.

    Damaged data can be well-formed, such as a card that does not exist, and can then fail anywhere.
    """
    try:
        yield
    except (Refused, DatabaseError, Match.DoesNotExist):
        raise
    except Exception:
        match = Match.objects.get(pk=match_id)
        if position_of(match) != replayed_position(match) or corrected_events(match):
            raise Damaged(_("What is stored of this match does not fit its moves.")) from None
        raise


def _stored_position(match: Match) -> Position[Any] | None:
    try:
        position = decode_position(match.game, match.snapshot)
    except msgspec.DecodeError:
        return None
    if position.number != match.last_move:
        return None
    # A match can be cancelled while its snapshot cannot be read, and so cannot be written.
    return replace(position, cancelled=match.ended == Match.Ended.CANCELLED)


def _rules_events(match: Match, stored: str) -> Events | None:
    try:
        events = decode_events(match.game, stored)
    except msgspec.DecodeError:
        return None
    return tuple(event for event in events if not isinstance(event, SITE_EVENTS))


def replay_steps(match: Match) -> Iterator[Transition]:
    """Replays the match, and yields the position and the rules' events after each move."""
    setup = setup_of(match)
    with _replaying(0):
        position, events = referee.deal(match.game, setup, match.seed)
    yield position, events
    yield from _steps_after(match, position)


def _steps_after(match: Match, position: Position[Any]) -> Iterator[Transition]:
    game, later = match.game, match.moves.filter(number__gt=position.number)
    rows = later.values_list("number", "seat", "action")
    moves = {number: (seat, key) for number, seat, key in rows if seat is not None}
    for number in range(position.number + 1, match.last_move + 1):
        with _replaying(number):
            position, events = referee.play(game, position, match.seed, *moves[number])
        yield position, events


@contextmanager
def _replaying(number: int) -> Iterator[None]:
    """Raises `Damaged` if the move with this number cannot be replayed."""
    try:
        yield
    except (referee.IllegalMove, referee.IllegalSetup, LookupError, ValueError):
        # The cause is dropped, because it may name a hidden card.
        message = _("The moves of this match are damaged: move %(number)d cannot be replayed.")
        raise Damaged(message % {"number": number}) from None
