"""What a seat's nameplate shows: who holds the seat, and their status."""

from typing import Any, NamedTuple, Self

from cardgames.matches.bots.levels import Level
from cardgames.matches.models import Seat
from cardgames.matches.updates import Update
from cardgames.play.page.roster import Roster
from games.engine.presenter.interface import Reader
from games.engine.referee import Sight


class Nameplate(NamedTuple):
    number: int
    name: str
    is_bot: bool
    is_to_move: bool
    level: str = ""
    slug: str = ""
    """The game, which with the level decides a bot's portrait."""
    hints_used: int = 0
    has_stand_in: bool = False
    has_resigned: bool = False
    is_online: bool = False
    is_away: bool = False

    @classmethod
    def of(cls, slug: str, seat: Seat, reader: Reader, sight: Sight[Any, Any], **more: Any) -> Self:
        return cls(
            number=seat.number,
            name=reader.subject(seat.number),
            is_bot=seat.user_id is None,
            is_to_move=seat.number in sight.decision.seats,
            level=seat.bot if seat.user_id is None else "",
            slug=slug,
            has_resigned=seat.number in sight.resigned,
            **more,
        )

    @property
    def level_label(self) -> str:
        return str(dict(Level.choices).get(self.level, self.level))


def nameplates_for(roster: Roster, update: Update, online: frozenset[int]) -> list[Nameplate]:
    """A nameplate for each seat. Readers always see themselves as online."""
    sight = update.sight
    return [
        Nameplate.of(
            roster.match.slug,
            seat,
            roster.reader,
            sight,
            hints_used=update.seats[seat.number].hints_used,
            has_stand_in=update.seats[seat.number].has_bot,
            is_online=seat.number in online or seat.number == sight.seat,
            is_away=bool(seat.user and seat.user.is_away),
        )
        for seat in roster.seats
    ]
