"""What can befall a match or one of its seats, and the sentence that tells a player of it.

A notice's subject records which incident and whose seat, so later events never change its words.
"""

from enum import StrEnum

from django.utils.translation import gettext as _

from cardgames.matches.models import Seat


class Incident(StrEnum):
    """The values are stored in notices, and must never change."""

    LATE = "late"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    PUT_OUT = "put_out"
    """By a ban, which is not the other players' business."""
    LEFT = "left"
    REPLACED = "replaced"
    HANDED_OVER = "handed"
    EXTENDED = "extended"
    CANCELLED = "cancelled"
    REBUILT = "rebuilt"


def sentence_for(incident: Incident, reader: Seat, about: Seat | None) -> str:
    """Empty if it no longer concerns the reader. It takes `game`, `others`, `who` and `reason`."""
    if about is None:
        return _of_the_match(incident)
    is_stand_in_gone = not about.can_be_taken_back or reader.match.ended
    if incident in (Incident.REPLACED, Incident.HANDED_OVER) and is_stand_in_gone:
        return ""
    if incident == Incident.LATE and reader.match.ended:
        return ""
    if about == reader:
        return _of_own_seat(incident)
    if incident == Incident.LEFT and about.user and about.user.is_deleted:
        return _of_the_match(incident)
    return _of_another_seat(incident)


def _of_the_match(incident: Incident) -> str:
    return {
        Incident.LEFT: _("A player left the site, which resigned their seat in %(game)s."),
        Incident.HANDED_OVER: _("A moderator gave a bot a seat in %(game)s with %(others)s."),
        Incident.EXTENDED: _("A moderator extended a deadline in %(game)s with %(others)s."),
        Incident.CANCELLED: _("A moderator cancelled %(game)s with %(others)s: %(reason)s"),
        Incident.REBUILT: _("A moderator rebuilt %(game)s with %(others)s from its moves."),
    }[incident]


def _of_own_seat(incident: Incident) -> str:
    return {
        Incident.PUT_OUT: _("Your ban resigned your seat in %(game)s with %(others)s."),
        Incident.HANDED_OVER: _(
            "A moderator gave your seat in %(game)s with %(others)s to a bot. You can take it back."
        ),
        Incident.EXTENDED: _("A moderator extended your deadline in %(game)s with %(others)s."),
    }[incident]


def _of_another_seat(incident: Incident) -> str:
    return {
        Incident.LATE: _("Time ran out for %(who)s in %(game)s, so a bot stood in."),
        Incident.RESIGNED: _("%(who)s resigned from your match of %(game)s."),
        Incident.TIMED_OUT: _("%(who)s missed too many turns, and so resigned from %(game)s."),
        Incident.PUT_OUT: _("%(who)s is out of your match of %(game)s, as if they had resigned."),
        Incident.LEFT: _("%(who)s left the site, which resigned their seat in %(game)s."),
        Incident.REPLACED: _("A bot is playing %(who)s’s seat in %(game)s until they return."),
        Incident.HANDED_OVER: _("A moderator gave %(who)s’s seat in %(game)s to a bot."),
        Incident.EXTENDED: _("A moderator extended %(who)s’s deadline in %(game)s."),
    }[incident]
