"""The one way to change a tournament, or any row that belongs to it.

Each change raises the tournament's `revision`, and makes it due for the job. People's acts lock it
and then read. The job reads first, thinks for as long as it needs, and then locks it only if the
revision is still the one that it read.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.common.locking import lock
from cardgames.realtime import loop, nudges
from cardgames.tournaments.models import Tournament

JOB = "cardgames.tournaments.running.job.run"
# All that the job changes in a tournament's own row, apart from a round robin's schedule.
_PROGRESS = ["status", "has_called_check_in", "round_count", "next_round_at", "ended_at"]


class Changed(Exception):
    """A person or another server has changed the tournament since the job read it."""


@contextmanager
def lock_tournament(tournament_id: str, person: User | None = None) -> Iterator[Tournament]:
    """Yields a tournament, locked in a transaction with the person who acts, and saves it."""
    with transaction.atomic():
        row = Tournament.objects.filter(pk=tournament_id)
        lock(User.objects.with_ids(person.pk if person else None), row)
        tournament = row.defer("schedule").get()
        yield tournament
        _mark_changed(tournament)
        tournament.save()
        refresh_pages(tournament)
        loop.wake_after_commit(JOB)


@contextmanager
def lock_if_unchanged(
    tournament: Tournament, *, people: Collection[int] = (), is_quiet: bool = False
) -> Iterator[None]:
    """Locks and saves a tournament that was read earlier, or raises `Changed`.

    Of two servers that mean to take one step, the first raises the revision. The second waits for
    its commit, matches no row, and does nothing. With `is_quiet`, no page is nudged.
    """
    with transaction.atomic():
        row = Tournament.objects.filter(pk=tournament.pk)
        lock(User.objects.with_ids(*people), row)
        if not row.filter(revision=tournament.revision).exists():
            raise Changed
        yield
        _mark_changed(tournament)
        tournament.save(update_fields=[*_PROGRESS, "revision", "due_at"])
        if not is_quiet:
            refresh_pages(tournament)


def refresh_pages(tournament: Tournament) -> None:
    club_topics = [Club(pk=tournament.club_id).topic] if tournament.club_id else []
    nudges.nudge(tournament.topic, *club_topics)


def refresh_home_pages(tournament: Tournament) -> None:
    """Nudges the lists of its organiser and of all who have entered it."""
    nudges.nudge_people(
        [tournament.organiser_id, *tournament.entries.values_list("user", flat=True)]
    )


def _mark_changed(tournament: Tournament) -> None:
    tournament.revision += 1
    tournament.due_at = timezone.now()
