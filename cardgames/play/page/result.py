"""What the page shows when a match ends: the winner, places, score chart and rematch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.lobby.models import Table
from cardgames.lobby.tables.invitations import is_hidden
from cardgames.matches.bots.ladder import next_opponent
from cardgames.matches.bots.opponents import Opponent
from cardgames.matches.history.narration import last_resignation, with_stand_ins
from cardgames.matches.updates import Update
from cardgames.play.page.roster import Roster
from cardgames.play.page.score_chart import ScoreChart, score_chart_of
from cardgames.ratings.models import RatingChange
from cardgames.ratings.update import MAX_NET_WINS_PER_DAY
from games.engine.contract import Event
from games.engine.referee import MAX_MOVES, Ending, Sight
from games.engine.text.bidi import isolate


@dataclass(frozen=True)
class ResultRow:
    """One seat's line in the table of results."""

    place: int | None
    seat: int
    name: str
    result: str
    username: str
    """Empty for a bot or a deleted player."""
    rating_change: RatingChange | None
    bot: str
    """A bot's level. Empty for a person, even one with a stand-in."""


@dataclass(frozen=True)
class Result:
    headline: str
    how: str
    is_win: bool
    rows: list[ResultRow]
    chart: ScoreChart | None
    rematch: Table | None
    has_accepted: bool
    is_invited: bool
    can_rematch: bool
    winning_bot: str
    """The level of a bot that won alone, or else empty."""
    next_opponent: Opponent | None
    rating_note: str
    """Why a rated match left someone's rating as it was."""


def result_of(roster: Roster, update: Update, *, has_just_ended: bool = False) -> Result | None:
    """The result, or `None` for a running match.

    With `has_just_ended` it skips the query for a rematch, which nobody has had time to offer.
    """
    sight = update.sight
    if sight.ending is None:
        return None
    places = sight.ending.places or (None,) * len(roster.seats)
    winners = [seat for seat, place in enumerate(places) if place == 1]
    changes = _rating_changes(roster)
    rows = [
        _row(roster, sight, seat, place, changes.get(roster.seats[seat].user_id))
        for seat, place in enumerate(places)
    ]
    rematch = None if has_just_ended else _rematch(roster)
    reader_id = roster.own_seat.user_id if roster.own_seat else None
    return Result(
        headline=headline_of(roster, winners),
        how=how_it_ended(roster, sight, update.entries[-1].events),
        is_win=sight.seat in winners,
        rows=sorted(rows, key=lambda row: row.place or 0),
        chart=score_chart_of(roster.match),
        rematch=rematch,
        has_accepted=bool(rematch and rematch.is_seated(reader_id)),
        is_invited=bool(rematch and rematch.is_invited(reader_id)),
        can_rematch=_can_rematch(roster),
        winning_bot=rows[winners[0]].bot if len(winners) == 1 else "",
        next_opponent=None if rematch else _next_opponent(roster, winners),
        rating_note=_rating_note(roster, rows),
    )


def _rematch(roster: Roster) -> Table | None:
    table = Table.objects.with_people().filter(rematch_of=roster.match).first()
    reader = roster.own_seat.user_id if roster.own_seat else None
    return None if table and is_hidden(table, reader) else table


def _can_rematch(roster: Roster) -> bool:
    """Whether to offer a rematch: not to spectators, nor for a sealed or a tournament's match.

    Nor if the others left. A block does not hide the offer, since that would reveal the block.
    """
    if roster.own_seat is None or roster.match.is_sealed or roster.match.is_in_tournament:
        return False
    others = [seat.user for seat in roster.seats if seat.user and seat != roster.own_seat]
    return not others or any(user.is_active and not user.is_banned for user in others)


def _next_opponent(roster: Roster, winners: list[int]) -> Opponent | None:
    if roster.own_seat is None or winners != [roster.own_seat.number]:
        return None
    return next_opponent(roster.match, roster.seats, roster.own_seat)


def _rating_changes(roster: Roster) -> dict[int | None, RatingChange]:
    changes = RatingChange.objects.filter(match_id=roster.match.pk) if roster.match.is_rated else ()
    return {change.user_id: change for change in changes}


def _rating_note(roster: Roster, rows: list[ResultRow]) -> str:
    if not roster.match.is_rated or all(each.rating_change for each in rows):
        return ""
    if not rows[0].place:
        return _("Nobody’s rating has changed.")
    if not all(seat.recap_from for seat in roster.match.seats.all()):
        return _("Not everyone took a turn, so there was no rating to gain from them.")
    return ngettext(
        "Once someone is %(wins)d win ahead of an opponent in a day, further wins over "
        "them change no rating.",
        "Once someone is %(wins)d wins ahead of an opponent in a day, further wins over "
        "them change no rating.",
        MAX_NET_WINS_PER_DAY,
    ) % {"wins": MAX_NET_WINS_PER_DAY}


def _row(
    roster: Roster,
    sight: Sight[Any, Any],
    seat: int,
    place: int | None,
    rating_change: RatingChange | None,
) -> ResultRow:
    result = roster.match.game.presenter.result_text(sight.view, seat)
    if seat in sight.resigned:
        # Translators: Follows a score such as "12 points", for a player of any gender.
        result = _("%(result)s, resigned") % {"result": result}
    user = roster.seats[seat].user
    username = user.username if user and user.is_active else ""
    bot = "" if user else roster.seats[seat].bot
    return ResultRow(place, seat, roster.reader.subject(seat), result, username, rating_change, bot)


def headline_of(roster: Roster, winners: list[int]) -> str:
    if not winners:
        return _("No winner")
    if len(winners) > 1:
        return _("You share the win") if roster.reader.seat in winners else _("A shared win")
    if winners == [roster.reader.seat]:
        return _("You win!")
    return _("%(name)s wins") % {"name": roster.reader.names[winners[0]]}


def how_it_ended(roster: Roster, sight: Sight[Any, Any], last_events: Sequence[Event]) -> str:
    """One or two sentences that agree with the places."""
    match sight.ending:
        case Ending("played", passed_over=(seat, *_others)) if seat == roster.reader.seat:
            return _(
                "You had resigned, so the bot in that seat could not win, although it came "
                "out ahead. Those who stayed rank above it."
            )
        case Ending("played", passed_over=(seat, *_others)):
            sentence = _(
                "%(name)s had resigned, so the bot in that seat could not win, although it came "
                "out ahead. Those who stayed rank above it."
            )
            return sentence % {"name": roster.reader.names[seat]}
        case Ending("played"):
            reader = with_stand_ins(roster.reader, last_events)
            return roster.match.game.presenter.verdict(sight.view, reader)
        case Ending("resigned"):
            return last_resignation(sight.resigned, last_events, roster.reader)
        case Ending("limit"):
            return ngettext(
                "The match reached the limit of %(limit)d move.",
                "The match reached the limit of %(limit)d moves.",
                MAX_MOVES,
            ) % {"limit": MAX_MOVES}
        case _ if roster.match.has_expired:
            return roster.match.cancel_text
        case _:
            reason = roster.match.cancel_text
            return _("The match was cancelled. %(reason)s") % {"reason": isolate(reason)}
