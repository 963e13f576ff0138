"""Makes up to tournaments for the site's downtime, or for a jump of the system clock."""

from datetime import timedelta

from django.utils import timezone

from cardgames.common.locking import lock
from cardgames.tournaments.locked_tournament import lock_tournament
from cardgames.tournaments.models import Tournament
from cardgames.tournaments.running import deadlines, starting


def make_up_for(gap: timedelta) -> None:
    """Adds the gap to each deadline and break. A live start that fell in it is set anew.

    Without that, those who could not check in would be left out, or the tournament cancelled.
    """
    now = timezone.now()
    lock(unfinished := Tournament.objects.unfinished())
    for tournament_id in unfinished.values_list("pk", flat=True):
        with lock_tournament(tournament_id) as tournament:
            if tournament.status == Tournament.Status.RUNNING:
                deadlines.shift(tournament, gap)
            elif tournament.is_live and now - gap < tournament.starts_at <= now:
                starting.start_at_short_notice(tournament)
