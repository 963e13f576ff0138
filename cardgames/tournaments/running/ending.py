"""Ends a tournament with its final ranks, or cancels it."""

from functools import partial

from django.utils import timezone
from django.utils.translation import gettext_noop

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.matches import interventions
from cardgames.realtime import nudges
from cardgames.tournaments import club_posts, field, notices
from cardgames.tournaments.formats.results import Field
from cardgames.tournaments.formats.standings import standings
from cardgames.tournaments.locked_tournament import lock_if_unchanged, refresh_home_pages
from cardgames.tournaments.models import Entry, Round, Ruling, Tournament
from cardgames.tournaments.running import deadlines, results

BATCH = 4
CALLED_OFF = gettext_noop("Its tournament was called off.")


def end(tournament: Tournament, unposted: Round | None = None) -> None:
    """Ends a tournament that has no undecided table. If nobody has scored, it is cancelled."""
    ranks = _ranks(field.field_of(tournament))
    with lock_if_unchanged(tournament):
        if not ranks:
            cancel(tournament)
            return
        _close(tournament, Tournament.Status.ENDED)
        _store_ranks(tournament, ranks)
        if unposted:
            club_posts.post_results(tournament, unposted)
        club_posts.post_winners(tournament)
        notices.tell_of_end(tournament)


def rank_again(tournament: Tournament) -> None:
    """Brings a locked, ended tournament's ranks up to date, and tells those whose rank changed."""
    winners_before = _winners(tournament)
    changed = _store_ranks(tournament, _ranks(field.field_of(tournament)))
    notices.tell(notices.ENDED, tournament, tournament.entries.filter(pk__in=changed))
    if _winners(tournament) != winners_before:
        club_posts.post_winners(tournament)


def cancel(tournament: Tournament, by: User | None = None, reason: str = "") -> None:
    """Cancels a locked tournament. `call_off_matches` then ends its unrated matches."""
    _close(tournament, Tournament.Status.CANCELLED)
    tournament.rulings.create(kind=Ruling.Kind.CANCELLATION, made_by=by, reason=reason)
    notices.tell_of_cancellation(tournament, by)
    club_posts.post_cancellation(tournament)


def cancel_if_unplayable(tournament: Tournament) -> bool:
    """Cancels a tournament whose club has closed, or whose rules the site no longer has."""
    if tournament.has_rules and not _has_club_closed(tournament):
        return False
    with lock_if_unchanged(tournament):
        cancel(tournament)
    return True


def call_off_matches(tournament: Tournament) -> bool:
    """Rated matches play on, or an organiser could spare someone a loss."""
    if tournament.is_rated:
        return False
    running = results.undecided(tournament).filter(match__ended="").values_list("match", flat=True)
    call_off = partial(interventions.call_off, reason=CALLED_OFF)
    return deadlines.for_each_match(running[:BATCH], call_off)


def _has_club_closed(tournament: Tournament) -> bool:
    closed = Club.objects.filter(closed_at__isnull=False)
    return tournament.club_id is not None and closed.filter(pk=tournament.club_id).exists()


def _winners(tournament: Tournament) -> set[int]:
    return set(tournament.entries.filter(rank=1).values_list("pk", flat=True))


def _close(tournament: Tournament, status: Tournament.Status) -> None:
    tournament.status, tournament.ended_at, tournament.next_round_at = status, timezone.now(), None
    refresh_home_pages(tournament)


def _ranks(played: Field) -> dict[int, int]:
    """Each seed's rank, or nothing if nobody has scored."""
    rows = standings(played)
    return {row.player: row.rank for row in rows} if any(row.points for row in rows) else {}


def _store_ranks(tournament: Tournament, ranks: dict[int, int]) -> list[int]:
    """Returns the ids of the entries that it changed."""
    entries = tournament.entries.filter(seed__in=ranks)
    changed = [entry for entry in entries if entry.rank != ranks[field.seed_of(entry)]]
    for entry in changed:
        entry.rank = ranks[field.seed_of(entry)]
    Entry.objects.bulk_update(changed, ["rank"])
    nudges.nudge(*(nudges.profile_topic(entry.user_id) for entry in changed))
    return [entry.pk for entry in changed]
