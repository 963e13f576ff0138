"""Reads a match's position and events, from what is stored of them or else from its moves."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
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
from games.engine.referee import BotsStoodIn, Position, RanOutOfTime, Step, UsedHint

logger = logging.getLogger(__name__)

Events = tuple[Event, ...]

NOT_FROM_THE_RULES = (RanOutOfTime, UsedHint, BotsStoodIn)
"""Stored before a move's own events. Replaying the move does not give them again."""


def setup_of(match: Match) -> Setup:
    try:
        return msgspec.convert(match.setup, Setup)
    except msgspec.ValidationError:
        raise Damaged(_("The set-up of this match is damaged.")) from None


def position_of(match: Match) -> Position[Any]:
    """The position after `match.last_move`. A damaged snapshot is passed over for the moves."""
    if position := _stored_position(match):
        return position
    logger.warning("Match %s has a damaged snapshot. Replaying its moves.", match.pk)
    return replayed_position(match)


def replayed_position(match: Match) -> Position[Any]:
    *_earlier, position = replay(match)
    return replace(position, cancelled=match.ended == Match.Ended.CANCELLED)


def events_of(
    match: Match, first_move: int = 0, before: int | None = None
) -> list[tuple[int, Events]]:
    """Each move's number and events. Damaged events are passed over for the moves."""
    game, end = match.game, match.last_move + 1 if before is None else before
    moves = match.moves.filter(number__gte=first_move, number__lt=end).order_by("number")
    try:
        return [(n, decode_events(game, text)) for n, text in moves.values_list("number", "events")]
    except msgspec.DecodeError:
        logger.warning("Match %s has damaged events. Replaying its moves.", match.pk)
        return [(position.number, events) for position, events in steps_of(match)][first_move:end]


def replay(match: Match) -> Iterator[Position[Any]]:
    """Every position of the match, from the deal to `match.last_move`. May raise `Damaged`."""
    return (position for position, _events in steps_of(match))


def wrong_events(match: Match) -> dict[int, Events]:
    """What the moves give, for each whose stored events are something else."""
    stored = dict(match.moves.values_list("number", "events"))
    return {
        position.number: events
        for position, events in steps_of(match)
        if _from_the_rules(match, stored.get(position.number, "")) != events
    }


@contextmanager
def detect_damage(match_id: str) -> Iterator[None]:
    """Turns a failure into `Damaged`, if what is stored of the match does not fit its moves.

    Damage can be well-formed, such as a card that does not exist, and then fails anywhere.
    """
    try:
        yield
    except (Refused, DatabaseError, Match.DoesNotExist):
        raise
    except Exception:
        match = Match.objects.get(pk=match_id)
        if position_of(match) != replayed_position(match) or wrong_events(match):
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


def _from_the_rules(match: Match, stored: str) -> Events | None:
    try:
        events = decode_events(match.game, stored)
    except msgspec.DecodeError:
        return None
    return tuple(event for event in events if not isinstance(event, NOT_FROM_THE_RULES))


def steps_of(match: Match) -> Iterator[Step]:
    """As `replay`, with the events that the rules give for each move."""
    game, setup = match.game, setup_of(match)
    rows = match.moves.values_list("number", "seat", "action")
    moves = {number: (seat, key) for number, seat, key in rows if seat is not None}
    with _replaying(0):
        position, events = referee.deal(game, setup, match.seed)
    yield position, events
    for number in range(1, match.last_move + 1):
        with _replaying(number):
            position, events = referee.play(game, position, match.seed, *moves[number])
        yield position, events


@contextmanager
def _replaying(number: int) -> Iterator[None]:
    try:
        yield
    except (referee.IllegalMove, referee.IllegalSetup, LookupError, ValueError):
        # The cause is dropped, because it may name a hidden card.
        message = _("The moves of this match are damaged: move %(number)d cannot be replayed.")
        raise Damaged(message % {"number": number}) from None
