"""Loads who sits in a match and who is reading it. A feed keeps this from move to move."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import cached_property

from cardgames.accounts.blocks import blocked_ids
from cardgames.matches.models import Hint, Match, Seat
from cardgames.matches.seat_names import seat_names
from games.engine.presenter.interface import Reader


@dataclass(frozen=True)
class Roster:
    match: Match
    seats: tuple[Seat, ...]
    own_seat: Seat | None
    reader: Reader

    @cached_property
    def own_hint(self) -> Hint | None:
        return getattr(self.own_seat, "hint", None)


def load_roster(match_id: str, user_id: int | None) -> Roster:
    """Loads the roster for a user, who is a spectator if they have no seat.

    Raises `Match.DoesNotExist`, also for a spectator if the match is sealed or there is a block
    between them and any player.
    """
    match = Match.objects.get(pk=match_id)
    seats = tuple(match.seats.select_related("user", "hint"))
    own_seat = next((seat for seat in seats if user_id and seat.user_id == user_id), None)
    if not own_seat:
        _check_may_watch(user_id, (seat.user_id for seat in seats), is_sealed=match.is_sealed)
    names = seat_names(match.slug, seats)
    return Roster(match, seats, own_seat, Reader(own_seat.number if own_seat else None, names))


def seat_of(match_id: str, user_id: int | None) -> int | None:
    """The user's seat, or `None` for a spectator. It raises as `load_roster`, and reads less."""
    rows = Seat.objects.filter(match=match_id).values_list("user", "number", "match__is_sealed")
    numbers = {user: number for user, number, _is_sealed in rows}
    if not numbers:
        raise Match.DoesNotExist
    if user_id and user_id in numbers:
        return numbers[user_id]
    _check_may_watch(user_id, numbers, is_sealed=any(is_sealed for *_seat, is_sealed in rows))
    return None


def _check_may_watch(
    user_id: int | None, player_ids: Iterable[int | None], *, is_sealed: bool
) -> None:
    if is_sealed or (user_id and not blocked_ids(user_id).isdisjoint(player_ids)):
        raise Match.DoesNotExist
