"""What pages ask and change about a person's match notices."""

from django.db.models import Q

from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.matches.models import Match, Seat
from cardgames.matches.notices.kinds import SHOWN_ON_MATCH_PAGE, TURN
from cardgames.matches.timing.clocks import LIVE_CLOCKS
from cardgames.notifications.models import Notice
from cardgames.notifications.recipients import Recipient


def mark_seen(user_id: int, match_id: str) -> None:
    """Marks as read the notices that the match page makes redundant.

    Those of staff's actions stay unread, since the page does not show them.
    """
    shown = Q(incident="") | Q(kind__in=SHOWN_ON_MATCH_PAGE)
    unread = Notice.objects.filter(shown, user=user_id, subject_id=match_id, is_read=False)
    # Looking first spares most page loads the database's write lock.
    if unread.exists():
        with optional_write():
            unread.update(is_read=True)


def would_miss_turns(user: User, match: Match | None = None) -> bool:
    """Whether no notice can reach a user who has a slow match with people: this one, or any."""
    if match and (match.is_live or match.ended):
        return False
    mine = (
        Seat.objects.played_by_people()
        .filter(user=user, match__ended="")
        .exclude(match__clock__in=LIVE_CLOCKS)
    )
    matches = (mine.filter(match=match) if match else mine).values("match")
    other_people = Seat.objects.filter(match__in=matches).of_people_other_than(user.pk)
    return other_people.exists() and not Recipient(user).is_reachable(TURN)
