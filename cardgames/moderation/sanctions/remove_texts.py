"""Takes away the name of a club or a tournament, or an organiser's reason, and puts it back.

Call each function in a transaction that began with `lock_with_place`.
"""

from django.db.models import Q
from django.utils.translation import gettext as _

from cardgames.accounts.models import Sanction, User
from cardgames.clubs import organising as club_organising
from cardgames.clubs.models import Club
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.moderation import texts
from cardgames.moderation.notices import RENAMED, subject_of
from cardgames.moderation.texts import Text, TextKind
from cardgames.notifications.notify import draft, queue, withdraw
from cardgames.tournaments import organising as tournament_organising
from cardgames.tournaments.locked_tournament import lock_tournament, refresh_home_pages
from cardgames.tournaments.models import Tournament


def lock_with_place(text: Text, author: User | None) -> None:
    """Locks whoever answers for the text, their clubs, and its own club and tournament."""
    place, author_ids = text.place, [author.pk] if author else []
    club_id = place.pk if isinstance(place, Club) else place.club_id
    clubs = Q(pk=club_id) | Q(pk__in=Club.objects.of_any(author_ids))
    tournaments = Tournament.objects.filter(pk=None if isinstance(place, Club) else place.pk)
    lock(User.objects.with_ids(*author_ids), Club.objects.filter(clubs), tournaments)


def remove(text: Text) -> bool:
    """Gives a neutral name or a blank reason. Returns `False` if these words have gone already."""
    if not text.is_removable or texts.find(text.kind, text.id) != text:
        return False
    match text.kind:
        case TextKind.CLUB_NAME:
            club_organising.reset_name(text.id)
        case TextKind.TOURNAMENT_NAME:
            tournament_organising.reset_name(text.id)
        case TextKind.RULING_REASON:
            _set_reason(text, "")
            return True
    _tell_of_new_name(text)
    return True


def already_gone() -> Refused:
    return Refused(_("Those words have been changed or removed already."))


def restore(sanction: Sanction) -> None:
    """Puts back what a sanction removed, unless an organiser has since chosen other words."""
    text = texts.find(sanction.kind, sanction.text_id)
    if text is None or text.is_removable:
        return
    words = sanction.line_text
    match text.kind:
        case TextKind.CLUB_NAME:
            club_organising.restore_name(text.id, words, sanction.user)
        case TextKind.TOURNAMENT_NAME:
            with lock_tournament(text.id) as tournament:
                tournament.name = words
                refresh_home_pages(tournament)
        case TextKind.RULING_REASON:
            _set_reason(text, words)
            return
    withdraw(RENAMED, subject_of(text.place))


def _set_reason(text: Text, words: str) -> None:
    with lock_tournament(text.place.pk) as tournament:
        tournament.rulings.filter(pk=text.id).update(reason=words)


def _tell_of_new_name(text: Text) -> None:
    """Tells a club's organisers, who can rename it, or those who must find their tournament."""
    place = text.place
    rows = (
        place.memberships.filter(is_organiser=True)
        if isinstance(place, Club)
        else place.entries.filter(tournament__ended_at=None)
    )
    others = {row.user_id for row in rows} - {text.author and text.author.pk}
    queue([draft(RENAMED, user_id, subject_of(place)) for user_id in others])
