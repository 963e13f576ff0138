"""Declares the kinds of notice about a match. `wording` has their sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy, pgettext_lazy

from cardgames.matches.models import Seat
from cardgames.matches.notices import wording
from cardgames.matches.notices.incidents import Incident
from cardgames.notifications.kinds import Group, Kind, NoticeText, declare
from cardgames.notifications.models import NOBODY, Notice, Subject
from cardgames.notifications.notify import draft

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _describe(notices: Sequence[Notice]) -> Iterator[tuple[Notice, NoticeText]]:
    """Yields each notice that still applies with its text, in one query for them all."""
    rows = Seat.objects.filter(match__in={notice.subject_id for notice in notices})
    secrets = ("standing_order", "is_passing", "match__seed", "match__setup", "match__snapshot")
    by_match: dict[str, list[Seat]] = {}
    for seat in rows.select_related("match", "user").defer(*secrets):
        by_match.setdefault(seat.match_id, []).append(seat)
    for notice in notices:
        seats = by_match.get(notice.subject_id, [])
        if own := next((seat for seat in seats if seat.user_id == notice.user_id), None):
            reader = wording.ReaderSeat(own, seats)
            if notice.incident:
                text = wording.of_incident(reader, notice)
            else:
                text = _WORDINGS[notice.kind](reader)
            if text:
                yield notice, text


def _declare_summons(key: str, label: StrOrPromise, action: StrOrPromise) -> Kind:
    """Declares a call to move. It replaces the last one, and is sent even if seen on the site."""
    kind = Kind(key, label, _describe, action, icon="next", thread="match", needs_action=True)
    return declare(replace(kind, group=Group.TURNS))


def _declare_news(key: str, label: StrOrPromise, thread: str = "match", **fields: Any) -> Kind:
    action = gettext_lazy("See the table")
    kind = Kind(key, label, _describe, action, icon="flag", thread=thread, group=Group.MATCHES)
    return declare(replace(kind, **fields))


TURN = _declare_summons("turn", gettext_lazy("It is your turn"), gettext_lazy("Take your turn"))
WINDOW = _declare_summons(
    "window", gettext_lazy("You may react to a card"), pgettext_lazy("verb: to a card", "Answer")
)
DEADLINE = _declare_summons(
    "deadline", gettext_lazy("Time is running out"), gettext_lazy("Take your turn")
)
EXPECTED = _declare_summons(
    "expected", gettext_lazy("A live match is waiting for you"), gettext_lazy("Go to the match")
)
MISSED = _declare_news(
    "missed", gettext_lazy("You missed a turn"), thread="missed", group=Group.TURNS
)
TAKEN_OVER = _declare_news(
    "taken_over", gettext_lazy("A bot is given your seat"), group=Group.TURNS
)
STARTED = _declare_news("started", gettext_lazy("A match has started"))
OVER = _declare_news("over", gettext_lazy("A match is over"))
# A league's deadline can end thirty of one person's matches, and its own notice tells of them all.
BOTS_FINISHED = _declare_news(
    "bots_finished", gettext_lazy("Bots have finished a tournament’s match"), ways=()
)
OTHER_MISSED = _declare_news(
    "other_missed", gettext_lazy("Another player misses a turn"), "late", ways=()
)
OTHER_LEFT = _declare_news(
    "other_left", gettext_lazy("Another player resigns, or a bot takes their seat")
)
LONG_WAIT = _declare_news("long_wait", gettext_lazy("You have waited a week for a move"))
INTERVENTION = _declare_news(
    "intervention", gettext_lazy("A moderator steps in, or a player leaves")
)

SHOWN_ON_MATCH_PAGE = (OTHER_MISSED.key, OTHER_LEFT.key)


def draft_incident(reader: Seat, incident: Incident, about: Seat | None) -> Notice:
    """An unsaved notice of an incident, for the person in the seat `reader`."""
    assert reader.user_id is not None
    kinds = {
        Incident.LATE: OTHER_MISSED,
        Incident.RESIGNED: OTHER_LEFT,
        Incident.TIMED_OUT: OTHER_LEFT,
        Incident.REPLACED: OTHER_LEFT,
        Incident.ABSENT: MISSED if about == reader else OTHER_LEFT,
        Incident.WITHDRAWN: OTHER_LEFT,
    }
    seat_number = about.number if about else NOBODY
    subject = Subject(reader.match_id, incident=incident.value, seat_number=seat_number)
    return draft(kinds.get(incident, INTERVENTION), reader.user_id, subject)


_WORDINGS: dict[str, Callable[[wording.ReaderSeat], NoticeText | None]] = {
    TURN.key: wording.turn,
    WINDOW.key: wording.window,
    DEADLINE.key: wording.deadline,
    EXPECTED.key: wording.expected,
    MISSED.key: wording.missed,
    STARTED.key: wording.started,
    OVER.key: wording.over,
    BOTS_FINISHED.key: wording.bots_finished,
    TAKEN_OVER.key: wording.taken_over,
    LONG_WAIT.key: wording.long_wait,
}
