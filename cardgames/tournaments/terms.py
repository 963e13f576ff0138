"""Checks what an organiser chooses for a tournament, and the words that they write."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts.models import User
from cardgames.accounts.names import tidy_display_name
from cardgames.chat.moderation import mute_message
from cardgames.common.refusals import Refused
from cardgames.decks.choices import starter_choices
from cardgames.matches.timing.clocks import TURN_LIMITS
from cardgames.tournaments import limits
from cardgames.tournaments.formats.results import Format
from cardgames.tournaments.models import MAX_NAME_LENGTH, MAX_REASON_LENGTH, Tournament
from games.engine import referee
from games.engine.contract import Setup

# A start that passed while the form was being filled in means "now".
TIME_TO_FILL_IN = timedelta(minutes=10)


def check(tournament: Tournament) -> None:
    """Refuses an unsaved tournament that could not be played."""
    if tournament.format not in list(Format):
        raise Refused(_("Choose one of the formats."))
    if tournament.clock not in TURN_LIMITS:
        raise Refused(_("A tournament needs a clock."))
    if tournament.is_all_at_once and tournament.is_live:
        raise Refused(_("Live matches cannot be played all at once. Choose a slow clock."))
    _check_table(tournament)
    _check_rounds(tournament)
    _check_round_length(tournament)


def clean_name(typed: str, author: User) -> str:
    if not (name := _clean_text(typed, author, MAX_NAME_LENGTH)):
        raise Refused(_("Give the tournament a name."))
    return name


def clean_reason(typed: str, author: User | None) -> str:
    return _clean_text(typed, author, MAX_REASON_LENGTH)


def clean_start(starts_at: datetime) -> datetime:
    now = timezone.now()
    if starts_at < now - TIME_TO_FILL_IN:
        raise Refused(_("That time has passed. Choose a later start."))
    if starts_at > now + limits.FURTHEST_START:
        raise Refused(_("A tournament must start within a year."))
    return max(now, starts_at)


def _clean_text(typed: str, author: User | None, limit: int) -> str:
    """Tidies words that others will read, which a muted person may not write."""
    text = tidy_display_name(typed)
    if text and author and author.is_muted:
        raise Refused(mute_message(author))
    if len(text) > limit:
        message = ngettext(
            "Use at most %(limit)d character.", "Use at most %(limit)d characters.", limit
        )
        raise Refused(message % {"limit": limit})
    return text


def _check_table(tournament: Tournament) -> None:
    game = tournament.game
    seats = min(tournament.table_size, game.max_seats + 1)
    decks = (starter_choices(game.decks)[0].cards,) * seats if game.decks else ()
    if problems := referee.setup_problems(game, Setup(seats, tuple(tournament.options), decks)):
        raise Refused(problems[0])


def _check_rounds(tournament: Tournament) -> None:
    rounds = tournament.round_count
    if rounds is not None and not 1 <= rounds <= limits.MAX_SWISS_ROUNDS:
        message = ngettext(
            "A Swiss has from 1 to %(limit)d round.",
            "A Swiss has from 1 to %(limit)d rounds.",
            limits.MAX_SWISS_ROUNDS,
        )
        raise Refused(message % {"limit": limits.MAX_SWISS_ROUNDS})
    if not 1 <= tournament.cycles <= limits.MAX_CYCLES:
        raise Refused(_("A round robin goes once or twice through."))


def _check_round_length(tournament: Tournament) -> None:
    pace = limits.pace_of(tournament.clock)
    if pace.shortest_round <= tournament.round_length <= pace.longest_round:
        return
    if tournament.is_live:
        raise Refused(_("A live round lasts from 10 minutes to 12 hours."))
    raise Refused(_("A slow round lasts from a day to a year."))
