"""The incidents that players are notified of, such as a resignation or a moderator's action.

A notice stores its incident and whose seat it was, so later events never change its words.
"""

from enum import StrEnum

from cardgames.matches.models import Move


class Incident(StrEnum):
    """The values are stored in notices, and must never change."""

    LATE = "late"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    PUT_OUT = "put_out"
    """Resigned by a ban. The other players are not told why."""
    LEFT = "left"
    ABSENT = "absent"
    WITHDRAWN = "withdrawn"
    REPLACED = "replaced"
    HANDED_OVER = "handed"
    EXTENDED = "extended"
    CANCELLED = "cancelled"
    REBUILT = "rebuilt"


RESIGNATIONS: dict[str, Incident] = {
    Move.Cause.PERSON: Incident.RESIGNED,
    Move.Cause.TIMEOUT: Incident.TIMED_OUT,
    Move.Cause.BAN: Incident.PUT_OUT,
    Move.Cause.LEAVING: Incident.LEFT,
    Move.Cause.ABSENCE: Incident.ABSENT,
    Move.Cause.WITHDRAWAL: Incident.WITHDRAWN,
}
"""The incident that a resignation is, by the cause of its move."""
