"""Estimates how long a table's match will take."""

from collections.abc import Collection
from datetime import timedelta
from math import prod

from django.utils.translation import ngettext

from cardgames.lobby.models import Table
from cardgames.matches.timing.clocks import LIVE_CLOCKS, TURN_LIMITS, Clock
from games.engine.game import AnyGame

# Our guesses at how quickly people really move.
USUAL_LIVE_TURN = timedelta(seconds=20)
LIVE_TURNS: dict[str, timedelta] = {
    Clock.LIVE_30: timedelta(seconds=15),
    Clock.LIVE_120: timedelta(seconds=30),
}
SLOW_TURN = timedelta(hours=12)


def likely_length(table: Table) -> str:
    """Returns a sentence with the expected turns and time, assuming that every seat is taken."""
    turns = _likely_turns(table.game, table.options, table.most_seats)
    facts = {
        "turns": turns,
        "players": table.most_seats,
        "live": _rounded_duration(turns * LIVE_TURNS.get(table.clock, USUAL_LIVE_TURN)),
        "slow": _rounded_duration(turns * SLOW_TURN),
    }
    if table.is_live:
        # Translators: In all three, the form follows "turns", and "players" is 2 or more and
        # under 10. The other slots are lengths of time in the nominative, such as "20 minutes".
        sentence = ngettext(
            "With %(players)d players, expect about %(turns)d turn, or %(live)s.",
            "With %(players)d players, expect about %(turns)d turns, or %(live)s.",
            turns,
        )
    elif table.clock == Clock.NONE:
        sentence = ngettext(
            "With %(players)d players, expect about %(turns)d turn: %(live)s in one sitting, "
            "or %(slow)s at two turns a day.",
            "With %(players)d players, expect about %(turns)d turns: %(live)s in one sitting, "
            "or %(slow)s at two turns a day.",
            turns,
        )
    else:
        facts["longest"] = _rounded_duration(turns * TURN_LIMITS[table.clock])
        sentence = ngettext(
            "With %(players)d players, expect about %(turns)d turn: %(slow)s at two turns a "
            "day, or %(longest)s if everyone takes all their time.",
            "With %(players)d players, expect about %(turns)d turns: %(slow)s at two turns a "
            "day, or %(longest)s if everyone takes all their time.",
            turns,
        )
    return sentence % facts


def playing_time(game: AnyGame, options: Collection[str], seats: int, clock: str) -> timedelta:
    """Estimates one match: in a sitting if the clock is live, and else at two turns a day."""
    turn = LIVE_TURNS.get(clock, USUAL_LIVE_TURN) if clock in LIVE_CLOCKS else SLOW_TURN
    return turn * _likely_turns(game, options, seats)


def _likely_turns(game: AnyGame, options: Collection[str], seats: int) -> int:
    factor = prod(option.length_factor for option in game.options if option.key in options)
    return round(game.typical_turns[seats] * factor)


def _rounded_duration(length: timedelta) -> str:
    if length < timedelta(days=1):
        minutes = 5 * max(1, round(length / timedelta(minutes=5)))
        return ngettext("%(count)d minute", "%(count)d minutes", minutes) % {"count": minutes}
    if length < timedelta(days=14):
        return ngettext("%(count)d day", "%(count)d days", length.days) % {"count": length.days}
    if length < timedelta(weeks=10):
        weeks = round(length.days / 7)
        return ngettext("%(count)d week", "%(count)d weeks", weeks) % {"count": weeks}
    months = round(length.days / 30)
    return ngettext("%(count)d month", "%(count)d months", months) % {"count": months}
