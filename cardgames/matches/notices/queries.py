"""What pages ask and change about a person's match notices."""

from django.db.models import Q

from cardgames.common.optional_writes import optional_write
from cardgames.matches.notices.kinds import SHOWN_ON_MATCH_PAGE
from cardgames.notifications.models import Notice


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
