"""What staff do to a club or a tournament: remove its words, close it or cancel it.

Each act checks for a conflict of interest, and is stored with its entry in the log.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.clubs import organising as club_organising
from cardgames.clubs.models import Club
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.moderation.sanctions import impose_and_lift, remove_texts
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from cardgames.moderation.staff import audit_log, conflicts_of_interest
from cardgames.moderation.texts import Text
from cardgames.tournaments import organising as tournament_organising
from cardgames.tournaments.models import Tournament


@transaction.atomic
def remove_text(staff: User, text: Text, reason: str) -> None:
    """Removes a name or a reason. It is a sanction on its author, if they still have an account."""
    remove_texts.lock_with_place(text, text.author)
    done = _("The name was reset.") if text.is_name else _("An organiser’s reason was removed.")
    _check_and_log(staff, text.place, done, reason)
    if text.author and not text.author.is_deleted:
        impose_and_lift.impose(staff, text.author, Ruling(text.kind, reason, text=text))
    elif not remove_texts.remove(text):
        raise remove_texts.already_gone()


@transaction.atomic
def close_club(staff: User, club: Club, reason: str) -> None:
    """Closes it for good. Its members are told, but only the log has the reason."""
    lock(still_open := Club.objects.filter(pk=club.pk, closed_at=None))
    if not still_open.exists():
        raise Refused(_("This club is closed already."))
    _check_and_log(staff, club, _("The club was closed."), reason)
    club_organising.close_as_staff(club.pk)


@transaction.atomic
def cancel_tournament(staff: User, tournament: Tournament, reason: str) -> None:
    """Cancels it for good, with a reason that its players read."""
    tournament_organising.cancel(tournament.pk, None, reason)
    _check_and_log(staff, tournament, _("The tournament was cancelled."), reason)


def _check_and_log(staff: User, place: Club | Tournament, done: str, reason: str) -> None:
    recusal = conflicts_of_interest.in_place(staff, place)
    recusal.check()
    why = _("Reason: %(reason)s") % {"reason": reason}
    audit_log.record(staff, place, recusal.for_log(f"{done} {why}"))
