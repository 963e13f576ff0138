"""A round's deadline: its reminder, its extension, its coming, and its shift after downtime."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches import interventions
from cardgames.tournaments import notices
from cardgames.tournaments.limits import pace_of
from cardgames.tournaments.locked_tournament import lock_if_unchanged
from cardgames.tournaments.models import Entry, Round, Tournament
from cardgames.tournaments.running import results

BATCH = 4
LONGEST_WARNING = timedelta(days=1)
STALLED_AFTER = timedelta(minutes=15)
"""It counts from the bots' last move, so that a long queue of matches costs none its result."""
LOOK_FOR_STALLS_EVERY = timedelta(minutes=1)


def keep_deadline(tournament: Tournament) -> bool:
    now, latest = timezone.now(), round_in_play(tournament)
    if latest is None:
        return False
    if latest.is_time_up:
        return _void_undealt(tournament) or _end_matches(tournament)
    is_reminder_due = latest.remind_at is not None and latest.remind_at <= now
    is_time_up = latest.ends_at <= now and results.undecided(tournament).exists()
    if not is_reminder_due and not is_time_up:
        return False
    with lock_if_unchanged(tournament):
        _wave(tournament, latest).update(remind_at=None, is_time_up=is_time_up)
        kind = notices.TIME_UP if is_time_up else notices.ROUND_ENDING
        notices.tell(kind, tournament, _still_playing(tournament))
    return True


def next_due(tournament: Tournament) -> datetime:
    """When a running tournament next needs a step, if no match ends and nobody acts before then."""
    if (latest := round_in_play(tournament)) is None:
        return tournament.next_round_at or timezone.now()
    if latest.is_time_up:
        return timezone.now() + LOOK_FOR_STALLS_EVERY
    return latest.remind_at or latest.ends_at


def round_in_play(tournament: Tournament) -> Round | None:
    """The latest round, unless a break has begun. Rounds played at once share its times."""
    return None if tournament.next_round_at else tournament.rounds.last()


def reminder_time(tournament: Tournament, ends_at: datetime) -> datetime | None:
    warning = min(LONGEST_WARNING, (ends_at - timezone.now()) / 4)
    return None if tournament.is_live else ends_at - warning


def extend(tournament: Tournament, ends_at: datetime) -> None:
    """Moves the deadline of a locked tournament's rounds, or raises `Refused`."""
    now, latest = timezone.now(), round_in_play(tournament)
    if latest is None:
        raise Refused(_("No round is being played at the moment."))
    if latest.is_time_up:
        raise Refused(_("The deadline has passed, and bots are finishing the matches."))
    if ends_at <= max(now, latest.ends_at):
        raise Refused(_("Choose a time after the present deadline."))
    if ends_at > now + pace_of(tournament.clock).longest_round:
        raise Refused(_("That is too far ahead. Choose an earlier deadline."))
    _wave(tournament, latest).update(ends_at=ends_at, remind_at=reminder_time(tournament, ends_at))
    notices.tell(notices.EXTENDED, tournament, tournament.entries.standing())


def shift(tournament: Tournament, gap: timedelta) -> None:
    """Moves the deadline or the break that a locked tournament is in."""
    if tournament.next_round_at:
        tournament.next_round_at += gap
    elif (latest := round_in_play(tournament)) and not latest.is_time_up:
        _wave(tournament, latest).update(ends_at=F("ends_at") + gap, remind_at=F("remind_at") + gap)


def for_each_match(match_ids: Iterable[str], act: Callable[[str], None]) -> bool:
    """Acts on each match in a transaction of its own, and returns whether there was any."""
    batch = list(match_ids)
    for match_id in batch:
        # It has ended since it was read.
        with suppress(Refused):
            act(match_id)
    return bool(batch)


def _wave(tournament: Tournament, latest: Round) -> QuerySet[Round]:
    return tournament.rounds.filter(number__in=tournament.wave_of(latest.number))


def _still_playing(tournament: Tournament) -> QuerySet[Entry]:
    entries = results.undecided(tournament).filter(seats__forfeit="").values("seats__entry")
    return tournament.entries.filter(pk__in=entries)


def _void_undealt(tournament: Tournament) -> bool:
    """A pairing whose deal kept failing must not hold the tournament up for ever."""
    undealt = results.undecided(tournament).filter(match=None).prefetch_related("seats__entry")
    if not (batch := list(undealt[:BATCH])):
        return False
    with lock_if_unchanged(tournament):
        for pairing in batch:
            results.decide(pairing)
    return True


def _end_matches(tournament: Tournament) -> bool:
    """It needs no lock on the tournament, since time that is up stays up."""
    running = results.undecided(tournament).filter(match__ended="").values_list("match", flat=True)
    with_people = running.filter(match__is_left_to_bots=False)
    stalled = running.filter(match__moved_at__lte=timezone.now() - STALLED_AFTER)
    return for_each_match(with_people[:BATCH], interventions.finish_by_bots) or for_each_match(
        stalled[:BATCH], interventions.expire
    )
