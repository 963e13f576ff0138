"""Parses a person's move from a form or a socket's frame, and submits it to the gate."""

import json
import logging
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from django.db import DatabaseError
from django.utils.translation import gettext as _

from cardgames.common.limits import MAX_FRAME_BYTES
from cardgames.common.refusals import Refused
from cardgames.matches import gate
from cardgames.matches.models import Move

logger = logging.getLogger(__name__)

MAX_DECISION = 2**31 - 1


class MoveRequest(msgspec.Struct):
    """The fields of a move. It is no `Form`: they are never rendered, and that is 10x slower."""

    seat: int
    decision: Annotated[int, msgspec.Meta(ge=0, le=MAX_DECISION)]
    action: Annotated[str, msgspec.Meta(pattern=r"\A[!-~]{1,200}( [!-~]{1,200})?\Z")]
    """An action's key, and perhaps a space and its follow-up's: a button posts only one value."""


@dataclass(frozen=True)
class Refusal:
    """Why a move was not made, with the status for an HTTP response."""

    message: str
    status: HTTPStatus


def parse_fields(seat: int | None, fields: dict[str, Any]) -> MoveRequest | Refusal:
    if seat is None:
        return Refusal(_("You have no seat in this match."), HTTPStatus.FORBIDDEN)
    if str(fields.get("seat", seat)) != str(seat):
        return Refusal(_("You can only move for your own seat."), HTTPStatus.FORBIDDEN)
    try:
        return msgspec.convert(fields | {"seat": seat}, MoveRequest, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return _unreadable()


def parse_frame(seat: int | None, frame: bytes) -> MoveRequest | Refusal:
    """Parses a socket's frame, which holds the form's fields as a JSON object."""
    if len(frame) > MAX_FRAME_BYTES:
        message = _("That message was over %(limit)d KB, so it was not read.")
        return Refusal(
            message % {"limit": MAX_FRAME_BYTES // 1024}, HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        )
    try:
        fields = json.loads(frame)
    except (ValueError, RecursionError):
        return _unreadable()
    return parse_fields(seat, fields) if isinstance(fields, dict) else _unreadable()


def submit(match_id: str, move: MoveRequest) -> Refusal | None:
    """Plays the move, or returns why it was not played."""
    key, _space, follow_up = move.action.partition(" ")
    try:
        gate.submit(match_id, move.seat, move.decision, key, Move.Cause.PERSON, follow_up=follow_up)
    except Refused as refusal:
        return Refusal(str(refusal), HTTPStatus.CONFLICT)
    except DatabaseError as error:
        return not_saved(match_id, error)
    return None


def not_saved(match_id: str, error: DatabaseError) -> Refusal:
    # The error's own text may quote the row, which holds hidden cards.
    logger.error("Could not store a move in match %s: %s.", match_id, type(error).__name__)
    message = _("The server could not save that move, so it was not played. Try again.")
    return Refusal(message, HTTPStatus.SERVICE_UNAVAILABLE)


def _unreadable() -> Refusal:
    message = _("That move could not be read: it needs a decision’s number and an action.")
    return Refusal(message, HTTPStatus.BAD_REQUEST)
