"""The steps before the first round: the call to check in, and the start with its seeding."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from cardgames.ratings.models import Rating
from cardgames.ratings.skill import INITIAL_RATING
from cardgames.tournaments import club_posts, notices
from cardgames.tournaments.formats.results import MIN_PLAYERS, Format
from cardgames.tournaments.formats.rounds import round_count
from cardgames.tournaments.limits import pace_of
from cardgames.tournaments.locked_tournament import lock_if_unchanged, refresh_home_pages
from cardgames.tournaments.models import Entry, Tournament
from cardgames.tournaments.running import ending, withdrawals
from games.engine.chance import Chance


def call_check_in(tournament: Tournament) -> bool:
    if not _must_call(tournament) or not is_check_in_open(tournament):
        return False
    with lock_if_unchanged(tournament):
        tournament.has_called_check_in = True
        notices.tell(notices.CHECK_IN, tournament, _not_checked_in(tournament))
    return True


def start_or_give_up(tournament: Tournament) -> bool:
    now = timezone.now()
    if now < tournament.starts_at:
        return False
    ready = list(ready_entries(tournament))
    if len(ready) < MIN_PLAYERS and now < _gives_up_at(tournament):
        return False
    with lock_if_unchanged(tournament):
        if len(ready) < MIN_PLAYERS:
            ending.cancel(tournament)
        else:
            _start(tournament, ready)
    return True


def next_due(tournament: Tournament) -> datetime:
    """When an open tournament next needs a step, if nobody acts before then."""
    if _must_call(tournament) and tournament.check_in_opens_at:
        return tournament.check_in_opens_at
    has_enough = ready_entries(tournament).count() >= MIN_PLAYERS
    return tournament.starts_at if has_enough else _gives_up_at(tournament)


def move_start(tournament: Tournament, starts_at: datetime) -> None:
    """Reschedules a locked tournament. If that closes check-in, all must check in again."""
    tournament.starts_at, tournament.has_called_check_in = starts_at, False
    if not is_check_in_open(tournament):
        tournament.entries.update(is_checked_in=False)
    notices.tell(notices.RESCHEDULED, tournament, tournament.entries.standing())
    club_posts.post_new_start(tournament)


def is_short_of_players(tournament: Tournament) -> bool:
    """Whether its time has come, and it waits only for more players."""
    is_due = tournament.status == Tournament.Status.OPEN and tournament.starts_at <= timezone.now()
    return is_due and ready_entries(tournament).count() < MIN_PLAYERS


def start_at_short_notice(tournament: Tournament) -> None:
    """Gives a locked tournament, whose time has passed, a new one that everyone can still meet."""
    move_start(tournament, timezone.now() + pace_of(tournament.clock).short_notice)


def is_check_in_open(tournament: Tournament) -> bool:
    """In a slow tournament it always is, and entering checks a player in."""
    opens_at = tournament.check_in_opens_at
    return opens_at is None or opens_at <= timezone.now()


def ready_entries(tournament: Tournament) -> QuerySet[Entry]:
    return tournament.entries.standing().filter(is_checked_in=True)


def _must_call(tournament: Tournament) -> bool:
    return tournament.is_live and not tournament.has_called_check_in


def _not_checked_in(tournament: Tournament) -> QuerySet[Entry]:
    return tournament.entries.standing().filter(is_checked_in=False)


def _gives_up_at(tournament: Tournament) -> datetime:
    return tournament.starts_at + pace_of(tournament.clock).wait_for_players


def _start(tournament: Tournament, ready: list[Entry]) -> None:
    _seed(tournament, ready)
    tournament.status = Tournament.Status.RUNNING
    tournament.round_count = tournament.round_count or round_count(
        Format(tournament.format), len(ready), tournament.table_size, tournament.cycles
    )
    # Only a Swiss takes those who check in late.
    if tournament.format != Format.SWISS:
        withdrawals.leave_out(tournament, _not_checked_in(tournament))
    refresh_home_pages(tournament)


def _seed(tournament: Tournament, entries: list[Entry]) -> None:
    """Seeds by rating in the game. The sort is stable, so the shuffle decides ties."""
    ratings = Rating.objects.filter(slug=tournament.slug, user__in=[e.user_id for e in entries])
    points = dict(ratings.values_list("user", "points"))
    by_lot = Chance(tournament.seed).shuffled(entries)
    by_rating = sorted(by_lot, key=lambda entry: -points.get(entry.user_id, INITIAL_RATING))
    for seed, entry in enumerate(by_rating, start=1):
        entry.seed = seed
    Entry.objects.bulk_update(entries, ["seed"])
