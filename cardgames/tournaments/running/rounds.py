"""Makes each round, and closes it once all its tables are decided."""

from collections.abc import Sequence

from django.utils import timezone

from cardgames.notifications.notify import withdraw
from cardgames.tournaments import club_posts, field, notices
from cardgames.tournaments.formats import round_robin
from cardgames.tournaments.formats.results import Format, TableResult
from cardgames.tournaments.formats.rounds import next_round
from cardgames.tournaments.limits import pace_of
from cardgames.tournaments.locked_tournament import lock_if_unchanged, refresh_home_pages
from cardgames.tournaments.models import Pairing, PairingSeat, Round, Tournament
from cardgames.tournaments.running import deadlines, ending, results, withdrawals
from cardgames.tournaments.running.pairing import Pairer


def make_round(tournament: Tournament, pairer: Pairer) -> bool:
    """Stores one round. Those that are played at once follow, each in a transaction of its own."""
    latest = tournament.rounds.last()
    number = latest.number + 1 if latest else 1
    joins_wave = _has_rounds_to_come_in_wave(tournament, latest)
    is_break_over = tournament.next_round_at and tournament.next_round_at <= timezone.now()
    if latest and not joins_wave and not is_break_over:
        return False
    if not joins_wave and _is_deserted(tournament):
        ending.end(tournament)
        return True
    if (tables := _tables(tournament, number, pairer)) is None:
        return False
    with lock_if_unchanged(tournament, is_quiet=joins_wave):
        tournament.next_round_at = None
        if number == 1:
            tournament.save(update_fields=["schedule"])
        round_ = _add_round(tournament, number, latest if joins_wave else None)
        _add_pairings(tournament, round_, tables)
        if not _has_rounds_to_come_in_wave(tournament, round_):
            _announce(tournament, round_)
        if number == tournament.round_count:
            withdrawals.leave_out(tournament, tournament.entries.standing().filter(seed=None))
    return True


def close_round(tournament: Tournament) -> bool:
    """Begins the break, or after the last round ends the tournament.

    The break has no length if nobody played, or between the waves of a league.
    """
    latest = deadlines.round_in_play(tournament)
    if latest is None or results.undecided(tournament).exists():
        return False
    if latest.number == tournament.round_count:
        ending.end(tournament, latest)
        return True
    with lock_if_unchanged(tournament):
        tournament.next_round_at = timezone.now()
        if not tournament.is_all_at_once and latest.pairings.exclude(match=None).exists():
            tournament.next_round_at += pace_of(tournament.clock).between_rounds
        club_posts.post_results(tournament, latest)
        refresh_home_pages(tournament)
    return True


def _has_rounds_to_come_in_wave(tournament: Tournament, latest: Round | None) -> bool:
    return latest is not None and latest.number + 1 in tournament.wave_of(latest.number)


def _is_deserted(tournament: Tournament) -> bool:
    """In the other formats, a last player still has walkovers to collect."""
    fewest = 2 if tournament.format == Format.SWISS else 1
    return len(field.active_seeds(tournament)) < fewest


def _tables(tournament: Tournament, number: int, pairer: Pairer) -> Sequence[TableResult] | None:
    """The round's tables, or `None` while they are being worked out."""
    if tournament.format != Format.ROUND_ROBIN:
        return pairer.ask(tournament.pk, next_round, field.field_of(tournament), number)
    if number > 1:
        schedule = field.schedule_of(tournament)
    else:
        size = tournament.entries.filter(seed__isnull=False).count()
        terms = size, tournament.table_size, tournament.cycles, tournament.seed
        if (made := pairer.ask(tournament.pk, round_robin.schedule, *terms)) is None:
            return None
        tournament.schedule = schedule = made
        tournament.round_count = len(made)
    return round_robin.round_of(schedule, number, field.active_seeds(tournament))


def _add_round(tournament: Tournament, number: int, beside: Round | None) -> Round:
    if beside:
        times = ("started_at", "ends_at", "remind_at", "is_time_up")
        return tournament.rounds.create(number=number, **{t: getattr(beside, t) for t in times})
    ends_at = timezone.now() + tournament.wave_length
    remind_at = deadlines.reminder_time(tournament, ends_at)
    return tournament.rounds.create(number=number, ends_at=ends_at, remind_at=remind_at)


def _add_pairings(tournament: Tournament, round_: Round, tables: Sequence[TableResult]) -> None:
    entry_ids = dict(tournament.entries.values_list("seed", "pk"))
    pairings = Pairing.objects.bulk_create(
        Pairing(round=round_, number=table.number, outcome=_outcome_unplayed(table))
        for table in tables
    )
    PairingSeat.objects.bulk_create(
        PairingSeat(
            pairing=pairing,
            number=number,
            entry_id=entry_ids[seed],
            place=1 if pairing.outcome else None,
        )
        for pairing, table in zip(pairings, tables, strict=True)
        for number, seed in enumerate(table.players)
    )


def _outcome_unplayed(table: TableResult) -> str:
    if len(table.players) > 1:
        return ""
    return Pairing.Outcome.BYE if table.is_bye else Pairing.Outcome.FORFEIT


def _announce(tournament: Tournament, round_: Round) -> None:
    """Tells of a wave that is now whole. In a single round, each deal tells its own players."""
    club_posts.post_pairings(tournament, round_)
    if tournament.is_all_at_once:
        notices.tell(notices.MATCHES_OPEN, tournament, tournament.entries.standing())
    else:
        withdraw(notices.BYE, tournament.pk)
        alone = round_.pairings.exclude(outcome="").values("seats__entry")
        notices.tell(notices.BYE, tournament, tournament.entries.filter(pk__in=alone))
