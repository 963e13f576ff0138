"""The viewpoints of a replay (all hands, one seat or a spectator), and who may use each."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.play.page.roster import Roster
from games.engine.contract import Event, known_to


@dataclass(frozen=True)
class Viewpoint:
    key: str
    """Its value for `view` in the query string."""
    label: str
    seat: int | None
    """The seat that the table is drawn from."""
    is_open: bool = False
    """Whether every hand shows."""

    def known(self, events: Sequence[Event]) -> Sequence[Event]:
        return events if self.is_open else known_to(self.seat, events)


def available_to(roster: Roster) -> list[Viewpoint]:
    """The viewpoints that this reader may choose. The first is the default."""
    if not roster.own_seat:
        return [_spectator()]
    if roster.match.is_sealed:
        return [each for each in _all(roster) if each.key == str(roster.own_seat.number)]
    return _all(roster)


def chosen(roster: Roster, key: str) -> Viewpoint:
    """The viewpoint with this key, or the default if the reader may not use it.

    So a player's link also works for others, who get the spectator's view of the same move.
    """
    if key and key not in (each.key for each in _all(roster)):
        # Translators: "all" and "spectator" are typed in the address, so keep them in English.
        message = _(
            "That point of view does not exist. Use all, spectator, or a seat, 0 to %(last)d."
        )
        raise Refused(message % {"last": len(roster.seats) - 1})
    allowed = available_to(roster)
    return next((each for each in allowed if each.key == key), allowed[0])


def _all(roster: Roster) -> list[Viewpoint]:
    own = roster.reader.seat
    seats = [
        Viewpoint(str(n), _("Your seat") if n == own else _("%(name)s’s seat") % {"name": name}, n)
        for n, name in enumerate(roster.reader.names)
    ]
    return [Viewpoint("all", _("All hands"), own, is_open=True), *seats, _spectator()]


def _spectator() -> Viewpoint:
    return Viewpoint("spectator", _("Spectator"), None)
